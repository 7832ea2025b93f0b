#include "md3/character/row_fitting.h"

#include "md3/inspect/tag_motion.h"
#include "md3/motion/reaching.h"

namespace md3 {
namespace {

using Frames = std::span<BodyFrame>;

template <typename Measure>
auto mean_over(std::span<const BodyFrame> frames, Measure measure) {
    decltype(measure(frames[0])) sum(0);
    for (const BodyFrame& frame : frames) sum += measure(frame);
    return sum / static_cast<float>(frames.size());
}

vec3 where(const Biped& biped, const BodyFrame& frame, Bone bone) {
    return motion::place_of(biped.body, frame.bones, bone);
}

/// Moves the frames to the player's origin. A jump or a swim keeps its hips where they are at rest, since the game
/// moves the player itself. Any other row is centred, and touches the floor.
void set_in_place(const Biped& biped, Frames frames, RowUse use) {
    constexpr float lowest_chest_units = 2;
    const auto hips = [&](const BodyFrame& frame) {
        return where(biped, frame, Bone::hips) - biped.body.places[Bone::hips];
    };
    const auto depth = [&](const BodyFrame& frame) {
        return motion::floor_z - lowest_in(biped, frame, use != RowUse::death);
    };
    vec3 shift = loops(use) ? -mean_over(frames, hips) : -hips(frames[0]);
    if (use == RowUse::death) shift.z = motion::floor_z - lowest_in(biped, frames[0], true);
    if (use != RowUse::floating && use != RowUse::death) shift.z = depth(std::ranges::max(frames, {}, depth));
    for (BodyFrame& frame : frames) {
        if (use == RowUse::jump) shift = -hips(frame);
        if (use == RowUse::land) shift = vec3(-vec2(hips(frame)), depth(frame));
        carry(frame, {shift});
        // A corpse may sink a little, as a cape or a large head does, but its chest must show.
        if (use == RowUse::death)
            carry(frame,
                  {{0, 0, std::max(motion::floor_z + lowest_chest_units - where(biped, frame, Bone::chest).z, 0.0F)}});
        if (use == RowUse::jump || is_gait(use)) carry(frame, {{0, 0, std::max(depth(frame), 0.0F)}});
    }
}

/// Limits how high a gait leaves the floor. A cartoon's run may bound far out of the player's collision box.
void flatten_bounds(const Biped& biped, Frames frames) {
    constexpr float highest_units = 4.5F;
    const auto height = [&](const BodyFrame& frame) { return lowest_in(biped, frame, true) - motion::floor_z; };
    const float excess = 1 - highest_units / std::max(height(std::ranges::max(frames, {}, height)), highest_units);
    for (BodyFrame& frame : frames) carry(frame, {{0, 0, -excess * height(frame)}});
}

/// Sets the waist's tag so that the torso keeps only a little of the clip's lean and sway, and so still aims ahead.
void steady_waist(const Biped& biped, Frames frames, RowUse use) {
    constexpr float most_bend = 45;  // This and the lean are in degrees.
    constexpr vec3 kept_share_of_sway{0.25F, 0.12F, 0.25F};
    const float most_lean = use == RowUse::idle ? 0 : 5;
    const auto chest = [](const BodyFrame& frame) { return motion::angles_in(frame.bones[Bone::chest].axes); };
    const vec3 mean = mean_over(frames, chest);
    for (BodyFrame& frame : frames) {
        vec3 angles = (chest(frame) - mean) * kept_share_of_sway;
        const float pelvis = motion::angles_in(frame.bones[Bone::hips].axes).x;
        angles.x = std::clamp(angles.x + std::clamp(mean.x / 2, -most_lean / 2, most_lean), pelvis - most_bend,
                              pelvis + most_bend);
        frame.bones[Bone::waist] = motion::transform_between(
            biped.body.places[Bone::waist], where(biped, frame, Bone::waist), motion::rotation_of(angles));
    }
}

/// Points the weapon and the gaze straight ahead. The hand keeps only its rotation relative to the first frame, which
/// is the recoil.
void aim_ahead(const Biped& biped, Frames frames) {
    constexpr vec3 least_recoil_degrees{-12, -4, -4};
    constexpr vec3 most_recoil_degrees{6, 4, 4};
    const motion::Humanoid& body = biped.body;
    const mat3 level = glm::transpose(motion::grip_of(body, frames[0].bones, motion::right_arm).axes);
    const mat3 gaze = glm::transpose(frames[0].bones[Bone::head].axes);
    for (BodyFrame& frame : frames) {
        motion::SkinningTransforms bones = frame.bones;
        motion::Target hand = motion::target_of(body, bones, motion::right_arm);
        hand.end.axes = motion::rotation_of(
            glm::clamp(motion::angles_in(hand.end.axes * level), least_recoil_degrees, most_recoil_degrees));
        motion::reach(body, bones, motion::right_arm, hand);
        motion::hold_with_both_hands(body, bones);
        bones[Bone::head] = motion::transform_between(body.places[Bone::head], where(biped, frame, Bone::head),
                                                      bones[Bone::head].axes * gaze);
        repose(biped, frame, bones);
        stiffen(biped, frame, Bone::left_hand, bones[Bone::left_hand]);
    }
}

void fit_torso(const Biped& biped, Frames frames, RowUse use) {
    for (BodyFrame& frame : frames) carry(frame, {biped.body.places[Bone::waist] - where(biped, frame, Bone::waist)});
    for (BodyFrame& frame : frames) stiffen(biped, frame, Bone::waist, {});
    if (use == RowUse::aim || use == RowUse::shot) aim_ahead(biped, frames);
    // The right hand closes round the weapon, except in a gesture, which may need the clip's fingers for a thumbs-up.
    for (BodyFrame& frame : frames) {
        if (use != RowUse::gesture) stiffen(biped, frame, Bone::right_hand, frame.bones[Bone::right_hand]);
    }
}

/// Returns the farthest that any of those bones gets from where it is in the first frame.
float travel_of(const Biped& biped, std::span<const BodyFrame> frames, std::initializer_list<Bone> bones) {
    float most = 0;
    for (const BodyFrame& frame : frames) {
        for (const Bone bone : bones) {
            const vec3 ahead = biped.body.places[bone] + vec3(bone == Bone::head ? 5 : 0, 0, 0);
            most = std::max(most, glm::distance(frame.bones[bone] * ahead, frames[0].bones[bone] * ahead));
        }
    }
    return most;
}

/// Whether the weapon jumps out and back within one frame, which would look like a fault.
bool weapon_twitches(const Biped& biped, std::span<const BodyFrame> frames) {
    constexpr float largest_stray_units = 6;
    std::vector<Transform> grips;
    for (const BodyFrame& frame : frames) grips.push_back(motion::grip_of(biped.body, frame.bones, motion::right_arm));
    return !find_jumps(grips, {.count = static_cast<int>(grips.size())}, largest_stray_units).empty();
}

/// Whether the head stays on the body. It flies off in some cartoon deaths, which a player's single head cannot show.
bool holds_together(const Biped& biped, std::span<const BodyFrame> frames) {
    constexpr float most_stretch_units = 4;
    return std::ranges::all_of(frames, [&](const BodyFrame& frame) {
        return glm::distance(where(biped, frame, Bone::head), where(biped, frame, Bone::chest)) <
               glm::distance(biped.body.places[Bone::head], biped.body.places[Bone::chest]) + most_stretch_units;
    });
}

/// Whether the planted foot moves mainly along x, and not clearly against `way`. That is -1 for walking forward, and 1
/// for backing off.
bool strides(const Biped& biped, std::span<const BodyFrame> frames, float way) {
    constexpr float min_stride_units = 3;
    constexpr float min_forward_to_sideways = 1.5F;
    constexpr float max_share_the_wrong_way = 0.3F;
    float along = 0;
    vec2 whole(0);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Bone foot = where(biped, frames[i], Bone::left_foot).z < where(biped, frames[i], Bone::right_foot).z
                              ? Bone::left_foot
                              : Bone::right_foot;
        const vec3 step = where(biped, frames[(i + 1) % frames.size()], foot) - where(biped, frames[i], foot);
        along += step.x * way;
        whole += glm::abs(vec2(step));
    }
    const float forward_travel = whole.x;
    const float sideways_travel = whole.y;
    return forward_travel > min_stride_units && forward_travel > min_forward_to_sideways * sideways_travel &&
           along > -max_share_the_wrong_way * forward_travel;
}

}  // namespace

