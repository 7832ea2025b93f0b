#include "ui/modes/common/import_viewport.h"

#include "md3/import/source_file.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_invitation(Gui& gui, const OnShow& on_show, Viewport& viewport, std::string_view words) {
    viewport.posed = md3::empty_scene(on_show.display, viewport.camera, 0);
    const float width = viewport.rect.size.x - em(2);
    const vec2 corner = viewport.rect.at({0, 0.35F}) + vec2(em(), 0);
    draw_text(corner, width, words, colour::text, 0.5F);
    {
        const WithFont small(gui.theme.small);
        draw_text(corner + vec2(0, em(1.8F)), width, md3::source_format_titles(), colour::dim, 0.5F);
    }
    ImGui::SetCursorScreenPos(im(corner + vec2(width / 2 - em(5), em(3.4F))));
    command_button(gui, "import.open", nullptr, em(10));
    ImGui::SetCursorScreenPos(im(corner + vec2(width / 2 - em(5), em(5.4F))));
    command_button(gui, "import.sample", "Try the sample", em(10));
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
