#pragma once

#include "md3/mesh/mesh.h"
#include "md3/mesh/pose.h"

namespace md3 {

/// The vertices of a mesh in one pose.
struct MeshShape {
    std::vector<vec3> positions, normals;  ///< The normals may have any length.
};

/// Morphs and skins a mesh, and then applies `transform`. The mesh must have positions and normals.
MeshShape shape_mesh(const Mesh& mesh, const Pose& pose, const mat4& transform);

/// Whether that pose and transform mirror the mesh, which reverses its winding.
bool is_mirrored(const Mesh& mesh, const Pose& pose, const mat4& transform);

/// Bakes a pose and a transform into a mesh's vertices, and drops its morph targets. The result is always skinned, if
/// only to its own node, and its inverse bind matrices are the identity. So a `Pose` for it holds skinning matrices.
Mesh mesh_at_rest(const Mesh& mesh, const Pose& rest, const mat4& transform);

/// Applies `mesh_at_rest` to each, with no further transform.
MeshList meshes_in_pose(std::span<const Mesh> meshes, const Pose& pose);

/// Returns the node that moves a vertex most. The mesh must be skinned.
inline std::size_t main_node_of(const Mesh& mesh, std::size_t vertex) {
    return mesh.joints[mesh.influences[vertex * mesh.influences_each()].joint].node;
}

}  // namespace md3
