#include "md3/format/row_names.h"
#include "ui/modes/animate/key_edits.h"
#include "ui/modes/animate/panels.h"
#include "ui/modes/common/animation_title.h"
#include "ui/modes/common/library.h"
#include "ui/modes/common/look_pad.h"
#include "ui/modes/common/row_choices_panel.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The list of rows on the left, and the Row tab.
namespace ui {

void draw_row_list(Gui& gui, Dialogue& dialogue, Animating& animating) {
    const std::shared_ptr<const ImportResult> result = animating.importing.result;
    ImGui::BeginChild("rows", {0, -2 * ImGui::GetFrameHeightWithSpacing() - em(0.3F)});
    for (const auto& [prefix, title] : {std::pair{"TORSO_", "Torso"}, {"LEGS_", "Legs"}, {"BOTH_", "Both"}}) {
        const Id group(prefix);
        heading(gui, title);
        for (std::size_t i = 0; const md3::RowReport& made : result->imported.character->rows) {
            const Id id(i++);
            if (!made.name.starts_with(prefix) || made.origin == md3::RowOrigin::last_frame) continue;
            const bool is_replaced =
                animating.importing.is_recovered() && made.frames > 0 && made.origin != md3::RowOrigin::original;
            const std::size_t keys = keys_of(animating, made.name).keys.size();
            if (row(row_title(made.name), made.name == animating.importing.row,
                    keys > 0      ? md3::counted(keys, "key")
                    : is_replaced ? "new"
                                  : "",
                    made.frames > 0 ? colour::text : colour::dim))
                choose_row(dialogue, animating, made.name);
            name_item(gui, "row/" + made.name);
            tip(made.name);
        }
    }
    ImGui::EndChild();
    command_row(gui, {{"row.still", "Start from a still pose"}});
    command_row(gui, {{"row.add", "Add a row…"}});
}

void draw_edited_row_panel(Gui& gui, Dialogue& dialogue, Animating& animating) {
    const std::shared_ptr<const ImportResult> result = animating.importing.result;
    if (const md3::MadeRow* made = md3::find_row(result->imported.character_work->rows, animating.importing.row)) {
        draw_row_choices(gui, dialogue, animating.importing, made->report);
        const float seconds = static_cast<float>(made->report.frames) / std::max(made->report.rate, 1.0F);
        if (animating.importing.row == md3::row_name::torso_gesture && seconds > md3::gesture_seconds + 0.05F)
            wrapped(fmt::format("It lasts {:.1f} seconds, and the game ends a taunt after {:.1f}.", seconds,
                                md3::gesture_seconds),
                    colour::warning);
    }
    if (is_enabled(*gui.commands, command_named(*gui.commands, "row.remove")))
        command_row(gui, {{"row.remove", "Remove this row"}});
    ImGui::Spacing();
    heading(gui, "As it is played");
    draw_look_pad(gui, animating.importing.playback.look, {room_left(), em(4)});
    command_checkbox(gui, "animate.goes_on");
    if (value_button(gui, "Weapon", 4, weapon_title(result->loaded->content.games, result->figure.outfit.weapon.name),
                     "animate/weapon"))
        run(*gui.commands, "animate.weapon");
    ImGui::Spacing();
    heading(gui, "Share");
    command_row(gui, {{"row.export", "Save the row as a clip…"}});
    command_row(gui, {{"animate.export", "Export the rigged character…"}});
}

}  // namespace ui
