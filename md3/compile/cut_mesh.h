#pragma once

#include <functional>
#include "md3/import/source_model.h"

namespace md3 {

// Meshes in a form in which vertices can be added, and the geometry of cutting and closing them.

/// A vertex's influences, sorted by weight. Here `Influence::joint` is the index of a node.
using NodeWeights = std::array<Influence, 4>;

struct CutVertex {
    vec3 position{0}, normal{0};
    vec2 uv{0};
    vec4 colour{1};
    NodeWeights weights{};
    bool is_rigid = false;  ///< It is in a piece that one node alone moves.
};

struct CutMesh {
    const Mesh* original = nullptr;
    std::vector<CutVertex> vertices;
    std::vector<Triangle> triangles;
};
using CutMeshes = std::vector<CutMesh>;

/// Converts meshes from `mesh_at_rest`, which must outlive the result.
CutMeshes cut_meshes_of(std::span<const Mesh> meshes);
/// Converts them back, leaving out those that have no triangles.
std::vector<Mesh> source_meshes_of(const CutMeshes& meshes);

NodeWeights mix_weights(const NodeWeights& a, const NodeWeights& b, float share);

struct Halves {
    CutMeshes below, above;
    std::vector<vec3> rim;  ///< Where edges were cut.
};

/// Cuts the triangles along the line at which the side is 0. `sides` has a value for each vertex, mesh after mesh.
Halves split_meshes(const CutMeshes& meshes, std::span<const float> sides);

/// A rounded position, which is equal for vertices that coincide, even in different meshes.
using PlaceKey = std::array<int, 3>;
PlaceKey key_of_place(const vec3& position);

}  // namespace md3
