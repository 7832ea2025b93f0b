#include "md3/rigging/measuring.h"

#include <algorithm>
#include <cassert>

#include "md3/rigging/joint_names.h"

namespace md3 {
namespace {

void add_weights(MeasuredSkeleton& skeleton, const Mesh& mesh) {
    const std::size_t each = mesh.influences_each();
    for (const Triangle& triangle : mesh.triangles) {
        const vec3& first = mesh.positions[triangle[0]];
        const float area =
            glm::length(glm::cross(mesh.positions[triangle[1]] - first, mesh.positions[triangle[2]] - first));
        for (const std::uint32_t corner : triangle) {
            for (const Influence& influence : std::span(mesh.influences).subspan(corner * each, each))
                skeleton.measures[mesh.joints[influence.joint].node].area +=
                    std::isfinite(area) ? area * influence.weight : 0;
        }
    }
    for (std::size_t i = 0; i < mesh.positions.size(); ++i)
        skeleton.measures[main_node_of(mesh, i)].branch.add(mesh.positions[i]);
}

void add_box(Bounds& bounds, const Bounds& other) {
    if (other.empty()) return;
    bounds.add(other.minimum);
    bounds.add(other.maximum);
}

}  // namespace

MeasuredSkeleton measure_skeleton(const Skeleton& nodes, const Pose& rest, const mat4& to_game,
                                  std::span<const Mesh> meshes) {
    assert(rest.matrices.size() == nodes.size());
    MeasuredSkeleton skeleton{nodes};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        NodeMeasures& joint = skeleton.measures.emplace_back(NodeMeasures{.place = to_game * rest.matrices[i][3]});
        if (!meshes.empty() || !nodes[i].parent || is_control_name(nodes[i].name)) continue;
        joint.area = 1;
        joint.branch.add(joint.place);
    }
    for (const Mesh& mesh : meshes) add_weights(skeleton, mesh);
    Bounds places;
    for (std::size_t i = skeleton.measures.size(); i-- > 0;) {
        NodeMeasures& joint = skeleton.measures[i];
        joint.branch_area += joint.area;
        std::ranges::stable_sort(joint.children, std::greater{},
                                 [&](std::size_t child) { return skeleton[child].branch_area; });
        add_box(skeleton.bounds, joint.branch);
        if (joint.branch_area > 0 && joint.branch.empty()) joint.branch.add(joint.place);
        if (!nodes[i].parent || joint.branch_area <= 0) continue;
        NodeMeasures& parent = skeleton.measures[*nodes[i].parent];
        parent.children.push_back(i);
        parent.branch_area += joint.branch_area;
        add_box(parent.branch, joint.branch);
        places.add(joint.place);
    }
    skeleton.middle = (places.empty() ? skeleton.bounds : places).centre();
    return skeleton;
}

std::vector<std::size_t> main_chain(const MeasuredSkeleton& skeleton, std::size_t top) {
    std::vector chain{top};
    while (!skeleton[chain.back()].children.empty()) chain.push_back(skeleton[chain.back()].children[0]);
    return chain;
}

bool has_limbs(const JointMap& joints) {
    return std::ranges::all_of(motion::all_limbs,
                               [&](const motion::Limb& limb) { return joints[limb.upper].has_value(); });
}

}  // namespace md3
