#include "ui/modes/common/import_viewport.h"

#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_invitation(Gui& gui, const OnShow& on_show, Viewport& viewport, const Invitation& invitation) {
    viewport.posed = md3::empty_scene(on_show.display, viewport.camera, 0);
    const float width = std::min(viewport.rect.size.x - em(2), em(26));
    ImGui::SetCursorScreenPos(im(glm::floor(viewport.rect.at({0.5F, 0.22F}) - vec2(width / 2, 0))));
    ImGui::BeginChild("invitation", {width, 0});
    {
        const WithFont bold(gui.theme.bold);
        wrapped(invitation.headline);
    }
    wrapped(invitation.explanation, colour::dim);
    ImGui::Spacing();
    for (const char* id : invitation.commands) command_button(gui, id, nullptr, -1);
    ImGui::EndChild();
}

md3::Display display_for_import(const OnShow& on_show) {
    md3::Display display = on_show.display;
    display.hidden_surfaces.clear();
    display.solo_surface.clear();
    return display;
}

bool take_frame_due(Viewport& viewport, Importing& importing) {
    const bool is_due_anyway = std::exchange(viewport.frame_due, false);
    return importing.result && (std::exchange(importing.frame_due, false) || is_due_anyway);
}

void draw_import_progress(Gui& gui, const md3::Progress& progress) {
    field_name("Importing…", 12);
    ImGui::ProgressBar(progress.done, {em(14), 0}, "");
    ImGui::SameLine();
    command_button(gui, "import.cancel", "Cancel");
}

}  // namespace ui
