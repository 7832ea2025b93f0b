#pragma once

#include <fmt/core.h>
#include <imgui.h>

#include <exception>
#include <span>
#include <string_view>

#include "ui/imgui_compat.h"
#include "ui/state.h"

// Every widget here takes its text as text: never as a format string or an ImGui ID.
namespace ui {

inline ImVec2 im(vec2 v) {
    return {v.x, v.y};
}
inline vec2 of(ImVec2 v) {
    return {v.x, v.y};
}
ImU32 packed(const vec4& rgba);
ImU32 faded(ImU32 colour, float alpha);
ImTextureID texture_id(State& state, const std::shared_ptr<const md3::Texture>& texture);

/// Lengths are given in heights of a line of text, so that they follow the scale.
float em(float count = 1);
float text_width(std::string_view text);
float room_left();
Rect last_item();

/// If it throws, the error is reported, and the rest of the frame is drawn.
void draw_guarded(State& state, void (*draw)(State&));

// An exception may pass these two while another window is the current one, so `draw_guarded` pops for them then.
class Id {
public:
    explicit Id(std::size_t number) { ImGui::PushID(static_cast<int>(number)); }
    explicit Id(const char* name) { ImGui::PushID(name); }
    Id(const Id&) = delete;
    Id& operator=(const Id&) = delete;
    ~Id() {
        if (std::uncaught_exceptions() == 0) ImGui::PopID();
    }
};

class WithFont {
public:
    explicit WithFont(ImFont* font) { push_font(font); }
    WithFont(const WithFont&) = delete;
    WithFont& operator=(const WithFont&) = delete;
    ~WithFont() {
        if (std::uncaught_exceptions() == 0) ImGui::PopFont();
    }
};

/// If it has more than `most` characters, it loses its middle.
std::string abridged(std::string_view words, std::size_t most);

void text(std::string_view words, ImU32 tint = colour::text);
void wrapped(std::string_view words, ImU32 tint = colour::text);
/// On one line, shortened if need be, with the whole as a tooltip. A path loses its start.
void elided(std::string_view words, ImU32 tint = colour::text);
void heading(const State& state, std::string_view words);
/// A dim name in a column of its own, ready for a value beside it.
void field_name(std::string_view name, float width_in_em);

/// Draws within `width`, aligned from 0 (left) to 1 (right). Returns whether it had to shorten the text.
bool draw_text(vec2 corner, float width, std::string_view words, ImU32 tint, float align = 0);

/// For the last item, after a moment's rest on it. Line breaks are kept.
void tip(std::string_view words);

/// Names the last item for programs that drive the window, and scrolls to it if it was asked for.
void name_item(State& state, const std::string& name);

/// A selectable line. Give each in a list its own Id.
bool row(std::string_view label, bool selected, std::string_view detail = {}, ImU32 tint = colour::text);
bool toggle_button(const char* label, bool on, float width = 0);
/// Joined buttons of which one is on. Returns the one that was clicked.
std::optional<std::size_t> segmented(State& state, const char* name, std::span<const char* const> labels,
                                     std::size_t current);
/// Sets `current` to the label that was clicked; text from a '(' on is no part of a tab's name.
void tabs(State& state, std::span<const std::string> labels, std::string& current);

enum class Glyph { play, pause, previous, next, eye, eye_shut, cross, folder, file, up };
void draw_glyph(Glyph glyph, vec2 centre, ImU32 tint);
bool glyph_button(const char* id, Glyph glyph, bool framed = true);

bool text_input(const char* id, const char* hint, std::string& value, ImGuiInputTextFlags flags = 0);

/// Puts the next item on this line, that far from its end.
void same_line_at_right(float width);
/// Keeps the next item on this line if `width` still fits.
void same_line_if_room(float width);

/// Calls `draw(i)` only for the rows that are in view. All rows must be equally high.
void for_visible_rows(std::size_t count, const std::function<void(std::size_t)>& draw);

/// Paints the last item as a picture over its name.
void draw_tile_face(State& state, const std::shared_ptr<const md3::Texture>& picture, std::string_view label,
                    bool selected, std::string_view second_line = {});
/// An action, with its keys at the right.
void key_line(std::string_view action, std::string_view keys);
/// What an empty panel says.
void placeholder(std::string_view words);

}  // namespace ui
