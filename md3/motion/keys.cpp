#include "md3/motion/keys.h"

#include <algorithm>

namespace md3::motion {
namespace {

int steps_in(RowTiming timing) {
    return std::max(timing.loops ? timing.frames : timing.frames - 1, 1);
}

int frame_at_time(float time, RowTiming timing) {
    return static_cast<int>(std::lround(time * static_cast<float>(steps_in(timing)))) % timing.frames;
}

/// Rounds to multiples of 1 / `steps`. Adding 0 turns -0 into 0.
template <typename T>
T to_steps(const T& value, float steps) {
    return glm::round(value * steps) / steps + 0.0F;
}

void copy_tracks(const PoseChange& from, PoseChange& to, Tracks tracks) {
    for (std::size_t track = 0; track < posable_bones.size(); ++track) {
        if (tracks[track]) to.bones[posable_bones[track]] = from.bones[posable_bones[track]];
    }
    if (tracks[joints_track]) to.joints = from.joints;
}

/// Returns the move with which a wrist is that share of the way along an arc round its shoulder.
vec3 move_on_arc(const vec3& reach, const vec3& from, const vec3& to, float share) {
    const vec3 direction = partial_rotation(rotation_between(reach + from, reach + to), share) * unit(reach + from);
    return direction * std::lerp(glm::length(reach + from), glm::length(reach + to), share) - reach;
}

/// Interpolates the keys of one track. What the result says of the other tracks means nothing.
PoseChange track_at(const RowKeys& keys, RowTiming timing, int frame, std::size_t track, const PerBone<vec3>& reaches) {
    std::map<int, const PoseKey*> by_frame = keys_by_frame(keys, timing);
    std::erase_if(by_frame, [&](const auto& key) { return !key.second->tracks[track]; });
    if (by_frame.empty()) return {};
    const auto [first_frame, first] = *by_frame.begin();
    const auto [last_frame, last] = *by_frame.rbegin();
    by_frame[last_frame - timing.frames] = timing.loops ? last : first;
    by_frame[first_frame + timing.frames] = timing.loops ? first : last;
    const auto to = by_frame.upper_bound(frame);
    const auto from = std::prev(to);
    if (from->first == frame || from->second == to->second) return from->second->change;
    const float share = static_cast<float>(frame - from->first) / static_cast<float>(to->first - from->first);
    const PoseChange& start = from->second->change;
    const PoseChange& end = to->second->change;
    PoseChange change = blend(start, end, eased(to->second->ease, share));
    for (const Limb& arm : both_arms) {
        if (keys.has_arcs && reaches[arm.end] != vec3(0))
            change.bones[arm.end].move = move_on_arc(reaches[arm.end], start.bones[arm.end].move,
                                                     end.bones[arm.end].move, eased(to->second->ease, share));
    }
    return change;
}

/// Returns the key on that frame. If there is none, it first adds one for no track.
PoseKey& key_or_blank_at(RowKeys& keys, RowTiming timing, int frame) {
    const bool is_new = !keys_by_frame(keys, timing).contains(frame);
    PoseKey& key = key_at(keys, timing, frame);
    if (is_new) key = {.tracks = {}};
    return key;
}

}  // namespace

std::map<int, const PoseKey*> keys_by_frame(const RowKeys& keys, RowTiming timing) {
    std::map<int, const PoseKey*> by_frame;
    for (const auto& [time, key] : keys.keys) by_frame[frame_at_time(time, timing)] = &key;
    return by_frame;
}

PoseChange change_at(const RowKeys& keys, RowTiming timing, int frame, const PerBone<vec3>& reaches) {
    PoseChange change;
    for (std::size_t track = 0; track < track_names.size(); ++track)
        copy_tracks(track_at(keys, timing, frame, track, reaches), change, Tracks().set(track));
    return change;
}

void key_change(RowKeys& keys, RowTiming timing, int frame, const PoseChange& before, const PoseChange& after,
                Tracks also) {
    const PoseChange old = rounded(before);
    const PoseChange now = rounded(after);
    Tracks changed = Tracks().set(joints_track, old.joints != now.joints);
    for (std::size_t track = 0; track < posable_bones.size(); ++track)
        changed[track] = old.bones[posable_bones[track]] != now.bones[posable_bones[track]];
    changed |= also;
    if (changed.none()) return;
    PoseKey& key = key_or_blank_at(keys, timing, frame);
    copy_tracks(now, key.change, changed);
    key.tracks |= changed;
}

void erase_keys(RowKeys& keys, RowTiming timing, const KeySelection& selection) {
    for (const auto& [frame, tracks] : selection) {
        PoseKey& key = key_or_blank_at(keys, timing, frame);
        copy_tracks({}, key.change, tracks);
        key.tracks &= ~tracks;
        if (key.tracks.none()) erase_key(keys, timing, frame);
    }
}

KeySelection shift_keys(RowKeys& keys, RowTiming timing, const KeySelection& selection, int frames, bool copies) {
    const RowKeys before = keys;
    if (!copies) erase_keys(keys, timing, selection);
    KeySelection moved;
    for (const auto& [frame, key] : keys_by_frame(before, timing)) {
        const Tracks tracks = selection.contains(frame) ? selection.at(frame) & key->tracks : Tracks();
        if (tracks.none()) continue;
        PoseKey& target = key_or_blank_at(keys, timing, frame + frames);
        copy_tracks(key->change, target.change, tracks);
        target.tracks |= tracks;
        moved[frame + frames] = tracks;
        target.ease = key->ease;
    }
    return moved;
}

PoseKey& key_at(RowKeys& keys, RowTiming timing, int frame) {
    const auto found = std::find_if(keys.keys.rbegin(), keys.keys.rend(),
                                    [&](const auto& key) { return frame_at_time(key.first, timing) == frame; });
    if (found != keys.keys.rend()) return found->second;
    const PoseKey added{rounded(change_at(keys, timing, frame))};
    return keys.keys[to_steps(static_cast<float>(frame) / static_cast<float>(steps_in(timing)), 10000)] = added;
}

void erase_key(RowKeys& keys, RowTiming timing, int frame) {
    std::erase_if(keys.keys, [&](const auto& key) { return frame_at_time(key.first, timing) == frame; });
}

PoseChange rounded(PoseChange change) {
    for (Offset& offset : change.bones.all)
        offset = {to_steps(offset.move, 100), to_steps(offset.turn, 10), to_steps(arc(offset.bend), 10),
                  to_steps(offset.open, 100)};
    for (auto& [joint, turn] : change.joints) turn = to_steps(turn, 10);
    std::erase_if(change.joints, [](const auto& joint) { return joint.second == vec3(0); });
    return change;
}

}  // namespace md3::motion
