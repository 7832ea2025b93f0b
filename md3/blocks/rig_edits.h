#pragma once

#include "md3/blocks/assembly.h"

namespace md3 {

/// A creature starts with a body, and the others with the player's own part.
Rig new_rig(RigKind kind);

/// Returns the new piece, under a name of its own. A body gets a spine that suits its place.
Piece& add_piece(Rig& rig, const std::string& block, Anchor anchor);
/// With all that hangs on it.
void remove_piece(Rig& rig, const std::string& name);
/// Whether `piece` is `ancestor`, or hangs on it at any depth.
bool hangs_on(const Rig& rig, std::string_view piece, std::string_view ancestor);

/// What holds a block to a point, given in the rig's space, on one of a posed placement's triangles.
Anchor anchor_at(const Rig& rig, const Assembly& assembly, std::size_t placement, const PosedBlock& posed,
                 std::size_t triangle, const vec3& point);

/// Whatever is glued to the body stays where it is.
void insert_spine_point(Rig& rig, const std::string& body, std::size_t after);
void remove_spine_point(Rig& rig, const std::string& body, std::size_t index);

enum class LegOrder { even, trot, wave };
/// In a trot, neighbours and opposites alternate. A wave runs from the tail to the head, on one side and then the
/// other.
std::vector<float> leg_phases(const Assembly& assembly, LegOrder gait);

/// Shifts the free pieces so that the lowest point at rest is on the game's floor.
void stand_on_floor(Rig& rig, const Assembly& assembly);

}  // namespace md3
