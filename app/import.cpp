#include "app/folder_saving.h"
#include "app/icon_drawer.h"
#include "app/import_report.h"
#include "app/recipe_options.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/character/biped.h"
#include "md3/compile/compile.h"
#include "md3/compile/reanimated_player.h"
#include "md3/core/game_path.h"
#include "md3/edit/skins.h"
#include "md3/export/import_icons.h"
#include "md3/export/import_output.h"
#include "md3/export/rigged_export.h"
#include "md3/files/archive.h"
#include "md3/files/consent.h"
#include "md3/format/file_kind.h"
#include "md3/import/choices.h"
#include "md3/import/image_search.h"
#include "md3/import/player_source.h"
#include "md3/import/source_file.h"

namespace app {
namespace {

using md3::Recipe;

enum class ImportTarget { game_folder, pk3, rigged_gltf };

struct ImportArguments {
    md3::fs::path path;
    md3::fs::path output;
    md3::fs::path recipe_output;
    md3::View view;
    RecipeChanges changes;
    std::vector<std::string> clips;
    std::string row;
    std::string model;
    std::string weapon;
    md3::Overwrite overwrite = md3::Overwrite::own;
    bool allows_outside = false;
    bool as_json = false;

    [[nodiscard]] ImportTarget target() const {
        const std::string extension = md3::extension_of(md3::utf8_of(output));
        return extension == "pk3"   ? ImportTarget::pk3
               : extension == "glb" ? ImportTarget::rigged_gltf
                                    : ImportTarget::game_folder;
    }
};

std::vector<Option> import_options(ImportArguments& given) {
    using Text = const std::string&;
    std::vector<Option> options{
        path_option("FILE", "FILE",
                    fmt::format("A model as {}; a zip or a folder that holds one; a .recipe; or a player's folder or "
                                "an animated MD3, whose skeleton is then recovered",
                                md3::source_format_titles()),
                    given.path),
        path_option("-o,--output", "GAME[/models/….md3]",
                    "The MD3 to write, the game folder, or a .pk3; or a .glb of a rigged player", given.output),
        {"--weapon", "NAME", "Makes a whole weapon, with its hand, its flash and any barrel",
         [&](Text text) { md3::require_plain_name(given.weapon = text); }},
        text_option("--model", "NAME", "The player to animate, if FILE is a game folder or a pk3", given.model),
        text_option("--row", "NAME", "With -o FILE.glb: that row alone, as a clip for --clips", given.row),
        {"--clip", "NAME", "A clip to take, in order; repeatable. By default, all that fit in 1,024 frames",
         [&](Text text) { given.clips.push_back(text); }, true}};
    std::ranges::move(recipe_options(given.changes), std::back_inserter(options));
    options.insert(
        options.end(),
        {scene_option("--game", given.view), scene_option("--base", given.view),
         path_option("--save-recipe", "FILE.recipe", "Also saves these choices", given.recipe_output),
         flag("--allow-outside", "Takes the images that the file names outside its own folders, now and from now on",
              given.allows_outside),
         force_option(given.overwrite), flag("--json", "Prints what was decided and written", given.as_json)});
    return options;
}

std::vector<md3::fs::path> files_read_for(const Recipe& recipe) {
    std::vector<md3::fs::path> files = recipe.clip_files;
    files.push_back(recipe.source);
    return files;
}

/// Returns the game folder. `output` is that, or an MD3 in it, which then becomes what the recipe makes.
md3::fs::path take_output(Recipe& recipe, const md3::fs::path& output, bool names_player) {
    md3::fs::path folder = output.empty() ? output : md3::tidy_path(output);
    if (md3::is_model_path(md3::utf8_of(output))) {
        if (names_player) md3::fail("a player has several files: name a game folder with -o");
        std::tie(folder, recipe.model) = md3::game_folder_and_path(output);
        recipe.player.clear();
        if (const md3::ModelFormat named = md3::format_of_path(recipe.model); named != md3::ModelFormat::md3) {
            recipe.format = named;
            recipe.model = md3::with_extension(recipe.model, "md3");
        }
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

/// The choices of the options alone.
Recipe typed_in(const ImportArguments& given) {
    Recipe typed;
    for (const auto& change : given.changes) change(typed);
    return typed;
}

/// A model's own way to an image elsewhere is done without. A recipe's was somebody's choice, so it stops the import.
void settle_outside_images(const md3::SourceModel& source, const Recipe& recipe, bool is_allowed) {
    md3::WatchList watch;
    for (const md3::ImagePlace& place : md3::find_image_places(source, recipe, watch)) {
        if (place.withheld.empty()) continue;
        if (is_allowed) {
            md3::give_consent(recipe.source, place.withheld);
        } else if (recipe.images.contains(place.name)) {
            md3::fail("{} takes {}, which lies outside its own folders. If that is meant, give --allow-outside once",
                      md3::utf8_of(recipe.file), md3::utf8_of(place.withheld));
        }
    }
}

/// The saved recipe under the options. It also checks the outputs' places.
Recipe recipe_of(const ImportArguments& given, const Recipe& saved) {
    Recipe recipe = saved;
    for (const auto& change : given.changes) change(recipe);
    for (const auto& [name, file] : typed_in(given).images) md3::give_consent(recipe.source, file);
    for (const md3::fs::path& base : given.view.request.roots.bases) {
        if (std::ranges::count(recipe.bases, md3::tidy_path(base)) == 0) recipe.bases.push_back(md3::tidy_path(base));
    }
    if (!given.clips.empty()) recipe.clips = given.clips;
    if (!given.view.request.outfit.game.empty()) recipe.game = given.view.request.outfit.game;
    if (!given.weapon.empty()) {
        if (recipe.player != saved.player) md3::fail("it can be a player or a weapon, not both");
        recipe.player.clear();
        recipe.is_weapon = true;
        recipe.model = fmt::format("{0}/{1}/{1}.md3", md3::game_of(recipe).weapons_folder, given.weapon);
    }
    if (!given.row.empty() && given.target() != ImportTarget::rigged_gltf)
        md3::fail("--row writes a clip: name it with -o FILE.glb");
    if (given.target() == ImportTarget::game_folder) {
        recipe.folder = take_output(recipe, given.output, recipe.player != saved.player);
        md3::give_consent(recipe.source, recipe.folder);
    } else {
        md3::require_output(given.output, files_read_for(recipe));
    }
    if (!given.recipe_output.empty()) md3::require_output(given.recipe_output, std::array{recipe.source}, "recipe");
    return recipe;
}

/// A name that md3lab makes up is one that no other source has in the game folder. One that the user chose stays.
Recipe with_output_named(const Recipe& recipe, const md3::SourceModel& source, ImportTarget target) {
    Recipe named = md3::with_usual_output(recipe, source);
    const md3::fs::path other = target == ImportTarget::game_folder ? md3::other_source_in_folder(named) : "";
    if (other.empty()) return named;
    const bool is_chosen = !recipe.player.empty() || !recipe.model.empty();
    tell(fmt::format("{} was made of {}, {}", named.player.empty() ? named.model : named.player, md3::utf8_of(other),
                     is_chosen ? "and this takes its place" : "so this one gets a number"));
    return is_chosen ? named : md3::with_free_name(named);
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
                                   md3::load_sources(recipe.clip_files, watch, progress, recipe.bases));
    } catch (const md3::NoBiped& error) {
        md3::fail(
            "{0}. Without --player, -o GAME/models/{1}/{1}.md3 makes one MD3 of it, and -o "
            "GAME/models/players/heads/{1}/{1}.md3 a head",
            error.what(), recipe.player);
    }
}

ImportOutcome write_outputs(const ImportArguments& given, const md3::SourceModel& source, const Recipe& recipe,
                            md3::Imported& imported) {
    if (given.target() == ImportTarget::rigged_gltf) {
        md3::WatchList watch;
        md3::write_output(given.output,
                          given.row.empty() ? md3::write_rigged_glb(imported, source, watch)
                                            : md3::write_row_glb(imported, given.row),
                          given.overwrite);
        return {md3::tidy_path(given.output)};
    }
    const bool replaces_paint =
        given.target() == ImportTarget::game_folder && given.overwrite == md3::Overwrite::anything;
    md3::draw_icons(imported, icon_drawer(), md3::repainted_images(imported, replaces_paint ? Recipe() : recipe));
    if (given.target() == ImportTarget::pk3) {
        const md3::ImportPack pack = md3::pack_of(imported, recipe);
        md3::write_output(given.output, md3::write_archive(pack.files), given.overwrite);
        for (const std::string& remark : pack.remarks) tell(remark);
        return {md3::tidy_path(given.output), pack.files, {}, md3::check_import(pack.files, imported)};
    }
    const md3::FolderPlan plan = save_and_tell(md3::folder_output_of(imported, recipe), given.overwrite);
    // A changed skin may name images that only the folder has.
    return {recipe.folder, plan.files, plan.kept,
            md3::check_import(plan.files, imported, plan.kept.empty() ? "" : recipe.folder)};
}

md3::fs::path player_named_by(const ImportArguments& given) {
    if (md3::disk_state(given.path).kind == md3::DiskKind::nothing)
        md3::fail("{}: there is no such file or folder", md3::utf8_of(given.path));
    if (given.model.find_first_of("/\\") != std::string::npos || given.model.starts_with('.'))
        md3::fail("--model takes a player's name alone, since all of its skins are kept");
    return md3::player_source_path(given.path, given.model);
}

ExitStatus write_skeleton_of_model(const ImportArguments& given) {
    if (given.target() != ImportTarget::rigged_gltf)
        md3::fail(
            "{} is an MD3 already. With -o FILE.glb it gets a skeleton, and export writes it as an IQM or an MDR; to "
            "animate a player, name its folder",
            md3::utf8_of(given.path));
    md3::require_output(given.output, std::array{given.path});
    md3::Cache cache;
    md3::Progress progress;
    const auto loaded =
        md3::load_scene({.roots = {given.path, given.view.request.roots.bases},
                         .outfit = {.model = {md3::ModelRef::Kind::on_disk, md3::utf8_of(md3::tidy_path(given.path))}}},
                        cache);
    md3::write_output(
        given.output,
        md3::naming(md3::utf8_of(given.path), [&] { return md3::write_recovered_glb(loaded->main_figure, progress); }),
        given.overwrite);
    return exit_done;
}

}  // namespace

ExitStatus run_import(const Parse& parse) {
    ImportArguments given;
    parse(import_options(given));
    if (given.path.empty()) md3::fail("name what to import: md3lab import FILE -o GAME/models/NAME.md3");
    if (md3::extension_of(md3::utf8_of(given.path)) == "md3") return write_skeleton_of_model(given);
    const Recipe saved = md3::recipe_at(given.model.empty() ? given.path : player_named_by(given));
    Recipe recipe = recipe_of(given, saved);

    md3::WatchList watch;
    md3::Progress progress;
    const md3::SourceModel source = md3::load_source(recipe.source, watch, progress, recipe.bases);
    require_known_names(source, saved, recipe);
    settle_outside_images(source, recipe, given.allows_outside);
    recipe = with_output_named(recipe, source, given.target());
    if (given.target() == ImportTarget::pk3)
        md3::require_apart_from_source(source, recipe, md3::tidy_path(given.output).parent_path());
    if (recipe.player.empty() && recipe.clip_files != saved.clip_files)
        md3::fail("--clips is for a player: name one with --player NAME");

    const md3::Bytes recipe_text = md3::write_recipe(recipe, md3::tidy_path(given.recipe_output).parent_path());
    md3::FileToSave recipe_file{given.recipe_output, recipe_text};
    // Saved over the recipe that was read, it loses nothing but comments, so without any it is a plain edit.
    const md3::Bytes as_read = md3::is_same_file(given.recipe_output, given.path) ? md3::read_file(given.path) : "";
    if (!as_read.empty() && as_read.find('#') == md3::Bytes::npos) recipe_file.must_hold = as_read;
    if (!given.recipe_output.empty()) md3::require_replaceable(recipe_file, given.overwrite);

    md3::Imported imported = compile_or_advise(source, recipe, watch, progress);
    if (recipe.player.empty() && !md3::starts_ignoring_case(recipe.model, "models/"))
        imported.warn(
            "it lies in no folder called models, so the game finds its images only if this is the game folder itself");
    const ImportOutcome outcome = write_outputs(given, source, recipe, imported);
    if (recipe_file.must_hold) {
        md3::save_outputs({&recipe_file, 1}, given.overwrite);
    } else if (!given.recipe_output.empty()) {
        md3::write_output(given.recipe_output, recipe_text, given.overwrite, "recipe");
    }
    tell_of_import(imported, outcome, given.as_json);
    return exit_done;
}

}  // namespace app
