#pragma once

#include "md3/import/source_images.h"
#include "md3/mesh/ray_casting.h"

namespace md3 {

/// These convert between sRGB, in which images are stored, and linear light. Alpha is the same in both.
vec4 linear_of(const vec4& levels);
Pixel pixel_of(const vec4& colour);

/// The two images that a material can have.
enum class PaintLayer { base, glow };

/// A material's colour at that UV, in linear light.
vec4 colour_at(const Paints& paints, const MeshMaterial& material, PaintLayer layer, const vec2& uv);
/// The same at a place on a mesh, with its vertices' colours.
vec4 colour_at(const Paints& paints, const Mesh& mesh, PaintLayer layer, const RayHit& hit);

/// Whether the mesh's vertex colours say more than one colour for each triangle can, or, under an image, one for all.
bool has_colour_gradients(const Paints& paints, const Mesh& mesh);

}  // namespace md3
