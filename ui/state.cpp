#include "ui/state.h"

#include "md3/core/error.h"
#include "md3/scene/posing.h"
#include "ui/build/building.h"
#include "ui/drive/driving.h"

namespace ui {
namespace {

Worker::Finish as_error(std::string message) {
    return [message = std::move(message)](State& state) { report_error(state, message); };
}

}  // namespace

State::State(renderer::Renderer& drawer, const std::function<void()>& wake)
    : driving(std::make_unique<Driving>()),
      building(std::make_unique<Building>()),
      renderer(drawer),
      watcher(wake),
      loader(wake, as_error),
      background(wake, as_error),
      task_worker(wake, as_error),
      recovery{.writer = {wake, as_error}} {}

State::~State() {
    cancel_task(*this);
}

void start_task(State& state, std::string title, std::function<Worker::Finish(md3::Progress&)> work) {
    cancel_task(state);
    state.task = {std::move(title), std::make_shared<md3::Progress>()};
    state.task_worker.post("task",
                           [work = std::move(work), progress = state.task->progress] { return work(*progress); });
}

void cancel_task(State& state) {
    if (state.task) state.task->progress->cancelled = true;
    state.task.reset();
    state.task_worker.cancel("task");
}

md3::Pose main_pose(const State& state) {
    md3::Pose pose = md3::pose_of(state.playback, state.figure());
    pose.transform.origin = md3::offset_in_scene(*state.loaded, state.loaded->figures.front(), 0, state.display.copies);
    return pose;
}

std::string window_title(const State& state) {
    if (!state.loaded) return "md3lab";
    const bool unsaved = !state.draft.unsaved().empty() || state.building->is_unsaved();
    return fmt::format("{}{} - md3lab", unsaved ? "* " : "",
                       md3::printable(state.mode == Mode::build ? state.building->rig.name + ".rig"
                                                                : state.figure().outfit.model.text()));
}

void inform(State& state, std::string text) {
    state.notice = {std::move(text), false};
}

void report_error(State& state, std::string text) {
    if (!text.empty())
        text.replace(0, 1,
                     text.find_first_of("/.") < text.find(' ') ? text.substr(0, 1) : md3::upper(text.substr(0, 1)));
    state.notice = {std::move(text), true};
}

bool attempt(State& state, const std::function<void(State&)>& act) {
    try {
        act(state);
        return true;
    } catch (...) {
        report_error(state, md3::caught_message());
        return false;
    }
}

md3::Poser timeline_poser(const State& state) {
    return [&state](const md3::SceneFigure& shown, md3::Milliseconds ahead) {
        const bool has_clocks = shown.is_main && ahead == 0;
        return has_clocks ? md3::pose_of(state.playback, shown.figure)
                          : md3::follower_pose(state.playback, shown.figure, ahead);
    };
}

md3::View current_view(const State& state) {
    const md3::Playback& playback = state.playback;
    const md3::Stance stance{.legs = playback.legs.animation,
                             .torso = playback.torso.animation,
                             .time = std::max<md3::Milliseconds>(md3::time_in(playback, md3::Channel::legs), 0),
                             .frame = playback.legs.raw_frame,
                             .look = playback.look,
                             .firing = md3::is_firing(playback)};
    // Straight up or down, two points would not say which way is ahead.
    constexpr float steepest = 89.99F;
    md3::Camera camera = state.camera;
    camera.pitch = std::clamp(camera.pitch, -steepest, steepest);
    return {state.loaded ? state.loaded->request : state.request,
            stance,
            state.display,
            camera.eye(),
            camera.target,
            camera.fov,
            camera.orthographic};
}

void frame_scene(State& state) {
    state.building->frame_due = state.building->frame_due || state.mode == Mode::build;
    if (!state.loaded || state.mode == Mode::build) return;
    state.camera = md3::framing(state.camera, md3::posed_bounds(*state.loaded, state.display, timeline_poser(state)),
                                state.aspect());
}

vec2 on_screen(const State& state, const vec3& point) {
    return state.viewport.at(md3::to_screen(state.camera, state.aspect(), point));
}

md3::Ray ray_at(const State& state, vec2 point) {
    return md3::ray_through(state.camera, state.aspect(), (point - state.viewport.corner) / state.viewport.size);
}

const md3::DetailLevel& level_shown(const State& state, const md3::Part& part) {
    for (const md3::InstanceSource& origin : state.posed.origins) {
        if (origin.is_main && origin.part->name == part.name)
            return part.levels[part.level_for(static_cast<int>(origin.level))];
    }
    return part.levels[0];
}

std::optional<SurfaceChoice> selected_surface(const State& state) {
    if (!state.loaded || state.display.selected_surface.empty()) return std::nullopt;
    for (const md3::Part& part : state.figure().parts) {
        const md3::DetailLevel& level = level_shown(state, part);
        for (std::size_t i = 0; i < level.surfaces.size(); ++i) {
            if (md3::surface_key(part, *level.model, i) != state.display.selected_surface) continue;
            return SurfaceChoice{&part, &level.model->surfaces[i], &level.surfaces[i], i};
        }
    }
    return std::nullopt;
}

const md3::ImageUse* image_shown(const State& state, const md3::MaterialBinding& binding) {
    if (!binding.record || binding.record->images.empty()) return nullptr;
    return &binding.record->images[std::min(state.panels.texture_shown, binding.record->images.size() - 1)];
}

std::optional<std::pair<std::string, std::optional<std::size_t>>> surface_at(const State& state, vec2 point) {
    const auto hit = state.viewport.contains(point) ? md3::pick(state.posed.scene, ray_at(state, point)) : std::nullopt;
    if (!hit || !state.posed.origins[hit->instance].is_main) return std::nullopt;
    const md3::InstanceSource& origin = state.posed.origins[hit->instance];
    return std::pair(md3::surface_key(*origin.part, *origin.part->levels[origin.level].model, hit->surface),
                     origin.level == 0 ? std::optional(hit->triangle) : std::nullopt);
}

}  // namespace ui
