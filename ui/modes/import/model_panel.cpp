#include "md3/import/choices.h"
#include "md3/inspect/memory_cost.h"
#include "ui/modes/import/panels.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/session/import_writing.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr float name_width = 4.6F;

void draw_axes(Gui& gui, Dialogue& dialogue, Importing& importing, const md3::ModelSpace& space) {
    constexpr std::array labels{"+x", "-x", "+y", "-y", "+z", "-z"};
    for (const bool is_up : {true, false}) {
        field_name(is_up ? "Up" : "Front", name_width);
        tip(is_up ? "The file's axis that points up" : "The file's axis along which the model faces");
        const auto clicked =
            segmented(gui, is_up ? "up" : "front", labels, static_cast<std::size_t>(is_up ? space.up : space.front));
        if (!clicked) continue;
        edit_recipe(dialogue, importing, is_up ? "Change what is up" : "Change the front", [&](md3::Recipe& recipe) {
            std::optional<md3::Direction>& other = is_up ? recipe.front : recipe.up;
            (is_up ? recipe.up : recipe.front) = static_cast<md3::Direction>(*clicked);
            if (other && static_cast<std::size_t>(*other) / 2 == *clicked / 2) other.reset();
        });
    }
}

void draw_size(Gui& gui, Dialogue& dialogue, Importing& importing) {
    constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat;
    const ImportResult& result = *importing.result;
    md3::ModelSpace space = md3::space_of(*importing.source, importing.recipe);
    if (importing.has_made_player())
        space = {importing.recipe.up.value_or(result.imported.space.up),
                 importing.recipe.front.value_or(result.imported.space.front),
                 importing.recipe.scale.value_or(result.imported.space.scale)};
    heading(gui, "Size and facing");
    field_name("Scale", name_width);
    if (ImGui::DragFloat("##scale", &space.scale, space.scale / 200, static_cast<float>(2 * md3::least_scale),
                         md3::most_scale, "%.4g", clamped))
        edit_recipe(dialogue, importing, "Scale it", [&](md3::Recipe& recipe) { recipe.scale = space.scale; });
    name_item(gui, "import/scale");
    tip("Game units for each of the file's; a metre is 32. Drag, or double-click to type.");
    field_name("Height", name_width);
    float height = result.bounds.size().z * space.scale / result.imported.space.scale;
    if (ImGui::DragFloat("##height", &height, height / 200, 0.1F, 1024, "%.1f units", clamped))
        set_height(dialogue, importing, height);
    name_item(gui, "import/height");
    tip("In its first frame. A player is 56 high.");
    draw_axes(gui, dialogue, importing, space);
    if (importing.has_made_player()) return command_row(gui, {{"import.own_space", "Guess again"}});
    field_name("Offset", name_width);
    if (vec3 offset = importing.recipe.offset;
        ImGui::DragFloat3("##move", &offset.x, 0.1F, -4096, 4096, "%.1f", ImGuiSliderFlags_AlwaysClamp))
        edit_recipe(dialogue, importing, "Move it", [&](md3::Recipe& recipe) { recipe.offset = offset; });
    name_item(gui, "import/move");
    tip("From the model's origin, which the axes on the floor mark: x forward, y left, z up");
    command_row(gui, {{"import.stand", "On origin"}, {"import.floor", "On floor"}, {"import.own_space", "Reset"}});
}

void draw_triangle_slider(Gui& gui, Dialogue& dialogue, Importing& importing, int fewest, int all) {
    const bool has_no_limit = !importing.has_made_player();
    field_name("At most", name_width);
    int most = importing.recipe.triangles > 0 ? static_cast<int>(importing.recipe.triangles) : all;
    if (slider("##budget", most, fewest, all,
               !has_no_limit ? "%d triangles"
               : most >= all ? "all %d"
                             : "%d",
               ImGuiSliderFlags_AlwaysClamp))
        edit_recipe(dialogue, importing, "Change the triangle budget", [&](md3::Recipe& recipe) {
            recipe.triangles = has_no_limit && most == all ? 0 : static_cast<std::size_t>(most);
        });
    name_item(gui, "import/triangles");
    tip("Drag, or Ctrl+click to type");
}

