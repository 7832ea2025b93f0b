#pragma once

#include "md3/blocks/assembly.h"

// An assembly as an ordinary model. The preview and the baked model are both made here, so they cannot differ.
namespace md3 {

/// A model without a config plays at this rate.
inline constexpr float baked_fps = 15;

struct RigMesh {
    Model model;
    std::vector<MaterialBinding> bindings;  ///< For each surface.
    /// For each surface: its limb, and where its triangles start among those of that limb's block.
    std::vector<std::pair<std::size_t, std::size_t>> origins;
    bool clamped = false;  ///< Something lay past the format's ±512.
};

/// With one frame for each key. It has the host's tags and, unless it replaces a torso or legs, those of the blocks.
RigMesh build_rig_mesh(const Rig& rig, const Assembly& assembly, std::span<const Key> keys);

/// The keys of one clip: as many as its longest block needs. None if no block has it, though there is always a rest.
std::vector<Key> keys_of(const Assembly& assembly, Clip clip);
/// For a frame of a player's torso or legs: the clip that suits the animation that it belongs to.
Key key_for_frame(const Figure& figure, Channel part, int frame);

}  // namespace md3
