#include "ui/session/loading.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/view/posed_scene.h"
#include "ui/session/checking.h"
#include "ui/session/editing.h"
#include "ui/session/import_compiling.h"
#include "ui/session/opening.h"
#include "ui/session/skinning.h"
#include "ui/session/survey.h"

namespace ui {
namespace {

constexpr const char* load_job = "load";

/// The names of the files that both use, but in different versions, or that only the later one found.
std::vector<std::string> changed_files(const md3::HeldAssets& before, const md3::HeldAssets& after) {
    std::vector<std::string> names;
    for (const auto& [key, held] : after.assets) {
        const auto old = before.assets.find(key);
        if (old == before.assets.end() || old->second.value != held.value)
            names.emplace_back(md3::file_name_of(held.file.path));
    }
    return names;
}

void tell_of_reload(Session& session, const LoadChange& change) {
    if (change.cause == LoadCause::other_request && session.notice.is_error) session.notice = {};
    if (change.cause != LoadCause::changed_files) return;
    const std::vector<std::string> changed = changed_files(change.before->held_assets, session.loaded->held_assets);
    if (!changed.empty())
        inform(session.notice,
               "Reloaded " + (changed.size() > 3 ? md3::counted(changed.size(), "file") : md3::join(changed, ", ")));
}

/// Choices that name something in one figure would mislead in another.
void forget_choices(OnShow& on_show) {
    on_show.selection = {.channel = on_show.selection.channel};
    on_show.display.hidden_surfaces.clear();
    on_show.display.solo_surface.clear();
    on_show.playback.legs.raw_frame.reset();
    on_show.playback.torso.raw_frame.reset();
}

void swap_in(Session& session, std::shared_ptr<const md3::LoadedScene> loaded, const LoadChange& change) {
    session.loaded = std::move(loaded);
    session.request = session.loaded->request;
    session.watcher.watch(session.loaded->content.watch);
    if (change.other_path) remember_recent(session, session.request.roots.path);
    check_loaded(session, change);
    outdate_survey(session, change);
    session.upkeep.post("models", [&session, shown = session.loaded] {
        return [&session, models = md3::list_models(shown->content, md3::SourceRole::base),
                maps = md3::list_maps(shown->content)] {
            session.models = models;
            session.maps = maps;
        };
    });
}

LoadChange change_from(const std::shared_ptr<const md3::LoadedScene>& before, const md3::Request& now,
                       AfterLoad after) {
    LoadChange change{before, after};
    if (!before) return change;
    const md3::Request& then = before->request;
    if (then == now) change.cause = LoadCause::changed_files;
    if (after == AfterLoad::edited) change.cause = LoadCause::edit;
    change.other_path = then.roots.path != now.roots.path || !then.roots.made != !now.roots.made;
    change.other_model = change.other_path || then.outfit.model.name != now.outfit.model.name;
    return change;
}

void take_loaded(Session& session, const std::shared_ptr<const md3::LoadedScene>& loaded, AfterLoad after) {
    const LoadChange change = change_from(session.loaded, loaded->request, after);
    swap_in(session, loaded, change);
    if (change.other_model) forget_choices(session);
    md3::carry_over(session.playback, loaded->main_figure);
    if (change.other_path) {
        session.edits.draft.clear();
        session.edits.painted.clear();
    }
    tell_of_reload(session, change);
    session.hooks.on_load(change);
    follow_files(session, *session.importing);
    follow_repaint(session, change);
}

}  // namespace

void show_first(Session& session, std::shared_ptr<const md3::LoadedScene> loaded) {
    swap_in(session, std::move(loaded), {});
    session.hooks.on_load({});
}

void load(Session& session, AfterLoad after, const Then& then) {
    load_with(session, session.edits.draft.source(), after, then, {});
}

void load_with(Session& session, const std::shared_ptr<const md3::Source>& edits, AfterLoad after, const Then& then,
               const std::function<void(const std::string& cause)>& failed) {
    const auto previous = after == AfterLoad::forget_stale ? nullptr : session.loaded;
    session.loader.post(load_job, [=, &session, request = session.request, cache = session.cache]() -> Then {
        try {
            const auto loaded = md3::load_scene(request, *cache, previous.get(), edits);
            const Then take = [=, &session] {
                take_loaded(session, loaded, after);
                if (then) then();
                follow_painted_images(session);
            };
            constexpr float wide = 2;
            const md3::Camera camera = loaded->surroundings.map ? md3::camera_for(*loaded, {}, wide) : md3::Camera();
            return [&session, take, scene = md3::pose_scene(*loaded, {}, md3::poser_for({}), camera, wide, 0).scene] {
                session.hooks.prepare(scene, take);
            };
        } catch (...) {
            return [&session, failed, message = md3::caught_message()] {
                if (session.loaded) session.request = session.loaded->request;
                if (failed) return failed(message);
                report_error(session.notice, message);
            };
        }
    });
}

void continue_load(Session& session, Worker::Job job) {
    session.loader.post(load_job, std::move(job));
}

bool take_results(Session& session) {
    const bool has_loaded = session.loader.finish();
    if (!session.loader.is_busy() && std::exchange(session.edits.load_due, false)) load(session, AfterLoad::edited);
    // A load under way has its own, newer watch list, which will show the change if the load missed it.
    if (!session.loader.is_busy() && session.watcher.take_change()) load(session);
    const bool task_moved = session.tasks.advance();
    bool has_results = has_loaded || task_moved;
    for (Worker* worker : {&session.surveyor, &session.upkeep, &session.background}) has_results |= worker->finish();
    compile_if_due(session, *session.importing);
    // One at a time, the most wanted first: with two cores, a second busy worker leaves none for the frames.
    // A load lasts until the frame that shows it is drawn.
    const bool is_loading = has_loaded || session.loader.is_busy();
    session.upkeep.set_paused(is_loading);
    session.surveyor.set_paused(is_loading || session.upkeep.is_busy());
    return has_results;
}

}  // namespace ui
