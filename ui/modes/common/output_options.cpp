#include "ui/modes/common/output_options.h"

#include "md3/core/game_path.h"
#include "ui/dialogs/buttons.h"
#include "ui/widgets/text.h"

namespace ui {

std::string share_name(const md3::Figure& figure) {
    if (figure.is_weapon()) return std::string(md3::stem_of(figure.parts[0].model().lookup.path()));
    const md3::ModelRef model = figure.outfit.model;
    return model.is_md3() ? std::string(md3::stem_of(model.name)) : model.name;
}

void draw_size(Gui& gui, glm::ivec2& size) {
    field_name("Size", option_label_width);
    whole_number_input("##size", {&size.x, 2});
    name_item(gui, "share/size");
    size = glm::clamp(size, 1, md3::limit::image_side);
}

bool ask_for_file(Gui& gui, Session& session, const std::string& ending, const TakePath& take) {
    ImGui::Spacing();
    const int clicked = dialog_buttons(gui, {"Save as…", "Cancel"});
    if (clicked == 0) ask(session, save_as("Save as", share_name(session.figure()) + ending, take));
    return clicked < 0;
}

}  // namespace ui
