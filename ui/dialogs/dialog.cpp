#include "ui/dialogs/dialog.h"

#include <imgui_internal.h>

#include "ui/widgets.h"

namespace ui {

void draw_dialog(State& state) {
    constexpr const char* id = "##dialog";
    const bool has_menu_open = !state.dialog && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (has_menu_open && was_pressed(Key::escape)) ImGui::ClosePopupToLevel(0, true);
    if (state.dialog && !ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
    if (state.dialog) {
        const vec2 screen = of(ImGui::GetIO().DisplaySize);
        ImGui::SetNextWindowPos(im(screen * vec2(0.5F, 0.47F)), ImGuiCond_Always, {0.5F, 0.5F});
        ImGui::SetNextWindowSize(im(glm::min(state.dialog->size * em(), screen - em(3))));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(), em(0.8F)});
    const bool open = ImGui::BeginPopupModal(
        id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    ImGui::GetCurrentContext()->DimBgRatio = 1;  // No fading in: the window stops drawing before a fade would end.
    if (std::unique_ptr<Dialog> dialog = std::move(state.dialog)) {
        heading(state, dialog->title);
        ImGui::Spacing();
        const bool stays = dialog->draw(state) && !was_pressed(Key::escape);
        if (stays && !state.dialog) state.dialog = std::move(dialog);
    }
    if (!state.dialog) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

int dialog_buttons(State& state, const std::vector<const char*>& labels, bool first_enabled) {
    const auto width_of = [](const char* label) { return std::max(text_width(label) + em(1.5F), em(5.5F)); };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const char* label : labels) total += width_of(label) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room_left() - total);
    int clicked = -1;
    int index = 0;
    for (const char* label : labels) {
        if (index > 0) ImGui::SameLine();
        ImGui::BeginDisabled(index == 0 && !first_enabled);
        if (toggle_button(label, index == 0 && labels.size() > 1, width_of(label))) clicked = index;
        ImGui::EndDisabled();
        name_item(state, fmt::format("dialog/{}", label));
        ++index;
    }
    return clicked;
}

}  // namespace ui
