#include "app/command_line.h"
#include "app/icon_drawer.h"
#include "app/import_file.h"
#include "app/scene_options.h"
#include "md3/character/biped.h"
#include "md3/compile/output_kind.h"
#include "md3/compile/rigged_export.h"
#include "md3/compile/weapon.h"
#include "md3/core/game_path.h"
#include "md3/edit/heads.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/files/archive.h"
#include "md3/files/output.h"
#include "md3/format/file_kind.h"
#include "md3/format/json.h"
#include "md3/import/choices.h"
#include "md3/import/names.h"
#include "md3/import/source_file.h"
#include "md3/import/writing.h"

namespace app {
namespace {

using Text = const std::string&;
using md3::Json;
using md3::Recipe;

/// Options change a recipe that is read only once they all are.
using Changes = std::vector<std::function<void(Recipe&)>>;

md3::Direction parse_direction(Text text) {
    return static_cast<md3::Direction>(
        parse_choice(text.size() == 1 ? '+' + text : text, md3::direction_names, "direction"));
}

void take_tag(Recipe& recipe, Text text) {
    const std::size_t equals = text.rfind('=');
    const std::string node = text.substr(0, equals);
    const std::string name = equals != std::string::npos ? text.substr(equals + 1) : md3::suggested_tag_name(node);
    if (!name.empty()) md3::require_stored_name(name);
    recipe.tags[node] = name;
}

void take_image(Recipe& recipe, Text text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) md3::fail("expected NAME=FILE, not '{}'", text);
    recipe.images[text.substr(0, equals)] = md3::tidy_path(md3::parse_path(text.substr(equals + 1)));
}

void take_clip_file(Recipe& recipe, Text text) {
    const md3::fs::path file = md3::tidy_path(md3::parse_path(text));
    if (std::ranges::count(recipe.clip_files, file) == 0) recipe.clip_files.push_back(file);
}

std::vector<Option> recipe_options(Changes& changes) {
    const auto option = [&](const char* name, const char* value, const char* help, void (*change)(Recipe&, Text),
                            bool repeatable = false) {
        return Option{name, value, help,
                      [&changes, change](Text text) {
                          Recipe tried;
                          change(tried, text);
                          changes.emplace_back([change, text](Recipe& recipe) { change(recipe, text); });
                      },
                      repeatable};
    };
    return {
        option("--scale", "S", "Game units for each of the file's; by default 32 a metre, or a player's height",
               [](Recipe& r, Text text) { r.scale = parse_number(text, md3::least_scale, md3::most_scale); }),
        option("--up", "AXIS", "The file's up, such as +z, where it says otherwise",
               [](Recipe& r, Text text) { r.up = parse_direction(text); }),
        option("--front", "AXIS", "The way that it faces, such as --front=-y",
               [](Recipe& r, Text text) { r.front = parse_direction(text); }),
        option("--move", "X,Y,Z", "In game units, after the scale",
               [](Recipe& r, Text text) { r.offset = parse_vector(text); }),
        option("--still", "", "Takes the rest pose, and no clip",
               [](Recipe& r, Text text) {
                   if (md3::parse_flag(text)) r.clips = std::vector<std::string>();
               }),
        option("--fps", "N", "Frames a second; by default 15",
               [](Recipe& r, Text text) {
                   r.fps = static_cast<float>(parse_number(text, md3::least_fps, md3::most_fps));
               }),
        option(
            "--leave-out", "MESH", "Leaves out a mesh; repeatable",
            [](Recipe& r, Text text) { r.left_out.insert(text); }, true),
        option("--tag", "NODE[=NAME]", "Makes a node or joint a tag, as those called tag_* are; repeatable", take_tag,
               true),
        option("--triangles", "N", "Simplifies to at most so many; a player by default to 5,000",
               [](Recipe& r, Text text) {
                   r.triangles = static_cast<std::size_t>(parse_whole(text, 1, md3::limit::source_triangles));
               }),
        option("--detail-levels", "", "Also writes two coarser detail levels",
               [](Recipe& r, Text text) { r.detail_levels = md3::parse_flag(text); }),
        option("--image", "NAME=FILE", "Takes that file for one of the source's images; repeatable", take_image, true),
        option("--player", "NAME", "Makes a whole player of a rigged character, or of md3lab's own export of one",
               [](Recipe& r, Text text) { md3::require_plain_name(r.player = text); }),
        option("--clips", "FILE", "For a player: more clips, from any skeleton; repeatable", take_clip_file, true),
        option(
            "--keep", "MESH", "For a player: keeps a mesh that it holds, such as a shield; repeatable",
            [](Recipe& r, Text text) { r.kept.insert(text); }, true),
    };
}

bool is_pk3_name(const md3::fs::path& path) {
    return md3::extension_of(md3::utf8_of(path)) == "pk3";
}

std::vector<md3::fs::path> files_read_for(const Recipe& recipe) {
    std::vector<md3::fs::path> files = recipe.clip_files;
    files.push_back(recipe.source);
    return files;
}

/// Returns the game folder. `output` is that, or the MD3 in it.
md3::fs::path take_output(Recipe& recipe, const md3::fs::path& output, bool names_player) {
    md3::fs::path folder = output.empty() ? output : md3::tidy_path(output);
    if (md3::extension_of(md3::utf8_of(output)) == "md3") {
        if (names_player) md3::fail("a player has several files: name a game folder with -o");
        std::tie(folder, recipe.model) = md3::game_folder_and_path(output);
        recipe.player.clear();
        md3::require_model_path(recipe.model);
        if (md3::disk_state(output).kind != md3::DiskKind::nothing) md3::require_output(output);
    } else if (output.empty()) {
        md3::fail("name where it goes: -o GAME/models/NAME.md3, or a game folder");
    } else if (const md3::FileKind* kind = md3::kind_by_name(md3::utf8_of(output));
               kind != nullptr && md3::disk_state(output).kind != md3::DiskKind::folder) {
        md3::fail("{} is a name for {}. Name an .md3, a game folder or a .pk3", md3::utf8_of(output), kind->title);
    }
    md3::require_output_folder(folder);
    return folder;
}

/// A recipe may name what is gone for now, but a name that was just typed is a slip.
void require_known_names(const md3::SourceModel& source, const Recipe& saved, const Recipe& recipe) {
    const std::vector<md3::UnknownName> excused = md3::unknown_names(source, saved);
    for (const md3::UnknownName& unknown : md3::unknown_names(source, recipe)) {
        if (std::ranges::count(excused, unknown.name, &md3::UnknownName::name) == 0)
            md3::fail_unknown(unknown.kind, unknown.name, unknown.known);
    }
}

md3::Imported compile_or_advise(const md3::SourceModel& source, const Recipe& recipe, md3::WatchList& watch,
                                md3::Progress& progress) {
    try {
        return md3::compile_import(source, recipe, watch, progress,
                                   md3::load_sources(recipe.clip_files, watch, progress));
    } catch (const md3::NoBiped& error) {
        md3::fail(
            "{0}. Without --player, -o GAME/models/{1}/{1}.md3 makes one MD3 of it, and -o "
            "GAME/models/players/heads/{1}/{1}.md3 a head",
            error.what(), recipe.player);
    }
}

void write_into_folder(md3::Imported& imported, const md3::fs::path& folder) {
    md3::replace_leftovers(imported, folder);
    const std::size_t replaced = md3::files_replaced_by(imported, folder);
    const md3::fs::path backup = md3::save_imported(imported, folder);
    if (replaced > 0)
        tell(fmt::format("replaced {}, which {} holds", md3::counted(replaced, "file"), md3::utf8_of(backup)));
}

Json report_of(const md3::CharacterReport& character) {
    Json json{{"joints", Json::object()},
              {"waist", md3::json_of(character.waist_z)},
              {"neck", md3::json_of(character.neck_z)},
              {"props", character.props},
              {"rows", Json::array()}};
    for (const md3::Bone bone : md3::motion::all_bones) {
        if (const auto node = character.bones[bone])
            json["joints"][std::string(name_of(bone))] = character.joints[*node].name;
    }
    for (const md3::RowReport& row : character.rows)
        json["rows"].push_back({{"name", row.name},
                                {"origin", md3::row_origin_names[static_cast<std::size_t>(row.origin)]},
                                {"clip", row.clip},
                                {"from", md3::json_of(row.span.from)},
                                {"to", md3::json_of(row.span.to)},
                                {"reversed", row.is_reversed},
                                {"count", row.frames},
                                {"fps", md3::json_of(row.rate)}});
    return json;
}

Json report_of(const md3::Imported& imported, const md3::fs::path& folder) {
    Json json{{"folder", md3::utf8_of(folder)},
              {"model", imported.outfit.model.name},
              {"scale", md3::json_of(imported.space.scale)},
              {"up", md3::direction_names[static_cast<std::size_t>(imported.space.up)]},
              {"front", md3::direction_names[static_cast<std::size_t>(imported.space.front)]},
              {"clips", Json::array()},
              {"models", Json::object()},
              {"files", Json::array()},
              {"missing_images", imported.missing_images},
              {"warnings", imported.warnings}};
    if (imported.character) json["character"] = report_of(*imported.character);
    for (const md3::Animation& clip : imported.clips)
        json["clips"].push_back(
            {{"name", clip.name}, {"first", clip.first}, {"count", clip.count}, {"fps", md3::json_of(clip.fps)}});
    for (const auto& [path, bytes] : imported.files) {
        json["files"].push_back(path);
        if (md3::extension_of(path) != "md3") continue;
        const md3::Model model = md3::read_model(bytes);
        json["models"][path] = {{"frames", model.frame_count()},
                                {"surfaces", model.surfaces.size()},
                                {"triangles", md3::triangle_count(model)},
                                {"tags", md3::tag_names(model)}};
    }
    return json;
}

void tell_of_result(const md3::Imported& imported, const md3::fs::path& folder, bool as_json) {
    for (const std::string& warning : imported.warnings) tell("warning: " + warning);
    if (as_json) return fmt::print("{}", md3::json_text(report_of(imported, folder)));
    for (const auto& [path, bytes] : imported.files) fmt::print("{}\n", md3::printable(path));
    if (!imported.outfit.model.is_md3() && !imported.files.empty())
        tell(fmt::format("in the game, type: model {}. {}", imported.outfit.model.name,
                         is_pk3_name(folder) ? "Put the pk3 beside the game's own." : md3::pure_server_advice));
}

}  // namespace

