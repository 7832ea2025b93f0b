#pragma once

#include "md3/compile/cut_mesh.h"

namespace md3 {

/// The place at which one part of a player rotates on another.
struct BallJoint {
    vec3 centre{0};
    std::uint32_t node = 0;  ///< The node to which the cap's vertices are bound.
    bool is_cut = false;     ///< Otherwise the two parts merely meet there.
};

/// Closes the rings of open edges that a cut has left, or else the nearest that the modeller left round the joint. Each
/// gets a dome that reaches into the other part, up for `way` 1 and down for -1, so that no look opens a gap.
void close_joint(CutMeshes& meshes, const BallJoint& joint, std::span<const vec3> cut_rim, float way);

/// Adds a small knob at the joint, so that the part which carries its tag has something there. That is needed where two
/// parts merely meet, and where a hood is cut so far from the neck that none of the nearest vertices follows the tag.
/// The knob takes its paint from what is
/// nearest.
void attach_tag(std::span<Mesh* const> meshes, const BallJoint& joint);

}  // namespace md3