void draw_model_budget(Gui& gui, Dialogue& dialogue, Importing& importing) {
    int all = 0;
    for (const md3::Mesh& mesh : importing.source->meshes) {
        if (!md3::is_left_out(importing.source->skeleton[mesh.node], importing.recipe))
            all += static_cast<int>(mesh.triangles.size());
    }
    if (all < 2) return;
    heading(gui, "Triangles");
    draw_triangle_slider(gui, dialogue, importing, 1, all);
    command_checkbox(gui, "import.levels");
}

void draw_player_budget(Gui& gui, Dialogue& dialogue, Importing& importing) {
    constexpr std::size_t usual_triangles = 5000;
    const std::shared_ptr<const ImportResult> result = importing.result;
    const std::optional<md3::CharacterReport>& character = result->imported.character;
    heading(gui, "Detail");
    field_name("Limit", name_width);
    if (const auto clicked =
            segmented(gui, "budget", std::array{"Memory", "Triangles"}, importing.recipe.triangles > 0 ? 1 : 0))
        edit_recipe(dialogue, importing, "Change the budget",
                    [&](md3::Recipe& recipe) { recipe.triangles = *clicked == 1 ? usual_triangles : 0; });
    if (importing.recipe.triangles > 0) {
        // The cuts add some.
        draw_triangle_slider(
            gui, dialogue, importing, 300,
            static_cast<int>(std::max(
                (character ? character->source_triangles : md3::triangle_count(result->source->meshes)) * 5 / 4,
                usual_triangles)));
    } else {
        field_name("At most", name_width);
        if (float most = importing.recipe.memory.value_or(md3::usual_player_mebibytes);
            slider("##memory", most, static_cast<float>(md3::least_memory), 48, "%.0f MiB"))
            edit_recipe(dialogue, importing, "Change the memory budget", [&](md3::Recipe& recipe) {
                recipe.memory = static_cast<float>(std::clamp<double>(most, md3::least_memory, md3::most_memory));
            });
        name_item(gui, "import/memory");
        tip("The game has 128 MiB for the map and all players, and its own take about 12 each");
    }
    wrapped(fmt::format(
                "It takes {:.1f} MiB in the game{}.", md3::mebibytes_of(md3::memory_cost(result->figure)),
                character ? fmt::format(", and is {:.0f}% like its source", 100 * (1 - character->unlike_share)) : ""),
            colour::dim);
}

/// The value that the result's animation.cfg has for a keyword, or else the one that the game assumes.
std::string keyword_of(const Importing& importing, std::string_view word, const char* usual) {
    const md3::Asset<md3::AnimationConfig>& config = importing.result->figure.config;
    const md3::ConfigKeyword* keyword = config ? md3::find_keyword(*config, word) : nullptr;
    return keyword != nullptr && !keyword->values.empty() ? md3::lower(keyword->values[0].text) : usual;
}

/// The keywords of a player's animation.cfg, and its flag.
void draw_player_choices(Gui& gui, Dialogue& dialogue, Importing& importing) {
    const md3::Recipe& recipe = importing.recipe;
    heading(gui, "In the game");
    field_name("Sex", name_width);
    tip("Whether the game's messages say he, she or it");
    const auto sex = static_cast<std::size_t>(
        std::ranges::find(md3::sex_names,
                          recipe.sex.empty() ? keyword_of(importing, "sex", "m").substr(0, 1) : recipe.sex) -
        md3::sex_names.begin());
    if (const auto clicked = segmented(gui, "sex", std::array{"Male", "Female", "Neither"}, sex))
        edit_recipe(dialogue, importing, "Change the sex",
                    [&](md3::Recipe& edited) { edited.sex = md3::sex_names.at(*clicked); });
    if (value_button(gui, "Footsteps", name_width,
                     recipe.footsteps.empty() ? keyword_of(importing, "footsteps", "normal") : recipe.footsteps,
                     "import/footsteps")) {
        ListQuestion question{"How the footsteps sound"};
        for (const std::string& kind : importing.result->figure.game->footsteps)
            question.items.push_back({kind, [&dialogue, &importing, kind] {
                                          edit_recipe(dialogue, importing, "Change the footsteps",
                                                      [&](md3::Recipe& edited) { edited.footsteps = kind; });
                                      }});
        ask(dialogue, std::move(question));
    }
    field_name("Portrait", name_width);
    if (vec3 offset = recipe.head_offset.value_or(
            importing.result->figure.config ? importing.result->figure.config->head_offset : vec3(0));
        ImGui::DragFloat3("##portrait", &offset.x, 0.02F, -64, 64, "%.1f", ImGuiSliderFlags_AlwaysClamp))
        edit_recipe(dialogue, importing, "Change the head offset",
                    [&](md3::Recipe& edited) { edited.head_offset = offset; });
    name_item(gui, "import/head_offset");
    tip("The head offset, which moves the head in the game's status bar");
    if (importing.character() != nullptr && !importing.is_recovered()) command_checkbox(gui, "import.flag_tag");
}

