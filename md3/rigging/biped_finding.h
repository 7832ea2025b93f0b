#pragma once

#include "md3/character/biped.h"
#include "md3/core/error.h"
#include "md3/mesh/character.h"

namespace md3 {

/// What a user has said about a character, in place of what would be guessed. Nodes are given by their names.
struct BipedHints {
    SpaceOverrides space;
    std::set<std::string> left_out;      ///< The nodes whose meshes are no part of the body.
    std::set<std::string> kept;          ///< The nodes whose meshes stay, even if they look like held props.
    std::map<Bone, std::string> joints;  ///< An empty name says that the character lacks that bone.
    float waist = 0, neck = 0;           ///< How many units higher than usual it is cut.
};

/// The character has no skeleton, or not that of something that walks on two legs.
class NoBiped : public Error {
public:
    using Error::Error;
};

/// Maps the humanoid's bones to a character's joints, turns it upright, scales it to a player's height, stands it on
/// the game's floor, and measures it. The result has no loose chains yet. Throws `NoBiped`.
Biped find_biped(const Character& character, const BipedHints& hints);

}  // namespace md3
