#include "md3/motion/offsets.h"

#include <algorithm>
#include "md3/motion/reaching.h"

namespace md3::motion {
namespace {

void carry_branch(Moves& moves, Bone top, const Transform& move) {
    for (const Bone bone : all_bones) {
        if (hangs_from(bone, top)) moves[bone] = move * moves[bone];
    }
}

void turn_branch(const Humanoid& body, Moves& moves, Bone top, const mat3& turn) {
    carry_branch(moves, top, turn_about(place_of(body, moves, top), turn));
}

mat3 turn_in_world(const Humanoid& body, const Moves& moves, Bone bone, const vec3& angles) {
    const mat3 own = unit_axes(axes_of(body, moves, bone));
    return own * turn_of(angles) * glm::transpose(own);
}

/// The bone below takes half, so that the trunk curves.
void bend_trunk(const Humanoid& body, Moves& moves, Bone bone, const vec3& angles) {
    if (angles == vec3(0)) return;
    const mat3 turn = turn_in_world(body, moves, bone, angles);
    const Bone below = parent_of(bone);
    const mat3 first = part_of_turn(turn, body.is_missing[below] ? 0 : body.is_missing[bone] ? 1 : 0.5F);
    turn_branch(body, moves, below, first);
    turn_branch(body, moves, bone, turn * glm::transpose(first));
}

Transform foot_goal(const Humanoid& body, const Moves& moves, const Limb& leg, const Offset& offset) {
    const vec3 ankle = place_of(body, moves, leg.end);
    Transform goal{ankle + offset.move, axes_of(body, moves, leg.end) * turn_of(offset.turn)};
    goal.origin.z = std::max(goal.origin.z, std::min(ankle.z, body.ankle_z));
    return goal;
}

/// No farther from a foot's goal than the leg is long, or than they were before; nor nearer, if it has no knee.
void hold_hips_back(const Humanoid& body, Moves& moves, const Moves& before, const std::array<Transform, 2>& goals) {
    for (int round = 0; round < 40; ++round) {
        for (const Limb& leg : both_legs) {
            const vec3& goal = goals[leg.index].origin;
            const vec3 hip = place_of(body, before, leg.upper);
            const vec3 knee = place_of(body, before, leg.lower);
            const float length = glm::distance(hip, knee) + glm::distance(knee, place_of(body, before, leg.end));
            const float shortest = body.is_missing[leg.lower] ? std::min(length, glm::distance(hip, goal)) : 0;
            const vec3 way = goal - place_of(body, moves, leg.upper);
            const float allowed = std::clamp(glm::length(way), shortest, std::max(length, glm::distance(hip, goal)));
            if (allowed != glm::length(way)) carry_branch(moves, Bone::hips, {way - unit(way) * allowed});
        }
    }
}

void pose_legs(const Humanoid& body, Moves& moves, const PerBone<Offset>& offsets, bool pins_feet) {
    const Moves before = moves;
    const Offset& hips = offsets[Bone::hips];
    if (hips != Offset()) {
        turn_branch(body, moves, Bone::hips, turn_in_world(body, moves, Bone::hips, hips.turn));
        carry_branch(moves, Bone::hips, {hips.move});
    }
    std::array<Transform, 2> goals;
    for (const Limb& leg : both_legs)
        goals[leg.index] = foot_goal(body, pins_feet ? before : moves, leg, offsets[leg.end]);
    const bool is_pulled = pins_feet && hips != Offset();
    if (is_pulled) hold_hips_back(body, moves, before, goals);
    for (const Limb& leg : both_legs) {
        if (!is_pulled && offsets[leg.end] == Offset()) continue;
        nudge_limb(body, moves, leg, goals[leg.index].origin, offsets[leg.end].bend);
        turn_limb_end(body, moves, leg, goals[leg.index].axes);
    }
}

/// A hand on the weapon keeps its aim, and a free one goes on from its forearm.
void pose_arm(const Humanoid& body, Moves& moves, const Limb& arm, const Offset& offset, bool keeps_aim) {
    if (offset == Offset()) return;
    const mat3 aim = axes_of(body, moves, arm.end);
    nudge_limb(body, moves, arm, place_of(body, moves, arm.end) + move_axes(body, moves, arm.end) * offset.move,
               offset.bend);
    turn_limb_end(body, moves, arm, (keeps_aim ? aim : axes_of(body, moves, arm.end)) * turn_of(offset.turn));
}

vec3 blend_turns(const vec3& a, const vec3& b, float share) {
    return a == b ? a : angles_in(turn_of(a) * part_of_turn(glm::transpose(turn_of(a)) * turn_of(b), share));
}

}  // namespace

bool can_move(Bone bone) {
    return bone == Bone::hips || std::ranges::count(all_limbs, bone, &Limb::end) > 0;
}

mat3 move_axes(const Humanoid& body, const Moves& moves, Bone bone) {
    return is_in_legs(bone) ? mat3(1) : axes_of(body, moves, Bone::waist);
}

Moves with_offsets(const Humanoid& body, Moves moves, const PerBone<Offset>& offsets, Pins pins) {
    pose_legs(body, moves, offsets, pins.feet);
    for (const Bone bone : {Bone::chest, Bone::head}) bend_trunk(body, moves, bone, offsets[bone].turn);
    pose_arm(body, moves, right_arm, offsets[Bone::right_hand], true);
    if (pins.hand && !hold_with_both_hands(body, moves))
        nudge_limb(body, moves, left_arm, grip_of(body, moves, right_arm).origin, 0);
    pose_arm(body, moves, left_arm, offsets[Bone::left_hand], pins.hand);
    return moves;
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
