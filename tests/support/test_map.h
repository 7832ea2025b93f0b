#pragma once

#include <cstdint>

#include "md3/format/bsp.h"
#include "md3/world/collision.h"

namespace md3::test {

/// Adds a box to the world, or else as an inline model of its own.
void add_brush(Bsp& bsp, const Bounds& box, std::uint32_t surface_flags = 0, bool is_inline = false);

/// A floor at z = 0 that reaches 512 each way, with a spawn point over its middle. Near x = -300 lies a hump, which is
/// a patch. The floor is drawn only from x > -400, and the light grows toward +x.
Bsp test_map();

}  // namespace md3::test
