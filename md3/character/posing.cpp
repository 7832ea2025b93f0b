#include "md3/character/posing.h"

namespace md3 {
namespace {

/// Opens a fist by undoing that share of each finger joint's rotation relative to its parent.
void open_hand(const Biped& biped, BodyFrame& frame, Bone hand, float share) {
    for (std::size_t node = 0; node < biped.bones.size(); ++node) {
        const std::optional<std::size_t> parent = biped.skeleton.nodes[node].parent;
        if (biped.bones[node] != hand || node == biped.joints[hand] || !parent) continue;
        const mat3 above = biped.bones[*parent] == hand ? joint_in(biped, frame, *parent).axes : frame.bones[hand].axes;
        const mat3 back = glm::transpose(joint_in(biped, frame, node).axes) * above;
        turn_joint(biped, frame, node, motion::angles_in(motion::partial_rotation(back, share)));
    }
}

}  // namespace

std::optional<std::size_t> find_joint(const Biped& biped, std::string_view name) {
    std::optional<std::size_t> found;
    // A mesh's node may have the same name as a joint, so the one that moves the most surface is taken.
    for (std::size_t node = 0; node < biped.skeleton.nodes.size(); ++node) {
        if (biped.skeleton.nodes[node].name == name &&
            (!found || biped.skeleton[node].branch_area > biped.skeleton[*found].branch_area))
            found = node;
    }
    return found;
}

Transform joint_in(const Biped& biped, const BodyFrame& frame, std::size_t node) {
    return {frame.nodes[node] * vec4(biped.skeleton[node].place, 1),
            glm::mat3_cast(pose_of_matrix(frame.nodes[node]).rotation)};
}

vec3 tip_of(const Biped& biped, std::size_t node) {
    const NodeMeasures& joint = biped.skeleton[node];
    for (const std::size_t child : joint.children) {
        if (glm::distance(biped.skeleton[child].place, joint.place) > 0.1F) return biped.skeleton[child].place;
    }
    return joint.branch.empty() ? joint.place : 2.0F * joint.branch.centre() - joint.place;
}

bool has_fingers(const Biped& biped, Bone hand) {
    for (std::size_t node = 0; node < biped.bones.size(); ++node) {
        if (biped.bones[node] == hand && biped.curls[node].axes != mat3(1)) return true;
    }
    return false;
}

void turn_joint(const Biped& biped, BodyFrame& frame, std::size_t node, const vec3& angles) {
    const Transform joint = joint_in(biped, frame, node);
    const Transform move =
        motion::rotation_about(joint.origin, joint.axes * motion::rotation_of(angles) * glm::transpose(joint.axes));
    // A foot follows its shin, even if it is no child of that.
    motion::PerBone<bool> is_moved;
    for (const Bone bone : motion::all_bones) {
        is_moved[bone] = is_moved[motion::parent_of(bone)] ||
                         (biped.joints[bone] && is_in_branch(biped.skeleton.nodes, *biped.joints[bone], node));
        if (is_moved[bone]) frame.bones[bone] = move * frame.bones[bone];
    }
    for (std::size_t i = 0; i < frame.nodes.size(); ++i) {
        if (is_moved[biped.bones[i]] || is_in_branch(biped.skeleton.nodes, i, node))
            frame.nodes[i] = matrix_of(move) * frame.nodes[i];
    }
}

BodyFrame with_change(const Biped& biped, BodyFrame frame, const motion::PoseChange& change, motion::Pins pins) {
    for (const motion::Limb& arm : motion::both_arms) {
        if (change.bones[arm.end].open > 0) open_hand(biped, frame, arm.end, change.bones[arm.end].open);
    }
    for (const auto& [name, angles] : change.joints) {
        if (const std::optional<std::size_t> node = find_joint(biped, name)) turn_joint(biped, frame, *node, angles);
    }
    repose(biped, frame, motion::with_offsets(biped.body, frame.bones, change.bones, pins));
    return frame;
}

}  // namespace md3
