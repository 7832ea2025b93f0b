#pragma once

#include <array>
#include <memory>

#include "md3/scene/scene.h"

namespace md3 {

/// The ends of the names of a sky box's images, in the order of `Sky::box`.
inline constexpr std::array<const char*, 6> sky_face_names{"rt", "lf", "bk", "ft", "up", "dn"};

struct Sky {
    std::array<std::shared_ptr<const Material>, 6> box;  ///< All are null if there is no box.
    std::shared_ptr<const Material> clouds;
};

/// Returns the material as a sky must have it: drawn after all that is opaque, which then hides most of it unshaded.
std::shared_ptr<const Material> as_sky(Material material);

/// Adds the box and the clouds, as a cube round the scene's camera that reaches almost as far as that sees.
void add_sky(Scene& scene, const Sky& sky, float cloud_height);

}  // namespace md3
