#include <fmt/core.h>

#include <utility>

#include "ui/modes/common/commands.h"

namespace ui {
namespace {

using md3::Overlay;

Command overlay(md3::Display& display, Overlay kind, std::string title, std::string shortcut, std::string help) {
    return {.id = fmt::format("view.{}", std::ranges::find(md3::overlay_names, kind, &md3::OverlayName::overlay)->name),
            .title = std::move(title),
            .menu = "View",
            .shortcut = std::move(shortcut),
            .help = std::move(help),
            .run =
                [&display, kind] {
                    if (display.overlays.erase(kind) == 0) display.overlays.insert(kind);
                },
            .checked = [&display, kind] { return display.shows(kind); }};
}

Command straight_view(Viewport& viewport, std::string id, std::string title, std::string shortcut, float yaw,
                      float pitch) {
    return {
        .id = std::move(id),
        .title = std::move(title),
        .menu = "View/Camera",
        .shortcut = std::move(shortcut),
        .run =
            [&viewport, yaw, pitch] {
                viewport.orbit_ends_ortho = viewport.orbit_ends_ortho || !viewport.camera.orthographic;
                viewport.camera = {.yaw = yaw, .pitch = pitch, .fov = viewport.camera.fov, .orthographic = true};
                viewport.frame_due = true;
            },
        .checked = [&viewport, yaw, pitch] { return viewport.camera.yaw == yaw && viewport.camera.pitch == pitch; }};
}

template <typename T>
Command choice(md3::Display& display, const char* id, const char* title, const char* menu, T md3::Display::*field,
               T value, const char* help = "") {
    return {.id = id,
            .title = title,
            .menu = menu,
            .help = help,
            .run = [&display, field, value] { display.*field = value; },
            .checked = [&display, field, value] { return display.*field == value; }};
}

}  // namespace

CommandList overlay_commands(md3::Display& display) {
    return {
        overlay(display, Overlay::grid, "Floor grid", "G", "At the game's floor height, 24 below the origin"),
        overlay(display, Overlay::tags, "Tags", "T", "Each tag's x, y and z axes in red, green and blue"),
        overlay(display, Overlay::box, "Collision box", "B", "The game's box for the present posture"),
        overlay(display, Overlay::wireframe, "Wireframe", "W", {}),
        overlay(display, Overlay::normals, "Normals", "N", {}),
        overlay(display, Overlay::invisible, "Invisible surfaces", "I",
                "Reveals in pink the surfaces that the game leaves invisible"),
        overlay(display, Overlay::shadow, "Shadow", {}, "The game's blob under a player. In a map it is always there"),
        overlay(display, Overlay::backdrop, "Backdrop", {}, "Lightens the background behind the model"),
        overlay(display, Overlay::joints, "Joints", {}, "The skeleton of an IQM or an MDR"),
        overlay(display, Overlay::bounds, "Stored bounds", {},
                "The boxes by which the game decides whether a part is on screen"),
    };
}

CommandList camera_commands(const OnShow& on_show, Viewport& viewport) {
    return {
        {.id = "camera.frame",
         .title = "Frame the model",
         .menu = "-View",
         .shortcut = "F",
         .run = [&viewport] { viewport.frame_due = true; }},
        {.id = "camera.usual",
         .title = "Three-quarter view",
         .menu = "View/Camera",
         .shortcut = "0",
         .run =
             [&on_show, &viewport] {
                 viewport.camera = md3::usual_camera(*on_show.loaded);
                 viewport.frame_due = true;
             }},
        straight_view(viewport, "camera.front", "Front view", "1", 180, 0),
        straight_view(viewport, "camera.side", "Side view", "3", 90, 0),
        straight_view(viewport, "camera.top", "Top view", "7", 180, 90),
        toggle(viewport.camera.orthographic, {.id = "camera.orthographic",
                                              .title = "Orthographic",
                                              .menu = "View/Camera",
                                              .shortcut = "5",
                                              .run = [&viewport] { viewport.orbit_ends_ortho = false; }}),
    };
}

CommandList picture_commands(Session& session) {
    using md3::Display;
    using md3::Lighting;
    using Level = std::optional<int>;
    return {
        choice(session.display, "light.game", "Game light", "View/Light", &Display::lighting, Lighting::game,
               "As the game's menus light a model"),
        choice(session.display, "light.unlit", "Unlit", "View/Light", &Display::lighting, Lighting::unlit,
               "The images' own colours"),
        choice(session.display, "light.overbright", "Movable overbright light", "View/Light", &Display::lighting,
               Lighting::overbright, "Up to twice the images' brightness, as in a full-screen game"),
        choice(session.display, "light.clay", "Clay", "View/Light", &Display::lighting, Lighting::clay,
               "The shape alone, without any image"),
        choice(session.display, "detail.auto", "Detail by distance", "View/Detail", &Display::lod, Level(),
               "As the game chooses, by the size on screen"),
        choice(session.display, "detail.0", "Full detail", "View/Detail", &Display::lod, Level(0)),
        choice(session.display, "detail.1", "Detail level 1", "View/Detail", &Display::lod, Level(1)),
        choice(session.display, "detail.2", "Detail level 2", "View/Detail", &Display::lod, Level(2)),
        choice(session.display, "picmip.0", "Full textures", "View/Textures", &Display::picmip, 0),
        choice(session.display, "picmip.1", "Half-size textures (picmip 1)", "View/Textures", &Display::picmip, 1),
        choice(session.display, "picmip.2", "Quarter-size textures (picmip 2)", "View/Textures", &Display::picmip, 2),
        toggle(session.settings.smooth_edges, {.id = "view.smooth_edges", .title = "Anti-aliasing", .menu = "View"}),

    };
}

}  // namespace ui
