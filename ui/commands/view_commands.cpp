#include <fmt/core.h>

#include <algorithm>

#include "ui/commands/command.h"

namespace ui {
namespace {

using md3::Overlay;

Command overlay(Overlay kind, std::string title, std::string shortcut, std::string help) {
    return {.id = fmt::format("view.{}", std::ranges::find(md3::overlay_names, kind, &md3::OverlayName::overlay)->name),
            .title = std::move(title),
            .menu = "View",
            .shortcut = std::move(shortcut),
            .help = std::move(help),
            .run =
                [kind](State& state, Argument) {
                    if (state.display.overlays.erase(kind) == 0) state.display.overlays.insert(kind);
                },
            .checked = [kind](const State& state) { return state.display.shows(kind); }};
}

Command straight_view(std::string id, std::string title, std::string shortcut, float yaw, float pitch) {
    return {
        .id = std::move(id),
        .title = std::move(title),
        .menu = "View/Camera",
        .shortcut = std::move(shortcut),
        .run =
            [yaw, pitch](State& state, Argument) {
                state.panels.orbit_ends_ortho = state.panels.orbit_ends_ortho || !state.camera.orthographic;
                state.camera = {.yaw = yaw, .pitch = pitch, .fov = state.camera.fov, .orthographic = true};
                frame_scene(state);
            },
        .checked = [yaw, pitch](const State& state) { return state.camera.yaw == yaw && state.camera.pitch == pitch; },
        .modes = all_but(Mode::drive)};
}

template <typename T>
Command choice(const char* id, const char* title, const char* menu, T md3::Display::*field, T value,
               const char* help = "") {
    return {.id = id,
            .title = title,
            .menu = menu,
            .help = help,
            .run = [field, value](State& state, Argument) { state.display.*field = value; },
            .checked = [field, value](const State& state) { return state.display.*field == value; }};
}

Command mode_switch(Mode mode, std::string shortcut, std::string help) {
    const std::string name = parts_of(mode).name;
    return {"mode." + md3::lower(name),
            name + " mode",
            "View/Mode",
            std::move(shortcut),
            std::move(help),
            [mode](State& state, Argument) { enter_mode(state, mode); },
            [mode](const State& state) { return state.mode == mode; }};
}

Command rescale(std::string id, std::string title, std::string shortcut, float step) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = "View/Interface",
            .shortcut = std::move(shortcut),
            .run =
                [step](State& state, Argument) {
                    state.settings.scale = step == 0 ? 0 : std::clamp(state.theme.scale + step, 0.75F, 3.0F);
                },
            .needs_scene = false};
}

}  // namespace

std::vector<Command> view_commands() {
    using md3::Display;
    using md3::Lighting;
    using Level = std::optional<int>;
    constexpr Modes on_a_stand = all_but(Mode::drive);
    return {
        mode_switch(Mode::view, "Ctrl+1", "Look at, check and mend a player"),
        mode_switch(Mode::drive, "Ctrl+2", "Play it on a test course, with the game's movement"),
        mode_switch(Mode::build, "Ctrl+3", "Make a new head or creature from blocks"),
        in_modes(on_a_stand,
                 overlay(Overlay::grid, "Floor grid", "G", "At the game's floor height, 24 below the origin")),
        overlay(Overlay::tags, "Tags", "T", "Each tag's x, y and z axes in red, green and blue"),
        overlay(Overlay::box, "Collision box", "B", "The game's box for the present posture"),
        in_modes(on_a_stand, overlay(Overlay::wireframe, "Wireframe", "W", {})),
        overlay(Overlay::normals, "Normals", "N", {}),
        overlay(Overlay::invisible, "Invisible surfaces", "I",
                "Reveals in pink the surfaces that the game leaves invisible"),
        overlay(Overlay::bounds, "Stored bounds", {},
                "The boxes by which the game decides whether a part is on screen"),
        toggle(
            {.id = "view.portrait",
             .title = "Status bar head",
             .menu = "View",
             .shortcut = "H",
             .help = "The head as the game's status bar shows it, with the config's headoffset",
             .modes = only(Mode::view)},
            [](auto& state) -> auto& { return state.panels.show_portrait; }),
        {.id = "camera.frame",
         .title = "Frame the model",
         .menu = "-View",
         .shortcut = "F",
         .run = [](State& state, Argument) { frame_scene(state); },
         .modes = on_a_stand},
        {.id = "camera.usual",
         .title = "Three-quarter view",
         .menu = "View/Camera",
         .shortcut = "0",
         .run =
             [](State& state, Argument) {
                 state.camera = md3::usual_camera(*state.loaded);
                 frame_scene(state);
             },
         .modes = on_a_stand},
        straight_view("camera.front", "Front view", "1", 180, 0),
        straight_view("camera.side", "Side view", "3", 90, 0),
        straight_view("camera.top", "Top view", "7", 180, 90),
        toggle(
            {.id = "camera.orthographic",
             .title = "Orthographic",
             .menu = "View/Camera",
             .shortcut = "5",
             .run = [](State& state, Argument) { state.panels.orbit_ends_ortho = false; },
             .modes = on_a_stand},
            [](auto& state) -> auto& { return state.camera.orthographic; }),
        choice("light.game", "Game light", "View/Light", &Display::lighting, Lighting::game,
               "As the game's menus light a model"),
        choice("light.unlit", "Unlit", "View/Light", &Display::lighting, Lighting::unlit, "The images' own colours"),
        choice("light.overbright", "Movable overbright light", "View/Light", &Display::lighting, Lighting::overbright,
               "Up to twice the images' brightness, as in a full-screen game"),
        choice("detail.auto", "Detail by distance", "View/Detail", &Display::lod, Level(),
               "As the game chooses, by the size on screen"),
        choice("detail.0", "Full detail", "View/Detail", &Display::lod, Level(0)),
        choice("detail.1", "Detail level 1", "View/Detail", &Display::lod, Level(1)),
        choice("detail.2", "Detail level 2", "View/Detail", &Display::lod, Level(2)),
        choice("picmip.0", "Full textures", "View/Textures", &Display::picmip, 0),
        choice("picmip.1", "Half-size textures (picmip 1)", "View/Textures", &Display::picmip, 1),
        choice("picmip.2", "Quarter-size textures (picmip 2)", "View/Textures", &Display::picmip, 2),
        toggle(
            {.id = "view.smooth_edges", .title = "Anti-aliasing", .menu = "View"},
            [](auto& state) -> auto& { return state.settings.smooth_edges; }),
        rescale("interface.larger", "Larger interface", "Ctrl+=", 0.25F),
        rescale("interface.smaller", "Smaller interface", "Ctrl+-", -0.25F),
        rescale("interface.usual", "Interface at the display's scale", "Ctrl+0", 0),
    };
}

}  // namespace ui
