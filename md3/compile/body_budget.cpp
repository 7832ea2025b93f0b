#include "md3/compile/body_budget.h"

#include <algorithm>

#include "md3/character/posing.h"
#include "md3/compile/caps.h"
#include "md3/compile/packing.h"
#include "md3/compile/reducing.h"
#include "md3/core/parallel.h"
#include "md3/inspect/memory_cost.h"
#include "md3/mesh/hidden_triangles.h"
#include "md3/motion/built_in.h"

namespace md3 {
namespace {

/// The part of the budget that goes to models. The rest is for materials, skins and the like.
constexpr double models_share = 0.93;
/// The most that the finest head takes of the budget, and in any case. A larger one would have too many surfaces.
constexpr double head_share = 0.045;
constexpr double most_head_bytes = 720 << 10;
/// What each detail level gets of the memory for the legs and the torso. The game shows the second from about 300 units
/// away, where a player is an eighth of the screen high, and the third from twice as far.
constexpr std::array level_shares{0.75, 0.165, 0.085};
/// More triangles than these would not show in those two levels, however large the budget is.
constexpr std::array most_coarse_triangles{3000.0, 1200.0};
/// How much more an error counts in the head.
constexpr float head_importance = 6;

double body_bytes(const BodyBudget& budget, double head_bytes) {
    return models_share * static_cast<double>(budget.bytes) - head_bytes;
}

double triangles_without_knobs(const BodyBudget& budget) {
    constexpr std::size_t in_knobs = 16;
    return static_cast<double>(budget.triangles - std::min(in_knobs, budget.triangles / 2));
}

std::size_t coarse_triangles(std::size_t finest, std::size_t level) {
    constexpr std::size_t fewest = 900;  // Below this a level is no quicker to draw.
    return std::max(triangles_at_level(finest, static_cast<int>(level)), std::min(finest, fewest));
}

/// The poses in which a body is judged: at rest, crouching with its chains bent, and with its arms up.
struct BodyPoses {
    std::array<Pose, 3> all;

