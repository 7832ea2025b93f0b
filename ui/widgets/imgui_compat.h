#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <functional>
#include <span>

// Whatever is done differently from one version of Dear ImGui to another, from 1.86 on. No other file asks which it is.
namespace ui {

/// Starts and stops ImGui's back ends for SDL and OpenGL.
void start_back_ends(SDL_Window* window, SDL_GLContext context);
void stop_back_ends();
void pass_to_back_end(const SDL_Event& event);

/// In the window's pixels.
struct FrameInput {
    ImVec2 size;
    ImVec2 mouse;
    std::array<bool, 3> buttons{};  ///< Left, right and middle.
    bool ctrl = false;
    bool shift = false;
    float lag = 0;  ///< How many seconds the last frames each took to draw.
};
/// The back end polls the mouse, which on a slow frame pairs a click with a later position; so `input` overrides it.
void begin_frame(const FrameInput& input);
void draw_frame_data();

/// Call it between frames. `add_fonts` fills the emptied atlas.
void replace_fonts(const std::function<void()>& add_fonts);
void push_font(ImFont* font);
/// The first font's, in pixels.
float usual_font_size();

enum class Key { escape, enter, up, down };
bool was_pressed(Key key);

ImTextureID texture_id_of(unsigned gl_texture);
/// A child window with a margin inside it. End it with ImGui::EndChild.
void begin_padded_child(const char* name, ImVec2 size, ImGuiWindowFlags flags = 0);
/// A selectable line that notices a double click, and leaves its popup open.
bool selectable_line(const char* id, bool selected);
/// A text field for each number, on one line.
bool whole_number_input(const char* id, std::span<int> numbers);

/// If `draw` throws, all that it began or pushed is ended before the exception goes on, so the frame can be finished.
void draw_balanced(const std::function<void()>& draw);

}  // namespace ui
