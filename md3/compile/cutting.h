#pragma once

#include "md3/character/biped.h"
#include "md3/compile/painting.h"

namespace md3 {

/// The legs, the torso and the head.
struct CutBody {
    std::array<std::vector<PaintedMesh>, 3> parts;
    vec3 waist{0}, neck{0};  ///< The points about which the torso and the head rotate.

    [[nodiscard]] std::size_t triangles() const;
};

/// Cuts the trunk level at the biped's two heights, and leaves the rest with its joints. Along a cut both parts follow
/// the tag, so they meet in every frame. It is simplified first, until it has at most that many triangles.
CutBody cut_body(const Biped& biped, std::size_t triangles);

}  // namespace md3
