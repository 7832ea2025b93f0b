#pragma once

#include <SDL_events.h>

#include <array>
#include <set>
#include <string_view>
#include <utility>

#include "md3/drive/movement.h"

namespace ui {

/// The keys, mouse and game controller, as they drive a player.
struct DriveInput {
    bool has_mouse = false;  ///< The pointer is hidden, and turns the view.
    std::set<int> held;
    std::set<int> tapped;  ///< Pressed since the last tick, so that no tap falls between two.
    md3::vec2 mouse{0};    ///< Moved since it was last taken.
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes{};
};

inline constexpr std::array<std::pair<const char*, const char*>, 9> driving_keys{
    {{"Run", "W A S D"},
     {"Walk", "Shift"},
     {"Look", "Arrows, or the mouse"},
     {"Jump, swim or climb up", "Space"},
     {"Crouch, or go down", "C"},
     {"Fire", "F, or click"},
     {"Taunt", "G"},
     {"Take and free the mouse", "Click, Esc"},
     {"Orbit and zoom", "Right-drag, wheel"}}};

/// Returns whether the event drives the player, and so means nothing else.
bool take_event(DriveInput& input, const SDL_Event& event);

/// The command for one of a controller's buttons, or nothing.
std::string_view command_for(const SDL_Event& event);

void turn_view(DriveInput& input, md3::Look& view, double elapsed_ms);

/// Sets the movement and the attack for one tick.
void take_controls(DriveInput& input, md3::Controls& controls);

bool is_touched(const DriveInput& input);

}  // namespace ui
