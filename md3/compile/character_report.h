#pragma once

#include <set>

#include "md3/character/measured_skeleton.h"
#include "md3/character/row_report.h"

namespace md3 {

// What was decided on the way from a rigged character to a player.

struct ClipReport {
    std::string name;
    float seconds = 0;
};

struct CharacterReport {
    MeasuredSkeleton skeleton;
    std::vector<bool> is_joint;  ///< For each node: it moves something, and is more than the carrier of a mesh.
    JointMap bones;
    float waist_z = 0, neck_z = 0;  ///< The heights at which it is cut into legs, torso and head.
    std::set<std::string> props;    ///< The names of the meshes that it holds in its hands.
    std::size_t source_triangles = 0;
    std::vector<ClipReport> clips;  ///< All clips that a row can be given.
    std::vector<RowReport> rows;
};

}  // namespace md3
