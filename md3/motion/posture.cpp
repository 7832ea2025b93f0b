#include "md3/motion/posture.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include "md3/motion/reaching.h"

namespace md3::motion {
namespace {

vec3 on_side(const vec3& left, const Limb& limb) {
    return {left.x, left.y * limb.side(), left.z};
}

float scale_of(const Humanoid& body, const Limb& limb) {
    if (limb.is_arm()) return length_of(body, limb) / (2 * standard::arm_bone + standard::wrist_to_grip);
    return (length_of(body, left_leg) + length_of(body, right_leg)) / (4 * standard::leg_bone);
}

/// Returns the transform that scales and moves the standard body's legs onto this body's.
Transform legs_space(const Humanoid& body) {
    return transform_between({0, 0, standard::ankle_z}, {0, 0, body.ankle_z}, mat3(scale_of(body, left_leg)));
}

/// Returns how much farther out a foot stands, because this body's hips are wider than the standard body's.
vec3 extra_width(const Humanoid& body, const Limb& leg, const vec3& pelvis_angles) {
    const float half = glm::distance(body.places[Bone::left_thigh], body.places[Bone::right_thigh]) / 2;
    const vec3 left = rotation_of(pelvis_angles)[1];
    return vec3(left.x, left.y, 0) * leg.side() * (half - standard::hip_joint.y * scale_of(body, leg));
}

/// Moves a point in the waist's space out to the side or the front of the trunk.
vec3 clear_of_trunk(const Humanoid& body, vec3 point) {
    constexpr float margin = 2;
    const vec3& waist = body.places[Bone::waist];
    const vec3 shoulder = body.places[Bone::left_arm] - waist;
    vec2 radii(0);
    for (const Bone bone : {Bone::spine, Bone::chest}) {
        for (const vec3& outer : body.hulls[bone])
            radii = glm::max(radii, vec2(outer.x - waist.x, std::abs(outer.y)) + margin);
    }
    radii.y = std::min(radii.y, shoulder.y + 2 * margin);
    if (radii.x <= 0 || radii.y <= 0 || point.x <= 0 || point.z > shoulder.z + margin) return point;
    const float depth = glm::length(vec2(point) / radii);
    return depth < 1 ? vec3(vec2(point) / depth, point.z) : point;
}

void turn_bone(const Humanoid& body, SkinningTransforms& skinning, Bone bone, const mat3& axes) {
    const vec3& joint = body.places[bone];
    skinning[bone] = transform_between(joint, skinning[parent_of(bone)] * joint,
                                       axes * glm::transpose(md3::axes_of(body.turns[bone])));
}

void pose_trunk(const Humanoid& body, SkinningTransforms& skinning, const Posture& posture) {
    const mat3 pelvis = rotation_of(posture.pelvis_angles);
    const mat3 waist = pelvis * rotation_of(posture.waist_angles);
    skinning[Bone::hips] = transform_between(body.places[Bone::hips], legs_space(body) * posture.pelvis,
                                             pelvis * glm::transpose(md3::axes_of(body.turns[Bone::hips])));
    turn_bone(body, skinning, Bone::waist, waist);
    const vec3 chest = body.is_missing[Bone::spine] ? vec3(0) : posture.chest_angles;
    turn_bone(body, skinning, Bone::spine, waist * rotation_of(chest * (body.is_missing[Bone::chest] ? 1 : 0.5F)));
    turn_bone(body, skinning, Bone::chest, waist * rotation_of(chest));
    turn_bone(body, skinning, Bone::neck,
              waist * rotation_of(glm::mix(chest, posture.head_angles, body.is_missing[Bone::neck] ? 0 : 0.5F)));
    turn_bone(body, skinning, Bone::head, waist * rotation_of(posture.head_angles));
}

/// Raises a body that sinks into the floor. A large head that lies on the floor partly lifts the trunk, and partly
/// bends the neck.
void lift_trunk_off_floor(const Humanoid& body, SkinningTransforms& skinning) {
    constexpr float lying_cosine = 0.4F;
    constexpr float upright_cosine = 0.8F;
    constexpr float lowest_hips_units = 2.5F;
    constexpr int most_neck_degrees = 30;
    const auto depth = [&](Bone bone) { return std::max(floor_z - lowest_of(body, skinning, bone), 0.0F); };
    const auto lift = [&](float height) {
        for (Transform& move : skinning.all) move.origin.z += height;
    };
    // What hangs from an upright trunk is a cape or a coat, which must not keep it from crouching.
    const float lying = 1 - glm::smoothstep(lying_cosine, upright_cosine, skinning[Bone::hips].axes[2].z);
    const float seat = floor_z + lowest_hips_units - place_of(body, skinning, Bone::hips).z;
    lift(std::max(lying * std::max({depth(Bone::hips), depth(Bone::spine), depth(Bone::chest)}), seat));
    lift(depth(Bone::head) / 4);
    const vec3 neck = place_of(body, skinning, Bone::head);
    const vec3 axis = unit(glm::cross(skinning[Bone::head].axes[2], vec3(0, 0, 1)));
    for (int degrees = 0; degrees < most_neck_degrees && depth(Bone::head) > 0 && axis != vec3(0); ++degrees)
        skinning[Bone::head] =
            rotation_about(neck, glm::mat3_cast(glm::angleAxis(glm::radians(1.0F), axis))) * skinning[Bone::head];
    lift(depth(Bone::head));
}

Transform waist_of(const Humanoid& body, const SkinningTransforms& skinning) {
    return {place_of(body, skinning, Bone::waist), axes_of(body, skinning, Bone::waist)};
}

}  // namespace

Humanoid standard::body() {
    Humanoid body{.ankle_z = ankle_z};
    body.places[Bone::waist] = body.places[Bone::spine] = body.places[Bone::chest] = waist_joint;
    body.places[Bone::neck] = body.places[Bone::head] = waist_joint + neck_joint;
    body.is_missing[Bone::chest] = body.is_missing[Bone::neck] = true;
    for (const Limb& limb : all_limbs) {
        const vec3 bone = limb.is_arm() ? vec3(arm_bone, 0, 0) : vec3(0, 0, -leg_bone);
        body.places[limb.upper] = on_side(limb.is_arm() ? waist_joint + shoulder_joint : hip_joint, limb);
        body.places[limb.lower] = body.places[limb.upper] + bone;
        body.places[limb.end] = body.places[limb.lower] + bone;
        if (limb.is_arm()) body.grips[limb.index] = body.places[limb.end] + vec3(wrist_to_grip, 0, 0);
    }
    return body;
}

Posture shifted(const Posture& base, const Posture& from, const Posture& to, float share) {
    const auto of = [&](auto member) { return base.*member + (to.*member - from.*member) * share; };
    const auto goals = [&](std::array<Goal, 2> Posture::*member) {
        std::array<Goal, 2> both = base.*member;
        for (std::size_t i = 0; i < 2; ++i) {
            for (vec3 Goal::*part : {&Goal::at, &Goal::angles, &Goal::bend})
                both[i].*part += ((to.*member)[i].*part - (from.*member)[i].*part) * share;
        }
        return both;
    };
    return {of(&Posture::pelvis),   of(&Posture::pelvis_angles), of(&Posture::waist_angles), goals(&Posture::feet),
            of(&Posture::heading),  of(&Posture::cloth),         of(&Posture::chest_angles), of(&Posture::head_angles),
            goals(&Posture::hands), of(&Posture::two_handed)};
}

SkinningTransforms solve(const Humanoid& body, const Posture& posture) {
    SkinningTransforms skinning;
    pose_trunk(body, skinning, posture);
    lift_trunk_off_floor(body, skinning);
    for (const Limb& leg : both_legs) {
        const Goal& goal = posture.feet[leg.index];
        skinning[leg.upper] = skinning[Bone::hips];
        reach(body, skinning, leg,
              {{legs_space(body) * goal.at + extra_width(body, leg, posture.pelvis_angles), rotation_of(goal.angles)},
               goal.bend});
    }
    const Transform waist = waist_of(body, skinning);
    for (const Limb& arm : both_arms) {
        const Goal& goal = posture.hands[arm.index];
        skinning[arm.upper] = skinning[Bone::chest];
        vec3 from_shoulder = goal.at - rotation_of(posture.chest_angles) * on_side(standard::shoulder_joint, arm);
        // A straight arm cannot hold a weapon before the belly, so it is held out.
        if (body.is_missing[arm.lower])
            from_shoulder = glm::mix(from_shoulder, rotation_of({goal.angles.x + 8, 0, 0}) * vec3(16, 0, 0),
                                     std::min(posture.two_handed, 1.0F));
        const vec3 at = inverse_of(waist) * place_of(body, skinning, arm.upper) + from_shoulder * scale_of(body, arm);
        reach(body, skinning, arm,
              {waist * Transform{clear_of_trunk(body, at), rotation_of(goal.angles)}, waist.axes * goal.bend});
    }
    if (posture.two_handed > 0) hold_with_both_hands(body, skinning, std::min(posture.two_handed, 1.0F));
    for (Transform& move : skinning.all) move = Transform{vec3(0), rotation_of({0, posture.heading, 0})} * move;
    return skinning;
}

Posture posture_of(const Humanoid& body, const SkinningTransforms& skinning) {
    const Transform from_legs = inverse_of(legs_space(body));
    const mat3 pelvis = axes_of(body, skinning, Bone::hips);
    const mat3 to_waist = glm::transpose(pelvis);
    Posture posture{.pelvis = from_legs * place_of(body, skinning, Bone::hips),
                    .pelvis_angles = angles_in(pelvis),
                    .chest_angles = angles_in(to_waist * axes_of(body, skinning, Bone::chest)),
                    .head_angles = angles_in(to_waist * axes_of(body, skinning, Bone::head))};
    for (const Limb& leg : both_legs) {
        const Target foot = target_of(body, skinning, leg);
        posture.feet[leg.index] = {from_legs * (foot.end.origin - extra_width(body, leg, posture.pelvis_angles)),
                                   angles_in(foot.end.axes), foot.bend};
    }
    for (const Limb& arm : both_arms) {
        const Target hand = target_of(body, skinning, arm);
        const vec3 from_shoulder =
            to_waist * (hand.end.origin - place_of(body, skinning, arm.upper)) / scale_of(body, arm);
        posture.hands[arm.index] = {
            rotation_of(posture.chest_angles) * on_side(standard::shoulder_joint, arm) + from_shoulder,
            angles_in(to_waist * hand.end.axes), to_waist * hand.bend};
    }
    return posture;
}

}  // namespace md3::motion
