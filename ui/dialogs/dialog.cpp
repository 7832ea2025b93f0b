#include "ui/dialogs/dialog.h"

#include <imgui_internal.h>

#include <utility>

#include "md3/files/file_dialog.h"
#include "ui/dialogs/forms.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_dialog(Gui& gui, Session& session) {
    constexpr const char* id = "##dialog";
    std::optional<Question>& question = session.question;
    const bool has_menu_open = !question && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (has_menu_open && was_pressed(Key::escape)) ImGui::ClosePopupToLevel(0, true);
    // The system's dialog comes between this frame and the next.
    const bool is_asked = question && !(md3::has_file_dialogs() && std::holds_alternative<PathQuestion>(*question));
    if (is_asked) {
        question =
            std::visit([&](auto one) { return form_of(gui, session, std::move(one)); }, *std::exchange(question, {}));
        if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
        const vec2 screen = of(ImGui::GetIO().DisplaySize);
        ImGui::SetNextWindowPos(im(screen * vec2(0.5F, 0.47F)), ImGuiCond_Always, {0.5F, 0.5F});
        ImGui::SetNextWindowSize(im(glm::min(std::get<Form>(*question).size * em(), screen - em(3))));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(), em(0.8F)});
    const bool open = ImGui::BeginPopupModal(
        id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    ImGui::GetCurrentContext()->DimBgRatio = 1;  // No fading in: the window stops drawing before a fade would end.
    if (is_asked) {
        Form form = std::get<Form>(*std::exchange(question, {}));
        heading(gui, form.title);
        ImGui::Spacing();
        const bool stays = form.draw() && !was_pressed(Key::escape);
        if (stays && !question) question = std::move(form);
    }
    if (!question || !is_asked) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace ui
