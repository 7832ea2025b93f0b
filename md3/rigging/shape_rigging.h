#pragma once

#include <optional>

#include "md3/character/shape_choices.h"
#include "md3/rigging/biped_finding.h"

namespace md3 {

struct RiggedBiped {
    Biped biped;
    std::optional<ShapeReport>
        shape;  ///< It is set if the skeleton is md3lab's. The character's own clips do not fit that.
};

/// Finds the biped in a character's own skeleton, or else gives its meshes one by their shape. Throws `NoBiped` if it
/// has a skeleton that is no biped's, or none and a shape with neither arms nor legs, unless it is to be rigged anew.
RiggedBiped find_or_rig_biped(const Character& character, const BipedHints& hints, const ShapeChoices& choices);

/// Whether a joint of such a skeleton may have that name.
bool is_shape_joint_name(std::string_view name);

/// The first joint of what hangs free behind such a character. It swings without being asked to.
inline constexpr const char* shape_cape_joint = "cape";

}  // namespace md3
