#include "md3/motion/reaching.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace md3::motion {
namespace {

// How far a knee or an elbow lies off the limb's line, in lengths of the limb.
constexpr float bulge_that_shows_rest_bend = 0.1F;
constexpr float bulge_that_shows_bend = 0.02F;
constexpr float bulge_given_to_straight_limb = 0.05F;
/// A limb is never quite straightened, since its hinge would then be undefined.
constexpr float most_extension = 0.998F;

/// Returns the axes that have x along a bone, and y along its hinge.
mat3 bone_axes(const vec3& along, const vec3& hinge) {
    const vec3 x = unit(along);
    const vec3 z = unit(glm::cross(x, hinge));
    return z == vec3(0) ? mat3(1) : mat3(x, glm::cross(z, x), z);
}

vec3 across(const vec3& vector, const vec3& line) {
    return vector - unit(line) * glm::dot(vector, unit(line));
}

/// Returns where the knee or elbow points in the rest pose. A straight arm's elbow points away from the thumb.
vec3 bend_at_rest(const Humanoid& body, const Limb& limb) {
    if (!limb.is_arm()) return md3::axes_of(body.turns[limb.lower])[0];
    const vec3& start = body.places[limb.upper];
    const vec3 bulge = across(body.places[limb.lower] - start, body.places[limb.end] - start);
    return glm::length(bulge) > bulge_that_shows_rest_bend * length_of(body, limb)
               ? unit(bulge)
               : -md3::axes_of(body.turns[limb.end])[2];
}

/// Gives the forearm a part of the hand's twist, since a wrist that takes all of it is wrung thin. `carried` is where
/// the thumb would point without the twist.
void twist_forearm(const Humanoid& body, SkinningTransforms& skinning, const Limb& arm, const vec3& carried) {
    if (!arm.is_arm() || body.is_missing[arm.lower]) return;
    const vec3 elbow = place_of(body, skinning, arm.lower);
    const vec3 along = unit(place_of(body, skinning, arm.end) - elbow);
    const float twist = angle_about(along, carried, axes_of(body, skinning, arm.end)[2]);
    const float share = body.is_missing[arm.end] ? 1 : 0.5F;
    skinning[arm.lower] =
        rotation_about(elbow, glm::mat3_cast(glm::angleAxis(twist * share, along))) * skinning[arm.lower];
}

/// Solves the triangle of two bones of those lengths whose end is `distance` away along `heading`. It returns the
/// positions of the knee or elbow and of the end, relative to the first joint.
std::array<vec3, 2> folded(const vec3& heading, const vec3& hinge, float first, float second, float distance) {
    const float span = std::max(distance, std::abs(first - second) + 0.01F);
    const float along = (span * span + first * first - second * second) / (2 * span);
    return {heading * along + glm::cross(hinge, heading) * std::sqrt(std::max(first * first - along * along, 0.0F)),
            heading * span};
}

/// Returns the rotation of a whole limb from one direction to another. The shortest rotation would flip where an arm
/// comes to point the opposite way, so it goes by way of the middle of the limb's range.
mat3 limb_rotation(const Humanoid& body, const SkinningTransforms& skinning, const Limb& limb, const vec3& from,
                   const vec3& to) {
    if (!limb.is_arm()) return rotation_between(from, to);
    const vec3 middle = axes_of(body, skinning, Bone::chest) * vec3(1, limb.side(), 0);
    return rotation_between(middle, to) * rotation_between(from, middle);
}

void bend_limb(const Humanoid& body, SkinningTransforms& skinning, const Limb& limb, const Target& target) {
    const std::array rest{body.places[limb.upper], body.places[limb.lower], body.places[limb.end]};
    const mat3 end_turn = target.end.axes * glm::transpose(md3::axes_of(body.turns[limb.end]));
    const vec3 goal = target.end.origin - (limb.is_arm() ? end_turn * (body.grips[limb.index] - rest[2]) : vec3(0));
    const vec3 start = place_of(body, skinning, limb.upper);
    const vec3 heading = unit(goal - start);
    const vec3 hinge = unit(glm::cross(heading, target.bend));
    const vec3 rest_hinge = glm::cross(rest[2] - rest[0], bend_at_rest(body, limb));
    const auto swing = [&](const vec3& from, const vec3& to, float squash) {
        mat3 axes = bone_axes(to, hinge);
        axes[0] *= squash;
        return axes * glm::transpose(bone_axes(from, rest_hinge));
    };
    if (body.is_missing[limb.lower]) {
        // A leg without a knee gets shorter instead, so that its foot stays on the floor.
        const float share = glm::distance(start, goal) / length_of(body, limb);
        skinning[limb.lower] = skinning[limb.upper] = transform_between(
            rest[0], start, swing(rest[2] - rest[0], heading, limb.is_arm() ? 1 : std::clamp(share, 0.5F, 1.0F)));
    } else {
        const float first = glm::distance(rest[0], rest[1]);
        const float second = glm::distance(rest[1], rest[2]);
        const auto [middle, end] = folded(heading, hinge, first, second,
                                          std::min(glm::distance(start, goal), (first + second) * most_extension));
        skinning[limb.upper] = transform_between(rest[0], start, swing(rest[1] - rest[0], middle, 1));
        skinning[limb.lower] = transform_between(rest[1], start + middle, swing(rest[2] - rest[1], end - middle, 1));
    }
    skinning[limb.end] = transform_between(rest[2], skinning[limb.lower] * rest[2], end_turn);
    twist_forearm(body, skinning, limb, skinning[limb.lower].axes * md3::axes_of(body.turns[limb.end])[2]);
}

}  // namespace