    [[nodiscard]] Simplification goal(double budget, std::vector<MeshCost> costs) const {
        return {budget, std::move(costs), all[0], all[1]};
    }
};

BodyPoses poses_of(const Biped& biped) {
    // Fingers are small, and yet are looked at. Larger hands in one pose earn them more of the vertices.
    constexpr float hand_growth = 1.8F;
    constexpr vec3 chain_bend_degrees{25, 15, 0};
    motion::SkinningTransforms bones = motion::solve(biped.body, motion::built_in().poses.at("crouching"));
    for (const motion::Limb& arm : motion::both_arms) {
        if (!biped.body.is_missing[arm.end])
            bones[arm.end] = bones[arm.end] * motion::rotation_about(biped.body.places[arm.end], mat3(hand_growth));
    }
    BodyFrame crouching = frame_of(biped, bones);
    for (const Chain& chain : biped.chains) {
        for (const std::size_t node : chain.nodes) turn_joint(biped, crouching, node, chain_bend_degrees);
    }
    const BodyFrame rest{.nodes = std::vector(biped.bones.size(), mat4(1))};
    return {{skinning_pose_of(rest), skinning_pose_of(crouching),
             skinning_pose_of(frame_of(biped, motion::solve(biped.body, motion::built_in().poses.at("flexed"))))}};
}

std::vector<MeshCost> triangle_costs(std::span<const PartRole> parts) {
    std::vector<MeshCost> costs;
    for (const PartRole part : parts) costs.push_back({.importance = part == PartRole::head ? head_importance : 1});
    return costs;
}

/// The costs in bytes of the legs and the torso, with the head free; or, if `paid` is the head, the other way round.
std::vector<MeshCost> memory_costs(std::span<const PartRole> parts, const FrameCounts& frames,
                                   PartRole paid = PartRole::legs) {
    std::vector<MeshCost> costs = triangle_costs(parts);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const bool is_head = parts[i] == PartRole::head;
        const bool is_paid = is_head == (paid == PartRole::head);
        costs[i].vertex =
            is_paid ? static_cast<float>(vertex_bytes(is_head ? 1 : frames[static_cast<std::size_t>(parts[i])])) : 0;
        costs[i].triangle = is_paid ? triangle_bytes : 0;
    }
    return costs;
}

MeshList take_meshes(PartMeshes& body) {
    MeshList meshes;
    for (PaintedMesh& one : body.meshes) meshes.push_back(std::move(one.mesh));
    return meshes;
}

void simplify_parts(PartMeshes& body, const Simplification& goal) {
    MeshList meshes = take_meshes(body);
    simplify(meshes, goal);
    for (std::size_t i = 0; i < meshes.size(); ++i) body.meshes[i].mesh = std::move(meshes[i]);
}

/// The parts turn on one another, so none can be relied on to hide another. A part's meshes lie together in the list.
void drop_hidden(std::span<Mesh> meshes, std::span<const PartRole> parts, PartRole part, const Paints& paints,
                 const BodyPoses& poses) {
    const auto [first, end] = std::equal_range(parts.begin(), parts.end(), part);
    meshes = meshes.subspan(static_cast<std::size_t>(first - parts.begin()), static_cast<std::size_t>(end - first));
    std::vector<bool> is_opaque;
    for (const Mesh& mesh : meshes) is_opaque.push_back(paints.materials[mesh.material].opacity == Opacity::opaque);
    drop_hidden_triangles(meshes, std::span(poses.all).first(part == PartRole::head ? 1 : poses.all.size()), is_opaque);
}

std::size_t cost_as_model(std::span<const PaintedMesh> meshes, std::size_t frames, const SurfaceLimits& limits,
                          const BodyPoses& poses) {
    constexpr std::size_t most_tags = 4;
    return memory_cost(lay_out_surfaces(meshes, {.pose = poses.all[0]}, limits).surfaces, frames, most_tags);
}

/// The game takes a head's coarser levels much sooner than the body's, since it goes by each part's own size.
MeshLevels head_levels(std::vector<PaintedMesh> head, const BodyPoses& poses) {
    constexpr std::size_t most_in_feature = 300;
    MeshLevels levels{std::move(head)};
    for (const double triangles : most_coarse_triangles) {
        Simplification goal{.budget = triangles, .pose = poses.all[0]};
        // A small mesh in a head is an eye, a brow or a mouth, which may lie only just above the skin.
        for (const PaintedMesh& one : levels.back())
            goal.costs.push_back({.importance = one.mesh.triangles.size() < most_in_feature ? 100.0F : 1.0F});
        levels.push_back(simplified(levels.back(), goal));
    }
    return levels;
}

/// Simplifies the legs and the torso until their two MD3s take no more than that.
void fit_level(PartMeshes& body, std::size_t level, double bytes, const FrameCounts& frames,
               const SurfaceLimits& limits, const BodyPoses& poses) {
    constexpr int most_tries = 6;
    // Only the finest level must meet its head along the neck.
    for (std::size_t i = 0; i < body.meshes.size() && level > 0; ++i) {
        if (body.parts[i] == PartRole::head) body.meshes[i].mesh = {};
    }
    Simplification goal = poses.goal(bytes, memory_costs(body.parts, frames));
    // Tags, headers and the vertices that are doubled between surfaces are known only once the meshes are laid out.
    for (int i = 0; i < most_tries; ++i) {
        simplify_parts(body, goal);
        const auto taken = static_cast<double>(cost_as_model(body.of(PartRole::legs), frames[0], limits, poses) +
                                               cost_as_model(body.of(PartRole::torso), frames[1], limits, poses));
        if (taken <= bytes) break;
        goal.budget *= std::min(bytes / taken, 0.99);
    }
    if (level > 0) simplify_parts(body, poses.goal(most_coarse_triangles[level - 1], {}));
}

void attach_tags(PartMeshes& body, const BallJoint& joint, PartRole carrier) {
    std::vector<Mesh*> meshes;
    for (std::size_t i = 0; i < body.meshes.size(); ++i) {
        if (body.parts[i] == carrier) meshes.push_back(&body.meshes[i].mesh);
    }
    attach_tag(meshes, joint);
}

}  // namespace

