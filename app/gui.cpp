#include "app/gui.h"

#include <backends/imgui_impl_opengl3.h>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdlib>

#include "md3/core/text.h"

namespace app {
namespace {

constexpr md3::vec2 nowhere{-FLT_MAX, -FLT_MAX};

float pixels_per_point(const renderer::GlWindow& window) {
    int width = 1;
    SDL_GetWindowSize(window.handle(), &width, nullptr);
    return static_cast<float>(window.size_in_pixels().x) / static_cast<float>(std::max(width, 1));
}

}  // namespace

Gui::Gui(const renderer::GlWindow& window) : window_(window), mouse_(nowhere) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), window.context());
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::take_event(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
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

md3::vec2 Gui::pointer() const {
    if (mouse_ != nowhere) return mouse_ * pixels_per_point(window_);
    glm::ivec2 mouse(0);
    glm::ivec2 corner(0);
    SDL_GetGlobalMouseState(&mouse.x, &mouse.y);
    SDL_GetWindowPosition(window_.handle(), &corner.x, &corner.y);
    return md3::vec2(mouse - corner) * pixels_per_point(window_);
}

float Gui::display_scale() const {
    if (const float ratio = pixels_per_point(window_); ratio > 1) return ratio;
    // X11 has no scale of its own: take the desktop's word, or else the screen's density if that is clearly high.
    for (const char* variable : {"GDK_SCALE", "QT_SCALE_FACTOR"}) {
        if (const char* value = std::getenv(variable)) return std::clamp(md3::leading_float(value), 1.0F, 3.0F);
    }
    float dots_per_inch = 0;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window_.handle()), nullptr, &dots_per_inch, nullptr);
    return dots_per_inch < 140 ? 1 : std::min(std::floor(dots_per_inch / 96 * 4) / 4, 3.0F);
}

ui::Theme Gui::set_scale(float scale) {
    // The back end uploads the first fonts by itself.
    const bool uploaded = ImGui::GetIO().Fonts->TexID != ImTextureID{};
    if (uploaded) ImGui_ImplOpenGL3_DestroyFontsTexture();
    const ui::Theme theme = ui::apply_theme(scale);
    if (uploaded) ImGui_ImplOpenGL3_CreateFontsTexture();
    return theme;
}

void Gui::begin_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    // The back end polls the mouse, which on a slow frame pairs a click with a later position. The events do not.
    ImGuiIO& io = ImGui::GetIO();
    const float ratio = pixels_per_point(window_);
    const renderer::Size size = window_.size_in_pixels();
    io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    io.DisplayFramebufferScale = {1, 1};
    const md3::vec2 mouse = mouse_ == nowhere ? nowhere : mouse_ * ratio;
    io.MousePos = {mouse.x, mouse.y};
    io.MouseDown[0] = (buttons_ & 1U << SDL_BUTTON_LEFT) != 0;
    io.MouseDown[1] = (buttons_ & 1U << SDL_BUTTON_RIGHT) != 0;
    io.MouseDown[2] = (buttons_ & 1U << SDL_BUTTON_MIDDLE) != 0;
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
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