ExitStatus run_import(const Parse& parse) {
    md3::fs::path path;
    md3::fs::path output;
    md3::fs::path recipe_output;
    md3::View view;
    Changes changes;
    std::vector<std::string> clips;
    std::string row;
    std::string weapon;
    bool as_json = false;
    md3::Overwrite overwrite = md3::Overwrite::own;
    std::vector<Option> options{
        path_option("FILE", "FILE", fmt::format("A model as {}; or a .recipe", md3::source_format_titles()), path),
        path_option("-o,--output", "GAME[/models/….md3]",
                    "The MD3 to write, the game folder, or a .pk3; or a .glb of a rigged player", output),
        {"--weapon", "NAME", "Makes a whole weapon, with its hand, its flash and any barrel",
         [&](Text text) { md3::require_plain_name(weapon = text); }},
        {"--row", "NAME", "With -o FILE.glb: that row alone, as a clip for --clips", [&](Text text) { row = text; }},
        {"--clip", "NAME", "A clip to take, in order; repeatable. By default, all that fit in 1,024 frames",
         [&](Text text) { clips.push_back(text); }, true}};
    std::ranges::move(recipe_options(changes), std::back_inserter(options));
    options.insert(options.end(),
                   {scene_option("--game", view),
                    path_option("--save-recipe", "FILE.recipe", "Also saves these choices", recipe_output),
                    force_option(overwrite), flag("--json", "Prints what was decided and written", as_json)});
    parse(std::move(options));
    if (path.empty()) md3::fail("name what to import: md3lab import FILE -o GAME/models/NAME.md3");

    const Recipe saved = md3::recipe_at(path);
    Recipe recipe = saved;
    for (const auto& change : changes) change(recipe);
    if (!clips.empty()) recipe.clips = clips;
    if (!view.request.outfit.game.empty()) recipe.game = view.request.outfit.game;
    if (!weapon.empty()) {
        if (recipe.player != saved.player) md3::fail("it can be a player or a weapon, not both");
        recipe.player.clear();
        recipe.is_weapon = true;
        recipe.model = fmt::format("{0}/{1}/{1}.md3", md3::game_of(recipe).weapons_folder, weapon);
    }
    const bool packs = is_pk3_name(output);
    const bool exports = md3::extension_of(md3::utf8_of(output)) == "glb";
    if (!row.empty() && !exports) md3::fail("--row writes a clip: name it with -o FILE.glb");
    if (packs || exports) md3::require_output(output, files_read_for(recipe));
    if (!packs && !exports) recipe.folder = take_output(recipe, output, recipe.player != saved.player);
    if (!recipe_output.empty()) md3::require_output(recipe_output, std::array{recipe.source}, "recipe");

    md3::WatchList watch;
    md3::Progress progress;
    const md3::SourceModel source = md3::load_source(recipe.source, watch, progress);
    require_known_names(source, saved, recipe);
    recipe = md3::with_usual_output(recipe, source);
    if (!weapon.empty() && !recipe.scale && recipe.offset == md3::vec3(0)) md3::fit_in_hand(recipe, source);
    if (recipe.player.empty() && recipe.clip_files != saved.clip_files)
        md3::fail("--clips is for a player: name one with --player NAME");
    md3::Imported imported = compile_or_advise(source, recipe, watch, progress);
    if (recipe.player.empty() && !md3::starts_ignoring_case(recipe.model, "models/"))
        imported.warn(
            "it lies in no folder called models, so the game finds its images only if this is the game folder itself");
    if (exports) {
        md3::write_output(output,
                          row.empty() ? md3::write_rigged_glb(imported, watch) : md3::write_row_glb(imported, row),
                          overwrite);
        imported.files.clear();
    } else {
        md3::draw_icons(imported, icon_drawer());
        packs ? md3::write_output(output, md3::write_archive(imported.files), overwrite)
              : write_into_folder(imported, recipe.folder);
    }
    if (!recipe_output.empty())
        md3::write_output(recipe_output, md3::write_recipe(recipe, md3::tidy_path(recipe_output).parent_path()),
                          overwrite, "recipe");
    tell_of_result(imported, packs || exports ? md3::tidy_path(output) : recipe.folder, as_json);
    return exit_done;
}

}  // namespace app
