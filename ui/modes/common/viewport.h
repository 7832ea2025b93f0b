#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "md3/view/posed_scene.h"
#include "ui/session/session.h"
#include "ui/widgets/rect.h"

namespace ui {

/// A second, small picture over the viewport's.
struct Inset {
    Rect rect;
    md3::Scene scene;
};

/// The part of the window in which a mode shows its scene.
struct Viewport {
    Rect rect{{0, 0}, {1, 1}};
    md3::Camera camera;
    bool frame_due = false;  ///< The mode frames its scene when it next draws, since only then is the shape known.
    bool orbit_ends_ortho = false;  ///< Orbiting returns to perspective after a front, side or top view, as in Blender.
    float wall_share = 1;           ///< The share of its distance that the walls of a map have left the camera.
    float screen_shape = 16.0F / 9;  ///< In first person: width over height, or 0 for all the room.
    bool shows_crosshair = true;

    // Made anew for each frame.
    md3::PosedScene posed;
    std::shared_ptr<const md3::LoadedScene> posed_from;  ///< Keeps alive what `posed` points into.
    std::optional<Inset> inset;

    [[nodiscard]] float aspect() const { return rect.size.x / rect.size.y; }
};

/// Between the scene and the window's pixels.
vec2 on_screen(const Viewport& viewport, const vec3& point);

md3::Ray ray_at(const Viewport& viewport, vec2 point);

/// For a mode whose own work is of another size than what the others show.
void frame_anew(Viewport& viewport);

/// Keeps the camera out of the walls, and lets it go back to its distance where there is room.
void keep_camera_in_map(Viewport& viewport, const md3::Map& map);

/// Moves the camera as a load calls for.
void follow_load(Viewport& viewport, const md3::LoadedScene& loaded, const LoadChange& change);

/// Of each part of the main figure.
std::map<std::string, std::size_t> levels_drawn(const md3::PosedScene& posed);

}  // namespace ui
