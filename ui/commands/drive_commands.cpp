#include "md3/core/error.h"
#include "md3/drive/built_in.h"
#include "md3/edit/table.h"
#include "md3/export/gif.h"
#include "md3/files/output.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/drive/driving.h"
#include "ui/editing.h"

namespace ui {
namespace {

bool is_driving(const State& state) {
    return !state.driving->sparring.bout;
}

/// Something that the player does in the next tick.
Command action(std::string id, std::string title, std::string shortcut, void (*ask)(md3::Controls&, Argument)) {
    const std::string menu = title.empty() ? "" : "Drive/Player";
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = menu,
            .shortcut = std::move(shortcut),
            .run =
                [ask](State& state, Argument argument) {
                    ask(state.driving->next, argument);
                    state.driving->takes_over = true;
                    if (!state.driving->playing) step_drive(state);
                },
            .enabled = is_driving};
}

void switch_weapon(State& state, Argument /*unused*/) {
    md3::Controls& next = state.driving->next;
    next.weapon = next.weapon == md3::gauntlet ? md3::machine_gun : md3::gauntlet;
    state.driving->takes_over = true;
    refresh_drive(state);
}

void step_back(State& state, Argument /*unused*/) {
    md3::Recording& recording = *state.driving->recording;
    state.driving->playing = false;
    recording.seek(state.figure(), std::max<std::size_t>(recording.position(), 1) - 1);
}

void toggle_chase(State& state, Argument /*unused*/) {
    md3::DriveCamera& camera = state.driving->camera;
    camera.chases = !camera.chases;
    // Let go, it swings out to the side, from where the legs are best seen.
    camera.orbit.yaw = camera.chases ? 0 : state.driving->next.view.yaw + 100;
    camera.orbit.pitch = md3::DriveCamera{}.orbit.pitch;
}

Command course(const char* name, std::string title) {
    return {.id = fmt::format("drive.{}", name),
            .title = std::move(title),
            .menu = "Drive/Course",
            .run = [name](State& state, Argument) { run(state, "drive.course", name); },
            .checked = [name](const State& state) { return state.driving->course == name; }};
}

Command setter(std::string id, std::string Driving::*field) {
    return {.id = std::move(id), .run = [field](State& state, Argument value) {
                (*state.driving).*field = value;
                refresh_drive(state);
            }};
}

void match_rate(State& state, Argument name) {
    for (const md3::FootSlide& slide : state.driving->slides) {
        if (slide.animation->name != name || !slide.animation->row) continue;
        md3::RowNumbers numbers = md3::numbers_of(state.figure().config->rows[*slide.animation->row]);
        numbers.fps = std::max(std::round(slide.matching_fps()), 1.0F);
        edit(state, "Match the rate of " + name, [&](md3::Editor& editor) {
            md3::set_rows(editor, state.figure(), {{*slide.animation->row, numbers}});
        });
    }
}

/// Of the last seconds before the play head, one picture for each of the window's frames.
void write_drive_film(State& state, Argument path) {
    constexpr std::size_t ticks_per_picture = 5;
    Driving& driving = *state.driving;
    driving.playing = false;
    const std::size_t end = driving.recording->position();
    const std::size_t first = end - std::min(static_cast<std::size_t>(driving.film_seconds / md3::tick_seconds), end);
    const auto recording = std::make_shared<md3::Recording>(*driving.recording);
    const auto gif = std::make_shared<md3::GifWriter>(driving.film_size.x, driving.film_size.y,
                                                      1 / (ticks_per_picture * md3::tick_seconds));
    recording->seek(state.figure(), first);
    cancel_task(state);
    state.task = {"Drawing", std::make_shared<md3::Progress>(),
                  [=, size = driving.film_size, camera = driving.camera, scenery = driving.scenery](State& now) {
                      const md3::Course& ground = *recording->world().course;
                      const md3::DriveSetting setting{ground, scenery, now.display,
                                                      md3::camera_on(recording->character(), ground, camera, 1)};
                      gif->add(now.renderer.picture(
                          md3::drive_scene(setting, now.figure(), recording->character(), 1).scene, size, {}));
                      now.task->progress->done =
                          static_cast<float>(recording->position() - first) / static_cast<float>(end - first + 1);
                      if (recording->position() + ticks_per_picture <= end)
                          return recording->seek(now.figure(), recording->position() + ticks_per_picture);
                      md3::write_output(md3::disk_path(path), gif->finish());
                      cancel_task(now);
                      inform(now, "Wrote " + path);
                  }};
}

void open_recording(State& state, Argument path) {
    load_recording(state, md3::naming(path, [&] {
                       return md3::read_controls(md3::read_file(md3::disk_path(path)),
                                                 state.driving->recording->world().rules.get());
                   }));
    state.driving->playing = true;
}

void save_recording(State& state, Argument path) {
    md3::write_output(md3::disk_path(path), md3::write_controls(state.driving->recording->ticks()));
    state.driving->unsaved_moves = 0;
    inform(state, "Wrote " + path);
    if (const auto then = std::exchange(state.driving->after_save, {})) then(state);
}

void copy_mediator(State& state, Argument path) {
    md3::write_output(md3::disk_path(path),
                      md3::built_in_text(state.figure().has_torso() ? "player.mediator" : "creature.mediator"));
    run(state, "drive.mediator", path);
    inform(state, fmt::format("Edit {}: it reloads when you save it", path));
}

}  // namespace

