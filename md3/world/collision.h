#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "md3/core/geometry.h"

// The game's collision, for maps and courses alike.
namespace md3 {

/// What fills a solid. A map's material has these bits.
namespace contents {
inline constexpr std::uint32_t solid = 0x1, water = 0x20, player_clip = 0x10000;
inline constexpr std::uint32_t liquid = water | 0x8 | 0x10;  ///< With lava and slime.
inline constexpr std::uint32_t stops_a_player = solid | player_clip;
}  // namespace contents

/// What a side of a solid is like. A map's material has these bits.
namespace surface_flag {
inline constexpr std::uint32_t no_damage = 0x1, slick = 0x2, sky = 0x4, ladder = 0x8, no_marks = 0x10 | 0x20,
                               no_draw = 0x80;
inline constexpr std::uint32_t metal_steps = 0x1000, no_steps = 0x2000;
}  // namespace surface_flag

struct SolidSide {
    vec3 normal{0};  ///< It points outward.
    float distance = 0;
    std::uint32_t flags = 0;
};

/// A convex shape.
struct Solid {
    Bounds box;
    std::vector<SolidSide> sides;  ///< Their order settles ties.
    std::uint32_t contents = contents::solid;
    /// A facet is a triangle of a curve. It has no inside, and its last side is its back, which stops nothing.
    bool is_facet = false;
};

/// The solid that fills a box. Its sides are in the order in which a map has them.
Solid solid_box(const Bounds& box, std::uint32_t filling = contents::solid, std::uint32_t flags = 0);

/// The facet of a triangle that is counter-clockwise when seen from the front.
Solid facet_of(const std::array<vec3, 3>& corners, std::uint32_t filling, std::uint32_t flags);

bool overlap(const Bounds& a, const Bounds& b);

/// Solids in a bounding volume hierarchy.
class Collision {
public:
    Collision() = default;
    explicit Collision(std::vector<Solid> solids);

    [[nodiscard]] Bounds bounds() const { return branches_.empty() ? Bounds() : branches_[0].box; }

    /// Returns those whose boxes meet that one, in the order in which they were given.
    [[nodiscard]] std::vector<const Solid*> touching(const Bounds& box) const;

private:
    struct Branch {
        Bounds box;
        std::size_t first = 0, count = 0;  ///< A run of `order_`. The count is 0 if there are branches below.
        std::size_t next = 0;              ///< The first branch that is not below this one.
    };

    void add_branch(std::size_t first, std::size_t count);

    std::vector<Solid> solids_;
    std::vector<std::size_t> order_;
    std::vector<Branch> branches_;
};

struct Sweep {
    float fraction = 1;
    vec3 end{0};
    vec3 normal{0};
    std::uint32_t flags = 0;  ///< Of the side that it hit.
    bool stuck = false;       ///< It starts and ends inside one solid.

    [[nodiscard]] bool hit() const { return fraction < 1; }
};

inline constexpr Bounds standing_box{{-15, -15, -24}, {15, 15, 32}};
inline constexpr Bounds point_box{vec3(0), vec3(0)};

/// Moves `box`, which lies about a point, along a segment. As in the game, it stops an eighth of a unit short.
Sweep sweep(const Collision& collision, const Bounds& box, const vec3& from, const vec3& to,
            std::uint32_t stopped_by = contents::stops_a_player);

/// Whether the point lies in a solid that has any of these contents.
bool lies_in(const Collision& collision, const vec3& point, std::uint32_t filling);

}  // namespace md3
