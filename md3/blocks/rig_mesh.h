#pragma once

#include "md3/blocks/assembly.h"

// An assembly as an ordinary model. The preview and the baked model are both made here, so they cannot differ.
namespace md3 {

/// A model without a config plays at this rate.
inline constexpr float baked_fps = 15;

struct RigMesh {
    Model model;
    std::vector<MaterialBinding> bindings;  ///< For each surface.
    /// For each surface: its placement, and where its triangles start among those of that placement's block.
    std::vector<std::pair<std::size_t, std::size_t>> origins;
    bool clamped = false;  ///< Something lay past the format's ±512.
};

/// With one frame for each rig frame. It has the host's tags and, unless it replaces a torso or legs, those of the
/// blocks.
RigMesh build_rig_mesh(const Rig& rig, const Assembly& assembly, std::span<const RigFrame> rig_frames);

/// The rig frames of one clip: as many as its longest block needs. None if no block has it, though there is always a
/// rest.
std::vector<RigFrame> rig_frames_of(const Assembly& assembly, BlockClip clip);
/// For a frame of a player's torso or legs: the clip that suits the animation that it belongs to.
RigFrame rig_frame_for(const Figure& figure, Channel part, int frame);

}  // namespace md3
