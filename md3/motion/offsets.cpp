#include "md3/motion/offsets.h"

#include <algorithm>
#include "md3/motion/reaching.h"

namespace md3::motion {
namespace {

void carry_branch(SkinningTransforms& skinning, Bone top, const Transform& move) {
    for (const Bone bone : all_bones) {
        if (hangs_from(bone, top)) skinning[bone] = move * skinning[bone];
    }
}

void turn_branch(const Humanoid& body, SkinningTransforms& skinning, Bone top, const mat3& turn) {
    carry_branch(skinning, top, rotation_about(place_of(body, skinning, top), turn));
}

mat3 turn_in_world(const Humanoid& body, const SkinningTransforms& skinning, Bone bone, const vec3& angles) {
    const mat3 own = unit_axes(axes_of(body, skinning, bone));
    return own * rotation_of(angles) * glm::transpose(own);
}

/// Rotates the chest or the head. The bone below it takes half of the rotation, so that the trunk curves.
void bend_trunk(const Humanoid& body, SkinningTransforms& skinning, Bone bone, const vec3& angles) {
    if (angles == vec3(0)) return;
    const mat3 turn = turn_in_world(body, skinning, bone, angles);
    const Bone below = parent_of(bone);
    const mat3 first = partial_rotation(turn, body.is_missing[below] ? 0 : body.is_missing[bone] ? 1 : 0.5F);
    turn_branch(body, skinning, below, first);
    turn_branch(body, skinning, bone, turn * glm::transpose(first));
}

Transform foot_goal(const Humanoid& body, const SkinningTransforms& skinning, const Limb& leg, const Offset& offset) {
    const vec3 ankle = place_of(body, skinning, leg.end);
    Transform goal{ankle + offset.move, axes_of(body, skinning, leg.end) * rotation_of(offset.turn)};
    goal.origin.z = std::max(goal.origin.z, std::min(ankle.z, body.ankle_z));
    return goal;
}

/// Moves the hips back toward the feet's goals until each leg can reach its own. A leg without a knee cannot get
/// shorter either, and so also pushes them away.
void hold_hips_back(const Humanoid& body, SkinningTransforms& skinning, const SkinningTransforms& before,
                    const std::array<Transform, 2>& goals) {
    for (int round = 0; round < 40; ++round) {
        for (const Limb& leg : both_legs) {
            const vec3& goal = goals[leg.index].origin;
            const vec3 hip = place_of(body, before, leg.upper);
            const vec3 knee = place_of(body, before, leg.lower);
            const float length = glm::distance(hip, knee) + glm::distance(knee, place_of(body, before, leg.end));
            const float shortest = body.is_missing[leg.lower] ? std::min(length, glm::distance(hip, goal)) : 0;
            const vec3 way = goal - place_of(body, skinning, leg.upper);
            const float allowed = std::clamp(glm::length(way), shortest, std::max(length, glm::distance(hip, goal)));
            if (allowed != glm::length(way)) carry_branch(skinning, Bone::hips, {way - unit(way) * allowed});
        }
    }
}

void pose_legs(const Humanoid& body, SkinningTransforms& skinning, const PerBone<Offset>& offsets, bool pins_feet) {
    const SkinningTransforms before = skinning;
    const Offset& hips = offsets[Bone::hips];
    if (hips != Offset()) {
        turn_branch(body, skinning, Bone::hips, turn_in_world(body, skinning, Bone::hips, hips.turn));
        carry_branch(skinning, Bone::hips, {hips.move});
    }
    std::array<Transform, 2> goals;
    for (const Limb& leg : both_legs)
        goals[leg.index] = foot_goal(body, pins_feet ? before : skinning, leg, offsets[leg.end]);
    const bool is_pulled = pins_feet && hips != Offset();
    if (is_pulled) hold_hips_back(body, skinning, before, goals);
    for (const Limb& leg : both_legs) {
        if (!is_pulled && offsets[leg.end] == Offset()) continue;
        nudge_limb(body, skinning, leg, goals[leg.index].origin, offsets[leg.end].bend);
        turn_limb_end(body, skinning, leg, goals[leg.index].axes);
    }
}

/// Applies a hand's offset. A hand on the weapon keeps its aim, and a free one follows its forearm.
void pose_arm(const Humanoid& body, SkinningTransforms& skinning, const Limb& arm, const Offset& offset,
              bool keeps_aim) {
    if (offset == Offset()) return;
    const mat3 aim = axes_of(body, skinning, arm.end);
    nudge_limb(body, skinning, arm,
               place_of(body, skinning, arm.end) + move_axes(body, skinning, arm.end) * offset.move, offset.bend);
    turn_limb_end(body, skinning, arm, (keeps_aim ? aim : axes_of(body, skinning, arm.end)) * rotation_of(offset.turn));
}

vec3 blend_turns(const vec3& a, const vec3& b, float share) {
    return a == b
               ? a
               : angles_in(rotation_of(a) * partial_rotation(glm::transpose(rotation_of(a)) * rotation_of(b), share));
}

}  // namespace

bool can_move(Bone bone) {
    return bone == Bone::hips || std::ranges::count(all_limbs, bone, &Limb::end) > 0;
}

mat3 move_axes(const Humanoid& body, const SkinningTransforms& skinning, Bone bone) {
    return is_in_legs(bone) ? mat3(1) : axes_of(body, skinning, Bone::waist);
}

SkinningTransforms with_offsets(const Humanoid& body, SkinningTransforms skinning, const PerBone<Offset>& offsets,
                                Pins pins) {
    pose_legs(body, skinning, offsets, pins.feet);
    for (const Bone bone : {Bone::chest, Bone::head}) bend_trunk(body, skinning, bone, offsets[bone].turn);
    pose_arm(body, skinning, right_arm, offsets[Bone::right_hand], true);
    if (pins.hand && !hold_with_both_hands(body, skinning))
        nudge_limb(body, skinning, left_arm, grip_of(body, skinning, right_arm).origin, 0);
    pose_arm(body, skinning, left_arm, offsets[Bone::left_hand], pins.hand);
    return skinning;
}

PoseChange blend(const PoseChange& a, const PoseChange& b, float share) {
    PoseChange between;
    for (const Bone bone : posable_bones) {
        const Offset& from = a.bones[bone];
        const Offset& to = b.bones[bone];
        between.bones[bone] = {from.move + (to.move - from.move) * share, blend_turns(from.turn, to.turn, share),
                               from.bend + arc(to.bend - from.bend) * share, std::lerp(from.open, to.open, share)};
    }
    for (const auto& [joint, turn] : a.joints) between.joints[joint] = blend_turns(turn, vec3(0), share);
    for (const auto& [joint, turn] : b.joints)
        between.joints[joint] = blend_turns(a.joints.contains(joint) ? a.joints.at(joint) : vec3(0), turn, share);
    return between;
}

}  // namespace md3::motion
