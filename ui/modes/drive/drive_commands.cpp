#include <fmt/core.h>

#include "md3/drive/built_in.h"
#include "md3/files/output.h"
#include "md3/format/row_names.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/common/output_options.h"
#include "ui/modes/drive/commands.h"
#include "ui/modes/drive/recording_files.h"
#include "ui/session/player_animating.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

bool is_driving(const Sparring& sparring) {
    return !sparring.bout;
}

/// Something that the player does in the next tick.
Command action(Session& session, Driving& driving, std::string id, std::string title, std::string shortcut,
               bool md3::Controls::*control) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = "Drive/Player",
            .shortcut = std::move(shortcut),
            .run =
                [&session, &driving, control] {
                    driving.next.*control = true;
                    take_over(session, driving);
                },
            .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}};
}

void switch_weapon(const Session& session, Driving& driving) {
    md3::Controls& next = driving.next;
    next.weapon = next.weapon == md3::gauntlet ? md3::machine_gun : md3::gauntlet;
    driving.takes_over = true;
    refresh_drive(session, driving);
}

void step_back(const md3::Figure& figure, Driving& driving) {
    md3::Recording& recording = *driving.recording;
    driving.playing = false;
    recording.seek(figure, std::max<std::size_t>(recording.position(), 1) - 1);
}

void toggle_chase(Driving& driving) {
    md3::DriveCamera& camera = driving.camera;
    camera.chases = !camera.chases;
    // Let go, it swings out to the side, from where the legs are best seen.
    camera.orbit.yaw = camera.chases ? 0 : driving.recording->character().mover.view.yaw + 100;
    camera.orbit.pitch = md3::DriveCamera{}.orbit.pitch;
}

void use_course(const Session& session, Driving& driving, std::string name) {
    driving.course = std::move(name);
    driving.map_course.reset();
    refresh_drive(session, driving);
}

Command course(const Session& session, Driving& driving, const char* name, std::string title) {
    return {.id = fmt::format("drive.{}", name),
            .title = std::move(title),
            .menu = "Drive/Course",
            .run = [&session, &driving, name] { use_course(session, driving, name); },
            .checked = [&driving, name] { return !driving.map_course && driving.course == name; }};
}

void use_mediator(const Session& session, Driving& driving, const md3::fs::path& path) {
    driving.mediator = md3::utf8_of(path);
    refresh_drive(session, driving);
}

void copy_mediator(Session& session, Driving& driving, const md3::fs::path& path) {
    md3::write_output(path, md3::built_in_text(session.figure().has_torso() ? "player.mediator" : "creature.mediator"),
                      md3::Overwrite::anything);
    use_mediator(session, driving, path);
    inform(session.notice, fmt::format("Edit {}: it reloads when you save it", md3::utf8_of(path)));
}

bool draw_drive_film_options(Gui& gui, Session& session, Driving& driving) {
    wrapped("The last seconds before the play head, seen by the present camera.", colour::dim);
    field_name("Format", option_label_width);
    if (const auto format = segmented(gui, "format", std::array{"GIF", "WebP"}, driving.film_is_webp ? 1 : 0))
        driving.film_is_webp = *format == 1;
    draw_size(gui, driving.film_size);
    field_name("Length", option_label_width);
    slider("##length", driving.film_seconds, 0.5F, 30, "%.1f s", ImGuiSliderFlags_AlwaysClamp);
    return ask_for_file(gui, session, driving.film_is_webp ? "_drive.webp" : "_drive.gif",
                        [&session, &driving](const md3::fs::path& path) { write_drive_film(session, driving, path); });
}

}  // namespace

