#include "ui/loading.h"

#include <algorithm>
#include <utility>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/player/candidates.h"
#include "renderer/shader_warm_up.h"
#include "ui/editing.h"
#include "ui/inspection.h"

namespace ui {
namespace {

constexpr int largest_icon = 128;

/// The names of the files that both casts use, but in different versions, or that only the later one found.
std::vector<std::string> changed_files(const md3::LoadedScene& before, const md3::LoadedScene& after) {
    std::vector<std::string> names;
    for (const auto& [key, held] : after.held_assets.assets) {
        const auto old = before.held_assets.assets.find(key);
        if (old == before.held_assets.assets.end() || old->second.value != held.value)
            names.emplace_back(md3::file_name_of(held.file.path));
    }
    return names;
}

void list_models(State& state) {
    state.background.post("models", [loaded = state.loaded] {
        return [models = md3::list_models(loaded->content, md3::SourceRole::base)](State& later) {
            later.models = models;
        };
    });
}

void adopt(State& state, std::shared_ptr<const md3::LoadedScene> loaded, bool edited) {
    state.request = loaded->request;
    state.watcher.watch(loaded->content.watch);
    inspect_cast(state, std::exchange(state.loaded, std::move(loaded)), edited);
    list_models(state);
    parts_of(state.mode).refresh(state);
}

bool advance_task(State& state) {
    try {
        const bool finished = state.task_worker.finish(state);
        if (const auto step = state.task ? state.task->step : nullptr) {
            step(state);
            return true;
        }
        if (!state.task_worker.is_busy()) state.task.reset();
        return finished;
    } catch (...) {
        cancel_task(state);
        report_error(state, md3::caught_message());
        return true;
    }
}

/// Choices that name something in one figure would mislead in another.
void forget_choices(State& state) {
    md3::Display& display = state.display;
    display.hidden_surfaces.clear();
    display.solo_surface.clear();
    display.selected_surface.clear();
    display.solo_stage.reset();
    state.selected_tag.clear();
    state.editing.range.reset();
    state.editing.triangle.reset();
    state.editing.faulty_line = 0;
    state.playback.legs.raw_frame.reset();
    state.playback.torso.raw_frame.reset();
}

void take_cast(State& state, const std::shared_ptr<const md3::LoadedScene>& loaded, AfterLoad after) {
    const std::shared_ptr<const md3::LoadedScene> before = state.loaded;
    const bool other_place = !before || before->request.roots.path != loaded->request.roots.path;
    const auto model_name = [](const md3::LoadedScene& one) { return one.request.outfit.model.name; };
    adopt(state, loaded, after == AfterLoad::edited);
    if (other_place || model_name(*before) != model_name(*loaded)) forget_choices(state);
    md3::carry_over(state.playback, loaded->main_figure);
    if (state.notice.is_error && after != AfterLoad::edited && (other_place || before->request != loaded->request))
        state.notice = {};
    if (other_place) {
        remember_recent(state, state.loaded->request.roots.path);
        state.icons.clear();
        state.draft.clear();
        state.editing.painted.clear();
        state.panels.top_tab = loaded->main_figure.player ? "Players" : "Models";
    } else if (before->request == loaded->request && after != AfterLoad::edited) {
        const std::vector<std::string> changed = changed_files(*before, *loaded);
        if (!changed.empty())
            inform(state, "Reloaded " +
                              (changed.size() > 3 ? md3::counted(changed.size(), "file") : md3::join(changed, ", ")));
    }
    if (other_place || before->figures.size() != loaded->figures.size()) state.camera = md3::usual_camera(*loaded);
    // Players share one scale, so the camera can stay put between them; other models come in all sizes.
    const bool other_scale = !other_place && model_name(*before) != model_name(*loaded) &&
                             !(before->main_figure.player && loaded->main_figure.player);
    if (other_place || other_scale || after == AfterLoad::frame) frame_scene(state);
}

/// A cast that has loaded, on its way to the graphics driver.
struct Arrival {
    std::shared_ptr<const md3::LoadedScene> loaded;
    AfterLoad after;
    Worker::Finish then;
    md3::Scene scene;
    std::vector<std::function<void()>> steps;
    std::size_t steps_done = 0;
};

/// The old cast stays on show meanwhile, so no frame waits long for the new one.
void prepare_and_take(State& state, const std::shared_ptr<Arrival>& arrival) {
    constexpr auto time_in_each_frame = std::chrono::milliseconds(3);
    const auto deadline = std::chrono::steady_clock::now() + time_in_each_frame;
    if (arrival->steps_done == 0) arrival->steps = state.renderer.preparations(arrival->scene, state.quality());
    while (state.loaded && arrival->steps_done < arrival->steps.size()) {
        attempt(state, [&](State&) { arrival->steps[arrival->steps_done++](); });
        if (std::chrono::steady_clock::now() < deadline) continue;
        return state.loader.post("cast",
                                 [arrival] { return [arrival](State& later) { prepare_and_take(later, arrival); }; });
    }
    take_cast(state, arrival->loaded, arrival->after);
    if (arrival->then) arrival->then(state);
    follow_painted_images(state);
}

void warm_up_and_take(State& state, const std::shared_ptr<Arrival>& arrival) {
    md3::Scene untried = state.renderer.untried(arrival->scene, state.quality());
    const auto format = state.loaded && !untried.instances.empty() ? renderer::warm_up_format() : std::nullopt;
    if (!format) return prepare_and_take(state, arrival);
    state.loader.post("cast", [arrival, scene = std::move(untried), quality = state.quality(), like = *format] {
        renderer::warm_up_shaders(scene, quality, like);
        return [arrival](State& later) { prepare_and_take(later, arrival); };
    });
}

}  // namespace

std::vector<md3::fs::path> bases_of(const Settings& settings, const std::vector<md3::fs::path>& own) {
    std::vector<md3::fs::path> bases;
    for (const std::string& folder : settings.game_folders) {
        if (md3::disk_state(md3::disk_path(folder)).kind != md3::DiskKind::nothing)
            bases.push_back(md3::disk_path(folder));
    }
    bases.insert(bases.end(), own.begin(), own.end());
    return bases;
}

void remember_recent(State& state, const md3::fs::path& path) {
    if (path.empty() || path == state.samples) return;
    add_recent(state.settings, md3::utf8_of(md3::tidy_path(path)));
}

void show_first(State& state, std::shared_ptr<const md3::LoadedScene> loaded) {
    adopt(state, std::move(loaded), false);
    remember_recent(state, state.loaded->request.roots.path);
    state.panels.top_tab = state.figure().player ? "Players" : "Models";
}

void open_path(State& state, const md3::fs::path& path) {
    state.request = {.roots = {md3::tidy_path(path), bases_of(state.settings, state.own_bases)},
                     .as_game = state.request.as_game};
    load(state, AfterLoad::frame);
}

void load(State& state, AfterLoad after, const Worker::Finish& then) {
    load_with(state, state.draft.source(), after, then, {});
}

void load_with(State& state, const std::shared_ptr<const md3::Source>& edits, AfterLoad after,
               const Worker::Finish& then, const std::string& advice) {
    state.loader.post(
        "cast", [=, request = state.request, cache = state.cache, previous = state.loaded]() -> Worker::Finish {
            try {
                const auto arrival = std::make_shared<Arrival>(
                    Arrival{md3::load_scene(request, *cache,
                                            after == AfterLoad::forget_stale ? nullptr : previous.get(), edits),
                            after, then});
                arrival->scene = md3::pose_scene(*arrival->loaded, {}, md3::poser_for({}), {}, 1, 0).scene;
                return [arrival](State& later) { warm_up_and_take(later, arrival); };
            } catch (...) {
                return [message = md3::caught_message() + advice](State& later) {
                    if (later.loaded) later.request = later.loaded->request;
                    report_error(later, message);
                };
            }
        });
}

bool take_results(State& state) {
    const bool loaded = state.loader.finish(state);
    // A load under way has its own, newer watch list, which will show the change if the load missed it.
    if (!state.loader.is_busy() && std::exchange(state.editing.load_due, false)) load(state, AfterLoad::edited);
    if (!state.loader.is_busy() && state.watcher.take_change()) load(state);
    const bool task_ended = advance_task(state);
    return state.background.finish(state) || loaded || task_ended;
}

std::shared_ptr<const md3::Texture> icon_of(State& state, const md3::PlayerEntry& player, const std::string& skin) {
    const std::string key = md3::path_in(player.name, skin);
    Icon& icon = state.icons[key];
    if (icon.asked_of.lock() == state.loaded) return icon.texture;
    icon.asked_of = state.loaded;
    state.background.post("icon " + key, [loaded = state.loaded, cache = state.cache, player, skin, key] {
        md3::Loader loader(loaded->content, *cache, {});
        std::shared_ptr<const md3::Texture> texture =
            loader.texture(md3::find_icon(loader, {player, *player.game, skin, {}}).expected, *player.game).value;
        if (texture && texture->width > largest_icon) {
            md3::Texture small = *texture;
            std::erase_if(small.levels, [](const md3::Image& level) { return level.width > largest_icon; });
            texture = std::make_shared<const md3::Texture>(std::move(small));
        }
        return [key, texture](State& later) { later.icons[key].texture = texture; };
    });
    return icon.texture;
}

}  // namespace ui