std::vector<Command> drive_commands() {
    using md3::Controls;
    return {
        {"drive.play",
         "Play or pause",
         "Drive",
         "P",
         {},
         [](State& state, Argument) { state.driving->playing = !state.driving->playing; }},
        {"drive.previous", "One tick back", "Drive", ",", {}, step_back, {}, is_driving},
        {"drive.next", "One tick on", "Drive", ".", "8 ms, with the keys that are held",
         [](State& state, Argument) {
             state.driving->playing = false;
             step_drive(state);
         }},
        {"drive.slow",
         "Slow motion",
         "Drive",
         "M",
         {},
         [](State& state, Argument) { state.driving->speed = state.driving->speed < 1 ? 1 : 0.2F; },
         [](const State& state) { return state.driving->speed < 1; }},
        {"drive.chase", "Chase camera", "Drive", "V",
         "Turns with the player. Without, the camera only follows, and you orbit it freely", toggle_chase,
         [](const State& state) { return state.driving->camera.chases; }, is_driving},

        action("drive.taunt", "Taunt", "G", [](Controls& next, Argument) { next.gesture = true; }),
        {"drive.weapon",
         "Switch weapon",
         "Drive/Player",
         "Q",
         "Between the gun and the gauntlet's animations",
         switch_weapon,
         {},
         is_driving},
        action("drive.hit", "Take a hit", "X", [](Controls& next, Argument) { next.hit = true; }),
        action("drive.die", "Die", "K", [](Controls& next, Argument) { next.die = true; }),
        action("drive.respawn", "Respawn", "R", [](Controls& next, Argument) { next.respawn = true; }),
        action("drive.order", {}, {}, [](Controls& next, Argument order) { next.order = order; }),
        {.id = "drive.match_rate",
         .help = "Sets this row's rate in animation.cfg, as an edit that you can undo",
         .run = match_rate},

        setter("drive.course", &Driving::course),
        course("playground", "Playground"),
        course("flat", "Flat floor"),
        {"drive.choose_course",
         "Course from a file…",
         "Drive/Course",
         {},
         {},
         browsing({.title = "Open a course", .extensions = {"course", "txt"}, .command = "drive.course"}),
         [](const State& state) { return std::ranges::count(md3::built_in_courses, state.driving->course) == 0; }},
        toggle(
            {.id = "drive.mended_ladder",
             .title = "Climb on ladders",
             .menu = "-Drive/Course",
             .help = "Plays the ladder or climb row, or else the walk. Without, the legs go on running in mid-air, as "
                     "in Calrathan's tutorial",
             .run = [](State& state, Argument) { refresh_drive(state); }},
            [](auto& state) -> auto& { return state.driving->mended_ladder; }),

        setter("drive.mediator", &Driving::mediator),
        {"drive.usual_mediator",
         "Built-in mediator",
         "Drive/Mediator",
         {},
         "The game's own choices",
         [](State& state, Argument) { run(state, "drive.mediator"); },
         [](const State& state) { return state.driving->mediator.empty(); }},
        {"drive.choose_mediator",
         "Mediator from a file…",
         "Drive/Mediator",
         {},
         {},
         browsing({.title = "Open a mediator", .extensions = {"mediator"}, .command = "drive.mediator"}),
         [](const State& state) { return !state.driving->mediator.empty(); }},
        {"drive.copy_mediator",
         "Copy the built-in mediator…",
         "Drive/Mediator",
         {},
         "Writes the built-in rules to a file for you to change, and uses it",
         browsing({"Copy the mediator", Wanted::new_file, {"mediator"}, "drive.write_mediator", "mine.mediator"})},
        {.id = "drive.write_mediator", .run = copy_mediator},

        {"drive.replay",
         "Replay from the start",
         "-Drive",
         "Home",
         {},
         [](State& state, Argument) {
             state.driving->recording->seek(state.figure(), 0);
             state.driving->playing = true;
         },
         {},
         is_driving},
        {"drive.new",
         "Start a new recording",
         "Drive",
         {},
         {},
         [](State& state, Argument) {
             load_recording(state, {});
             state.driving->playing = true;
         },
         {},
         is_driving},
        {"drive.choose_open",
         "Open a recording…",
         "Drive",
         {},
         {},
         browsing({.title = "Open a recording", .extensions = {"csv"}, .command = "drive.open"}),
         {},
         is_driving},
        {"drive.choose_save",
         "Save the recording…",
         "Drive",
         {},
         "As CSV, which md3lab drive replays too",
         [](State& state, Argument) { ask_to_save_recording(state); },
         {},
         is_driving},
        {"drive.film",
         "Save the drive as a GIF…",
         "Drive",
         {},
         {},
         [](State& state, Argument) { show_drive_film_options(state); },
         {},
         is_driving},
        {.id = "drive.open", .run = open_recording},
        {.id = "drive.save", .run = save_recording},
        {.id = "drive.write_film", .run = write_drive_film},
    };
}

}  // namespace ui