CommandList drive_commands(const Workspace& workspace, Driving& driving) {
    Gui& gui = workspace.gui;
    Session& session = workspace.session;
    using md3::Controls;
    return {
        {.id = "drive.play",
         .title = "Play or pause",
         .menu = "Drive",
         .shortcut = "P",
         .run = [&driving] { driving.playing = !driving.playing; }},
        {.id = "drive.fit_strides",
         .title = "Fit the strides",
         .menu = "Drive",
         .help = "Goes to Animate mode, and gives each gait the stride and the rate at which its feet slide least",
         .run =
             [&session, mode_switch = workspace.mode_switch] {
                 const Then fit = [&session, mode_switch] {
                     session.importing->strides_due = session.importing->compile_due = true;
                     session.importing->row = md3::row_name::legs_run;
                     mode_switch(ModePurpose::animating);
                 };
                 session.request.roots.made || is_animating_open_player(session) ? fit()
                                                                                 : animate_open_player(session, fit);
             },
         .needs = {"a player in three parts",
                   [&session] {
                       return can_animate_open_player(session) ||
                              (session.request.roots.made && session.importing->character() != nullptr);
                   }}},
        {.id = "drive.previous",
         .title = "One tick back",
         .menu = "Drive",
         .shortcut = ",",
         .run = [&session, &driving] { step_back(session.figure(), driving); },
         .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}},
        {.id = "drive.next",
         .title = "One tick on",
         .menu = "Drive",
         .shortcut = ".",
         .help = "8 ms, with the keys that are held",
         .run =
             [&session, &driving] {
                 driving.playing = false;
                 step_drive(session, driving);
             }},
        {.id = "drive.slow",
         .title = "Slow motion",
         .menu = "Drive",
         .shortcut = "M",
         .run = [&driving] { driving.speed = driving.speed < 1 ? 1 : 0.2F; },
         .checked = [&driving] { return driving.speed < 1; }},
        {.id = "drive.chase",
         .title = "Chase camera",
         .menu = "Drive",
         .shortcut = "V",
         .help = "Turns with the player. Without, the camera only follows, and you orbit it freely",
         .run = [&driving] { toggle_chase(driving); },
         .checked = [&driving] { return driving.camera.chases; },
         .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}},

        action(session, driving, "drive.taunt", "Taunt", "G", &Controls::gesture),
        {.id = "drive.weapon",
         .title = "Switch weapon",
         .menu = "Drive/Player",
         .shortcut = "Q",
         .help = "Between the gun and the gauntlet's animations",
         .run = [&session, &driving] { switch_weapon(session, driving); },
         .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}},
        action(session, driving, "drive.hit", "Take a hit", "X", &Controls::hit),
        action(session, driving, "drive.die", "Die", "K", &Controls::die),
        action(session, driving, "drive.respawn", "Respawn", "R", &Controls::respawn),

        course(session, driving, "playground", "Playground"),
        course(session, driving, "flat", "Flat floor"),
        {.id = "drive.map",
         .title = "The map on show",
         .menu = "Drive/Course",
         .run =
             [&session, &driving] {
                 driving.map_course = driving.map_on_show;
                 refresh_drive(session, driving);
             },
         .checked = [&driving] { return driving.map_course != nullptr; },
         .needs = {"a map, from the Maps tab at the left", [&driving] { return driving.map_on_show != nullptr; }}},
        {.id = "drive.choose_course",
         .title = "Course from a file…",
         .menu = "Drive/Course",
         .run =
             [&session, &driving] {
                 ask(session,
                     open_file("Open a course", {"course", "txt"}, [&session, &driving](const md3::fs::path& path) {
                         use_course(session, driving, md3::utf8_of(path));
                     }));
             },
         .checked =
             [&driving] {
                 return !driving.map_course && std::ranges::count(md3::built_in_courses, driving.course) == 0;
             }},
        toggle(
            driving.mended_ladder,
            {.id = "drive.mended_ladder",
             .title = "Climb on ladders",
             .menu = "-Drive/Course",
             .help = "Plays the ladder or climb row, or else the walk. Without, the legs go on running in mid-air, as "
                     "in Calrathan's tutorial",
             .run = [&session, &driving] { refresh_drive(session, driving); }}),

        {.id = "drive.usual_mediator",
         .title = "Built-in mediator",
         .menu = "Drive/Mediator",
         .help = "The game's own choices",
         .run = [&session, &driving] { use_mediator(session, driving, {}); },
         .checked = [&driving] { return driving.mediator.empty(); }},
        {.id = "drive.choose_mediator",
         .title = "Mediator from a file…",
         .menu = "Drive/Mediator",
         .run =
             [&session, &driving] {
                 ask(session,
                     open_file("Open a mediator", {"mediator"}, [&session, &driving](const md3::fs::path& path) {
                         use_mediator(session, driving, path);
                     }));
             },
         .checked = [&driving] { return !driving.mediator.empty(); }},
        {.id = "drive.copy_mediator",
         .title = "Copy the built-in mediator…",
         .menu = "Drive/Mediator",
         .help = "Writes the built-in rules to a file for you to change, and uses it",
         .run =
             [&session, &driving] {
                 ask(session,
                     save_as("Copy the mediator", "mine.mediator", [&session, &driving](const md3::fs::path& path) {
                         copy_mediator(session, driving, path);
                     }));
             }},

        {.id = "drive.replay",
         .title = "Replay from the start",
         .menu = "-Drive",
         .shortcut = "Home",
         .run =
             [&session, &driving] {
                 driving.recording->seek(session.figure(), 0);
                 driving.playing = driving.is_recording_wanted = true;
             },
         .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}},
        {.id = "drive.new",
         .title = "Start a new recording",
         .menu = "Drive",
         .run =
             [&session, &driving] {
                 load_recording(session, driving, {});
                 driving.playing = driving.is_recording_wanted = true;
             },
         .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}},
        {.id = "drive.choose_open",
         .title = "Open a recording…",
         .menu = "Drive",
         .run =
             [&session, &driving] {
                 ask(session, open_file("Open a recording", {"csv"}, [&session, &driving](const md3::fs::path& path) {
                         open_recording(session, driving, path);
                     }));
             },
         .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}},
        {.id = "drive.choose_save",
         .title = "Save the recording…",
         .menu = "Drive",
         .help = "As CSV, which md3lab drive replays too",
         .run = [&session, &driving] { ask_to_save_recording(session, driving); },
         .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}},
        {.id = "drive.film",
         .title = "Save the drive as a GIF or WebP…",
         .menu = "Drive",
         .run =
             [&gui, &session, &driving] {
                 ask(session, Form{"Save the drive as a GIF or WebP", options_size, [&gui, &session, &driving] {
                                       return draw_drive_film_options(gui, session, driving);
                                   }});
             },
         .needs = {"sparring to be off", [&driving] { return is_driving(driving.sparring); }}},

    };
}

}  // namespace ui
