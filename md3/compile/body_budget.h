#pragma once

#include "md3/compile/cutting.h"
#include "md3/compile/detail_levels.h"

// Spending the game's memory where it shows. Each vertex of the legs and the torso is stored in over a hundred frames,
// and each of the head in one.
namespace md3 {

struct BodyBudget {
    std::size_t bytes = 0;      ///< What the player may take of the game's memory.
    std::size_t triangles = 0;  ///< If it is above 0, the finest level has at most so many, whatever it then takes.
};

BodyBudget budget_of(const Recipe& recipe);

/// What the meshes of one detail level may take, in a player that is all one model.
double level_bytes(const BodyBudget& budget, std::size_t level);

/// How many frames the legs and the torso have.
using FrameCounts = std::array<std::size_t, 2>;

/// Brings a body near to its budget: it drops what is hidden, simplifies the rest and, where that helps, bakes its
/// look. The head stays whole unless it is very detailed. The result does not depend on the rows, so that a change to
/// those never moves the paint on an image. Returns the share of the result that plainly differs from the source.
float reduce_body(PartMeshes& body, Paints& paints, const Biped& biped, const BodyBudget& budget);

/// Returns the detail levels of the legs, the torso and the head of a reduced and painted body. With so many frames,
/// all of them together are within the budget.
std::array<MeshLevels, 3> fit_levels(const CutBody& body, const Biped& biped, const BodyBudget& budget,
                                     const FrameCounts& frames, const SurfaceLimits& limits);

}  // namespace md3