Channel channel_of_row(std::string_view row) {
    return row.starts_with("BOTH_") ? Channel::both : row.starts_with("LEGS_") ? Channel::legs : Channel::torso;
}

bool moves_bone(Channel channel, Bone bone) {
    return channel != (motion::is_in_legs(bone) ? Channel::torso : Channel::legs);
}

std::vector<BodyFrame> fit_clip(const Biped& biped, const UsableClip& clip, const RowRule& rule, TimeSpan span,
                                std::size_t count) {
    const std::size_t steps = loops(rule.use) ? count : count - 1;
    std::vector<BodyFrame> frames;
    for (std::size_t i = 0; i <= steps; ++i)
        frames.push_back(
            sample_clip(biped, clip, glm::mix(span.from, span.to, static_cast<float>(i) / static_cast<float>(steps))));
    if (loops(rule.use)) close_loop(biped, frames);
    const Channel channel = channel_of_row(rule.row);
    channel == Channel::torso ? fit_torso(biped, frames, rule.use) : set_in_place(biped, frames, rule.use);
    if (is_gait(rule.use)) flatten_bounds(biped, frames);
    if (channel == Channel::legs) steady_waist(biped, frames, rule.use);
    return frames;
}

void hold_other_half(const Biped& biped, BodyFrame& frame, Channel channel) {
    const Transform waist = frame.bones[Bone::waist];
    for (const Bone bone : motion::all_bones) {
        if (!moves_bone(channel, bone)) stiffen(biped, frame, bone, waist);
    }
}

