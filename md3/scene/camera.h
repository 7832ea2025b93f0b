#pragma once

#include <span>
#include "md3/core/geometry.h"
#include "md3/mesh/ray_casting.h"

namespace md3 {

/// An orbit round a target, with z up.
struct Camera {
    vec3 target{0, 0, 4};
    float yaw = 210;  ///< The direction of view, as Angles are.
    float pitch = 10;
    float distance = 120;
    float fov = 35;  ///< Vertical. An orthographic view is as high as this one is at the target.
    bool orthographic = false;
    float reach = 2048;  ///< How far it sees at the least: the game's own distance for a scene without a map.

    [[nodiscard]] mat3 axes() const { return axes_of({pitch, yaw, 0}); }
    [[nodiscard]] vec3 eye() const { return target - distance * axes()[0]; }
    bool operator==(const Camera&) const = default;
};

Camera camera_at(const vec3& eye, const vec3& target, float fov);

/// From the world to OpenGL's clip space. `aspect` is width over height.
mat4 view_projection(const Camera& camera, float aspect);

/// How many units the view is high at that point.
float view_height_at(const Camera& camera, const vec3& point);

/// Screen points run from (0, 0) at the top left to (1, 1). The result's z is above 0 in front of the camera.
vec3 to_screen(const Camera& camera, float aspect, const vec3& point);
Ray ray_through(const Camera& camera, float aspect, const vec2& screen);

/// Keeps the direction, and moves so that the box fills the view.
Camera framing(Camera camera, const Bounds& bounds, float aspect);

/// The same for points, which gives a closer fit than their box does.
Camera framing(Camera camera, std::span<const vec3> points, float aspect);

/// The box round the points along the camera's own axes: ahead, left and up.
Bounds bounds_in_view(const Camera& camera, std::span<const vec3> points);

void orbit(Camera& camera, const vec2& degrees);
/// `shift` is in heights of the view, rightward and downward.
void pan(Camera& camera, const vec2& shift);
void zoom(Camera& camera, float factor);

}  // namespace md3
