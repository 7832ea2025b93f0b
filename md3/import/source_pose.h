#pragma once

#include "md3/import/source_model.h"

namespace md3 {

/// A moment of a clip; without one, the rest pose.
struct SourceMoment {
    const SourceClip* clip = nullptr;
    float seconds = 0;
};

/// The world matrix and the morph weights of each node.
struct SourcePose {
    std::vector<mat4> matrices;
    std::vector<std::vector<float>> weights;
};

/// Interpolates a track. Before its first key and after its last, it holds that key's value.
std::vector<float> sample_track(const Track& track, float seconds);
/// Sets the translation, rotation or scale that the track is of.
void apply_track(const Track& track, float seconds, NodePose& pose);
SourcePose pose_source(const SourceModel& source, const SourceMoment& moment);

struct MeshShape {
    std::vector<vec3> positions, normals;  ///< Normals may have any length.
};

/// Morphs and skins a mesh, and then transforms it by `source_to_game`.
MeshShape shape_mesh(const SourceMesh& mesh, const SourcePose& pose, const mat4& source_to_game);
/// Whether that pose and transform mirror the mesh, which reverses its winding.
bool is_mirrored(const SourceMesh& mesh, const SourcePose& pose, const mat4& source_to_game);

}  // namespace md3
