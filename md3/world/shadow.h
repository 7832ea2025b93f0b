#pragma once

#include <memory>

#include "md3/world/map.h"

namespace md3 {

/// md3lab's own soft blob, for content that lacks the game's `markShadow`.
std::shared_ptr<const Material> plain_shadow_material();

/// Lays the game's blob on the map's surfaces under a player.
void add_shadow_in_map(Scene& scene, const std::shared_ptr<const Material>& material, const Map& map,
                       const Spot& player);

/// Lays it on a level floor that is not drawn, under a player who stands on that.
void add_shadow_on_floor(Scene& scene, const std::shared_ptr<const Material>& material, const Spot& player);

}  // namespace md3
