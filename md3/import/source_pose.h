#pragma once

#include "md3/import/source_model.h"

namespace md3 {

/// A moment of a clip; without one, the rest pose.
struct SourceMoment {
    const SourceClip* clip = nullptr;
    float seconds = 0;
};

/// For each node.
struct SourcePose {
    std::vector<mat4> matrices;  ///< In the world.
    std::vector<std::vector<float>> weights;
};

/// Before the first key and after the last, theirs.
std::vector<float> sample_track(const Track& track, float seconds);
/// Sets the translation, rotation or scale that the track is of.
void apply_track(const Track& track, float seconds, NodePose& pose);
SourcePose pose_source(const SourceModel& source, const SourceMoment& moment);

struct MeshShape {
    std::vector<vec3> positions, normals;  ///< Normals may have any length.
};

/// Morphed and skinned, and then taken from the world through `source_to_game`.
MeshShape shape_mesh(const SourceMesh& mesh, const SourcePose& pose, const mat4& source_to_game);
/// Whether that turns the mesh inside out.
bool is_mirrored(const SourceMesh& mesh, const SourcePose& pose, const mat4& source_to_game);

}  // namespace md3
