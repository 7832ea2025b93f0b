#include "md3/character/copied_pose.h"

#include "md3/character/row_fitting.h"
#include "md3/core/error.h"
#include "md3/motion/reaching.h"

namespace md3 {
namespace {

Transform space_for(const BodyFrame& frame, Bone bone) {
    return motion::is_in_legs(bone) ? Transform() : frame.bones[Bone::waist];
}

Bone twin_of(Bone bone) {
    for (const auto& pair : {motion::both_legs, motion::both_arms}) {
        for (const auto part : {&motion::Limb::upper, &motion::Limb::lower, &motion::Limb::end}) {
            if (bone == pair[0].*part) return pair[1].*part;
            if (bone == pair[1].*part) return pair[0].*part;
        }
    }
    return bone;
}

/// Returns the joint that mirrors this one in the rest pose, or this one if there is none.
std::string twin_of(const Biped& biped, const std::string& joint) {
    constexpr float most_asymmetry_units = 2.0F;
    const std::optional<std::size_t> node = find_joint(biped, joint);
    if (!node) return joint;
    const vec3 mirror(1, -1, 1);
    std::string twin = joint;
    float least = std::min(4 * std::abs(biped.skeleton[*node].place.y), most_asymmetry_units);
    for (std::size_t other = 0; other < biped.bones.size(); ++other) {
        const float distance = glm::distance(biped.skeleton[other].place * mirror, biped.skeleton[*node].place) +
                               glm::distance(tip_of(biped, other) * mirror, tip_of(biped, *node));
        if (biped.skeleton[other].branch_area <= 0 || distance >= least) continue;
        least = distance;
        twin = biped.skeleton.nodes[other].name;
    }
    return twin;
}

void match_bone(Posing& posing, const CopiedPose& pose, Bone bone) {
    const Transform space = space_for(posing.frame(), bone);
    if (motion::can_move(bone)) drag_handle(posing, {bone}, space * pose.bones[bone].origin);
    if (const motion::Limb* limb = limb_of({bone}); limb != nullptr && !posing.biped.body.is_missing[limb->lower])
        drag_handle(posing, {limb->lower}, space * pose.bones[limb->lower].origin);
    turn_handle(
        posing, {bone},
        space.axes * pose.bones[bone].axes * glm::transpose(handle_pivot(posing.biped, posing.frame(), {bone}).axes));
}

}  // namespace

CopiedPose copy_pose(const Posing& posing, Channel channel) {
    const motion::Humanoid& body = posing.biped.body;
    const BodyFrame frame = posing.frame();
    CopiedPose pose{.channel = channel, .change = posing.change};
    for (const Bone bone : motion::all_bones)
        pose.bones[bone] =
            motion::inverse_of(space_for(frame, bone)) *
            Transform{motion::place_of(body, frame.bones, bone), unit_axes(motion::axes_of(body, frame.bones, bone))};
    // The knee or elbow is nudged outward, so that a straight limb too records which way it bends.
    for (const motion::Limb& limb : motion::all_limbs)
        pose.bones[limb.lower].origin += motion::bend_of(body, frame.bones, limb) * space_for(frame, limb.lower).axes;
    return pose;
}

CopiedPose mirrored(const Biped& biped, const CopiedPose& pose) {
    const mat3 mirror({1, 0, 0}, {0, -1, 0}, {0, 0, 1});
    CopiedPose other{pose.channel};
    for (const Bone bone : motion::all_bones) {
        other.bones[twin_of(bone)] = {mirror * pose.bones[bone].origin, mirror * pose.bones[bone].axes * mirror};
        other.change.bones[twin_of(bone)].open = pose.change.bones[bone].open;
    }
    for (const auto& [joint, turn] : pose.change.joints)
        other.change.joints[twin_of(biped, joint)] = turn * vec3(1, -1, -1);
    return other;
}

void paste_pose(Posing& posing, const CopiedPose& pose, Channel channel) {
    const auto is_shared = [&](Bone bone) { return moves_bone(channel, bone) && moves_bone(pose.channel, bone); };
    if (!is_shared(Bone::hips) && !is_shared(Bone::chest))
        fail("the copied pose is one of the {}, which this row does not move",
             pose.channel == Channel::legs ? "legs" : "torso");
    for (const PoseHandle& handle : joint_handles(posing.biped)) {
        if (!is_shared(handle.bone)) continue;
        posing.change.joints.erase(handle.joint);
        if (pose.change.joints.contains(handle.joint))
            posing.change.joints[handle.joint] = pose.change.joints.at(handle.joint);
    }
    // Pinned feet hold the hips back until the feet have moved too, so it takes a few rounds to converge.
    for (int round = 0; round < 3; ++round) {
        for (const PoseHandle& handle : bone_handles(posing.biped)) {
            if (!is_shared(handle.bone) || !can_turn(handle)) continue;
            match_bone(posing, pose, handle.bone);
            posing.change.bones[handle.bone].open = pose.change.bones[handle.bone].open;
        }
    }
}

}  // namespace md3
