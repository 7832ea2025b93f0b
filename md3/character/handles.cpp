#include "md3/character/handles.h"
#include "md3/motion/reaching.h"

namespace md3 {
namespace {

void move_to(Posing& posing, Bone bone, const vec3& goal) {
    const motion::Humanoid& body = posing.biped.body;
    vec3& move = posing.change.bones[bone].move = vec3(0);
    const motion::SkinningTransforms unmoved = posing.frame().bones;
    const auto move_for = [&](const vec3& place) {
        return (place - motion::place_of(body, unmoved, bone)) * motion::move_axes(body, unmoved, bone);
    };
    move = move_for(goal);
    // The offset is limited to what the limb reaches. A larger one would make the limb rush between this key and the
    // next.
    move = move_for(motion::place_of(body, posing.frame().bones, bone));
}

void swing_bend_toward(Posing& posing, const motion::Limb& limb, const vec3& goal) {
    const motion::SkinningTransforms bones = posing.frame().bones;
    const auto place = [&](Bone bone) { return motion::place_of(posing.biped.body, bones, bone); };
    const vec3 start = place(limb.upper);
    posing.change.bones[limb.end].bend += glm::degrees(motion::angle_about(
        unit(place(limb.end) - start), motion::bend_of(posing.biped.body, bones, limb), goal - start));
}

}  // namespace

std::vector<PoseHandle> bone_handles(const Biped& biped) {
    // A recovered skeleton has joints for the limbs that its player lacks too.
    const auto moves_vertices = [&](Bone bone) {
        const motion::Limb* limb = limb_of({bone});
        return limb == nullptr || biped.skeleton[*biped.joints[limb->upper]].branch_area > 0;
    };
    std::vector<PoseHandle> handles;
    for (const Bone bone : motion::posable_bones) {
        if (moves_vertices(bone) && (bone != Bone::chest || !biped.body.is_missing[Bone::spine]))
            handles.push_back({bone});
    }
    for (const motion::Limb& limb : motion::all_limbs) {
        if (!biped.body.is_missing[limb.lower] && moves_vertices(limb.lower)) handles.push_back({limb.lower});
    }
    return handles;
}

std::vector<PoseHandle> joint_handles(const Biped& biped) {
    std::vector<PoseHandle> handles;
    for (std::size_t node = 0; node < biped.bones.size(); ++node) {
        const Node& joint = biped.skeleton.nodes[node];
        const bool is_root = is_in_branch(biped.skeleton.nodes, *biped.joints[Bone::left_thigh], node) &&
                             is_in_branch(biped.skeleton.nodes, *biped.joints[Bone::right_thigh], node);
        if (biped.skeleton[node].branch_area > 0 && !is_root && !joint.name.empty() &&
            find_joint(biped, joint.name) == node)
            handles.push_back({half_bone_of(biped, node), joint.name});
    }
    return handles;
}

const motion::Limb* limb_of(const PoseHandle& handle) {
    for (const motion::Limb& limb : motion::all_limbs) {
        if (handle.joint.empty() && (handle.bone == limb.lower || handle.bone == limb.end)) return &limb;
    }
    return nullptr;
}

bool can_turn(const PoseHandle& handle) {
    return limb_of(handle) == nullptr || handle.bone == limb_of(handle)->end;
}

vec3 handle_place(const Biped& biped, const BodyFrame& frame, const PoseHandle& handle) {
    constexpr float share_along_joint = 0.6F;
    if (const auto node = handle.joint.empty() ? std::nullopt : find_joint(biped, handle.joint))
        return frame.nodes[*node] *
               vec4(glm::mix(biped.skeleton[*node].place, tip_of(biped, *node), share_along_joint), 1);
    constexpr vec3 before_nose{8, 0, 4};
    const motion::PerBone<vec3>& places = biped.body.places;
    vec3 place = places[handle.bone];
    if (handle.bone == Bone::chest) place.z = std::max(places[Bone::left_arm].z - 1, place.z + 3);
    // The head's handle lies in front of the nose, so that dragging it turns the face.
    if (handle.bone == Bone::head) place += before_nose;
    return frame.bones[handle.bone] * place;
}

Transform handle_pivot(const Biped& biped, const BodyFrame& frame, const PoseHandle& handle) {
    if (const auto node = handle.joint.empty() ? std::nullopt : find_joint(biped, handle.joint))
        return joint_in(biped, frame, *node);
    return {motion::place_of(biped.body, frame.bones, handle.bone == Bone::chest ? Bone::spine : handle.bone),
            unit_axes(motion::axes_of(biped.body, frame.bones, handle.bone))};
}

void drag_handle(Posing& posing, const PoseHandle& handle, const vec3& goal) {
    if (!can_turn(handle)) return swing_bend_toward(posing, *limb_of(handle), goal);
    if (handle.joint.empty() && motion::can_move(handle.bone)) return move_to(posing, handle.bone, goal);
    // A rotation is spread over the trunk's joints and so falls short of the goal. A few rounds converge on it.
    for (int round = 0; round < 4; ++round) {
        const BodyFrame frame = posing.frame();
        const vec3 pivot = handle_pivot(posing.biped, frame, handle).origin;
        turn_handle(posing, handle,
                    motion::rotation_between(handle_place(posing.biped, frame, handle) - pivot, goal - pivot));
    }
}

void turn_handle(Posing& posing, const PoseHandle& handle, const mat3& turn) {
    const mat3 own = handle_pivot(posing.biped, posing.frame(), handle).axes;
    vec3& angles = handle.joint.empty() ? posing.change.bones[handle.bone].turn
                                        : posing.change.joints.try_emplace(handle.joint, 0).first->second;
    angles = motion::angles_in(motion::rotation_of(angles) * glm::transpose(own) * turn * own);
}

}  // namespace md3
