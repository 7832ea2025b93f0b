#pragma once

#include "md3/core/text.h"
#include "md3/mesh/clip.h"
#include "md3/mesh/mesh.h"
#include "md3/mesh/space.h"

namespace md3 {

/// An image as its file holds it, such as a PNG.
struct MeshImage {
    std::string name;  ///< The path of its file, or any name for one that is embedded.
    bool is_embedded = false;
    Bytes bytes;  ///< It is empty unless the image is embedded.
};

enum class Opacity { opaque, cut_out, blended };

/// The look of a mesh, as modelling programs describe it. Its colours are in linear light, and multiply its images.
struct MeshMaterial {
    std::string name;
    vec4 colour{1};
    vec3 glow{0};
    std::optional<std::size_t> image, glow_image;
    /// This image's alpha, or its brightness if it has none, takes the place of the alpha of `image`.
    std::optional<std::size_t> opacity_image;
    Opacity opacity = Opacity::opaque;
    float cutoff = 0.5F;  ///< The alpha below which a cut-out is not drawn.
    bool is_two_sided = false;
    bool is_unlit = false;
    std::array<bool, 2> clamps{};  ///< Whether the image is clamped along u and along v, instead of repeating.
};

/// Meshes on a skeleton, with their look and their animations. It says nothing of the file that it came from, and may
/// as well be a prop or a weapon.
struct Character {
    ModelSpace space;
    Skeleton skeleton;
    MeshList meshes;
    std::vector<MeshMaterial> materials;
    std::vector<MeshImage> images;
    std::vector<Clip> clips;
};

}  // namespace md3
