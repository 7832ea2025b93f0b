#include "md3/compile/grading.h"

#include <fmt/core.h>
#include <algorithm>

#include "md3/format/row_names.h"

namespace md3 {
namespace {

bool stands_upright(const Biped& biped, const BodyFrame& idle) {
    constexpr float upright_cosine = 0.7F;
    const auto place = [&](Bone bone) { return motion::place_of(biped.body, idle.bones, bone); };
    return unit(2.0F * place(Bone::head) - place(Bone::left_foot) - place(Bone::right_foot)).z > upright_cosine;
}

/// Returns the share of the surface that is far from every joint of the body's skeleton, for a body of its size.
float stray_share(const Biped& biped) {
    constexpr float far_share_of_height = 0.55F;
    const float reach = far_share_of_height * biped.skeleton.bounds.size().z;
    const Skeleton& nodes = biped.skeleton.nodes;
    const std::size_t root =
        common_ancestor(nodes, *biped.joints[Bone::left_thigh], *biped.joints[Bone::left_arm]).value_or(0);
    std::vector<vec3> joints(biped.body.places.all.begin(), biped.body.places.all.end());
    for (std::size_t node = root; node < nodes.size(); ++node) {
        if (biped.skeleton[node].area > 0 && is_in_branch(nodes, node, root))
            joints.push_back(biped.skeleton[node].place);
    }
    float all = 0;
    float stray = 0;
    for (const Mesh& mesh : biped.meshes) {
        for (const Triangle& triangle : mesh.triangles) {
            const float area = glm::length(area_normal(mesh.positions, triangle));
            const auto is_close = [&](const vec3& joint) {
                return glm::distance(joint, mesh.positions[triangle[0]]) < reach;
            };
            all += area;
            if (std::ranges::none_of(joints, is_close)) stray += area;
        }
    }
    return all > 0 ? stray / all : 0;
}

}  // namespace

std::vector<std::string> faults_of_player(const PaintedBody& body, std::span<const MadeRow> rows) {
    constexpr float tolerated_unlike_share = 0.15F;
    constexpr float tolerated_stray_share = 0.1F;
    std::vector<std::string> faults;
    if (!stands_upright(body.biped, find_row(rows, row_name::legs_idle)->frames[0]))
        faults.emplace_back(
            "it does not stand upright. Say which axis is up, check its joints, or give LEGS_IDLE another clip");
    for (std::size_t i = 0; i < body.parts.size(); ++i) {
        if (body.parts[i].levels[0].empty())
            faults.push_back(
                fmt::format("it is not whole, for nothing is left in its {}. Check its joints, the cuts, and which "
                            "meshes are left out",
                            std::array{"legs", "torso", "head"}[i]));
    }
    if (const float stray = stray_share(body.biped); stray > tolerated_stray_share)
        faults.push_back(
            fmt::format("it may be more than one body, for {:.0f}% of it lies far from all its joints. Leave out the "
                        "meshes that are no part of it",
                        100 * stray));
    if (body.unlike_share > tolerated_unlike_share)
        faults.push_back(
            fmt::format("it is not much like its source, for {:.0f}% of it plainly differs. Give it a larger budget, "
                        "or leave out some meshes",
                        100 * body.unlike_share));
    return faults;
}

}  // namespace md3
