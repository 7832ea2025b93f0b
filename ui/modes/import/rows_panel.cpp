#include "md3/core/game_path.h"
#include "md3/format/row_names.h"
#include "ui/modes/common/look_pad.h"
#include "ui/modes/import/character_edits.h"
#include "ui/modes/import/key_edits.h"
#include "ui/modes/import/panels.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The rows of the table, and what each plays.
namespace ui {
namespace {

constexpr float row_field_width = 3.4F;

std::string origin_text(const md3::RowReport& made) {
    if (made.origin == md3::RowOrigin::built_in) return "built-in";
    if (made.origin == md3::RowOrigin::still) return "still pose";
    if (made.origin == md3::RowOrigin::other_row) return "as " + made.clip;
    const std::string clip = abridged(made.clip.substr(made.clip.find_last_of("/|") + 1), 22);
    return (made.origin == md3::RowOrigin::clip_file ? "+ " : "") + clip + (made.is_reversed ? ", reversed" : "");
}

void draw_clip_files(Gui& gui, Session& session, Importing& importing) {
    const std::vector<md3::fs::path> files = importing.recipe.clip_files;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Id id(i);
        const std::string name = md3::utf8_of(files[i].filename());
        if (ticked_row(gui, "clip file/" + name, true, "+ " + name, "").toggled)
            edit_recipe(session, importing, "Drop " + name,
                        [&](md3::Recipe& recipe) { std::erase(recipe.clip_files, files[i]); });
    }
    command_row(gui, {{"import.clips", "Add clips from a file…"}});
}

void draw_trim(Gui& gui, Session& session, Importing& importing, const md3::RowReport& made,
               const md3::RowChoice& choice) {
    const std::vector<md3::ClipReport>& clips = importing.character()->clips;
    const float seconds = std::ranges::find(clips, made.clip, &md3::ClipReport::name)->seconds;
    field_name("Trim", row_field_width);
    md3::TimeSpan span = choice.span.value_or(made.span);
    if (ImGui::DragFloatRange2("##trim", &span.from, &span.to, 0.01F, 0, seconds, "from %.2f s", "to %.2f s",
                               ImGuiSliderFlags_AlwaysClamp))
        edit_row(session, importing, made, "Trim " + made.name, [&](md3::RowChoice& edited) { edited.span = span; });
    name_item(gui, "row/trim");
    tip(fmt::format("The clip lasts {:.2f} seconds. Drag, or double-click to type.", seconds));
    field_name("", row_field_width);
    if (bool is_reversed = made.is_reversed; checkbox("Reversed", is_reversed))
        edit_row(session, importing, made, "Reverse " + made.name,
                 [&](md3::RowChoice& edited) { edited.is_reversed = is_reversed; });
    name_item(gui, "row/reversed");
}

void draw_row_choices(Gui& gui, Session& session, Importing& importing, const md3::RowReport& made) {
    const md3::RowChoice choice = importing.recipe.animation.rows.contains(made.name)
                                      ? importing.recipe.animation.rows.at(made.name)
                                      : md3::RowChoice();
    heading(gui, made.name);
    if (value_button(gui, "Plays", row_field_width, made.plays_clip() ? made.clip : origin_text(made), "row/clip"))
        ask_for_row_clip(session, importing, made.name);
    if (made.frames == 0) return;
    field_name("Rate", row_field_width);
    if (float rate = choice.rate.value_or(made.rate);
        slider("##rate", rate, 1, 60, "%.0f frames a second", ImGuiSliderFlags_AlwaysClamp))
        edit_row(session, importing, made, "Set the rate of " + made.name,
                 [&](md3::RowChoice& edited) { edited.rate = rate; });
    name_item(gui, "row/rate");
    if (made.plays_clip()) draw_trim(gui, session, importing, made, choice);
    if (made.origin != md3::RowOrigin::still || choice.still_frames == 0) return;
    field_name("Length", row_field_width);
    if (int frames = choice.still_frames; ImGui::DragInt("##length", &frames, 0.2F, 1, md3::limit::imported_frames,
                                                         "%d frames", ImGuiSliderFlags_AlwaysClamp))
        edit_row(session, importing, made, "Set the length of " + made.name,
                 [&](md3::RowChoice& edited) { edited.still_frames = frames; });
    name_item(gui, "row/length");
}

}  // namespace

