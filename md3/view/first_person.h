#pragma once

#include "md3/core/geometry.h"
#include "md3/scene/camera.h"

namespace md3 {

// The view through a player's eyes.

inline constexpr float standing_eye_height = 26;
inline constexpr float crouched_eye_height = 12;
inline constexpr int usual_game_fov = 90;
inline constexpr int widest_game_fov = 160;

struct Eye {
    vec3 origin{0, 0, standing_eye_height};
    Angles view;
    Angles sway;  ///< It turns the hand, and not the camera.
};

/// `game_fov` is horizontal.
Camera camera_of(const Eye& eye, int game_fov, float aspect);
Transform hand_transform(const Eye& eye, int game_fov);

}  // namespace md3
