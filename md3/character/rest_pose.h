#pragma once

#include "md3/import/source_pose.h"

namespace md3 {

/// The pose that the meshes were bound in, which is a T or an A even where the nodes were saved in mid-stride.
SourcePose bind_pose(const SourceModel& source);

/// Bakes the rest pose and `source_to_game` into a mesh's vertices, and drops its morph targets. The result is always
/// skinned, if only to its own node, and its inverse bind matrices are the identity.
SourceMesh mesh_at_rest(const SourceMesh& mesh, const SourcePose& rest, const mat4& source_to_game);

/// The node that moves that vertex most.
inline std::size_t main_node_of(const SourceMesh& mesh, std::size_t vertex) {
    return mesh.joints[mesh.influences[vertex * mesh.influences_each()].joint].node;
}

}  // namespace md3
