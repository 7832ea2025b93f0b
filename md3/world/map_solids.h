#pragma once

#include "md3/format/bsp.h"
#include "md3/world/collision.h"

namespace md3 {

/// The box of a brush's first six sides. It is empty if there are fewer.
Bounds box_of_brush(const Bsp& bsp, const BspBrush& brush);

/// The world, with its lifts and other parts where the file has them. Doors let the player through.
Collision collision_of_map(const Bsp& bsp);

/// The brushes of an entity's model, all made solid.
Collision volume_of_entity(const Bsp& bsp, const Entity& entity);

}  // namespace md3
