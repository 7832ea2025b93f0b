#include "md3/compile/reducing.h"

#include <algorithm>
#include <functional>

#include "md3/compile/baked_pages.h"
#include "md3/compile/likeness.h"
#include "md3/mesh/unwrapping.h"

namespace md3 {
namespace {

std::vector<BakedPage> plan_pages(std::span<const Mesh> meshes, const Paints& paints, const Simplification& goal,
                                  const std::function<bool(std::size_t)>& is_baked) {
    std::vector<BakedPage> pages;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        if (meshes[i].triangles.empty() || !is_baked(i)) continue;
        const auto shared = std::ranges::find_if(pages, [&](const BakedPage& page) {
            const std::size_t other = page.meshes[0];
            return goal.cost_of(i).importance == goal.cost_of(other).importance &&
                   can_share_page(paints.materials[meshes[i].material], paints.materials[meshes[other].material]);
        });
        (shared != pages.end() ? *shared : pages.emplace_back()).meshes.push_back(i);
    }
    for (BakedPage& page : pages) {
        page.side = baked_page_side(meshes, page.meshes, paints);
        page.name = goal.cost_of(page.meshes[0]).importance > 1 ? "baked_head" : "baked";
    }
    return pages;
}

struct Reduced {
    MeshList meshes;
    Paints paints;
};

Reduced reduce(const MeshList& sources, const Paints& paints, const Simplification& goal,
               std::span<const BakedPage> pages) {
    // Unwrapping doubles the vertices along its seams, and about so much of the budget is left for the others.
    constexpr double share_before_seams = 0.72;
    Reduced result{sources, paints};
    for (const BakedPage& page : pages) {
        for (const std::size_t index : page.meshes) {
            result.meshes[index].uvs.clear();
            result.meshes[index].colours.clear();
            weld(result.meshes[index]);
        }
    }
    if (!pages.empty()) {
        Simplification first = goal;
        if (std::ranges::any_of(goal.costs, [](const MeshCost& cost) { return cost.vertex > 0; }))
            first.budget *= share_before_seams;
        simplify(result.meshes, first);
    }
    for (const BakedPage& page : pages) {
        std::vector<Mesh*> meshes;
        for (const std::size_t index : page.meshes) meshes.push_back(&result.meshes[index]);
        unwrap(meshes, goal.pose, page.side);
    }
    simplify(result.meshes, goal);
    for (const BakedPage& page : pages) bake_page(page, sources, result.meshes, goal.pose, result.paints);
    return result;
}

}  // namespace

float reduce_meshes(MeshList& meshes, Paints& paints, const Simplification& goal) {
    // A skinner knows the author's own layout, so that is given up only for a clear gain.
    constexpr float tolerated_share = 0.03F;
    constexpr float worthwhile_ratio = 0.8F;
    const bool is_over = total_cost(meshes, goal) > goal.budget;
    const auto has_gradients = [&](std::size_t i) { return has_colour_gradients(paints, meshes[i]); };
    const auto could_gain = [&](std::size_t i) {
        const MeshMaterial& material = paints.materials[meshes[i].material];
        return has_gradients(i) ||
               (material.image && material.opacity == Opacity::opaque && !goal.cost_of(i).is_free());
    };
    const std::vector<BakedPage> needed = plan_pages(meshes, paints, goal, has_gradients);
    if (!is_over && needed.empty()) return 0;
    Reduced best = reduce(meshes, paints, goal, needed);
    float unlike = 0;
    if (is_over) {
        const Likeness likeness(meshes, paints, goal.pose);
        unlike = likeness.unlike_share(best.meshes, best.paints);
        const std::vector<BakedPage> all = plan_pages(meshes, paints, goal, could_gain);
        if (unlike > tolerated_share && all != needed) {
            Reduced baked = reduce(meshes, paints, goal, all);
            const float baked_unlike = likeness.unlike_share(baked.meshes, baked.paints);
            if (baked_unlike < worthwhile_ratio * unlike)
                std::tie(best, unlike) = std::tuple(std::move(baked), baked_unlike);
        }
    }
    meshes = std::move(best.meshes);
    paints = std::move(best.paints);
    return unlike;
}

}  // namespace md3
