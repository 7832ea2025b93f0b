#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "md3/world/map.h"

namespace md3 {

/// What a camera can see of a map, by its field of view and by the map's visibility data.
class MapSight {
public:
    MapSight(const Bsp& bsp, const Camera& camera, float aspect);

    [[nodiscard]] bool frames(const Bounds& box) const;
    [[nodiscard]] bool may_see(const BspLeaf& leaf) const;
    /// For something small, which fills that box.
    [[nodiscard]] bool may_see(const Bounds& box) const;

private:
    const Bsp& bsp_;
    std::array<vec4, 4> sides_{};
    std::span<const std::uint8_t> clusters_;  ///< If it is empty, all may be seen.
};

/// Adds the part of the map that the scene's camera sees, and lets the camera see that far.
void add_map(Scene& scene, const Map& map, float aspect);

/// If the sphere meets one of the map's fogs, the instance is drawn in that.
void put_in_fog(Instance& instance, const Map& map, const vec3& centre, float radius);

/// Returns the camera, as much nearer to its target as it must be to stay out of the walls.
Camera kept_out_of_walls(Camera camera, const Collision& collision);

/// Turns the camera round its target as little as it must to have room, and then keeps it out of the walls.
Camera turned_to_open_space(const Camera& camera, const Collision& collision);

}  // namespace md3
