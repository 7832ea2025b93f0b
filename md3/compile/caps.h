#pragma once

#include "md3/compile/cut_mesh.h"

namespace md3 {

/// The place at which one part of a player rotates on another.
struct BallJoint {
    vec3 centre{0};
    std::uint32_t node = 0;  ///< The node to which the cap's vertices are bound.
    std::span<const vec3> rim;
};

/// Closes the rings of open edges that a cut has left, or else the nearest that the modeller left round the joint. Each
/// gets a dome that reaches into the other part, up for `way` 1 and down for -1, so that no look opens a gap.
void close_joint(CutMeshes& meshes, const BallJoint& joint, float way);

/// Where two parts merely meet and were not cut, this adds a small knob at the joint, so that the one that carries the
/// tag has something there. It takes its paint from what is nearest.
void add_knob(CutMeshes& meshes, const BallJoint& joint);

}  // namespace md3
