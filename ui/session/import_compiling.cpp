#include "ui/session/import_compiling.h"

#include "md3/check/check.h"
#include "md3/core/game_path.h"
#include "md3/format/row_names.h"
#include "md3/import/player_source.h"
#include "ui/session/import_trying_out.h"
#include "ui/session/import_work.h"
#include "ui/session/import_writing.h"
#include "ui/session/player_animating.h"

namespace ui {
namespace {

constexpr const char* compile_job = "import";
constexpr const char* check_job = "import check";

bool has_changed(const std::shared_ptr<md3::WatchList>& watch) {
    return watch && !watch->changes().empty();
}

void start_check(Session& session, Importing& importing) {
    session.background.post(check_job, [&importing, result = importing.result] {
        const md3::LoadedScene& loaded = *result->loaded;
        md3::Cache cache;
        md3::Loader loader(loaded.content, cache, {.pixels = false});
        // The sample weapon that a character holds is no part of what is made.
        md3::Outfit made = loaded.main_figure.outfit;
        made.weapon = result->imported.outfit.weapon;
        return [&importing, found = md3::check(loader, loaded.catalogue, made)] { importing.findings = found; };
    });
}

/// Says which rows play the file's clips, and which would but for a choice of the user's.
std::string what_clip_file_did(const md3::CharacterReport& character, const md3::fs::path& file) {
    const std::string name = md3::utf8_of(file.filename());
    const std::string prefix = std::string(md3::stem_of(name)) + '/';
    std::vector<std::string> filled;
    std::vector<std::string> kept;
    for (const md3::RowReport& row : character.rows) {
        const auto is_made_for_row = [&](const md3::ClipReport& clip) {
            return md3::same_ignoring_case(clip.name, prefix + row.name);
        };
        if (row.origin == md3::RowOrigin::clip_file && row.clip.starts_with(prefix)) {
            filled.push_back(row.name);
        } else if (row.origin != md3::RowOrigin::original && std::ranges::any_of(character.clips, is_made_for_row) &&
                   !md3::is_player_source(file)) {
            kept.push_back(row.name);
        }
    }
    const auto listed = [](const std::vector<std::string>& rows) {
        return rows.size() > 3 ? md3::counted(rows.size(), "row") : md3::join(rows, ", ");
    };
    const std::string did = fmt::format("{} fills {}", name, filled.empty() ? "no row by itself" : listed(filled));
    if (!kept.empty()) return fmt::format("{}. Your own choice stays in {}: change it under Plays", did, listed(kept));
    return filled.empty() ? did + ". Choose a row, and one of its clips under Plays" : did;
}

void show_result(Session& session, Importing& importing, const std::shared_ptr<const ImportResult>& result) {
    const std::shared_ptr<const ImportResult> before = std::exchange(importing.result, result);
    if (before && before->kind == result->kind) {
        md3::carry_over(importing.playback, result->figure);
        const float growth = glm::length(result->bounds.size()) / std::max(glm::length(before->bounds.size()), 0.01F);
        importing.frame_due = importing.frame_due || growth > 2 || growth < 0.5F;
    } else {
        md3::start_at(importing.playback, result->figure,
                      {.legs = importing.has_made_player() ? md3::row_name::legs_run : ""});
        importing.frame_due = true;
    }
    if (before && importing.character() != nullptr &&
        result->recipe.clip_files.size() > before->recipe.clip_files.size())
        inform(session.notice, what_clip_file_did(*importing.character(), result->recipe.clip_files.back()));
    if (std::ranges::count(result->figure.animations, importing.clip_due, &md3::Animation::name) > 0)
        play_clip(session, importing, std::exchange(importing.clip_due, {}));
    if (importing.character() != nullptr && std::exchange(importing.strides_due, false))
        fit_strides(session, importing);
    write_if_due(session, importing);
    if (!importing.is_on_show && session.request.roots.made) offer_result(session, importing, AfterLoad::keep_camera);
    start_check(session, importing);
}

void take_compilation(Session& session, Importing& importing, const ImportWork& work) {
    const bool was_reloaded = importing.result && work.result && importing.source != work.source;
    importing.progress.reset();
    importing.source = work.source;
    importing.source_watch = work.source_watch;
    importing.image_watch = work.image_watch;
    importing.companion = work.companion;
    importing.failure = work.failure;
    if (!work.result) importing.write_due = false;
    importing.fitting_scale = work.fitting_scale;
    importing.clip_files = work.clip_files;
    importing.is_no_biped = work.is_no_biped;
    if (work.is_first) {
        importing.why_no_biped = work.why_no_biped;
        for (md3::Recipe* recipe : {&importing.recipe, &importing.saved}) {
            recipe->scale = work.recipe.scale;
            recipe->player = work.recipe.player;
        }
    }
    if (work.result && work.recipe.is_weapon && work.recipe == importing.recipe) {
        // The panels show and change the fit from here on.
        for (md3::Recipe* recipe : {&importing.recipe, &importing.saved}) {
            if (*recipe == work.recipe)
                std::tie(recipe->scale, recipe->offset) =
                    std::tie(work.result->recipe.scale, work.result->recipe.offset);
        }
    }
    if (!work.remark.empty()) inform(session.notice, work.remark);
    if (was_reloaded) inform(session.notice, "Reloaded " + md3::utf8_of(work.recipe.source.filename()));
    if (work.result) show_result(session, importing, work.result);
    follow_files(session, importing);
}

void reload_recipe(Session& session, Importing& importing) {
    if (importing.path.empty() || session.loaded->content.watch->observe(importing.path).kind != md3::DiskKind::file ||
        importing.is_unsaved())
        return;
    attempt(session.notice, [&] {
        if (md3::read_file(importing.path) == importing.on_disk) return;
        const md3::Recipe recipe = md3::recipe_at(importing.path);
        importing.on_disk = md3::read_file(importing.path);
        if (recipe.source != importing.recipe.source || recipe.bases != importing.recipe.bases)
            return start_import(session, importing, recipe, importing.path, importing.on_disk);
        edit_recipe(session, importing, "Reload the recipe", [&](md3::Recipe& edited) { edited = recipe; });
        importing.saved = recipe;
    });
}

}  // namespace

void start_import(Session& session, Importing& importing, const md3::Recipe& recipe, md3::fs::path path,
                  md3::Bytes on_disk) {
    cancel_compiling(session, importing);
    session.background.cancel(check_job);
    session.notice = {};
    importing = {.serial = importing.serial + 1,
                 .recipe = recipe,
                 .saved = recipe,
                 .path = std::move(path),
                 .on_disk = std::move(on_disk),
                 .compile_due = !recipe.source.empty(),
                 .companion = importing.companion,
                 .player_in_view = session.loaded ? session.figure().outfit.model.name : "",
                 .is_on_show = importing.is_on_show};
    compile_if_due(session, importing);
}

void compile_if_due(Session& session, Importing& importing) {
    if (importing.progress || importing.is_dragged || !std::exchange(importing.compile_due, false)) return;
    const bool keeps_source = importing.source && importing.source_watch && !has_changed(importing.source_watch);
    ImportWork work{.recipe = importing.recipe,
                    .samples = session.samples,
                    .is_first = !importing.result && importing.path.empty() &&
                                importing.recipe == md3::Recipe{importing.recipe.source},
                    .source = keeps_source ? importing.source : nullptr,
                    .source_watch = keeps_source ? importing.source_watch : std::make_shared<md3::WatchList>(),
                    .clip_files = has_changed(importing.clip_files.watch) ? ClipFiles() : importing.clip_files,
                    .companion = importing.companion,
                    .weapon = importing.weapon,
                    .weapon_content = importing.weapon.empty() ? std::vector<md3::fs::path>()
                                                               : content_places(session.request.roots)};
    if (importing.character() != nullptr && importing.result->source == work.source &&
        !has_changed(importing.result->image_watch)) {
        work.earlier = importing.result;
        work.image_watch = work.earlier->image_watch;
    }
    importing.progress = std::make_shared<md3::Progress>();
    session.background.post(
        compile_job, [&session, &importing, work, progress = importing.progress, cache = session.cache]() mutable {
            carry_out(work, *cache, *progress);
            return [&session, &importing, work] { take_compilation(session, importing, work); };
        });
}

void read_again(Importing& importing) {
    importing.source_watch.reset();
    importing.clip_files = {};
    importing.compile_due = true;
}

void cancel_compiling(Session& session, Importing& importing) {
    if (!importing.is_compiling()) return;
    if (importing.progress) std::exchange(importing.progress, nullptr)->cancelled = true;
    importing.compile_due = false;
    importing.failure = "The import was cancelled. F5 starts it again";
    session.background.cancel(compile_job);
}

void follow_files(Session& session, Importing& importing) {
    if (!importing.is_open() || !session.loaded) return;
    reload_recipe(session, importing);
    for (const auto& watch : {importing.source_watch, importing.image_watch, importing.clip_files.watch}) {
        for (const md3::fs::path& path : watch ? watch->paths() : std::vector<md3::fs::path>())
            session.loaded->content.watch->observe(path);
    }
    // One that is under way looks again when it ends.
    if (!importing.progress && (has_changed(importing.source_watch) || has_changed(importing.image_watch) ||
                                has_changed(importing.clip_files.watch)))
        importing.compile_due = true;
}

}  // namespace ui
