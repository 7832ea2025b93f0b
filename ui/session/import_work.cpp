#include "ui/session/import_work.h"

#include "md3/blocks/rig.h"
#include "md3/compile/creature_player.h"
#include "md3/compile/weapon.h"
#include "md3/import/choices.h"
#include "md3/import/own_export.h"
#include "md3/import/source_file.h"
#include "md3/rigging/biped_finding.h"
#include "md3/rigging/shape_rigging.h"
#include "md3/scene/posing.h"
#include "md3/view/posed_scene.h"

namespace ui {
namespace {

void read_files(ImportWork& work, md3::Progress& progress) {
    if (!work.source)
        work.source = std::make_shared<const md3::SourceModel>(
            md3::load_source(work.recipe.source, *work.source_watch, progress, work.recipe.bases));
    ClipFiles& files = work.clip_files;
    if (files.models && files.paths == work.recipe.clip_files) return;
    files = {.paths = work.recipe.clip_files, .watch = std::make_shared<md3::WatchList>()};
    files.models = std::make_shared<const std::vector<md3::SourceModel>>(
        md3::load_sources(files.paths, *files.watch, progress, work.recipe.bases));
}

/// A character holds the chosen weapon or else the sample one, which shows its grip.
md3::Request request_for(const md3::Imported& imported, const ImportWork& work) {
    const md3::fs::path& samples = work.samples;
    md3::Request request{.roots = {.bases = imported.bases, .made = md3::source_of(imported.files)},
                         .outfit = imported.outfit};
    if ((!imported.character && !imported.creature) || md3::disk_state(samples).kind != md3::DiskKind::folder)
        return request;
    request.roots.bases.insert(request.roots.bases.begin(), samples);
    request.roots.bases.insert(request.roots.bases.begin(), work.weapon_content.begin(), work.weapon_content.end());
    request.outfit.weapon = work.weapon.empty() ? md3::by_name("spinner") : work.weapon;
    return request;
}

std::shared_ptr<const ImportResult> result_of(const ImportWork& work, md3::Cache& cache, md3::Progress& progress) {
    ImportResult result{md3::with_usual_output(work.recipe, *work.source)};
    md3::fit_in_hand(result.recipe, *work.source);
    result.imported = md3::compile_import(*work.source, result.recipe, *work.image_watch, progress,
                                          *work.clip_files.models, work.earlier ? &work.earlier->imported : nullptr);
    result.source = work.source;
    result.image_watch = work.image_watch;
    result.kind = md3::output_kind_of(result.recipe);
    result.loaded = md3::load_scene(request_for(result.imported, work), cache);
    result.figure = result.loaded->main_figure;
    if (!result.imported.clips.empty()) result.figure.animations = result.imported.clips;
    if (result.imported.character) result.slides = md3::measure_foot_slide(result.loaded->main_figure);
    md3::PosedScene posed;
    md3::add_figure(posed, result.figure, md3::pose_at(result.figure, {}), {}, {});
    result.bounds = md3::scene_bounds(posed.scene);
    if (result.bounds.empty()) result.bounds.add(vec3(0));
    return std::make_shared<const ImportResult>(std::move(result));
}

/// A biped or an animal becomes a player, and all else one MD3 of a size that fits.
std::shared_ptr<const ImportResult> first_result_of(ImportWork& work, md3::Cache& cache, md3::Progress& progress) {
    try {
        if (work.source->recovered) {
            work.recipe.player = md3::with_usual_output(work.recipe, *work.source).player;
        } else if (!md3::find_own_export(*work.source)) {
            const auto shape =
                md3::find_or_rig_biped(*work.source, md3::biped_hints(*work.source, work.recipe), {}).shape;
            // One doubt leaves a figure, whose markers are then shown.
            if (shape && shape->doubts.size() > 1) md3::fail("it has no skeleton, and does not look like a figure");
            work.recipe.player = md3::usual_output_name(work.recipe);
        }
    } catch (const md3::Error& error) {
        const bool is_creature =
            md3::looks_like_creature(*work.source, work.recipe) || md3::is_rig_path(work.recipe.source);
        if (is_creature) work.recipe.player = md3::usual_output_name(work.recipe);
        work.why_no_biped = error.what();
        work.remark = is_creature ? "This becomes a creature. Move its weapon and choose its clips under Rows"
                                  : fmt::format("This becomes one MD3, or a head if you like, since {}", error.what());
    }
    try {
        return result_of(work, cache, progress);
    } catch (const md3::TooLarge& error) {
        work.recipe.scale = md3::scale_for_viewing(*work.source, work.recipe, error);
        work.remark =
            fmt::format("By its own units it is too large for an MD3, so the scale is {:g}", *work.recipe.scale);
        return result_of(work, cache, progress);
    }
}

std::shared_ptr<const md3::LoadedScene> sample_player(const md3::fs::path& samples, md3::Cache& cache) {
    try {
        return md3::load_scene({.roots = {.bases = {samples}}, .outfit = {.model = md3::by_name("rivet")}}, cache);
    } catch (const md3::Error&) {
        return nullptr;  // The import needs none.
    }
}

}  // namespace

void carry_out(ImportWork& work, md3::Cache& cache, md3::Progress& progress) {
    try {
        read_files(work, progress);
        work.result = work.is_first ? first_result_of(work, cache, progress) : result_of(work, cache, progress);
    } catch (const md3::TooLarge& error) {
        work.failure = error.what();
        work.fitting_scale = md3::scale_for_viewing(*work.source, work.recipe, error);
    } catch (const md3::NoBiped& error) {
        work.failure = error.what();
        work.is_no_biped = true;
    } catch (...) {
        work.failure = md3::caught_message();
    }
    if (!work.companion) work.companion = sample_player(work.samples, cache);
}

}  // namespace ui
