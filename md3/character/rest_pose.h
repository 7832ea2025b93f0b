#pragma once

#include "md3/import/source_pose.h"

namespace md3 {

/// The pose that the meshes were bound in, which is a T or an A even where the nodes were saved in mid-stride.
SourcePose bind_pose(const SourceModel& source);

/// In that pose and through `source_to_game`, with no morph targets. It is skinned, if only to its own node, and each
/// of its joints expects that node's move from that pose.
SourceMesh mesh_at_rest(const SourceMesh& mesh, const SourcePose& rest, const mat4& source_to_game);

/// The node that moves that vertex most.
inline std::size_t main_node_of(const SourceMesh& mesh, std::size_t vertex) {
    return mesh.joints[mesh.influences[vertex * mesh.influences_each()].joint].node;
}

}  // namespace md3
