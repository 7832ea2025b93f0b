#include "md3/recovering/point_frames.h"

#include <algorithm>
#include <limits>
#include <map>

namespace md3 {
namespace {

void add_triangle(PointFrames& points, const Triangle& triangle) {
    const float area = glm::length(area_normal(points.rest, triangle)) / 2;
    for (const std::uint32_t corner : triangle) {
        points.areas[corner] += area / 3;
        std::vector<std::uint32_t>& neighbours = points.neighbours[corner];
        for (const std::uint32_t other : triangle) {
            if (other != corner && std::ranges::count(neighbours, other) == 0) neighbours.push_back(other);
        }
    }
}

}  // namespace

PointFrames point_frames_of(const Model& model, int rest_frame, std::span<const int> frames, const Transform& space) {
    PointFrames points{.frames = std::vector<std::vector<vec3>>(frames.size())};
    std::map<std::vector<std::array<std::int16_t, 3>>, std::uint32_t> by_path;
    for (const Surface& surface : model.surfaces) {
        std::vector<std::uint32_t> own;
        for (std::size_t vertex = 0; vertex < surface.vertex_count(); ++vertex) {
            std::vector path{surface.frame(rest_frame)[vertex].position};
            for (const int frame : frames) path.push_back(surface.frame(frame)[vertex].position);
            const auto [entry, is_new] = by_path.emplace(path, static_cast<std::uint32_t>(points.rest.size()));
            own.push_back(entry->second);
            if (!is_new) continue;
            points.rest.push_back(space * position_of({path[0]}));
            for (std::size_t i = 0; i < frames.size(); ++i)
                points.frames[i].push_back(space * position_of({path[i + 1]}));
        }
        points.neighbours.resize(points.rest.size());
        points.areas.resize(points.rest.size());
        for (const Triangle& corners : surface.triangles)
            add_triangle(points, {own[corners[0]], own[corners[1]], own[corners[2]]});
    }
    return points;
}

std::vector<std::size_t> diverse_frames(const PointFrames& points, std::size_t count) {
    constexpr std::size_t compared_points = 100;
    const std::size_t stride = points.rest.size() / compared_points + 1;
    std::vector<float> distances(points.frames.size(), std::numeric_limits<float>::max());
    std::vector<std::size_t> chosen;
    while (chosen.size() < std::min(count, distances.size())) {
        const auto farthest = std::ranges::max_element(distances);
        if (*farthest == 0) break;
        chosen.push_back(static_cast<std::size_t>(farthest - distances.begin()));
        for (std::size_t frame = 0; frame < distances.size(); ++frame) {
            float sum = 0;
            for (std::size_t i = 0; i < points.rest.size(); i += stride)
                sum += squared_distance(points.frames[frame][i], points.frames[chosen.back()][i]);
            distances[frame] = std::min(distances[frame], sum);
        }
    }
    return chosen;
}

std::vector<std::uint32_t> nearest_points(const PointFrames& points, const Model& model, std::span<const int> frames,
                                          const Transform& space) {
    constexpr std::size_t compared_frames = 12;
    const std::vector<std::size_t> compared = diverse_frames(points, compared_frames);
    std::vector<std::uint32_t> nearest;
    std::vector<vec3> path(compared.size());
    for (const Surface& surface : model.surfaces) {
        for (std::size_t vertex = 0; vertex < surface.vertex_count(); ++vertex) {
            for (std::size_t i = 0; i < compared.size(); ++i)
                path[i] = space * position_of(surface.frame(frames[compared[i]])[vertex]);
            float least = std::numeric_limits<float>::max();
            nearest.push_back(0);
            for (std::uint32_t point = 0; point < points.rest.size(); ++point) {
                float sum = 0;
                for (std::size_t i = 0; i < compared.size() && sum < least; ++i)
                    sum += squared_distance(path[i], points.frames[compared[i]][point]);
                if (sum >= least) continue;
                least = sum;
                nearest.back() = point;
            }
        }
    }
    return nearest;
}

}  // namespace md3
