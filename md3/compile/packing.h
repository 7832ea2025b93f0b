#pragma once

#include <functional>
#include "md3/compile/painting.h"
#include "md3/core/error.h"
#include "md3/core/progress.h"
#include "md3/mesh/skinning.h"

namespace md3 {

// From meshes and their poses to an MD3.

/// One frame, before it is packed.
struct PosedFrame {
    std::string name;
    Pose pose;
    mat4 source_to_game{1};  ///< From the pose's world to the model's space.
    std::vector<Tag> tags;
    std::optional<int> packed_before;  ///< A frame of the plan's `earlier` with this very pose.
};

struct FramePlan {
    std::size_t count = 1;
    std::function<PosedFrame(std::size_t)> frame;  ///< It is called from several threads at once.
    const Model* earlier = nullptr;                ///< An earlier packing of the same meshes, or null.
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

/// Joins and splits the meshes into surfaces as `pack_model` does. The frame, which may be any, tells which meshes are
/// mirrored.
SurfaceLayout lay_out_surfaces(std::span<const PaintedMesh> meshes, const PosedFrame& frame,
                               const SurfaceLimits& limits);
/// Packs a model that has only that frame.
Model pack_frame(std::span<const PaintedMesh> meshes, const SurfaceLayout& layout, const PosedFrame& frame);

/// Joins the meshes of one surface, and splits that to the limits. `scale` is the one that is in use, for the error.
Model pack_model(std::span<const PaintedMesh> meshes, const FramePlan& frames, const SurfaceLimits& limits, float scale,
                 Progress& progress);

/// The number of frames of these meshes that fit in the largest file that md3lab opens.
std::size_t frames_that_fit(std::span<const PaintedMesh> meshes);

/// Converts a node's world matrix to a tag. A node that its author never rotated gets the model's own axes.
Transform tag_transform(const mat4& node, const mat4& source_to_game, const mat3& unturned_in_game);

}  // namespace md3
