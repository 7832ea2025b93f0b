#include "ui/modes/common/toolbar_panel.h"

#include <fmt/core.h>

#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_show_options(Gui& gui) {
    for (const md3::OverlayName& overlay : md3::overlay_names)
        command_checkbox(gui, fmt::format("view.{}", overlay.name));
    command_checkbox(gui, "view.portrait");
    command_checkbox(gui, "view.smooth_edges");
    ImGui::Separator();
    field_name("Detail level", option_name_width);
    command_choice(gui, "detail", {"Auto", "0", "1", "2"}, {"detail.auto", "detail.0", "detail.1", "detail.2"});
    field_name("Textures", option_name_width);
    tip("The game's r_picmip 0, 1 and 2");
    command_choice(gui, "picmip", {"Full", "Half", "Quarter"}, {"picmip.0", "picmip.1", "picmip.2"});
}

void draw_light_options(Gui& gui, md3::Display& display) {
    command_choice(gui, "light", {"Game", "Unlit", "Overbright", "Clay"},
                   {"light.game", "light.unlit", "light.overbright", "light.clay"});
    field_name("Light from", option_name_width);
    bool moved = slider("##yaw", display.light_direction.x, -180, 180, "%.0f° round", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "light/yaw");
    field_name("", option_name_width);
    moved |= slider("##elevation", display.light_direction.y, -90, 90, "%.0f° up", ImGuiSliderFlags_AlwaysClamp);
    if (moved) run(*gui.commands, "light.overbright");
    ImGui::Separator();
    field_name("Background", option_name_width);
    ImGui::ColorEdit3("##background", &display.background.x, ImGuiColorEditFlags_DisplayHex);
    field_name("Entity colour", option_name_width);
    tip("Tints the stages that have rgbGen entity, as glow skins do");
    ImGui::ColorEdit4("##entity", &display.entity_colour.x,
                      ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar);
    command_checkbox(gui, "outfit.glow");
    command_button(gui, "outfit.choose_shell", nullptr, -1);
}

}  // namespace

ToolGroup display_tools(Gui& gui, Session& session) {
    return {{"Overlays, detail level and texture size", Glyph::layers, "Show", 2, [&gui] { draw_show_options(gui); }},
            {"Lighting, the background and the player's tint", Glyph::sun, "Light", 2,
             [&gui, &session] { draw_light_options(gui, session.display); }}};
}

ToolGroup camera_tools(bool all) {
    ToolGroup tools{{"camera.front", Glyph::standing, "Front", 3}, {"camera.side", Glyph::walking, "Side", 3}};
    if (all) {
        tools.insert(tools.begin(), {"camera.usual", Glyph::cube, "3/4", 3});
        tools.push_back({"camera.top", Glyph::from_above, "Top", 3});
    }
    tools.push_back({"camera.frame", Glyph::frame, "Frame", 3});
    return tools;
}

}  // namespace ui