void draw_rows_panel(Gui& gui, Session& session, Importing& importing) {
    draw_clip_files(gui, session, importing);
    const std::shared_ptr<const ImportResult> result = importing.result;
    if (importing.character() == nullptr) return;
    const std::vector<md3::RowReport>& rows = result->imported.character->rows;
    ImGui::BeginChild("rows", {0, -5.2F * ImGui::GetFrameHeightWithSpacing()});
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Id id(i);
        const md3::RowReport& made = rows[i];
        if (made.origin == md3::RowOrigin::last_frame) continue;
        if (row(made.name, made.name == importing.row, origin_text(made),
                importing.recipe.animation.rows.contains(made.name) ? colour::accent : colour::text)) {
            importing.row = made.name;
            play_clip(session, importing, made.name);
        }
        name_item(gui, "row/" + made.name);
    }
    ImGui::EndChild();
    ImGui::Separator();
    const auto chosen = std::ranges::find(rows, importing.row, &md3::RowReport::name);
    if (chosen == rows.end())
        return wrapped(
            "Each row is a motion that the game asks for. Click one to see it, or to change it. A corpse holds its "
            "death's last frame.",
            colour::dim);
    draw_row_choices(gui, session, importing, *chosen);
}

void draw_row_list(Gui& gui, Session& session, Importing& importing) {
    const std::shared_ptr<const ImportResult> result = importing.result;
    ImGui::BeginChild("rows", {0, -2 * ImGui::GetFrameHeightWithSpacing() - em(0.3F)});
    for (const auto& [prefix, title] : {std::pair{"TORSO_", "Torso"}, {"LEGS_", "Legs"}, {"BOTH_", "Both"}}) {
        const Id group(prefix);
        heading(gui, title);
        for (std::size_t i = 0; const md3::RowReport& made : result->imported.character->rows) {
            const Id id(i++);
            if (!made.name.starts_with(prefix) || made.origin == md3::RowOrigin::last_frame) continue;
            const std::size_t keys = keys_of(importing, made.name).keys.size();
            if (row(made.name, made.name == importing.row, keys > 0 ? md3::counted(keys, "key") : "",
                    made.frames > 0 ? colour::text : colour::dim))
                choose_row(session, importing, made.name);
            name_item(gui, "row/" + made.name);
        }
    }
    ImGui::EndChild();
    command_row(gui, {{"row.still", "Start from a still pose"}});
    command_row(gui, {{"row.add", "Add a row…"}});
}

void draw_edited_row_panel(Gui& gui, Session& session, Importing& importing) {
    const std::shared_ptr<const ImportResult> result = importing.result;
    if (const md3::MadeRow* made = md3::find_row(result->imported.character_work->rows, importing.row)) {
        draw_row_choices(gui, session, importing, made->report);
        const float seconds = static_cast<float>(made->report.frames) / std::max(made->report.rate, 1.0F);
        if (importing.row == md3::row_name::torso_gesture && seconds > md3::gesture_seconds + 0.05F)
            wrapped(fmt::format("It lasts {:.1f} seconds, and the game ends a taunt after {:.1f}.", seconds,
                                md3::gesture_seconds),
                    colour::warning);
    }
    if (is_enabled(*gui.commands, command_named(*gui.commands, "row.remove")))
        command_row(gui, {{"row.remove", "Remove this row"}});
    ImGui::Spacing();
    heading(gui, "As it is played");
    draw_look_pad(gui, importing.playback.look, {room_left(), em(4)});
    command_checkbox(gui, "animate.goes_on");
    ImGui::Spacing();
    heading(gui, "Share");
    command_row(gui, {{"row.export", "Save the row as a clip…"}});
    command_row(gui, {{"animate.export", "Export the rigged character…"}});
}

}  // namespace ui
