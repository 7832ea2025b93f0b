#include "md3/compile/creature_motion.h"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

#include "md3/character/row_fitting.h"
#include "md3/format/animation_config.h"
#include "md3/format/row_names.h"

namespace md3 {
namespace {

struct PlayedClip {
    const UsableClip* clip = nullptr;
    bool is_borrowed = false;  ///< It is meant for another row, so the whole body must do what this row is for.
    bool is_reversed = false;
};

RowChoice choice_for(const AnimationChoices& choices, std::string_view row) {
    const auto found = choices.rows.find(std::string(row));
    return found == choices.rows.end() ? RowChoice() : found->second;
}

const UsableClip* named_clip(std::string_view row, std::span<const UsableClip> clips) {
    if (const UsableClip* own = clip_made_for(row, clips)) return own;
    RowRule rule = rule_for(row);
    if (rule.use == RowUse::idle) rule.wanted = "idle, rest, stand, look, survey, breathe";
    const std::vector<const UsableClip*> candidates = candidates_for(rule, clips);
    return candidates.empty() ? nullptr : candidates[0];
}

PlayedClip played_clip(const Creature& creature, const AnimationChoices& choices, std::string_view row) {
    const RowChoice choice = choice_for(choices, row);
    const auto chosen = std::ranges::find(creature.clips, choice.clip, &UsableClip::name);
    if (!choice.clip.empty() && chosen != creature.clips.end()) return {&*chosen, false, choice.is_reversed};
    if (const UsableClip* own = choice.is_built_in ? nullptr : named_clip(row, creature.clips)) return {own};
    const RowUse use = rule_for(row).use;
    if (use == RowUse::idle) return {nullptr, true};
    if (!is_gait(use) && use != RowUse::floating && use != RowUse::turn)
        return {played_clip(creature, choices, row_name::legs_idle).clip, true};
    if (row != row_name::legs_walk)
        return {played_clip(creature, choices, row_name::legs_walk).clip, true, use == RowUse::back_gait};
    return {choice.is_built_in ? nullptr : named_clip(row_name::legs_run, creature.clips), true};
}

/// Scales the height about the floor, and widens the body a little as it sinks.
mat4 squashed(float height) {
    const float width = std::pow(height, -0.25F);
    return matrix_of(NodePose{.translation = {0, 0, motion::floor_z * (1 - height)}, .scale = {width, width, height}});
}

/// What the whole body does in a row that has no clip of its own. `time` is from 0 to 1.
void add_body_motion(const Creature& creature, CreatureFrame& frame, std::string_view row, float time, bool has_clip) {
    constexpr float crouching_height = 0.68F, landing_dip = 0.25F, breath = 0.015F, hop_units = 2.5F, leap_degrees = 14;
    const float arch = std::sin(std::numbers::pi_v<float> * time);
    const RowUse use = rule_for(row).use;
    if (use == RowUse::crouched_gait || use == RowUse::crouched_idle) frame.move = squashed(crouching_height);
    if (use == RowUse::land) frame.move = squashed(1 - landing_dip * arch);
    if (use == RowUse::idle) frame.move = squashed(1 + breath * arch * arch);
    if (!has_clip && (is_gait(use) || use == RowUse::floating || use == RowUse::turn))
        frame.move = matrix_of(Transform{{0, 0, hop_units * arch}}) * frame.move;
    if (use == RowUse::jump)
        frame.move =
            matrix_of(Transform{.axes = axes_of({.pitch = leap_degrees * (row == row_name::legs_jump ? -1.0F : 1.0F) *
                                                          glm::smoothstep(0.0F, 1.0F, time)})});
    if (use != RowUse::death) return;
    const float degrees = row == row_name::both_death1 ? 90.0F : row == row_name::both_death2 ? -90.0F : 180.0F;
    frame.mount_turn = axes_of({.roll = degrees * glm::smoothstep(0.0F, 1.0F, time)});
    frame.move = matrix_of(Transform{.axes = frame.mount_turn});
    frame.move[3].z = motion::floor_z - creature.bounds_in(frame).minimum.z;
}

/// A clip may carry the body along, and the game moves the player itself.
void take_out_travel(const Creature& creature, std::span<CreatureFrame> frames, const CreatureFrame& end) {
    constexpr float unnoticed_units = 4;
    const vec3 start = creature.bounds_in({frames[0].moment}).centre() * vec3(1, 1, 0);
    const vec3 travel = creature.bounds_in(end).centre() * vec3(1, 1, 0) - start;
    for (std::size_t i = 0; i < frames.size() && glm::length(travel) > unnoticed_units; ++i)
        frames[i].move *=
            matrix_of(Transform{-start - travel * static_cast<float>(i) / static_cast<float>(frames.size())});
}

constexpr float creature_rate = 15;

std::size_t creature_frame_count(RowUse use, float seconds) {
    constexpr std::size_t gait_frames = 12, brief_frames = 5, falling_frames = 7;
    constexpr float most_frames = 20;
    if (is_gait(use) || use == RowUse::floating || use == RowUse::turn) return gait_frames;
    if (seconds > 0)
        return std::max(static_cast<std::size_t>(std::min(seconds * creature_rate, most_frames)), brief_frames);
    return use == RowUse::death ? falling_frames : brief_frames;
}

/// The game's players run far faster than most clips do.
float creature_row_rate(std::string_view row, float steps, float seconds) {
    constexpr float slowest = 5, fastest = 60, longest_run_seconds = 0.6F;
    if (row == row_name::legs_run || row == row_name::legs_back) seconds = std::min(seconds, longest_run_seconds);
    if (seconds <= 0) return rule_for(row).use == RowUse::idle ? slowest : creature_rate;
    return std::clamp(std::round(steps / seconds), slowest, fastest);
}

CreatureRow creature_row(const Creature& creature, const AnimationChoices& choices, std::string_view name) {
    const auto [clip, is_borrowed, is_reversed] = played_clip(creature, choices, name);
    const RowChoice choice = choice_for(choices, name);
    const RowUse use = rule_for(name).use;
    const bool holds_still = clip == nullptr || (is_borrowed && !loops(use));
    TimeSpan span;
    if (clip != nullptr)
        span = !is_borrowed && choice.span ? *choice.span : TimeSpan{clip->clip->start(), clip->clip->seconds};
    if (holds_still) span.to = span.from;
    const float seconds = span.to - span.from;
    const std::size_t count = creature_frame_count(use, seconds);
    const auto steps = static_cast<float>(loops(use) ? count : count - 1);

    CreatureRow row{{std::string(name), is_borrowed ? RowOrigin::built_in : RowOrigin::own_clip,
                     is_borrowed ? "" : clip->name, span, is_reversed, count,
                     choice.rate.value_or(creature_row_rate(name, steps, seconds)), loops(use)}};
    const auto at = [&, own = clip != nullptr ? clip->clip.get() : nullptr, is_backward = is_reversed](float time) {
        return CreatureFrame{{own, std::lerp(span.from, span.to, is_backward ? 1 - time : time)}};
    };
    for (std::size_t i = 0; i < count; ++i) {
        const float time = static_cast<float>(i) / steps;
        row.frames.push_back(at(time));
        if (is_borrowed) add_body_motion(creature, row.frames.back(), name, time, !holds_still);
    }
    if (loops(use)) take_out_travel(creature, row.frames, at(1));
    return row;
}

}  // namespace

Bounds Creature::bounds_in(const CreatureFrame& frame) const {
    const Pose pose = pose_skeleton(character.skeleton, frame.moment);
    Bounds box;
    for (const Mesh& mesh : meshes) {
        for (const vec3& position : shape_mesh(mesh, pose, frame.move * to_game).positions) box.add(position);
    }
    return box;
}

bool has_gait(std::span<const UsableClip> clips) {
    return named_clip(row_name::legs_walk, clips) != nullptr || named_clip(row_name::legs_run, clips) != nullptr;
}

ClipMoment standing_moment(const Creature& creature, const AnimationChoices& choices) {
    const UsableClip* clip = played_clip(creature, choices, row_name::legs_idle).clip;
    return clip != nullptr ? ClipMoment{clip->clip.get(), clip->clip->start()} : ClipMoment();
}

std::vector<CreatureRow> make_creature_rows(const Creature& creature, const AnimationChoices& choices,
                                            std::vector<std::string>& warnings) {
    std::vector<CreatureRow> rows;
    for (const std::string_view name : standard_rows) {
        if (channel_of_row(name) == Channel::torso) continue;
        const RowChoice choice = choice_for(choices, name);
        if (!choice.clip.empty() && std::ranges::count(creature.clips, choice.clip, &UsableClip::name) == 0)
            warnings.push_back(
                fmt::format("the recipe names the clip '{}' for {}, and there is none", choice.clip, name));
        rows.push_back(name.starts_with("BOTH_DEAD") ? CreatureRow{{.name = std::string(name),
                                                                    .origin = RowOrigin::last_frame,
                                                                    .clip = rows.back().report.name}}
                                                     : creature_row(creature, choices, name));
    }
    return rows;
}

}  // namespace md3
