#pragma once

#include <imgui.h>

namespace ui {

namespace colour {
inline constexpr ImU32 panel = IM_COL32(31, 33, 39, 255);
inline constexpr ImU32 bar = IM_COL32(24, 26, 31, 255);
inline constexpr ImU32 well = IM_COL32(22, 24, 28, 255);
inline constexpr ImU32 control = IM_COL32(48, 52, 61, 255);
inline constexpr ImU32 hovered = IM_COL32(64, 69, 82, 255);
inline constexpr ImU32 line = IM_COL32(54, 58, 68, 255);
inline constexpr ImU32 text = IM_COL32(226, 229, 235, 255);
inline constexpr ImU32 dim = IM_COL32(146, 153, 166, 255);
inline constexpr ImU32 accent = IM_COL32(98, 164, 255, 255);
inline constexpr ImU32 chosen = IM_COL32(47, 88, 148, 255);
inline constexpr ImU32 good = IM_COL32(120, 205, 130, 255);
inline constexpr ImU32 warning = IM_COL32(244, 190, 84, 255);
inline constexpr ImU32 error = IM_COL32(255, 118, 110, 255);
}  // namespace colour

struct Theme {
    float scale = 0;
    ImFont* bold = nullptr;
    ImFont* small = nullptr;
    ImFont* monospaced = nullptr;
    ImFont* icons = nullptr;
};

/// Sets ImGui's style and builds its fonts. Call it between frames.
Theme apply_theme(float scale);

}  // namespace ui
