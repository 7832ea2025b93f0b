#pragma once

#include "md3/format/model.h"

// Conversions between an MD3's surfaces and meshes.
namespace md3 {

/// Returns a mesh for each of the model's surfaces. Their frames are the model's own vertices, not a copy, and the
/// result keeps the model alive.
std::shared_ptr<const MeshList> meshes_of(const std::shared_ptr<const Model>& model);

/// Returns a mesh that has a copy of the surface's frames, and as its positions and normals those of that one frame.
Mesh mesh_of(const Surface& surface, int frame);

/// Gives a surface the triangles, UVs and frames of a mesh, which must have vertex frames. Its names stay.
void set_mesh(Surface& surface, const Mesh& mesh);

/// Returns the frame whose box is largest. Spread limbs show best which vertices a coarser level needs.
int widest_frame(const Model& model);

}  // namespace md3
