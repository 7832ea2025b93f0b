#pragma once

#include "md3/player/figure.h"

namespace md3 {

/// How well one gait's planted foot keeps to the ground that passes under it. Speeds are in units a second.
struct FootSlide {
    const Animation* animation = nullptr;
    float ground_speed = 0;
    std::optional<float> foot_speed;  ///< None if no foot is planted.

    /// The rate at which the foot would stand still on the ground.
    [[nodiscard]] float matching_fps() const;
};

/// The median speed, along x in `direction`, of the lowest vertices between frames in which they touch the floor.
std::optional<float> planted_foot_speed(const Model& legs, const Animation& animation, float direction = -1);

struct GaitSpeed {
    std::string_view row;
    float velocity = 0;  ///< The player's velocity along x.
};
std::array<GaitSpeed, 4> gait_speeds(const Game& game);

/// For those of walk, run, back-pedal and crouch that the figure has.
std::vector<FootSlide> measure_foot_slide(const Figure& figure);

/// What speaks against the matching rate, or nothing.
std::string rate_caution(const FootSlide& slide);

}  // namespace md3
