#include "md3/inspect/tears.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace md3 {
namespace {

float edge_length(std::span<const PackedVertex> vertices, const Triangle& triangle, std::size_t corner) {
    return glm::distance(position_of(vertices[triangle[corner]]), position_of(vertices[triangle[(corner + 1) % 3]]));
}

/// Some of its edges' lengths in one frame.
struct Edges {
    std::vector<float> lengths;
    float sum = 0;
    Bounds bounds;
};

Edges sample_edges(const Surface& surface, int frame) {
    constexpr std::size_t most = 128;
    const auto vertices = surface.frame(frame);
    Edges edges;
    edges.lengths.reserve(most);
    for (std::size_t i = 0; i < surface.triangles.size(); i += surface.triangles.size() / most + 1) {
        edges.sum += edges.lengths.emplace_back(edge_length(vertices, surface.triangles[i], i % 3));
        edges.bounds.add(position_of(vertices[surface.triangles[i][i % 3]]));
    }
    return edges;
}

/// Growing as a whole, or out of nothing, is how models show and hide things.
bool is_stretched(const Edges& edges, const Edges& before) {
    if (edges.sum < 1.5F * before.sum || before.sum < 0.02F * edges.sum) return false;
    float distortion = 0;
    float largest_growth = 0;
    for (std::size_t i = 0; i < edges.lengths.size(); ++i) {
        distortion += std::abs(edges.lengths[i] / edges.sum - before.lengths[i] / before.sum);
        largest_growth = std::max(largest_growth, edges.lengths[i] - before.lengths[i]);
    }
    // In a coarse surface, half of the edges may span a joint that bends. Those grow by a limb's thickness at the most,
    // where an edge to the wrong vertex crosses much of the surface.
    constexpr float thickest_limb_units = 8;
    constexpr float min_share_of_surface = 0.4F;
    return distortion > 0.4F &&
           largest_growth > std::min(thickest_limb_units, min_share_of_surface * glm::length(before.bounds.size()));
}

void add_scrambled(const Surface& surface, std::vector<int>& frames) {
    const int count = surface.frame_count();
    const auto add = [&](int first, int end) {
        for (int frame = first; frame < end && 2 * (end - first) < count; ++frame) frames.push_back(frame);
    };
    std::optional<int> start;
    Edges before = sample_edges(surface, 0);
    for (int frame = 1; frame < count; ++frame) {
        Edges edges = sample_edges(surface, frame);
        if (is_stretched(edges, before)) start = frame;
        if (is_stretched(before, edges)) add(std::exchange(start, {}).value_or(frames.empty() ? 0 : frame), frame);
        before = std::move(edges);
    }
    add(start.value_or(count), count);
}

bool has_spike(const Surface& surface, int frame) {
    constexpr float least_stretch = 12;
    const auto before = surface.frame(frame - 1);
    const auto now = surface.frame(frame);
    const auto after = surface.frame(frame + 1);
    const auto is_far = [](const PackedVertex& a, const PackedVertex& b) {
        const int steps = std::abs(a.position[0] - b.position[0]) + std::abs(a.position[1] - b.position[1]) +
                          std::abs(a.position[2] - b.position[2]);
        return steps > static_cast<int>(least_stretch * steps_per_unit);
    };
    // This is far quicker than measuring every edge, and rules out nearly all frames.
    bool leaps = false;
    for (std::size_t i = 0; i < now.size() && !leaps; ++i)
        leaps = is_far(now[i], before[i]) && is_far(now[i], after[i]);
    return leaps && std::ranges::any_of(surface.triangles, [&](const Triangle& triangle) {
               return std::ranges::any_of(std::array<std::size_t, 3>{0, 1, 2}, [&](std::size_t corner) {
                   const float length = edge_length(now, triangle, corner);
                   if (length < least_stretch) return false;
                   const float usual =
                       std::max(edge_length(before, triangle, corner), edge_length(after, triangle, corner));
                   return usual > 0.05F && length > std::max(usual + least_stretch, 4 * usual);
               });
           });
}

}  // namespace

std::vector<int> torn_frames(const Surface& surface) {
    std::vector<int> frames;
    if (surface.frame_count() < 3) return frames;
    add_scrambled(surface, frames);
    for (int frame = 1; frame + 1 < surface.frame_count(); ++frame) {
        if (has_spike(surface, frame)) frames.push_back(frame);
    }
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    return frames;
}

}  // namespace md3
