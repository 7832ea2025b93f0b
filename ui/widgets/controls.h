#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/widgets/gui.h"

namespace ui {

enum class Axis { x, y };

/// A selectable line. Give each in a list its own Id.
bool row(std::string_view label, bool selected, std::string_view detail = {}, ImU32 tint = colour::text);

bool toggle_button(const char* label, bool on, float width = 0);

bool checkbox(const char* label, bool& on);
/// The value is marked along the lower edge, clear of the text.
bool slider(const char* id, float& value, float least, float most, const char* format,
            ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp);
bool slider(const char* id, int& value, int least, int most, const char* format = "%d",
            ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp);
/// Joined buttons of which one is on. Returns the one that was clicked.
std::optional<std::size_t> segmented(Gui& gui, const char* name, std::span<const char* const> labels,
                                     std::size_t current);

/// Returns the tab that is on now. Text from a '(' on is no part of a tab's name.
std::size_t tab_bar(Gui& gui, std::span<const std::string> labels, std::size_t current);

bool text_input(const char* id, const char* hint, std::string& value, ImGuiInputTextFlags flags = 0);

/// Makes the rectangle a handle to drag, and returns how far it has moved along that axis in this frame.
float splitter(Gui& gui, const char* name, Rect rect, Axis axis);

struct TextEdit {
    bool changed = false;
    std::optional<std::size_t> cursor;  ///< In bytes, while the field is active.
};

/// Several lines, with no background.
TextEdit text_area(const char* id, std::string& value, vec2 size);

/// A field whose value a click changes. `name` is for programs that drive the window.
bool value_button(Gui& gui, const char* label, float label_width, const std::string& value, const char* name);

struct TickedRow {
    bool toggled = false;
    bool clicked = false;
};

/// A checkbox, and a line beside it. `name` is for programs that drive the window.
TickedRow ticked_row(Gui& gui, const std::string& name, bool is_ticked, std::string_view label, std::string_view detail,
                     bool is_selected = false);

}  // namespace ui
