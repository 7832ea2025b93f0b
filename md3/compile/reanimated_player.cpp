#include "md3/compile/reanimated_player.h"

#include "md3/character/chains.h"
#include "md3/character/posing.h"
#include "md3/character/row_fitting.h"
#include "md3/compile/changed_player.h"
#include "md3/compile/character_steps.h"
#include "md3/compile/character_work.h"
#include "md3/content/bot_entry.h"
#include "md3/core/game_path.h"
#include "md3/edit/new_player.h"
#include "md3/edit/table.h"
#include "md3/files/consent.h"
#include "md3/import/choices.h"
#include "md3/recovering/recovered_biped.h"

namespace md3 {
namespace {

void refuse_what_does_not_apply(const Recipe& recipe) {
    const Recipe usual;
    const auto meshes = [](const Recipe& one) {
        return std::tie(one.scale, one.up, one.front, one.offset, one.triangles, one.memory, one.waist, one.neck,
                        one.left_out, one.images, one.has_flag_tag, one.shape);
    };
    if (meshes(recipe) != meshes(usual))
        fail(
            "a player that is animated keeps its meshes, images and tags, so its size, cuts and budget cannot be "
            "chosen here");
}

void warn_of_missing_limbs(Imported& imported, const CharacterWork& work) {
    const Biped& biped = *work.biped;
    for (const MadeRow& row : work.rows) {
        const Channel channel = channel_of_row(row.report.name);
        if (row.frames.empty() || row.report.origin == RowOrigin::original || row.report.origin == RowOrigin::still)
            continue;
        if (channel != Channel::torso && biped.skeleton[*biped.joints[Bone::left_thigh]].branch_area == 0)
            imported.warn(fmt::format("no legs were found in lower.md3, so {} moves only the hips", row.report.name));
        if (channel != Channel::legs && biped.skeleton[*biped.joints[Bone::left_arm]].branch_area == 0)
            imported.warn(fmt::format("no arms were found in upper.md3, so {} does not move them", row.report.name));
    }
}

void set_keywords(Editor& editor, const Figure& figure, const Recipe& recipe) {
    if (!recipe.footsteps.empty() && !contains_name(figure.game->footsteps, recipe.footsteps))
        fail_unknown("kind of footsteps", recipe.footsteps, figure.game->footsteps);
    if (!recipe.sex.empty()) set_keyword(editor, figure, "sex", std::vector{recipe.sex});
    if (!recipe.footsteps.empty()) set_keyword(editor, figure, "footsteps", std::vector{recipe.footsteps});
    if (const std::optional<vec3>& offset = recipe.head_offset)
        set_keyword(editor, figure, "headoffset", split(fmt::format("{} {} {}", offset->x, offset->y, offset->z), ' '));
}

std::map<std::string, Bytes> files_written_by(const Editor& editor) {
    std::map<std::string, Bytes> files;
    for (const auto& [key, file] : editor.written()) {
        const SharedBytes& bytes = file.second;
        if (bytes) files[file.first] = *bytes;
    }
    return files;
}

void copy_under_new_name(Editor& editor, const Compilation& work, const RecoveredPlayer& player) {
    const LoadedScene& loaded = *player.loaded;
    require_apart_from_source(work.source, work.recipe, work.recipe.folder);
    const std::string name(file_name_of(player_folder(work)));
    Cache cache;
    Loader loader(loaded.content, cache, {.pixels = false});
    copy_player(editor, loader, loaded.catalogue, player.figure(),
                {name, player.figure().game, fmt::format("scripts/{}.shader", name)});
    if (!work.game.bot_personality.empty())
        editor.write(bot_path(work.recipe.player),
                     fmt::format("{}{}", import_mark,
                                 bot_entry(work.recipe.player,
                                           work.recipe.player + '/' + player.figure().outfit.model.skin, work.game)));
}

}  // namespace

void make_reanimated_player(Compilation& work) {
    const RecoveredPlayer& player = *work.source.recovered;
    const Figure& figure = player.figure();
    Imported& imported = work.imported;
    refuse_what_does_not_apply(work.recipe);
    if (work.game.id != figure.game->id)
        fail("it is a player for {}, and stays one when it is animated", figure.game->title);

    Biped biped = recovered_biped(work.source, player, biped_hints(work.source, work.recipe));
    // A vertex stays in the model that has it.
    std::map<std::string, LooseChoice> loose = work.recipe.animation.loose;
    for (auto& [joint, choice] : loose) {
        const std::optional<std::size_t> node = find_joint(biped, joint);
        choice.half = node && motion::is_in_legs(biped.bones[*node]) ? BodyHalf::legs : BodyHalf::torso;
    }
    biped.chains = find_chains(biped, loose);
    const auto now = std::make_shared<CharacterWork>(
        CharacterWork{.recovered = work.source.recovered, .biped = std::make_shared<const Biped>(std::move(biped))});
    const std::vector<UsableClip>& clips = now->clips = clips_for(*now->biped, work);
    now->originals = original_rows(work.source, player, *now->biped);
    now->rows = make_rows(*now->biped, clips, work.recipe.animation, work.game, imported.warnings, now->originals);
    warn_of_missing_limbs(imported, *now);

    const UnsavedFiles none;
    Editor editor(player.loaded->content.search, none);
    write_changed_rows(editor, player, now->rows);
    set_keywords(editor, figure, work.recipe);
    now->changed_files = files_written_by(editor);
    copy_under_new_name(editor, work, player);
    imported.files = files_written_by(editor);
    imported.outfit.model = by_name(work.recipe.player, figure.outfit.model.skin);
    imported.bases = player.loaded->request.roots.bases;
    imported.bases.push_back(player.loaded->request.roots.path);
    report_on_character(work, *now->biped, clips, now->rows);
    imported.character_work = now;
}

void require_apart_from_source(const SourceModel& source, const Recipe& recipe, const fs::path& place) {
    if (!source.recovered || place.empty() ||
        !same_ignoring_case(recipe.player, file_name_of(source.recovered->figure().player->folder)))
        return;
    if (lies_within(recipe.source, place))
        fail(
            "'{}' is the player that it is made from. Choose another name or folder; or, in the window, use Apply to "
            "the player",
            recipe.player);
}

}  // namespace md3
