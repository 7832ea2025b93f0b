#include "md3/compile/compile.h"

#include "md3/compile/character_player.h"
#include "md3/compile/creature_player.h"
#include "md3/compile/model_formats.h"
#include "md3/compile/player_table.h"
#include "md3/compile/reanimated_player.h"
#include "md3/compile/returned_player.h"
#include "md3/compile/single_model.h"
#include "md3/compile/weapon.h"
#include "md3/content/game_file.h"
#include "md3/core/game_path.h"
#include "md3/edit/draft.h"
#include "md3/import/choices.h"
#include "md3/rigging/biped_finding.h"

namespace md3 {
namespace {

void make_biped_or_creature(Compilation& work) {
    try {
        make_character_player(work);
    } catch (const NoBiped& error) {
        if (!can_be_creature(work.source)) throw;
        make_creature_player(work, error.what());
    }
}

void compile(Compilation& work) {
    Imported& imported = work.imported = {.outfit = {.game = work.recipe.game},
                                          .space = space_of(work.source, work.recipe),
                                          .drawn_from = {work.recipe.source}};
    for (const std::string& warning : work.source.warnings) imported.warn(warning);
    for (const UnknownName& unknown : unknown_names(work.source, work.recipe))
        imported.warn(
            fmt::format("the recipe names the {} '{}', which the source does not have", unknown.kind, unknown.name));
    if (work.source.recovered && !work.recipe.player.empty()) return make_reanimated_player(work);
    if (work.recipe.player.empty()) return work.recipe.is_weapon ? make_weapon(work) : make_single_model(work);
    const std::optional<OwnExport> own = find_own_export(work.source);
    own && own->is_player() ? make_returned_player(work, *own) : make_biped_or_creature(work);
    if (const auto config = imported.files.find(path_in(player_folder(work), "animation.cfg"));
        config != imported.files.end())
        config->second = with_keywords(config->second, work.recipe, work.game);
}

}  // namespace

Game game_of(const Recipe& recipe) {
    if (disk_path(recipe.game).is_absolute()) return load_game(disk_path(recipe.game));
    return recipe.game.empty() ? *built_in_games().front() : *game_named(built_in_games(), recipe.game);
}

Imported compile_import(const SourceModel& source, const Recipe& recipe, WatchList& watch, Progress& progress,
                        std::span<const SourceModel> clip_files, const Imported* earlier) {
    try {
        Recipe whole = with_usual_output(recipe, source);
        fit_in_hand(whole, source);
        Compilation work{source, clip_files, whole, game_of(whole), watch, progress, earlier};
        compile(work);
        convert_models(work);
        return std::move(work.imported);
    } catch (const TooLarge& error) {
        throw TooLarge(fmt::format("{}: {}", utf8_of(recipe.source), error.what()), error.fitting_scale);
    } catch (const NoBiped& error) {
        throw NoBiped(fmt::format("{}: {}", utf8_of(recipe.source), error.what()));
    } catch (const Error& error) {
        fail("{}: {}", utf8_of(recipe.source), error.what());
    }
}

Bounds bounds_at_rest(const SourceModel& source, const Recipe& recipe, const mat4& source_to_game) {
    const Pose rest = pose_skeleton(source.skeleton, {});
    Bounds bounds;
    for (const Mesh& mesh : source.meshes) {
        if (is_left_out(source.skeleton[mesh.node], recipe)) continue;
        for (const vec3& position : shape_mesh(mesh, rest, source_to_game).positions) bounds.add(position);
    }
    return bounds;
}

float scale_for_viewing(const SourceModel& source, const Recipe& recipe, const TooLarge& error) {
    const Bounds bounds = bounds_at_rest(source, recipe, mat4(1));
    const float scale = std::min(player_height / std::max({bounds.size().x, bounds.size().y, bounds.size().z, 1e-6F}),
                                 error.fitting_scale);
    return std::max(leading_float(fmt::format("{:.2g}", scale)), static_cast<float>(least_scale));
}

std::shared_ptr<const Source> source_of(const std::map<std::string, Bytes>& files) {
    UnsavedFiles unsaved;
    for (const auto& [path, bytes] : files)
        unsaved[lower(path)] = {
            .path = path, .bytes = std::make_shared<const Bytes>(bytes), .revision = std::hash<Bytes>()(bytes)};
    return source_in_memory("the import", std::move(unsaved));
}

}  // namespace md3
