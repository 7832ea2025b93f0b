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

}  // namespace

std::map<int, const PoseKey*> keys_by_frame(const RowKeys& keys, RowTiming timing) {
    std::map<int, const PoseKey*> by_frame;
    for (const auto& [time, key] : keys.keys) by_frame[frame_at_time(time, timing)] = &key;
    return by_frame;
}

PoseChange change_at(const RowKeys& keys, RowTiming timing, int frame) {
    std::map<int, const PoseKey*> by_frame = keys_by_frame(keys, timing);
    if (by_frame.empty()) return {};
    const auto [first_frame, first] = *by_frame.begin();
    const auto [last_frame, last] = *by_frame.rbegin();
    by_frame[last_frame - timing.frames] = timing.loops ? last : first;
    by_frame[first_frame + timing.frames] = timing.loops ? first : last;
    const auto to = by_frame.upper_bound(frame);
    const auto from = std::prev(to);
    if (from->first == frame || from->second == to->second) return from->second->change;
    const float share = static_cast<float>(frame - from->first) / static_cast<float>(to->first - from->first);
    return blend(from->second->change, to->second->change, eased(to->second->ease, share));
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