void draw_choice(Gui& gui, const char* name, const std::string& value, const char* command) {
    if (value_button(gui, name, name_width, value, command)) run(*gui.commands, command);
}

void draw_game(Gui& gui, Dialogue& dialogue, Importing& importing) {
    const md3::Recipe& made = importing.result->recipe;
    constexpr std::array ids{"quake3", "wop", "other"};
    field_name("Game", name_width);
    tip("Whose limits and folders apply. Other is for GZDoom and Quake's ports.");
    const auto current =
        static_cast<std::size_t>(made.game.empty() ? 0 : std::ranges::find(ids, made.game) - ids.begin());
    if (const auto clicked = segmented(gui, "game", std::array{"Quake 3", "Padman", "Other"}, current))
        edit_recipe(dialogue, importing, "Change the game", [&](md3::Recipe& recipe) {
            recipe.game = ids.at(*clicked);
            if (!md3::contains_name(md3::game_of(recipe).footsteps, recipe.footsteps)) recipe.footsteps.clear();
        });
}

void draw_format(Gui& gui, Dialogue& dialogue, Importing& importing) {
    constexpr std::array readers{
        "Every engine reads MD3.",
        "IQM keeps more detail. ioquake3, World of Padman and GZDoom read it, but not the original Quake 3.",
        "MDR keeps more detail, and has detail levels. ioquake3 and World of Padman read it, but not the original "
        "Quake 3."};
    const auto current = static_cast<std::size_t>(
        importing.recipe.format.value_or(md3::format_of_path(importing.result->figure.parts[0].model().lookup.path())));
    field_name("Format", name_width);
    if (const auto clicked = segmented(gui, "format", std::array{"MD3", "IQM", "MDR"}, current))
        edit_recipe(dialogue, importing, "Change the format",
                    [&](md3::Recipe& recipe) { recipe.format = static_cast<md3::ModelFormat>(*clicked); });
    wrapped(readers.at(current), colour::dim);
}

void draw_output(Gui& gui, Dialogue& dialogue, Importing& importing) {
    const md3::Recipe& made = importing.result->recipe;
    heading(gui, "Output");
    draw_choice(gui, made.player.empty() ? "Model" : "Player",
                made.player.empty() ? importing.result->imported.outfit.model.name : made.player, "import.name");
    draw_choice(gui, "Folder",
                importing.recipe.folder.empty() ? "Choose a game folder…" : md3::utf8_of(importing.recipe.folder),
                "import.write_to");
    if (!importing.is_recovered()) draw_game(gui, dialogue, importing);
    draw_format(gui, dialogue, importing);
    command_checkbox(gui, "import.follow");
    if (importing.recipe.writes_on_change && !has_written_there(importing))
        wrapped("That starts once you have written it.", colour::warning);
}

void draw_shape_choices(Gui& gui, Dialogue& dialogue, Importing& importing) {
    field_name("Makes", name_width);
    command_choice(gui, "makes", {"Player", "Model", "Head", "Weapon"},
                   {"import.as_player", "import.as_model", "import.as_head", "import.as_weapon"});
    if (!importing.why_no_biped.empty() && importing.character() == nullptr && !importing.recipe.is_weapon) {
        wrapped(fmt::format("It did not become a player on two legs, since {}.", importing.why_no_biped), colour::dim);
        name_item(gui, "import/why_no_biped");
    }
    ImGui::Spacing();
    draw_size(gui, dialogue, importing);
    ImGui::Spacing();
    (importing.has_made_player() ? draw_player_budget : draw_model_budget)(gui, dialogue, importing);
    ImGui::Spacing();
}

}  // namespace

void draw_model_panel(Gui& gui, Dialogue& dialogue, Importing& importing) {
    // A player that is animated keeps its meshes.
    if (!importing.is_recovered()) draw_shape_choices(gui, dialogue, importing);
    draw_output(gui, dialogue, importing);
    if (!importing.result->figure.player) return;
    ImGui::Spacing();
    draw_player_choices(gui, dialogue, importing);
}

}  // namespace ui