Target target_of(const Humanoid& body, const SkinningTransforms& skinning, const Limb& limb) {
    const vec3 start = place_of(body, skinning, limb.upper);
    const vec3 end = place_of(body, skinning, limb.end);
    // A straight limb does not show which way it bends, so a little of its usual direction is added.
    const vec3 bend =
        across(place_of(body, skinning, limb.lower) - start, end - start) +
        skinning[limb.upper].axes * bend_at_rest(body, limb) * (bulge_given_to_straight_limb * length_of(body, limb));
    return {limb.is_arm() ? grip_of(body, skinning, limb) : Transform{end, axes_of(body, skinning, limb.end)},
            unit(bend)};
}

vec3 bend_of(const Humanoid& body, const SkinningTransforms& skinning, const Limb& limb) {
    const vec3 start = place_of(body, skinning, limb.upper);
    const vec3 bulge = across(place_of(body, skinning, limb.lower) - start, place_of(body, skinning, limb.end) - start);
    return glm::length(bulge) < bulge_that_shows_bend * length_of(body, limb) ? target_of(body, skinning, limb).bend
                                                                              : unit(bulge);
}

void reach(const Humanoid& body, SkinningTransforms& skinning, const Limb& limb, Target target) {
    const Bone last = last_bone_of(body, limb);
    for (int tries = 0; tries < 3; ++tries) {
        bend_limb(body, skinning, limb, target);
        const float depth = floor_z - lowest_of(body, skinning, last);
        if (depth < 0.01F) return;
        target.end.origin.z = target_of(body, skinning, limb).end.origin.z + depth;
    }
}

void nudge_limb(const Humanoid& body, SkinningTransforms& skinning, const Limb& limb, const vec3& goal, float swing) {
    const vec3 start = place_of(body, skinning, limb.upper);
    const vec3 middle = place_of(body, skinning, limb.lower) - start;
    const vec3 end = place_of(body, skinning, limb.end) - start;
    const vec3 heading = unit(goal == start ? end : goal - start);
    const mat3 turn = glm::mat3_cast(glm::angleAxis(glm::radians(swing), heading)) *
                      limb_rotation(body, skinning, limb, end, heading);
    Transform upper = rotation_about(start, turn);
    Transform lower = upper;
    if (!body.is_missing[limb.lower]) {
        const float first = glm::length(middle);
        const float second = glm::distance(middle, end);
        const vec3 hinge = unit(glm::cross(end, bend_of(body, skinning, limb)));
        const auto [new_middle, new_end] =
            folded(heading, turn * hinge, first, second, std::min(glm::distance(start, goal), first + second));
        const auto turn_for = [&](const vec3& from, const vec3& to) {
            return bone_axes(to, turn * hinge) * glm::transpose(bone_axes(from, hinge));
        };
        upper = rotation_about(start, turn_for(middle, new_middle));
        lower = transform_between(start + middle, start + new_middle, turn_for(end - middle, new_end - new_middle));
    }
    skinning[limb.upper] = upper * skinning[limb.upper];
    for (const Bone bone : {limb.lower, limb.end}) skinning[bone] = lower * skinning[bone];
}

void turn_limb_end(const Humanoid& body, SkinningTransforms& skinning, const Limb& limb, const mat3& axes) {
    const vec3 thumb = axes_of(body, skinning, limb.end)[2];
    skinning[limb.end] = transform_between(body.places[limb.end], place_of(body, skinning, limb.end),
                                           axes * glm::transpose(md3::axes_of(body.turns[limb.end])));
    twist_forearm(body, skinning, limb, thumb);
}

bool hold_with_both_hands(const Humanoid& body, SkinningTransforms& skinning, float share) {
    constexpr float near_enough = 1.5F;
    const Transform weapon = grip_of(body, skinning, right_arm);
    const Target free = target_of(body, skinning, left_arm);
    // A shorter arm holds the weapon farther back, and the shortest only cups the other hand.
    for (const vec3& handle : {foregrip, vec3(3.5F, 0.5F, 0), vec3(1.5F, 1.5F, -0.5F)}) {
        const Target held{weapon * Transform{handle, rotation_of(foregrip_angles)},
                          skinning[Bone::waist].axes * vec3(-0.3F, 0.7F, -1)};
        SkinningTransforms tried = skinning;
        reach(body, tried, left_arm, held);
        if (glm::distance(grip_of(body, tried, left_arm).origin, held.end.origin) > near_enough) continue;
        const glm::quat turn = glm::slerp(glm::quat_cast(free.end.axes), glm::quat_cast(held.end.axes), share);
        reach(body, skinning, left_arm,
              {{glm::mix(free.end.origin, held.end.origin, share), glm::mat3_cast(turn)},
               glm::mix(free.bend, held.bend, share)});
        return true;
    }
    return false;
}

}  // namespace md3::motion
