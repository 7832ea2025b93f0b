#pragma once

#include "md3/compile/surface_colour.h"
#include "md3/mesh/skinning.h"

// Baking the look of detailed meshes onto simpler ones.
namespace md3 {

/// A new image for some meshes, on which they get new UVs.
struct BakedPage {
    std::vector<std::size_t> meshes;
    int side = 0;
    std::string name;

    bool operator==(const BakedPage&) const = default;
};

/// Returns a side that suits the images and the triangles of those of the source's meshes.
int baked_page_side(std::span<const Mesh> sources, std::span<const std::size_t> meshes, const Paints& paints);

/// Whether meshes of these two materials can share a baked page, and so one material.
bool can_share_page(const MeshMaterial& a, const MeshMaterial& b);

/// Paints the look of the sources on the page, and gives its meshes a new material that wears it. Each mesh must have
/// its UVs on the page already, and must be a version of the source that has its index.
void bake_page(const BakedPage& page, std::span<const Mesh> sources, std::span<Mesh> meshes, const Pose& pose,
               Paints& paints);

}  // namespace md3
