#include "ui/modes/common/toolbar_panel.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_stage_options(Gui& gui, md3::Display& display) {
    command_checkbox(gui, "outfit.lineup_skins");
    command_checkbox(gui, "outfit.lineup_heads");
    command_button(gui, "outfit.choose_beside", nullptr, -1);
    field_name("Copies", option_name_width);
    slider("##copies", display.copies, 1, md3::limit::copies, "%d",
           ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "stage/copies");
    if (ImGui::IsItemDeactivatedAfterEdit()) run(*gui.commands, "camera.frame");
    ImGui::Separator();
    command_checkbox(gui, "file.as_game");
}

}  // namespace

void draw_toolbar(Gui& gui, Session& session) {
    const float width = room_left();
    const float tight = em(0.12F);
    const auto then_button = [&](const char* id, const char* label, float gap) {
        ImGui::SameLine(0, gap);
        command_button(gui, id, label);
    };
    draw_display_menus(gui, session);
    ImGui::SameLine(0, tight);
    drop_down(gui, session, "Stage", [&] { draw_stage_options(gui, session.display); });
    then_button("view.first_person", "Eye", em(0.6F));
    then_button("view.tags", "Tags", tight);
    if (width > em(41)) {
        then_button("view.grid", "Grid", tight);
        then_button("view.box", "Box", tight);
        then_button("view.wireframe", "Wire", tight);
    }

    buttons_at_right(gui, {{"camera.usual", "3/4"},
                           {"camera.front", "Front"},
                           {"camera.side", "Side"},
                           {"camera.top", "Top"},
                           {"camera.frame", "Frame"}});
}

}  // namespace ui
