#include "ui/modes/view/panels.h"
#include "ui/modes/view/reshaping.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_reshape_pane(Gui& gui, Session& session, ReshapePane& pane) {
    constexpr float label_width = 4.2F;
    ImGui::AlignTextToFramePadding();
    heading(gui, "Move, turn and scale");
    tip("On all frames, with the tags and the detail levels");
    buttons_at_right(gui, {{"reshape.turn_left", "Turn 90°"},
                           {"reshape.mirror", "Mirror"},
                           {"edit.undo", "Undo"},
                           {"pane.close", "Close"}});
    if (session.figure().has_torso()) {
        constexpr std::array parts{"", "lower", "upper", "head"};
        const auto current = static_cast<std::size_t>(std::ranges::find(parts, pane.part) - parts.begin());
        field_name("Of", label_width);
        if (const auto clicked =
                segmented(gui, "reshape", std::array{"Whole player", "Legs", "Torso", "Head"}, current))
            pane.part = parts.at(*clicked);
    }
    if (!ImGui::IsAnyItemActive()) pane.nudge = {};
    if (draw_nudge_fields(gui, "reshape", pane.nudge, true))
        apply_reshape(session, pane,
                      {pane.nudge.offset, {pane.nudge.turn.x, pane.nudge.turn.y, pane.nudge.turn.z}, pane.nudge.scale});
}

}  // namespace ui
