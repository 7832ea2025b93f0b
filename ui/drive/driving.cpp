#include "ui/drive/driving.h"

#include <utility>

#include "md3/core/error.h"
#include "md3/drive/built_in.h"
#include "ui/dialogs/dialogs.h"
#include "ui/loading.h"

namespace ui {
namespace {

/// Has the file watched from now on.
std::string version_of(const State& state, const std::string& name) {
    if (name.empty() || std::ranges::count(md3::built_in_courses, name) > 0) return name;
    const md3::Stamp stamp = state.loaded->content.watch->observe(md3::disk_path(name)).stamp;
    return fmt::format("{} {} {}", name, stamp.size, stamp.version);
}

/// What `load` gives or, if it fails, what `instead` does.
template <typename Load, typename Instead>
auto loaded_or(State& state, Load load, Instead instead) {
    try {
        return load();
    } catch (const md3::Error& error) {
        state.mode_failures.emplace_back(error.what());
        return instead();
    }
}

int gun_of(const md3::Figure& figure) {
    const auto* found = std::ranges::find(md3::weapons, figure.outfit.weapon.name, &md3::Weapon::folder);
    return found == md3::weapons.end() || found == md3::weapons.begin()
               ? md3::machine_gun
               : static_cast<int>(found - md3::weapons.begin()) + 1;
}

void replace_recording(State& state, md3::World world, std::vector<md3::Controls> ticks, std::size_t position) {
    Driving& driving = *state.driving;
    const float yaw = world.course->start_yaw;
    md3::Recording& recording = driving.recording.emplace(std::move(world), state.figure(), std::move(ticks));
    recording.seek(state.figure(), recording.ticks().size());
    recording.seek(state.figure(), position);
    driving.next = {.view = position == 0 ? md3::Look{yaw} : driving.next.view, .weapon = gun_of(state.figure())};
}

void refresh_world(State& state) {
    Driving& driving = *state.driving;
    const md3::Figure& figure = state.figure();
    const std::optional<md3::Recording>& recording = driving.recording;
    const md3::World world{loaded_or(
                               state, [&] { return md3::load_course(driving.course); },
                               [&] { return recording ? recording->world().course : md3::load_course("flat"); }),
                           loaded_or(
                               state, [&] { return md3::load_mediator(driving.mediator, figure); },
                               [&] { return recording ? recording->world().rules : md3::load_mediator({}, figure); }),
                           driving.mended_ladder};
    const std::string made_from =
        fmt::format("{}\n{}\n{} {} {}", driving.course, version_of(state, driving.course),
                    version_of(state, driving.mediator), figure.has_torso(), driving.mended_ladder);
    const std::string before = std::exchange(driving.loaded, made_from);
    if (before == made_from) return;
    // The same drive is played again under the new rules, unless it is on another course.
    const bool replays = recording && before.starts_with(driving.course + '\n');
    if (!replays) driving.unsaved_moves = 0;
    driving.scenery = md3::make_scenery(*world.course);
    replace_recording(state, world, replays ? recording->ticks() : std::vector<md3::Controls>(),
                      replays ? recording->position() : 0);
}

void refresh_sparring(State& state) {
    Sparring& sparring = state.driving->sparring;
    if (state.loaded->extras.size() != sparring.sides.size()) return sparring.bout.reset();
    version_of(state, sparring.rules_file);
    sparring.rules = loaded_or(
        state, [&] { return md3::load_sparring_rules(sparring.rules_file); },
        [&] { return sparring.rules ? sparring.rules : md3::load_sparring_rules({}); });
    const auto arena = md3::load_course("flat");
    for (std::size_t i = 0; i < sparring.sides.size(); ++i) {
        const md3::Figure& figure = state.loaded->extras[i];
        const bool like_driver = figure.has_torso() == state.figure().has_torso();
        sparring.sides[i] = {
            &figure, {arena, like_driver ? state.driving->recording->world().rules : md3::load_mediator({}, figure)}};
    }
    if (sparring.scenery.instances.empty()) sparring.scenery = md3::make_scenery(*arena);
    if (!sparring.bout) restart_bout(state);
}

void step_bout(State& state) {
    constexpr md3::Milliseconds time_to_gloat = 4000;
    Sparring& sparring = state.driving->sparring;
    md3::tick(*sparring.bout, sparring.sides, *sparring.rules);
    if (sparring.bout->now - sparring.bout->decided_at.value_or(sparring.bout->now) < time_to_gloat) return;
    ++sparring.seed;
    restart_bout(state);
}

}  // namespace

void refresh_drive(State& state) {
    Driving& driving = *state.driving;
    state.mode_failures.clear();
    refresh_world(state);
    refresh_sparring(state);
    driving.slides = md3::measure_foot_slide(state.figure());
    if (driving.next.weapon != md3::gauntlet) driving.next.weapon = gun_of(state.figure());
}

void step_drive(State& state) {
    Driving& driving = *state.driving;
    if (driving.sparring.bout) return step_bout(state);
    md3::Recording& recording = *driving.recording;
    const bool takes_over = std::exchange(driving.takes_over, false) || is_touched(driving.input);
    if (!recording.at_end() && !takes_over) {
        driving.next.view = recording.ticks()[recording.position()].view;
        driving.next.weapon = recording.ticks()[recording.position()].weapon;
        return recording.seek(state.figure(), recording.position() + 1);
    }
    if (recording.position() == md3::longest_recording) {
        inform(state, "The recording was full, so a new one has begun");
        return load_recording(state, {});
    }
    take_controls(driving.input, driving.next);
    recording.record(state.figure(), driving.next);
    const md3::Controls at_rest{.view = driving.next.view, .weapon = driving.next.weapon};
    if (std::exchange(driving.next, at_rest) != at_rest) ++driving.unsaved_moves;
}

void advance_drive(State& state, double elapsed_ms) {
    Driving& driving = *state.driving;
    if (state.dialog) driving.input = {};
    if (!drive_moves(state)) return;
    turn_view(driving.input, driving.next.view, elapsed_ms);
    const bool was_replaying = !driving.recording->at_end() && !driving.takes_over && !is_touched(driving.input);
    for (driving.spare_ms += elapsed_ms * driving.speed; driving.spare_ms >= md3::tick_length;
         driving.spare_ms -= md3::tick_length) {
        step_drive(state);
        if (was_replaying && driving.recording->at_end()) driving.playing = false;
        if (!driving.playing) break;
    }
}

bool drive_moves(const State& state) {
    return state.driving->playing && !state.dialog;
}

void load_recording(State& state, std::vector<md3::Controls> ticks) {
    state.driving->unsaved_moves = 0;
    replace_recording(state, state.driving->recording->world(), std::move(ticks), 0);
}

void ask_to_save_recording(State& state, const std::function<void(State&)>& then) {
    enter_mode(state, Mode::drive);
    state.driving->after_save = then;
    browse(state, {"Save the recording", Wanted::new_file, {"csv"}, "drive.save", "drive.csv"});
}

void when_recording_is_saved(State& state, const std::function<void(State&)>& then) {
    if (!state.driving->is_worth_keeping()) return then(state);
    const double seconds = static_cast<double>(state.driving->recording->ticks().size()) * md3::tick_seconds;
    confirm(state, "Unsaved recording",
            fmt::format("Drive mode has a recording of {:.1f} s that is not saved.", seconds),
            {{"Save…", [then](State& later) { ask_to_save_recording(later, then); }}, {"Discard", then}});
}

void set_sparring(State& state, bool on) {
    Sparring& sparring = state.driving->sparring;
    const md3::Outfit& worn = state.request.outfit;
    state.request.extras.clear();
    for (std::size_t i = 0; on && i < sparring.models.size(); ++i) {
        const md3::ModelRef shown = worn.model.is_md3() ? worn.model : md3::by_name(worn.model.name);
        const md3::ModelRef chosen = sparring.models[i].empty() ? shown : md3::read_model_ref(sparring.models[i]);
        const std::vector<std::string>& weapons = state.loaded->catalogue.weapons;
        const std::string usual = md3::contains_name(weapons, "shotgun") ? "shotgun"
                                  : weapons.empty()                      ? ""
                                                                         : weapons[0];
        state.request.extras.push_back({.model = chosen,
                                        .team = chosen.skin.empty() ? std::string(md3::team_names[i]) : "",
                                        .weapon = chosen.is_md3()       ? md3::ModelRef()
                                                  : worn.weapon.empty() ? md3::by_name(usual)
                                                                        : worn.weapon});
    }
    sparring.bout.reset();
    state.driving->playing = true;
    load(state);
}

void restart_bout(State& state) {
    Sparring& sparring = state.driving->sparring;
    for (std::size_t i = 0; i < sparring.sides.size(); ++i) sparring.sides[i].size = sparring.sizes[i];
    sparring.bout = md3::start_bout(sparring.sides, static_cast<unsigned>(sparring.seed));
}

}  // namespace ui
