#include "md3/core/game_path.h"
#include "ui/modes/common/row_choices_panel.h"
#include "ui/modes/import/character_edits.h"
#include "ui/modes/import/panels.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The rows of the table, and what each plays.
namespace ui {
namespace {

void draw_clip_files(Gui& gui, Dialogue& dialogue, Importing& importing) {
    const std::vector<md3::fs::path> files = importing.recipe.clip_files;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Id id(i);
        const std::string name = md3::utf8_of(files[i].filename());
        if (ticked_row(gui, "clip file/" + name, true, "+ " + name, "").toggled)
            edit_recipe(dialogue, importing, "Remove " + name,
                        [&](md3::Recipe& recipe) { std::erase(recipe.clip_files, files[i]); });
    }
    command_row(gui, {{"import.clips", "Add clips from a file…"}});
}

void draw_weapon_place(Gui& gui, Dialogue& dialogue, Importing& importing) {
    const md3::CreatureReport& creature = *importing.creature();
    wrapped(fmt::format("It plays as a creature, since {}.", creature.why_no_biped), colour::dim);
    field_name("Weapon", 4.6F);
    if (vec3 place = importing.recipe.weapon_place.value_or(creature.weapon_place);
        ImGui::DragFloat3("##weapon", &place.x, 0.1F, -256, 256, "%.1f", ImGuiSliderFlags_AlwaysClamp))
        edit_recipe(dialogue, importing, "Move the weapon", [&](md3::Recipe& recipe) { recipe.weapon_place = place; });
    name_item(gui, "import/weapon_place");
    tip("Where it carries its weapon: forward, left and up. The weapon moves with the body there. Right-click resets "
        "it.");
    if (ImGui::IsItemClicked(1))
        edit_recipe(dialogue, importing, "Move the weapon", [](md3::Recipe& recipe) { recipe.weapon_place.reset(); });
}

}  // namespace

void draw_rows_panel(Gui& gui, Dialogue& dialogue, Importing& importing) {
    (importing.creature() != nullptr ? draw_weapon_place : draw_clip_files)(gui, dialogue, importing);
    const std::shared_ptr<const ImportResult> result = importing.result;
    if (!importing.has_made_player()) return;
    const std::vector<md3::RowReport>& rows =
        result->imported.creature ? result->imported.creature->rows : result->imported.character->rows;
    ImGui::BeginChild("rows", {0, -5.2F * ImGui::GetFrameHeightWithSpacing()});
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Id id(i);
        const md3::RowReport& made = rows[i];
        if (made.origin == md3::RowOrigin::last_frame) continue;
        if (row(made.name, made.name == importing.row, origin_text(made),
                importing.recipe.animation.rows.contains(made.name) ? colour::accent : colour::text)) {
            importing.row = made.name;
            play_clip(dialogue, importing, made.name);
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
    draw_row_choices(gui, dialogue, importing, *chosen);
}

}  // namespace ui
