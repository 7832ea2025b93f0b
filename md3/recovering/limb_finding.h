#pragma once

#include <set>

#include <array>
#include <optional>

#include "md3/recovering/pieces.h"

// Finding the humanoid among pieces that have no hierarchy yet. Each chain of two or three is tried as a limb, and is
// judged by how much of the motion it explains, how well its joints hold, and its proportions.

namespace md3 {

/// The three pieces of an arm or a leg, from the trunk outward, and the joint at which each begins. A forearm, a
/// shin, a hand or a foot that does not move by itself has no piece.
struct FoundLimb {
    std::array<std::optional<std::size_t>, 3> pieces;
    std::array<vec3, 3> joints{};
};

/// The piece that carries a pair of limbs, and those limbs with the left one first.
struct FoundHalf {
    std::size_t trunk = 0;
    std::optional<std::array<FoundLimb, 2>> limbs;
};

/// Finds the hips and the legs among the pieces of a player's legs. `waist` is the piece of its tag_torso. Where
/// the model `is_whole_body`, that tag may be anywhere.
FoundHalf find_legs(const MovingPieces& pieces, std::size_t waist, bool is_whole_body);

/// Finds the chest and the arms among the pieces of a torso, or of a whole figure. `head` is the piece that hangs at
/// `neck`, and no arm has a piece that is `taken`. If there are no vertices, the trunk is the waist.
FoundHalf find_arms(const MovingPieces& pieces, std::size_t waist, std::size_t head, const vec3& neck,
                    std::optional<std::size_t> weapon, const std::set<std::size_t>& taken = {});

}  // namespace md3
