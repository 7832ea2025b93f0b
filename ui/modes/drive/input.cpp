#include "ui/modes/drive/input.h"

#include <cmath>

namespace ui {
namespace {

enum Control {
    ahead,
    back,
    leftward,
    rightward,
    upward,
    downward,
    look_left,
    look_right,
    look_up,
    look_down,
    slowly,
    fire
};

/// By place, so that they lie together on any layout.
constexpr std::array<std::pair<SDL_Scancode, Control>, 13> key_controls{{{SDL_SCANCODE_W, ahead},
                                                                         {SDL_SCANCODE_S, back},
                                                                         {SDL_SCANCODE_A, leftward},
                                                                         {SDL_SCANCODE_D, rightward},
                                                                         {SDL_SCANCODE_SPACE, upward},
                                                                         {SDL_SCANCODE_C, downward},
                                                                         {SDL_SCANCODE_LEFT, look_left},
                                                                         {SDL_SCANCODE_RIGHT, look_right},
                                                                         {SDL_SCANCODE_UP, look_up},
                                                                         {SDL_SCANCODE_DOWN, look_down},
                                                                         {SDL_SCANCODE_LSHIFT, slowly},
                                                                         {SDL_SCANCODE_RSHIFT, slowly},
                                                                         {SDL_SCANCODE_F, fire}}};

bool set_held(DriveInput& input, Control control, bool down) {
    if (!down) return input.held.erase(control) > 0;
    input.held.insert(control);
    input.tapped.insert(control);
    return true;
}

bool take_key(DriveInput& input, const SDL_KeyboardEvent& key) {
    const bool down = key.type == SDL_KEYDOWN;
    if (down && key.keysym.sym == SDLK_ESCAPE) return std::exchange(input.has_mouse, false);
    const auto* found = std::ranges::find(key_controls, key.keysym.scancode, &std::pair<SDL_Scancode, Control>::first);
    const bool is_shortcut = down && (key.keysym.mod & (KMOD_CTRL | KMOD_GUI | KMOD_ALT)) != 0;
    return found != key_controls.end() && !is_shortcut && set_held(input, found->second, down);
}

float past_dead_zone(Sint16 value) {
    constexpr float dead_zone = 0.15F;
    const float share = std::max(static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
    return std::copysign(std::max(std::abs(share) - dead_zone, 0.0F) / (1 - dead_zone), share);
}

bool is_on(const DriveInput& input, Control control) {
    return input.held.contains(control) || input.tapped.contains(control);
}

float between(const DriveInput& input, Control more, Control less) {
    return (is_on(input, more) ? 1.0F : 0) - (is_on(input, less) ? 1.0F : 0);
}

}  // namespace

bool take_event(DriveInput& input, const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return take_key(input, event.key);
    case SDL_MOUSEMOTION:
        if (input.has_mouse) input.mouse += md3::vec2(event.motion.xrel, event.motion.yrel);
        return input.has_mouse;
    case SDL_MOUSEBUTTONDOWN: return input.has_mouse && set_held(input, fire, true);
    case SDL_MOUSEBUTTONUP: return set_held(input, fire, false);
    case SDL_CONTROLLERAXISMOTION:
        if (event.caxis.axis < input.axes.size()) input.axes[event.caxis.axis] = past_dead_zone(event.caxis.value);
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return event.cbutton.button <= SDL_CONTROLLER_BUTTON_B &&
               set_held(input, event.cbutton.button == SDL_CONTROLLER_BUTTON_A ? upward : downward,
                        event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERDEVICEREMOVED: input = {}; return false;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) input = {};
        return false;
    default: return false;
    }
}

std::string_view command_for(const SDL_Event& event) {
    if (event.type != SDL_CONTROLLERBUTTONDOWN) return {};
    switch (event.cbutton.button) {
    case SDL_CONTROLLER_BUTTON_X: return "drive.taunt";
    case SDL_CONTROLLER_BUTTON_Y: return "drive.weapon";
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return "drive.hit";
    case SDL_CONTROLLER_BUTTON_BACK: return "drive.die";
    case SDL_CONTROLLER_BUTTON_START: return "drive.respawn";
    default: return {};
    }
}

void turn_view(DriveInput& input, md3::Look& view, double elapsed_ms) {
    constexpr float degrees_per_ms = 0.14F;
    constexpr float degrees_per_count = 0.15F;
    const md3::vec2 rate(between(input, look_right, look_left) + input.axes[SDL_CONTROLLER_AXIS_RIGHTX],
                         between(input, look_down, look_up) + input.axes[SDL_CONTROLLER_AXIS_RIGHTY]);
    const md3::vec2 turn = rate * degrees_per_ms * static_cast<float>(elapsed_ms) +
                           std::exchange(input.mouse, md3::vec2(0)) * degrees_per_count;
    view = {md3::arc(view.yaw - turn.x), std::clamp(view.pitch + turn.y, -87.0F, 87.0F)};
    for (const Control control : {look_left, look_right, look_up, look_down}) input.tapped.erase(control);
}

void take_controls(DriveInput& input, md3::Controls& controls) {
    const auto most = static_cast<float>(is_on(input, slowly) ? md3::walking_push : md3::full_push);
    const auto push = [&](float share) { return static_cast<int>(std::lround(std::clamp(share, -1.0F, 1.0F) * most)); };
    controls.forward = push(between(input, ahead, back) - input.axes[SDL_CONTROLLER_AXIS_LEFTY]);
    controls.right = push(between(input, rightward, leftward) + input.axes[SDL_CONTROLLER_AXIS_LEFTX]);
    controls.up = push(between(input, upward, downward));
    const int strongest = std::max(std::abs(controls.forward), std::abs(controls.right));
    controls.walk = strongest > 0 && strongest <= md3::walking_push;
    controls.attack = is_on(input, fire) || input.axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT] > 0;
    input.tapped.clear();
}

bool is_touched(const DriveInput& input) {
    const auto drives = [](int control) { return control != slowly; };
    return std::ranges::any_of(input.held, drives) || std::ranges::any_of(input.tapped, drives) ||
           std::ranges::any_of(input.axes, [](float axis) { return axis != 0; });
}

}  // namespace ui
