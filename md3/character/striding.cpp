#include "md3/character/striding.h"

#include <algorithm>
#include <cmath>

#include "md3/character/posing.h"

namespace md3 {
namespace {

/// Puts each run of frames in which the ankle is near its lowest on a straight line, at even steps.
void lock_foot(std::span<vec3> ankles, float lowest) {
    constexpr float planted_units = 1.5F;
    const std::size_t count = ankles.size();
    const auto at = [&](std::size_t i) -> vec3& { return ankles[i % count]; };
    const auto is_planted = [&](std::size_t i) { return at(i).z < lowest + planted_units; };
    // A foot that shuffles is near the floor both ways, so a run also ends where it turns round.
    const auto goes_on = [&](std::size_t i) {
        return is_planted(i + count - 1) && is_planted(i) && is_planted(i + 1) &&
               (at(i).x - at(i + count - 1).x) * (at(i + 1).x - at(i).x) > 0;
    };
    for (std::size_t first = 0; first < count; ++first) {
        if (goes_on(first) || !goes_on(first + 1)) continue;
        std::size_t last = first + 1;
        while (goes_on(last)) ++last;
        const vec2 from(at(first));
        const vec2 to(at(last));
        for (std::size_t i = first; i <= last; ++i)
            at(i) = {std::lerp(from.x, to.x, static_cast<float>(i - first) / static_cast<float>(last - first)),
                     (from.y + to.y) / 2, at(i).z};
    }
}

float sinking_to_reach(const Biped& biped, const BodyFrame& frame, const motion::Limb& leg, const vec3& goal) {
    constexpr float deepest_share_of_leg = 0.15F;
    const float length = motion::length_of(biped.body, leg);
    const vec3 way = motion::place_of(biped.body, frame.bones, leg.upper) - goal;
    const float height = std::sqrt(std::max(length * length - glm::dot(vec2(way), vec2(way)), 0.0F));
    return std::min(way.z - height, deepest_share_of_leg * length);
}

}  // namespace

void change_steps(const Biped& biped, std::span<BodyFrame> frames, const RowChoice& choice) {
    if (frames.empty() || (choice.stride == 1 && !choice.locks_feet)) return;
    std::vector<motion::PoseChange> changes(frames.size());
    float sinking = 0;
    for (const motion::Limb& leg : motion::both_legs) {
        std::vector<vec3> ankles;
        Bounds range;
        for (const BodyFrame& frame : frames)
            range.add(ankles.emplace_back(motion::place_of(biped.body, frame.bones, leg.end)));
        std::vector<vec3> goals = ankles;
        if (choice.locks_feet) lock_foot(goals, range.minimum.z);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            goals[i].x = std::lerp(range.centre().x, goals[i].x, choice.stride);
            changes[i].bones[leg.end].move = goals[i] - ankles[i];
            sinking = std::max(sinking, sinking_to_reach(biped, frames[i], leg, goals[i]));
        }
    }
    for (std::size_t i = 0; i < frames.size(); ++i) {
        changes[i].bones[Bone::hips].move.z = -sinking;
        frames[i] = with_change(biped, std::move(frames[i]), changes[i], {});
    }
}

}  // namespace md3
