#include "md3/character/joint_tree.h"

#include "md3/character/joint_names.h"
#include "md3/character/rest_pose.h"

namespace md3 {
namespace {

void add_weights(JointTree& tree, const SourceMesh& mesh) {
    const std::size_t each = mesh.influences_each();
    for (const Triangle& triangle : mesh.triangles) {
        const vec3& first = mesh.positions[triangle[0]];
        const float area =
            glm::length(glm::cross(mesh.positions[triangle[1]] - first, mesh.positions[triangle[2]] - first));
        for (const std::uint32_t corner : triangle) {
            for (const Influence& influence : std::span(mesh.influences).subspan(corner * each, each))
                tree.joints[mesh.joints[influence.joint].node].area +=
                    std::isfinite(area) ? area * influence.weight : 0;
        }
    }
    for (std::size_t i = 0; i < mesh.positions.size(); ++i)
        tree.joints[main_node_of(mesh, i)].branch.add(mesh.positions[i]);
}

void add_box(Bounds& bounds, const Bounds& other) {
    if (other.empty()) return;
    bounds.add(other.minimum);
    bounds.add(other.maximum);
}

}  // namespace

JointTree make_joint_tree(const SourceModel& source, const SourcePose& rest, const mat4& source_to_game,
                          std::span<const SourceMesh> meshes) {
    JointTree tree;
    for (std::size_t i = 0; i < source.nodes.size(); ++i) {
        const SourceNode& node = source.nodes[i];
        TreeJoint& joint = tree.joints.emplace_back(
            TreeJoint{.name = node.name, .parent = node.parent, .place = source_to_game * rest.matrices[i][3]});
        if (!meshes.empty() || !node.parent || is_control_name(node.name)) continue;
        joint.area = 1;
        joint.branch.add(joint.place);
    }
    for (const SourceMesh& mesh : meshes) add_weights(tree, mesh);
    Bounds places;
    for (std::size_t i = tree.joints.size(); i-- > 0;) {
        TreeJoint& joint = tree.joints[i];
        joint.branch_area += joint.area;
        std::ranges::stable_sort(joint.children, std::greater{},
                                 [&](std::size_t child) { return tree[child].branch_area; });
        add_box(tree.bounds, joint.branch);
        if (joint.branch_area > 0 && joint.branch.empty()) joint.branch.add(joint.place);
        if (!joint.parent || joint.branch_area <= 0) continue;
        TreeJoint& parent = tree.joints[*joint.parent];
        parent.children.push_back(i);
        parent.branch_area += joint.branch_area;
        add_box(parent.branch, joint.branch);
        places.add(joint.place);
    }
    tree.middle = (places.empty() ? tree.bounds : places).centre();
    return tree;
}

bool is_in_branch(const JointTree& tree, std::size_t node, std::size_t top) {
    return common_ancestor(tree, node, top) == top;
}

std::optional<std::size_t> common_ancestor(const JointTree& tree, std::size_t a, std::size_t b) {
    // A parent comes before its children.
    while (a != b) {
        std::size_t& later = a > b ? a : b;
        if (!tree[later].parent) return std::nullopt;
        later = *tree[later].parent;
    }
    return a;
}

std::vector<std::size_t> main_chain(const JointTree& tree, std::size_t top) {
    std::vector chain{top};
    while (!tree[chain.back()].children.empty()) chain.push_back(tree[chain.back()].children[0]);
    return chain;
}

bool has_limbs(const JointMap& joints) {
    return std::ranges::all_of(motion::all_limbs,
                               [&](const motion::Limb& limb) { return joints[limb.upper].has_value(); });
}

}  // namespace md3
