#pragma once

#include "md3/import/source_images.h"
#include "md3/mesh/simplifying.h"

namespace md3 {

/// Brings meshes within a budget, and into a form that the game can show. Vertex colours that blend are baked into new
/// images, and so is the look of all opaque meshes if simplifying on their own images would spoil it. Meshes of
/// different importance get different images. Returns the share of the result that plainly differs from the source.
float reduce_meshes(MeshList& meshes, Paints& paints, const Simplification& goal);

}  // namespace md3
