#include "md3/edit/head_fitting.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>
#include "md3/core/rigid_fit.h"
#include "md3/edit/reshape.h"
#include "md3/inspect/appearance.h"
#include "md3/inspect/seam.h"
#include "md3/player/pose.h"
#include "md3/scene/posing.h"
#include "md3/view/guides.h"

namespace md3 {
namespace {

/// The ball that stands for a head.
struct Skull {
    vec3 centre{0};
    float radius = 0;
};

/// Each sample is a value and its weight.
float weighted_median(std::vector<std::pair<float, float>> samples) {
    std::ranges::sort(samples);
    float rest = 0;
    for (const auto& [value, weight] : samples) rest += weight / 2;
    for (const auto& [value, weight] : samples) {
        if ((rest -= weight) <= 0) return value;
    }
    return 0;
}

/// Medians over the surface leave out horns, hats and long hair. Small triangles count for more than their area, since
/// they are the face.
Skull skull_of(const Part& head) {
    std::vector<std::pair<vec3, float>> patches;
    for (std::size_t i = 0; i < head.model()->surfaces.size(); ++i) {
        if (head.levels[0].surfaces[i].is_invisible()) continue;
        const Surface& surface = head.model()->surfaces[i];
        const std::vector<vec3> at = posed_vertices(surface, {});
        for (const auto& [a, b, c] : surface.triangles)
            patches.emplace_back((at[a] + at[b] + at[c]) / 3.0F,
                                 std::sqrt(glm::length(glm::cross(at[b] - at[a], at[c] - at[a]))));
    }
    const auto median_of = [&](const auto& measure) {
        std::vector<std::pair<float, float>> samples;
        samples.reserve(patches.size());
        for (const auto& [place, weight] : patches) samples.emplace_back(measure(place), weight);
        return weighted_median(std::move(samples));
    };
    Skull skull;
    for (int axis = 0; axis < 3; ++axis) skull.centre[axis] = median_of([&](const vec3& place) { return place[axis]; });
    skull.radius = median_of([&](const vec3& place) { return glm::distance(place, skull.centre); });
    return skull;
}

float gap_at_neck(Figure figure, const Reshape& reshape) {
    Asset<Model>& head = std::ranges::find(figure.parts, PartRole::head, &Part::role)->levels[0].model;
    Model model = *head;
    reshape_mesh(model, reshape);
    head.value = std::make_shared<const Model>(std::move(model));
    const std::optional<Seam> seam = find_seam(figure, PartRole::head);
    return seam ? measure_gap(figure, *seam, pose_at(figure, {})).width : 0;
}

std::vector<vec3> first_frame_of(const Model& model) {
    std::vector<vec3> points;
    for (const Surface& surface : model.surfaces)
        std::ranges::copy(posed_vertices(surface, {}), std::back_inserter(points));
    return points;
}

/// How far the points lie from their mean.
float spread_of(const std::vector<vec3>& points) {
    vec3 mean(0);
    for (const vec3& point : points) mean += point / static_cast<float>(points.size());
    float squares = 0;
    for (const vec3& point : points) squares += squared_distance(point, mean);
    return std::sqrt(squares);
}

}  // namespace

Reshape suggest_head_fit(const Figure& figure, const Figure& usual) {
    constexpr float size_leeway = 1.3F;
    constexpr int steps_down = 8;
    const Skull now = skull_of(*figure.part(PartRole::head));
    if (now.radius <= 0) return {};
    const Skull wanted =
        has_own_head(usual) ? skull_of(*usual.part(PartRole::head)) : Skull{{0, 0, now.radius}, now.radius};
    const float ratio = wanted.radius / now.radius;
    Reshape fit{.scale = ratio > size_leeway || (ratio > 0 && ratio < 1 / size_leeway) ? ratio : 1};
    // Where the sizes still differ, it is the chins that line up.
    fit.offset = wanted.centre - fit.scale * now.centre + vec3(0, 0, fit.scale * now.radius - wanted.radius);
    const float gap_before = gap_at_neck(figure, {});
    // The gap is measured in one pose, so the aim leaves a margin for the others.
    const float good_enough = std::max(std::min(gap_at_neck(usual, {}), gap_before), visible_gap / 4);
    Reshape lowered = fit;
    for (int step = 0; step <= steps_down; ++step, lowered.offset.z -= wanted.radius / 2 / steps_down) {
        if (gap_at_neck(figure, lowered) <= good_enough) return lowered;
    }
    return gap_before <= visible_gap && gap_at_neck(figure, fit) > visible_gap ? Reshape{} : fit;
}

std::optional<Reshape> reshape_between(const Model& before, const Model& after) {
    std::vector<vec3> from = first_frame_of(before);
    const std::vector<vec3> to = first_frame_of(after);
    if (from.size() != to.size() || !(spread_of(from) > 0)) return std::nullopt;
    const float scale = spread_of(to) / spread_of(from);
    for (vec3& point : from) point *= scale;
    const Transform motion = rigid_fit(from, to);
    return Reshape{motion.origin, angles_of(motion.axes), scale};
}

}  // namespace md3