bool suits_row(const Biped& biped, std::span<const BodyFrame> frames, RowUse use) {
    // The cosines of the greatest tilts from upright: about 32, 46, 57 and 73 degrees.
    constexpr float erect = 0.85F, leaning = 0.7F, diving = 0.55F, doubled_over = 0.3F;
    // How far the right fist is ahead of its shoulder, in arm lengths.
    constexpr float min_aim_reach = 0.2F, min_strike_reach = 0.6F;
    constexpr float min_recoil_units = 0.5F, min_motion_units = 1, min_fall_units = 2, min_strike_units = 4;
    constexpr float max_idle_shuffle_units = 2, min_crouch_units = 6;
    constexpr float crouch_share_of_leg = 0.3F, lying_share_of_height = 0.25F;

    const motion::Humanoid& body = biped.body;
    const float height = biped.skeleton.bounds.size().z;
    const float sunk = body.places[Bone::waist].z -
                       mean_over(frames, [&](const BodyFrame& frame) { return where(biped, frame, Bone::waist).z; });
    const float feet = travel_of(biped, frames, {Bone::left_foot, Bone::right_foot});
    const auto upright = [&](Bone bone, float least) {
        return std::ranges::all_of(frames, [&](const BodyFrame& frame) {
            return frame.bones[bone].axes[2].z > least && frame.bones[bone].axes[0].x > 0;
        });
    };
    const auto reach = [&](const BodyFrame& frame) {
        return (motion::grip_of(body, frame.bones, motion::right_arm).origin.x - body.places[Bone::right_arm].x) /
               motion::length_of(body, motion::right_arm);
    };
    const float least_crouch =
        std::max(crouch_share_of_leg * motion::length_of(body, motion::left_leg), min_crouch_units);
    if ((use == RowUse::strike || use == RowUse::shot || use == RowUse::gesture) && weapon_twitches(biped, frames))
        return false;
    switch (use) {
    case RowUse::death:
        return where(biped, frames.back(), Bone::chest).z < motion::floor_z + lying_share_of_height * height &&
               travel_of(biped, frames, {Bone::chest}) > min_fall_units && holds_together(biped, frames);
    case RowUse::aim:
    case RowUse::shot:
        return upright(Bone::chest, erect) && reach(frames[0]) > min_aim_reach &&
               (use == RowUse::aim || travel_of(biped, frames, {Bone::right_hand}) > min_recoil_units);
    case RowUse::strike:
        return upright(Bone::chest, leaning) && reach(std::ranges::max(frames, {}, reach)) > min_strike_reach &&
               travel_of(biped, frames, {Bone::right_hand}) > min_strike_units;
    case RowUse::gesture:
        return upright(Bone::chest, leaning) &&
               travel_of(biped, frames, {Bone::left_hand, Bone::right_hand, Bone::head}) > min_motion_units;
    case RowUse::gait: return strides(biped, frames, -1);
    case RowUse::back_gait: return strides(biped, frames, 1);
    case RowUse::crouched_gait: return strides(biped, frames, -1) && sunk > least_crouch;
    case RowUse::idle:
        return feet < max_idle_shuffle_units &&
               sunk < crouch_share_of_leg * motion::length_of(body, motion::left_leg) && upright(Bone::hips, erect);
    case RowUse::crouched_idle: return feet < max_idle_shuffle_units && sunk > least_crouch;
    case RowUse::land:
        return upright(Bone::hips, doubled_over) && travel_of(biped, frames, {Bone::hips}) > min_motion_units;
    case RowUse::jump:
    case RowUse::floating: return upright(Bone::hips, diving) && feet > min_motion_units;
    default: return upright(Bone::chest, leaning);
    }
}

}  // namespace md3
