#pragma once

#include <span>
#include <vector>

#include "md3/format/model.h"

namespace md3 {

/// The motion of an MD3's vertices. Those that coincide in every frame, as they do along a seam, are one point.
struct PointFrames {
    std::vector<vec3> rest;
    std::vector<std::vector<vec3>> frames;               ///< Each has a position for each point.
    std::vector<std::vector<std::uint32_t>> neighbours;  ///< For each point, those with which it shares an edge.
    std::vector<float> areas;                            ///< Each point's share of the surface, at rest.
};

/// Takes those frames of the model, with `space` applied to all positions.
PointFrames point_frames_of(const Model& model, int rest_frame, std::span<const int> frames, const Transform& space);

/// Returns the indices of at most `count` frames that differ from one another as much as any do.
std::vector<std::size_t> diverse_frames(const PointFrames& points, std::size_t count);

/// Returns for each vertex of a model, surface after surface, the point that moves most like it. The other arguments
/// are those that `points` was made with; the model may be another detail level.
std::vector<std::uint32_t> nearest_points(const PointFrames& points, const Model& model, std::span<const int> frames,
                                          const Transform& space);

}  // namespace md3
