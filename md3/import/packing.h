#pragma once

#include <functional>
#include "md3/core/error.h"
#include "md3/core/progress.h"
#include "md3/import/painting.h"
#include "md3/import/source_pose.h"

namespace md3 {

// From meshes and their poses to an MD3.

/// One frame, before it is packed.
struct PosedFrame {
    std::string name;
    SourcePose pose;
    mat4 source_to_game{1};  ///< From the pose's world to the model's space.
    std::vector<Tag> tags;
    std::optional<int> packed_before;  ///< A frame of the plan's `earlier` with this very pose.
};

struct FramePlan {
    std::size_t count = 1;
    std::function<PosedFrame(std::size_t)> frame;  ///< Any thread may call.
    const Model* earlier = nullptr;                ///< Of the same meshes.
};

/// Some vertex lies past the format's ±512.
class TooLarge : public Error {
public:
    TooLarge(const std::string& message, float scale) : Error(message), fitting_scale(scale) {}
    float fitting_scale;
};

struct MeshVertex {
    std::uint32_t mesh, index;
};

/// Surfaces without their frames, and where each of their vertices comes from.
struct SurfaceLayout {
    std::vector<Surface> surfaces;
    std::vector<std::vector<MeshVertex>> origins;
};

/// As `pack_model` does. Any frame tells which meshes are mirrored.
SurfaceLayout lay_out_surfaces(std::span<const PaintedMesh> meshes, const PosedFrame& frame,
                               const SurfaceLimits& limits);
/// A model of one frame.
Model pack_frame(std::span<const PaintedMesh> meshes, const SurfaceLayout& layout, const PosedFrame& frame);

/// Joins the meshes of one surface, and splits that to the limits. `scale` is the one that is in use, for the error.
Model pack_model(std::span<const PaintedMesh> meshes, const FramePlan& frames, const SurfaceLimits& limits, float scale,
                 Progress& progress);

/// So many frames of them fit in a file that md3lab opens.
std::size_t frames_that_fit(std::span<const PaintedMesh> meshes);

/// From the source's world to the game's.
mat4 source_to_game_matrix(const SourceSpace& space, const vec3& offset);
/// A node as a tag. One that its author never turned has the model's own axes.
Transform tag_transform(const mat4& node, const mat4& source_to_game, const mat3& unturned_in_game);

}  // namespace md3
