#include <utility>

#include "md3/core/limits.h"
#include "ui/commands/command.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr float name_width = 7;

/// A button that opens a small panel beneath itself.
void drop_down(State& state, const char* label, void (*draw)(State&)) {
    if (toggle_button(label, ImGui::IsPopupOpen(label))) ImGui::OpenPopup(label);
    name_item(state, fmt::format("toolbar/{}", label));
    ImGui::SetNextWindowPos(im(last_item().at({0, 1}) + vec2(0, em(0.3F))));
    ImGui::SetNextWindowSize({em(20), 0});
    if (!ImGui::BeginPopup(label)) return;
    draw(state);
    if (state.dialog) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void draw_show_options(State& state) {
    for (const md3::OverlayName& overlay : md3::overlay_names)
        command_checkbox(state, fmt::format("view.{}", overlay.name));
    command_checkbox(state, "view.portrait");
    command_checkbox(state, "view.smooth_edges");
    ImGui::Separator();
    field_name("Detail level", name_width);
    command_choice(state, "detail", {"Auto", "0", "1", "2"}, {"detail.auto", "detail.0", "detail.1", "detail.2"});
    field_name("Textures", name_width);
    tip("The game's r_picmip 0, 1 and 2");
    command_choice(state, "picmip", {"Full", "Half", "Quarter"}, {"picmip.0", "picmip.1", "picmip.2"});
}

void draw_light_options(State& state) {
    md3::Display& display = state.display;
    command_choice(state, "light", {"Game", "Unlit", "Overbright"}, {"light.game", "light.unlit", "light.overbright"});
    field_name("Light from", name_width);
    bool moved =
        ImGui::SliderFloat("##yaw", &display.light_direction.x, -180, 180, "%.0f° round", ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "light/yaw");
    field_name("", name_width);
    moved |= ImGui::SliderFloat("##elevation", &display.light_direction.y, -90, 90, "%.0f° up",
                                ImGuiSliderFlags_AlwaysClamp);
    if (moved) run(state, "light.overbright");
    ImGui::Separator();
    field_name("Background", name_width);
    ImGui::ColorEdit3("##background", &display.background.x, ImGuiColorEditFlags_DisplayHex);
    field_name("Entity colour", name_width);
    tip("Tints the stages that have rgbGen entity, as glow skins do");
    ImGui::ColorEdit4("##entity", &display.entity_colour.x,
                      ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar);
    command_checkbox(state, "outfit.glow");
    command_button(state, "outfit.choose_shell", nullptr, {}, -1);
}

void draw_stage_options(State& state) {
    command_checkbox(state, "outfit.lineup_skins");
    command_checkbox(state, "outfit.lineup_heads");
    command_button(state, "outfit.choose_beside", nullptr, {}, -1);
    field_name("Copies", name_width);
    ImGui::SliderInt("##copies", &state.display.copies, 1, md3::limit::copies, "%d",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "stage/copies");
    if (ImGui::IsItemDeactivatedAfterEdit()) run(state, "camera.frame");
    ImGui::Separator();
    command_checkbox(state, "file.as_game");
}

}  // namespace

void draw_display_menus(State& state) {
    drop_down(state, "Show", draw_show_options);
    ImGui::SameLine(0, em(0.12F));
    drop_down(state, "Light", draw_light_options);
}

void buttons_at_right(State& state, std::initializer_list<std::pair<const char*, const char*>> buttons) {
    const float tight = em(0.12F);
    float needed = 0;
    for (const auto& [id, label] : buttons) needed += text_width(label) + 2 * ImGui::GetStyle().FramePadding.x + tight;
    ImGui::SameLine(0, 0);
    float gap = std::max(room_left() - needed + tight, tight);
    for (const auto& [id, label] : buttons) {
        ImGui::SameLine(0, std::exchange(gap, tight));
        command_button(state, id, label);
    }
}

void draw_toolbar(State& state) {
    const float width = room_left();
    const float tight = em(0.12F);
    const auto then_button = [&](const char* id, const char* label, float gap) {
        ImGui::SameLine(0, gap);
        command_button(state, id, label);
    };
    draw_display_menus(state);
    ImGui::SameLine(0, tight);
    drop_down(state, "Stage", draw_stage_options);
    then_button("view.tags", "Tags", em(0.6F));
    if (width > em(36)) {
        then_button("view.grid", "Grid", tight);
        then_button("view.box", "Box", tight);
        then_button("view.wireframe", "Wire", tight);
    }

    buttons_at_right(state, {{"camera.usual", "3/4"},
                             {"camera.front", "Front"},
                             {"camera.side", "Side"},
                             {"camera.top", "Top"},
                             {"camera.frame", "Frame"}});
}

}  // namespace ui
