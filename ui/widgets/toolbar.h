#pragma once

#include <initializer_list>
#include <vector>
#include "ui/session/dialogue.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/gui.h"

namespace ui {

/// A button of a toolbar. It always has its icon and a tooltip, and its label too where there is room.
struct Tool {
    const char* id;  ///< Of its command. A tool that opens a panel has its tooltip here.
    Glyph glyph;
    const char* label;
    int rank = 0;     ///< The labels of a lower rank get room first.
    Then draw_panel;  ///< Draws a small panel that opens beneath it.
};

using ToolGroup = std::vector<Tool>;

/// Fills the line, with the last group at its right end. No tool is ever left out.
void draw_tools(Gui& gui, const Dialogue& dialogue, std::initializer_list<ToolGroup> groups);

}  // namespace ui
