#pragma once

#include "md3/character/biped.h"
#include "md3/mesh/character.h"

// Telling a body from what else lies in its file.
namespace md3 {

/// Returns the names of the nodes whose meshes are no part of the largest body: another body that stands beside it, and
/// a display base or scenery that no joint moves. The biped needs only its meshes, which are in the pose `rest`.
std::set<std::string> meshes_beside_body(const Character& character, const Biped& biped, const Pose& rest);

/// A prop or a base that shares a mesh with the body.
struct ExtraPiece {
    std::string name;  ///< The name of the joint that carries it.
    std::size_t mesh = 0;
    std::vector<Triangle> triangles;
};

/// Finds the pieces of the biped's meshes that a hand holds, or that the body stands on. Its limbs must be known.
std::vector<ExtraPiece> find_extra_pieces(const Biped& biped);

bool is_weapon_name(std::string_view name);

}  // namespace md3
