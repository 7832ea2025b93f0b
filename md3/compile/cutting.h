#pragma once

#include "md3/character/biped.h"
#include "md3/compile/caps.h"
#include "md3/compile/painting.h"
#include "md3/player/figure.h"

namespace md3 {

/// A player's meshes, each with the part that holds it. A mesh may be empty.
struct PartMeshes {
    std::vector<PaintedMesh> meshes;
    std::vector<PartRole> parts;

    /// Returns the meshes of one part that have any triangles.
    [[nodiscard]] std::vector<PaintedMesh> of(PartRole part) const;
};

inline constexpr std::array cut_parts{PartRole::legs, PartRole::torso, PartRole::head};

struct CutBody : PartMeshes {
    BallJoint waist, neck;
};

/// Cuts the trunk level at the biped's two heights, and leaves the rest with its joints. Along a cut both parts follow
/// the tag, so they meet in every frame. `meshes` are the biped's, or a version of them.
CutBody cut_body(const Biped& biped, std::span<const Mesh> meshes);

}  // namespace md3
