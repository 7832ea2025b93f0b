#pragma once

#include <set>

#include "md3/character/measured_skeleton.h"
#include "md3/character/row_report.h"
#include "md3/character/shape_choices.h"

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
    float waist_z = 0, neck_z = 0;            ///< The heights at which it is cut into legs, torso and head.
    std::set<std::string> props;              ///< As in `Biped`.
    std::vector<std::string> left_out_props;  ///< Those of them that the user has not kept.
    std::size_t source_triangles = 0;
    float unlike_share = 0;         ///< How much of the player, seen from four sides, plainly differs from the source.
    std::vector<ClipReport> clips;  ///< All clips that a row can be given.
    std::vector<RowReport> rows;
    std::optional<ShapeReport> shape;  ///< It is set if the character was rigged by its shape.
};

/// What was decided about a player that is no biped.
struct CreatureReport {
    std::string why_no_biped;
    vec3 weapon_place{0};
    std::vector<ClipReport> clips;
    std::vector<RowReport> rows;  ///< Only those that move the body.
};

}  // namespace md3
