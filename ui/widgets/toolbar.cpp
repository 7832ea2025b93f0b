#include "ui/widgets/toolbar.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include <set>
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

struct ToolLayout {
    float icon_width = 0;
    std::set<const Tool*> labelled;

    [[nodiscard]] bool has_label(const Tool& tool) const { return labelled.contains(&tool); }

    [[nodiscard]] float width_of(const Tool& tool) const {
        return icon_width + (has_label(tool) ? text_width(tool.label) + em(0.3F) : 0);
    }

    /// With the gaps between its tools, and the one after it.
    [[nodiscard]] float width_of(const ToolGroup& group) const {
        float width = em(0.4F);
        for (const Tool& tool : group) width += width_of(tool) + em(0.12F);
        return width;
    }
};

ToolLayout layout_for(std::initializer_list<ToolGroup> groups) {
    std::set<int> ranks;
    float count = 0;
    for (const ToolGroup& group : groups) {
        for (const Tool& tool : group) ranks.insert(tool.rank);
        count += static_cast<float>(group.size());
    }
    const auto spare_with = [&](const ToolLayout& layout) {
        float spare = room_left() + em(0.5F);
        for (const ToolGroup& group : groups) spare -= layout.width_of(group);
        return spare;
    };
    ToolLayout layout{std::clamp(std::floor(spare_with({}) / count), 1.0F, em(1.75F))};
    for (const int rank : ranks) {
        bool all_fit = true;
        for (const ToolGroup& group : groups) {
            ToolLayout fuller = layout;
            for (const Tool& tool : group) {
                if (tool.rank == rank) fuller.labelled.insert(&tool);
            }
            const bool fits = spare_with(fuller) >= 0;
            if (fits) layout = fuller;
            all_fit &= fits;
        }
        if (!all_fit) break;
    }
    return layout;
}

bool tool_button(const Gui& gui, const Tool& tool, const ToolLayout& layout, bool is_on) {
    const bool clicked = toggle_button("##tool", is_on, layout.width_of(tool));
    const Rect rect = last_item();
    draw_glyph(gui, tool.glyph, rect.corner + vec2(layout.icon_width, rect.size.y) / 2.0F, colour::text);
    if (layout.has_label(tool))
        draw_text(rect.corner + vec2(layout.icon_width - em(0.12F), ImGui::GetStyle().FramePadding.y), rect.size.x,
                  tool.label, colour::text);
    return clicked;
}

void draw_panel_tool(Gui& gui, const Dialogue& dialogue, const Tool& tool, const ToolLayout& layout) {
    if (tool_button(gui, tool, layout, ImGui::IsPopupOpen("panel"))) ImGui::OpenPopup("panel");
    name_item(gui, fmt::format("toolbar/{}", tool.label));
    tip(fmt::format("{}\n{}", tool.label, tool.id));
    ImGui::SetNextWindowPos(im(last_item().at({0, 1}) + vec2(0, em(0.3F))));
    ImGui::SetNextWindowSize({em(20), 0});
    if (!ImGui::BeginPopup("panel")) return;
    tool.draw_panel();
    if (dialogue.question) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void draw_command_tool(Gui& gui, const Tool& tool, const ToolLayout& layout) {
    const Command& command = command_named(*gui.commands, tool.id);
    ImGui::BeginDisabled(!is_enabled(*gui.commands, command));
    const bool clicked = tool_button(gui, tool, layout, is_checked(*gui.commands, command));
    ImGui::EndDisabled();
    name_item(gui, command.id);
    explain(gui, command,
            command.help.empty() ? tip_of(command) : fmt::format("{}\n{}", command.title, tip_of(command)));
    if (clicked) run(*gui.commands, command.id);
}

}  // namespace

void draw_tools(Gui& gui, const Dialogue& dialogue, std::initializer_list<ToolGroup> groups) {
    const ToolLayout layout = layout_for(groups);
    vec2 corner = of(ImGui::GetCursorScreenPos());
    const float right_end = corner.x + room_left() + em(0.5F);
    for (const ToolGroup& group : groups) {
        if (&group == groups.end() - 1) corner.x = right_end - layout.width_of(group);
        for (const Tool& tool : group) {
            const Id id(tool.id);
            ImGui::SetCursorScreenPos(im(corner));
            tool.draw_panel ? draw_panel_tool(gui, dialogue, tool, layout) : draw_command_tool(gui, tool, layout);
            corner.x += layout.width_of(tool) + em(0.12F);
        }
        corner.x += em(0.4F);
    }
}

}  // namespace ui
