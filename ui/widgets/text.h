#pragma once

#include <string>
#include <string_view>

#include "ui/widgets/gui.h"

// Every widget takes its text as text: never as a format string or an ImGui ID.
namespace ui {

ImU32 packed(const vec4& rgba);
ImU32 faded(ImU32 colour, float alpha);

/// If it has more than `most` characters, it loses its middle.
std::string abridged(std::string_view words, std::size_t most);

void text(std::string_view words, ImU32 tint = colour::text);
/// `margin` stays free at the right.
void wrapped(std::string_view words, ImU32 tint = colour::text, float margin = 0);

/// On one line, shortened if need be, with the whole as a tooltip. A path loses its start.
void elided(std::string_view words, ImU32 tint = colour::text);

void heading(const Gui& gui, std::string_view words);

/// A dim name in a column of its own, ready for a value beside it.
void field_name(std::string_view name, float width_in_em);

/// Draws within `width`, aligned from 0 (left) to 1 (right). Returns whether it had to shorten the text.
bool draw_text(vec2 corner, float width, std::string_view words, ImU32 tint, float align = 0);

/// For the last item, after a moment's rest on it. Line breaks are kept.
void tip(std::string_view words);

/// What an empty panel says.
void placeholder(std::string_view words);

/// An action, with its keys at the right.
void key_line(std::string_view action, std::string_view keys);

}  // namespace ui
