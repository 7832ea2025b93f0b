#include "app/gui_backend.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "md3/files/system.h"
#include "ui/widgets/imgui_compat.h"

namespace app {
namespace {

constexpr md3::vec2 nowhere{-FLT_MAX, -FLT_MAX};

float pixels_per_point(const renderer::GlWindow& window) {
    int width = 1;
    SDL_GetWindowSize(window.handle(), &width, nullptr);
    return static_cast<float>(window.size_in_pixels().x) / static_cast<float>(std::max(width, 1));
}

}  // namespace

GuiBackend::GuiBackend(const renderer::GlWindow& window) : window_(window), mouse_(nowhere) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ui::start_back_ends(window.handle(), window.context());
}

GuiBackend::~GuiBackend() {
    ui::stop_back_ends();
    ImGui::DestroyContext();
}

bool GuiBackend::take_event(const SDL_Event& event) {
    ui::pass_to_back_end(event);
    switch (event.type) {
    case SDL_MOUSEMOTION:
        mouse_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        mouse_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
        buttons_ &= ~(1U << event.button.button);
        buttons_ |= event.type == SDL_MOUSEBUTTONDOWN ? 1U << event.button.button : 0;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        modifiers_ = event.key.keysym.mod;
        const SDL_Keycode key = event.key.keysym.sym;
        const bool is_typing = (key >= ' ' && key <= '~' && (modifiers_ & KMOD_CTRL) == 0) || key == SDLK_LSHIFT;
        return event.type == SDL_KEYDOWN && !is_typing;
    }
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && buttons_ == 0) mouse_ = nowhere;
        return false;
    default: return false;
    }
}

md3::vec2 GuiBackend::pointer() const {
    if (mouse_ != nowhere) return mouse_ * pixels_per_point(window_);
    glm::ivec2 mouse(0);
    glm::ivec2 corner(0);
    SDL_GetGlobalMouseState(&mouse.x, &mouse.y);
    SDL_GetWindowPosition(window_.handle(), &corner.x, &corner.y);
    return md3::vec2(mouse - corner) * pixels_per_point(window_);
}

float GuiBackend::display_scale() const {
    if (const float ratio = pixels_per_point(window_); ratio > 1) return ratio;
    // X11 has no scale of its own: take the desktop's word, or else the screen's density if that is clearly high.
    if (const std::optional<float> scale = md3::desktop_scale()) return *scale;
    float dots_per_inch = 0;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window_.handle()), nullptr, &dots_per_inch, nullptr);
    // On Windows it is the user's own choice of scale.
    if (SDL_GetCurrentVideoDriver() == std::string_view("windows")) return std::clamp(dots_per_inch / 96, 1.0F, 3.0F);
    return dots_per_inch < 140 ? 1 : std::min(std::floor(dots_per_inch / 96 * 4) / 4, 3.0F);
}

void GuiBackend::begin_frame() const {
    const md3::vec2 size = window_.size_in_pixels();
    const md3::vec2 mouse = mouse_ == nowhere ? nowhere : mouse_ * pixels_per_point(window_);
    const auto is_down = [&](unsigned button) { return (buttons_ & 1U << button) != 0; };
    ui::begin_frame({.size = {size.x, size.y},
                     .mouse = {mouse.x, mouse.y},
                     .buttons = {is_down(SDL_BUTTON_LEFT), is_down(SDL_BUTTON_RIGHT), is_down(SDL_BUTTON_MIDDLE)},
                     .ctrl = (modifiers_ & KMOD_CTRL) != 0,
                     .shift = (modifiers_ & KMOD_SHIFT) != 0,
                     .lag = lag_});
}

void GuiBackend::note_frame_time(float seconds) {
    lag_ = std::max(seconds, lag_ / 2);
}

std::string shortcut_of(const SDL_Keysym& key) {
    std::string name = SDL_GetKeyName(key.sym);
    // On a layout without Latin letters, or with its digits shifted, keys go by their place.
    const bool on_digit_row = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    if (on_digit_row || (key.sym > '~' && (key.sym & SDLK_SCANCODE_MASK) == 0 && key.sym != SDLK_DELETE))
        name = SDL_GetScancodeName(key.scancode);
    if (name.starts_with("Keypad ")) name.erase(0, name.find(' ') + 1);
    const auto held = [&](unsigned mask, const char* word) { return (key.mod & mask) != 0 ? word : ""; };
    return std::string(held(KMOD_CTRL | KMOD_GUI, "Ctrl+")) + held(KMOD_ALT, "Alt+") + held(KMOD_SHIFT, "Shift+") +
           name;
}

}  // namespace app