BodyBudget budget_of(const Recipe& recipe) {
    // A skeletal model stores each vertex once. These are generous, for hard edges, weights, frames and detail levels.
    constexpr std::size_t iqm_triangle_bytes = 400, mdr_triangle_bytes = 600;
    // More would be too many surfaces for a skin, and too slow for the game to draw.
    constexpr std::size_t most_skeletal_triangles = 60000;
    const auto bytes = static_cast<std::size_t>(recipe.memory.value_or(usual_player_mebibytes) * limit::mebibyte);
    if (recipe.triangles > 0 || !recipe.is_skeletal()) return {bytes, recipe.triangles};
    return {bytes, std::min(bytes / (recipe.format == ModelFormat::iqm ? iqm_triangle_bytes : mdr_triangle_bytes),
                            most_skeletal_triangles)};
}

float reduce_body(PartMeshes& body, Paints& paints, const Biped& biped, const BodyBudget& budget) {
    // These are fewer than most characters have, so that `fit_levels` seldom lacks triangles to spend its budget on.
    constexpr FrameCounts few_frames{150, 110};
    const BodyPoses poses = poses_of(biped);
    MeshList meshes = take_meshes(body);
    const double head_bytes = std::min(head_share * static_cast<double>(budget.bytes), most_head_bytes);
    Simplification head = poses.goal(head_bytes, memory_costs(body.parts, {}, PartRole::head));
    Simplification goal =
        poses.goal(level_shares[0] * body_bytes(budget, std::min(total_cost(meshes, head), head_bytes)),
                   memory_costs(body.parts, few_frames));
    if (budget.triangles > 0) goal = poses.goal(triangles_without_knobs(budget), triangle_costs(body.parts));
    if (total_cost(meshes, goal) > goal.budget) {
        // A mesh without an image gets new UVs anyway, and its own would only cost vertices along their seams.
        for (Mesh& mesh : meshes) {
            const MeshMaterial& material = paints.materials[mesh.material];
            if (!material.image && !material.glow_image) mesh.uvs.clear();
        }
        for (const PartRole part : {PartRole::legs, PartRole::torso})
            drop_hidden(meshes, body.parts, part, paints, poses);
    }
    if (budget.triangles == 0 && total_cost(meshes, head) > head.budget) {
        drop_hidden(meshes, body.parts, PartRole::head, paints, poses);
        reduce_meshes(meshes, paints, head);
    }
    const float unlike = reduce_meshes(meshes, paints, goal);
    for (std::size_t i = 0; i < meshes.size(); ++i) body.meshes[i].mesh = std::move(meshes[i]);
    return unlike;
}

std::array<MeshLevels, 3> fit_levels(const CutBody& body, const Biped& biped, const BodyBudget& budget,
                                     const FrameCounts& frames, const SurfaceLimits& limits) {
    const BodyPoses poses = poses_of(biped);
    const PartMeshes& body_meshes = body;
    std::array<PartMeshes, detail_level_count> levels{body_meshes, body_meshes, body_meshes};
    std::array<MeshLevels, 3> parts;
    if (budget.triangles > 0) {
        const std::size_t finest = std::min(triangle_count(body.meshes), budget.triangles);
        in_parallel(levels.size(), [&](std::size_t i) {
            const double most =
                i == 0 ? triangles_without_knobs(budget) : static_cast<double>(coarse_triangles(finest, i));
            simplify_parts(levels[i], poses.goal(most, triangle_costs(body.parts)));
        });
    } else {
        std::size_t head_bytes = 0;
        parts[2] = head_levels(body.of(PartRole::head), poses);
        for (const std::vector<PaintedMesh>& level : parts[2]) head_bytes += cost_as_model(level, 1, limits, poses);
        const double bytes = body_bytes(budget, static_cast<double>(head_bytes));
        in_parallel(levels.size(),
                    [&](std::size_t i) { fit_level(levels[i], i, level_shares[i] * bytes, frames, limits, poses); });
    }
    attach_tags(levels[0], body.waist, PartRole::legs);
    attach_tags(levels[0], body.neck, PartRole::torso);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        parts[i].resize(levels.size());
        for (std::size_t level = 0; level < levels.size(); ++level) {
            if (level == 0 || parts[i][level].empty()) parts[i][level] = levels[level].of(cut_parts[i]);
        }
    }
    return parts;
}

double level_bytes(const BodyBudget& budget, std::size_t level) {
    return level_shares.at(level) * body_bytes(budget, head_share * static_cast<double>(budget.bytes));
}

}  // namespace md3
