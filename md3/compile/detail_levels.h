#pragma once

#include "md3/compile/painting.h"
#include "md3/mesh/simplifying.h"

namespace md3 {

/// A model's meshes at each of its detail levels, the finest first.
using MeshLevels = std::vector<std::vector<PaintedMesh>>;

std::size_t triangle_count(std::span<const PaintedMesh> meshes);

/// Lets `change` work on the bare meshes, and then leaves out those that it has emptied.
void change_meshes(std::vector<PaintedMesh>& meshes, const std::function<void(MeshList&)>& change);

/// Applies `simplify` in that way.
std::vector<PaintedMesh> simplified(std::vector<PaintedMesh> meshes, const Simplification& goal);

/// Adds the two coarser levels to a model that has only its finest.
void add_detail_levels(MeshLevels& levels, const Pose& pose, OpenEdges edges);

}  // namespace md3
