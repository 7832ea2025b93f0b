#include <fmt/core.h>

#include "md3/world/map_drawing.h"
#include "ui/modes/common/first_person.h"
#include "ui/modes/common/toolbar_panel.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/modes/drive/panels.h"
#include "ui/session/posing.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"

namespace ui {
namespace {

void show_bout(const OnShow& on_show, Viewport& viewport, Driving& driving) {
    constexpr std::size_t most_labelled = 10;
    Sparring& sparring = driving.sparring;
    move_camera(viewport.rect, sparring.camera);
    sparring.camera.pitch = std::max(sparring.camera.pitch, 1.0F);
    const md3::Course& course = *sparring.sides[0].world.course;
    const md3::Camera camera =
        course.map ? md3::kept_out_of_walls(sparring.camera, *course.collision) : sparring.camera;
    viewport.posed = md3::bout_scene(
        {course, sparring.scenery, display_of(on_show), camera, on_show.loaded->surroundings, viewport.aspect()},
        sparring.sides, *sparring.bout, driving.share_of_tick());
    for (const md3::Fighter& fighter : sparring.bout->fighters) {
        if (fighter.health <= 0 || sparring.bout->fighters.size() > most_labelled) continue;
        viewport.posed.scene.labels.push_back(
            {fighter.character.mover.travel.origin + vec3(0, 0, 48),
             fmt::format("{} {}", md3::fighter_action_names[static_cast<std::size_t>(fighter.action)], fighter.health),
             true});
    }
}

}  // namespace

std::string draw_drive_viewport(Gui& gui, const OnShow& on_show, Viewport& viewport, Driving& driving) {
    // A death is best seen from outside.
    const bool in_first_person =
        on_show.display.first_person && !driving.sparring.bout && !driving.recording->character().is_dead();
    if (in_first_person) draw_screen(viewport);
    viewport_button(gui, viewport);
    if (driving.sparring.bout) {
        show_bout(on_show, viewport, driving);
        return std::string(camera_hint);
    }
    if (!in_first_person) move_camera(viewport.rect, driving.camera.orbit, false);
    if (was_clicked()) driving.input.has_mouse = driving.playing = true;

    const md3::Course& course = *driving.recording->world().course;
    const md3::DrivenPlayer& character = driving.recording->character();
    const float share = driving.share_of_tick();
    const md3::Display display = display_of(on_show);
    const md3::DriveSetting setting{course,
                                    driving.scenery,
                                    display,
                                    md3::camera_on(character, course, driving.camera, share),
                                    on_show.loaded->surroundings,
                                    viewport.aspect()};
    viewport.posed = in_first_person ? md3::first_person_drive_scene(setting, on_show.figure(), character, share)
                                     : md3::drive_scene(setting, on_show.figure(), character, share);
    if (!driving.playing) return "Paused · P plays on · W A S D take over · comma and full stop step";
    if (character.is_dead()) return "R respawns";
    return driving.input.has_mouse ? "W A S D run · Space jumps · C crouches · click fires · Esc frees the mouse"
                                   : "W A S D run · arrows look · Space jumps · click to steer by mouse";
}

void draw_drive_toolbar(Gui& gui, Session& session) {
    draw_tools(
        gui, session,
        {display_tools(gui, session),
         {{"drive.taunt", Glyph::waving, "Taunt", 0},
          {"drive.weapon", Glyph::swap, "Weapon", 3},
          {"drive.hit", Glyph::bolt, "Hit", 0},
          {"drive.die", Glyph::lying, "Die", 0},
          {"drive.respawn", Glyph::restart, "Respawn", 1}},
         {{"drive.chase", Glyph::camera, "Chase", 4}, {"view.first_person", Glyph::crosshair, "First person", 4}}});
}

}  // namespace ui
