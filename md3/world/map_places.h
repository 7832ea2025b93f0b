#pragma once

#include <vector>

#include "md3/format/bsp.h"
#include "md3/world/collision.h"

// What a map's entities mean to a player.
namespace md3 {

inline constexpr float gravity = 800;

/// Where a player's origin is, and which way the player faces.
struct Spot {
    vec3 origin{0};
    float yaw = 0;

    [[nodiscard]] Transform transform() const { return {origin, axes_of({.yaw = yaw})}; }
    bool operator==(const Spot&) const = default;
};

/// A volume that acts on a player who touches it.
struct Trigger {
    enum class Kind { jump_pad, teleporter, void_below };
    Kind kind = Kind::jump_pad;
    Collision volume;
    vec3 velocity{0};  ///< What a jump pad gives.
    Spot exit;         ///< Where a teleporter leads.
};

/// Returns where the box comes to rest below that point, or the point itself if there is no floor.
vec3 dropped_to_floor(const Collision& collision, const Bounds& box, const vec3& point);

/// Returns the spawn points, each on its floor, with the game's first choice first. A map without any gets its middle.
std::vector<Spot> spawn_points(const Bsp& bsp, const Collision& collision);

std::vector<Trigger> triggers_of(const Bsp& bsp);

/// Whether a free-for-all match has that entity.
bool is_in_free_for_all(const Entity& entity);

}  // namespace md3
