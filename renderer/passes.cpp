#include "renderer/passes.h"
#include "md3/scene/posing.h"

#include <algorithm>
#include <bit>

namespace renderer {
namespace {

using md3::Blend;
using md3::Stage;
using F = md3::BlendFactor;

constexpr Blend adding{F::one, F::one};

bool multiplies(const Blend& blend) {
    return blend == Blend{F::target_colour, F::zero} || blend == Blend{F::zero, F::source_colour};
}

bool only_adds(const Blend& blend) {
    return blend.target == F::one && (blend.source == F::one || blend.source == F::source_alpha);
}

/// The game's own merging is no mere shortcut: it applies the vertex colour once instead of twice.
Layer::Merge games_merge(const Stage& a, const Stage& b) {
    const bool alike = a.alpha_test == b.alpha_test && a.depth_equal == b.depth_equal && a.rgb_gen == b.rgb_gen &&
                       a.alpha_gen == b.alpha_gen && (a.rgb_gen != md3::RgbGen::wave || a.rgb_wave == b.rgb_wave) &&
                       (a.alpha_gen != md3::AlphaGen::wave || a.alpha_wave == b.alpha_wave);
    if (alike && multiplies(b.blend) && (!a.blend.blends() || multiplies(a.blend))) return Layer::Merge::multiply;
    const bool adds =
        b.blend == adding && (!a.blend.blends() || a.blend == adding) && a.rgb_gen == md3::RgbGen::identity;
    return alike && adds ? Layer::Merge::add : Layer::Merge::none;
}

bool can_join(const Pass& pass, const Stage& base, const Stage& next) {
    // Over an opaque base, a stage lands on just the base's visible pixels; unless it also fills the base's holes.
    if (pass.is_opaque() && pass.depth_write && !pass.depth_equal)
        return base.alpha_test == md3::AlphaTest::none || next.depth_equal;
    // Sums do not depend on their order.
    return only_adds(pass.blend) && only_adds(next.blend) && !pass.depth_write && !next.depth_write &&
           pass.depth_equal == next.depth_equal;
}

}  // namespace

bool Pass::is_order_free() const {
    return depth_write ? is_opaque() : only_adds(blend);
}

std::vector<Pass> plan_passes(const md3::Shading& shading, Sharing sharing) {
    const std::vector<Stage>& stages = shading.stages;
    std::vector<Pass> passes;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const Stage& stage = stages[i];
        const Layer layer{i, i == 0 && stages.size() > 1 ? games_merge(stage, stages[1]) : Layer::Merge::none,
                          stage.blend};
        if (layer.merge != Layer::Merge::none) ++i;
        if (passes.empty() || sharing == Sharing::forbidden ||
            !can_join(passes.back(), stages[passes.back().layers[0].stage], stage)) {
            passes.push_back({{layer}, stage.blend, stage.depth_write, stage.depth_equal});
            continue;
        }
        Pass& pass = passes.back();
        pass.layers.push_back(layer);
        if (!pass.is_opaque()) pass.blend = adding;
    }
    return passes;
}

std::vector<Sharing> sharing_for(const md3::MeshList& meshes) {
    using Corners = std::array<std::array<float, 3>, 3>;
    std::vector<std::pair<Corners, std::size_t>> triangles;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const std::vector<md3::vec3> positions = md3::posed_vertices(meshes[i], {});
        const auto at = [&](std::uint32_t vertex) { return std::bit_cast<std::array<float, 3>>(positions[vertex]); };
        for (const auto& [a, b, c] : meshes[i].triangles) {
            Corners corners{at(a), at(b), at(c)};
            std::ranges::sort(corners);
            if (corners[0] != corners[1] && corners[1] != corners[2]) triangles.emplace_back(corners, i);
        }
    }
    std::ranges::sort(triangles);
    std::vector sharing(meshes.size(), Sharing::allowed);
    for (std::size_t i = 1; i < triangles.size(); ++i) {
        if (triangles[i].first == triangles[i - 1].first)
            sharing[triangles[i].second] = sharing[triangles[i - 1].second] = Sharing::forbidden;
    }
    return sharing;
}

}  // namespace renderer
