#include "ui/modes/common/toolbar_panel.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_lineup_options(Gui& gui, md3::Display& display) {
    command_checkbox(gui, "outfit.lineup_skins");
    command_checkbox(gui, "outfit.lineup_heads");
    command_checkbox(gui, "outfit.lineup_teams");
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
    ToolGroup panels = display_tools(gui, session);
    panels.push_back({"Several skins, heads or players side by side", Glyph::crowd, "Line-up", 2,
                      [&] { draw_lineup_options(gui, session.display); }});
    draw_tools(gui, session,
               {panels,
                {{"view.first_person", Glyph::crosshair, "First person", 4},
                 {"view.tags", Glyph::axes, "Tags", 4},
                 {"view.grid", Glyph::grid, "Grid", 4},
                 {"view.box", Glyph::box, "Box", 4},
                 {"view.wireframe", Glyph::triangle, "Wireframe", 4}},
                camera_tools(true)});
}

}  // namespace ui
