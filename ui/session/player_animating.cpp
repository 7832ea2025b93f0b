#include "ui/session/player_animating.h"

#include <algorithm>
#include <utility>

#include "md3/compile/character_work.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/rigged_export.h"
#include "md3/files/output.h"
#include "md3/import/choices.h"
#include "md3/import/player_source.h"
#include "md3/recovering/recovered_player.h"
#include "ui/session/editing.h"
#include "ui/session/import_compiling.h"
#include "ui/session/loading.h"
#include "ui/session/recipe_files.h"
#include "ui/session/saving.h"

namespace ui {
namespace {

md3::Recipe recipe_for(const Session& session, const std::string& player) {
    md3::Recipe recipe{.bases = content_places(session.request.roots)};
    recipe.source = md3::player_source_path(recipe.bases.back(), player);
    recipe.bases.pop_back();
    recipe.player = md3::usual_output_name(recipe) + "_new";
    return recipe;
}

}  // namespace

std::vector<md3::fs::path> content_places(const md3::ContentRoots& roots) {
    std::vector<md3::fs::path> places = roots.bases;
    places.insert(places.end(), {roots.path, roots.save_folder});
    std::erase(places, md3::fs::path());
    std::ranges::transform(places, places.begin(), md3::tidy_path);
    return places;
}

bool can_animate_open_player(const Session& session) {
    if (!session.loaded || !session.figure().player) return false;
    const md3::Figure& figure = session.figure();
    const auto& made = session.request.roots.made;
    return figure.has_torso() && !figure.outfit.is_mixed() &&
           !(made && made->find(figure.parts[0].model().lookup.path()));
}

bool is_animating_open_player(const Session& session) {
    if (!can_animate_open_player(session)) return false;
    const md3::Recipe wanted = recipe_for(session, session.figure().player->name);
    return session.importing->recipe.source == wanted.source && session.importing->recipe.bases == wanted.bases;
}

void animate_open_player(Session& session, const Then& then) {
    when_edits_are_saved(session, [&session, then] {
        when_recipe_is_saved(session, *session.importing, [&session, then] {
            if (!can_animate_open_player(session)) return;
            // The earlier import's result goes, and leaves the content that lay under it.
            if (md3::ContentRoots& roots = session.request.roots; std::exchange(roots.made, nullptr)) {
                roots.path = roots.bases.back();
                roots.bases.pop_back();
                load(session);
            }
            start_import(session, *session.importing, recipe_for(session, session.figure().player->name));
            session.importing->weapon =
                session.request.outfit.weapon.is_md3() ? md3::ModelRef() : session.request.outfit.weapon;
            then();
        });
    });
}

bool can_rig_open_model(const OnShow& on_show) {
    const md3::Figure& figure = on_show.figure();
    return !figure.has_torso() && figure.parts[0].model() && figure.parts[0].model()->frame_count() > 1;
}

void ask_to_rig_open_model(Session& session) {
    const auto write = [&session, loaded = session.loaded](const md3::fs::path& path) {
        session.tasks.start("Finding the skeleton", [&session, loaded, path](md3::Progress& progress) {
            const md3::Bytes bytes = md3::write_recovered_glb(loaded->main_figure, progress);
            if (!progress.cancelled) md3::write_output(path, bytes, md3::Overwrite::anything);
            return [&session, path] { inform(session.notice, "Wrote " + md3::utf8_of(path)); };
        });
    };
    const std::string_view name = md3::stem_of(session.figure().parts[0].model().lookup.path());
    ask(session, save_as("Export with a skeleton", fmt::format("{}_rigged.glb", name), write));
}

void borrow_clips(Session& session, const std::string& player) {
    const md3::PlayerEntry* entry = md3::find_player(session.loaded->catalogue.players, player);
    if (entry == nullptr || entry->one_piece)
        md3::fail("{} is no player in three parts, so its animations cannot be borrowed", player);
    if (content_places(session.request.roots).empty()) md3::fail("{} has not been written yet", player);
    const md3::Recipe lender = recipe_for(session, player);
    edit_recipe(session, *session.importing, "Add a player's clips", [&](md3::Recipe& recipe) {
        if (std::ranges::count(recipe.clip_files, lender.source) == 0) recipe.clip_files.push_back(lender.source);
        if (recipe.bases.empty()) recipe.bases = lender.bases;
    });
}

void apply_to_player(Session& session, const Then& then) {
    const std::shared_ptr<const md3::CharacterWork> work = session.importing->result->imported.character_work;
    const Then apply = [&session, work, then] {
        const std::string& name = work->recovered->figure().player->name;
        edit(session, "Animate " + name, [&](md3::Editor& editor) {
            for (const auto& [path, bytes] : work->changed_files) editor.write(path, bytes);
        });
        // The recipe would change the same rows once more.
        start_import(session, *session.importing, {});
        then();
        inform(session.notice,
               fmt::format("The changes are in {} now. Ctrl+S saves them, and Ctrl+Z takes them back", name));
    };
    when_edits_are_saved(session, [&session, work, apply] {
        if (is_animating_open_player(session)) return apply();
        session.request = work->recovered->loaded->request;
        load(session, AfterLoad::frame, apply);
    });
}

void fit_strides(Dialogue& dialogue, Importing& importing, std::string_view row) {
    constexpr float shortest = 0.7F, longest = 1.5F;
    const std::shared_ptr<const ImportResult> result = importing.result;
    edit_recipe(dialogue, importing, "Fit the stride", [&](md3::Recipe& recipe) {
        for (const md3::FootSlide& slide : result->slides) {
            const md3::MadeRow* made = md3::find_row(result->imported.character_work->rows, slide.animation->name);
            if (!slide.foot_speed || made == nullptr || (!row.empty() && row != slide.animation->name)) continue;
            md3::RowChoice& choice = recipe.animation.rows[made->report.name];
            choice.rate = md3::gait_rate(made->report, slide.matching_fps());
            choice.stride =
                std::round(100 * std::clamp(choice.stride * slide.matching_fps() / *choice.rate, shortest, longest)) /
                100;
            choice.locks_feet = true;
        }
    });
}

}  // namespace ui
