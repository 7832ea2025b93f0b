#include "md3/scene/camera.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>

namespace md3 {
namespace {

/// The game's near clipping plane, which gives way only where the camera is too near for it.
constexpr float game_near = 4;

constexpr float nearest_distance = 0.25F;
constexpr float farthest_distance = 50000;

float half_height_per_unit(const Camera& camera) {
    return std::tan(glm::radians(camera.fov) / 2);
}

float distance_to_see(const Camera& camera, std::span<const vec3> points, float aspect, float margin) {
    const mat3 to_view = glm::transpose(camera.axes());
    float distance = 2;
    for (const vec3& point : points) {
        const vec3 seen = to_view * (point - camera.target);
        const float reach = std::max(std::abs(seen.y) / aspect, std::abs(seen.z)) * margin;
        distance = std::max(distance, reach / half_height_per_unit(camera) - (camera.orthographic ? 0 : seen.x));
    }
    return std::min(distance, farthest_distance);
}

}  // namespace

Camera camera_at(const vec3& eye, const vec3& target, float fov) {
    const vec3 view = target - eye;
    return {target, glm::degrees(std::atan2(view.y, view.x)),
            -glm::degrees(std::atan2(view.z, std::hypot(view.x, view.y))), glm::length(view), fov};
}

mat4 view_projection(const Camera& camera, float aspect) {
    const mat3 axes = camera.axes();
    const mat3 turn = glm::transpose(mat3(-axes[1], axes[2], -axes[0]));
    mat4 view(turn);
    view[3] = vec4(turn * -camera.eye(), 1);
    const float far = std::max(camera.reach, 4 * camera.distance);
    if (!camera.orthographic) {
        return glm::perspective(glm::radians(camera.fov), aspect, std::min(game_near, camera.distance / 2), far) * view;
    }
    const float half = camera.distance * half_height_per_unit(camera);
    return glm::ortho(-half * aspect, half * aspect, -half, half, -far, far) * view;
}

float view_height_at(const Camera& camera, const vec3& point) {
    const float depth = camera.orthographic ? camera.distance : glm::dot(point - camera.eye(), camera.axes()[0]);
    return 2 * depth * half_height_per_unit(camera);
}

vec3 to_screen(const Camera& camera, float aspect, const vec3& point) {
    const vec4 clip = view_projection(camera, aspect) * vec4(point, 1);
    return {0.5F + 0.5F * clip.x / clip.w, 0.5F - 0.5F * clip.y / clip.w, clip.w};
}

Ray ray_through(const Camera& camera, float aspect, const vec2& screen) {
    const mat3 axes = camera.axes();
    const vec3 aside =
        (axes[1] * (1 - 2 * screen.x) * aspect + axes[2] * (1 - 2 * screen.y)) * half_height_per_unit(camera);
    if (camera.orthographic) return {camera.target + aside * camera.distance - axes[0] * camera.reach, axes[0]};
    return {camera.eye(), unit(axes[0] + aside)};
}

Camera framing(Camera camera, const Bounds& bounds, float aspect) {
    constexpr float margin = 1.1F;
    if (bounds.empty()) return camera;
    std::array<vec3, 8> corners{};
    for (unsigned i = 0; i < corners.size(); ++i) corners[i] = bounds.corner(i);
    camera.target = bounds.centre();
    camera.distance = distance_to_see(camera, corners, aspect, margin);
    return camera;
}

Camera framing(Camera camera, std::span<const vec3> points, float aspect) {
    constexpr float margin = 1.06F;
    if (points.empty()) return camera;
    camera.target = camera.axes() * bounds_in_view(camera, points).centre();
    camera.distance = distance_to_see(camera, points, aspect, margin);
    return camera;
}

Bounds bounds_in_view(const Camera& camera, std::span<const vec3> points) {
    const mat3 to_view = glm::transpose(camera.axes());
    Bounds bounds;
    for (const vec3& point : points) bounds.add(to_view * point);
    return bounds;
}

void orbit(Camera& camera, const vec2& degrees) {
    camera.yaw = arc(camera.yaw + degrees.x);
    camera.pitch = std::clamp(camera.pitch + degrees.y, -90.0F, 90.0F);
}

void pan(Camera& camera, const vec2& shift) {
    const mat3 axes = camera.axes();
    camera.target += (axes[1] * shift.x + axes[2] * shift.y) * view_height_at(camera, camera.target);
}

void zoom(Camera& camera, float factor) {
    camera.distance = std::clamp(camera.distance * factor, nearest_distance, farthest_distance);
}

}  // namespace md3
