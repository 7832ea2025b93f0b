#include <utility>

#include "ui/commands/command.h"
#include "ui/drive/driving.h"
#include "ui/drive/panels.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

void stage_sparring(State& state) {
    constexpr std::size_t most_labelled = 10;
    Sparring& sparring = state.driving->sparring;
    move_camera(state, sparring.camera);
    sparring.camera.pitch = std::max(sparring.camera.pitch, 1.0F);
    state.posed = md3::bout_scene({*sparring.sides[0].world.course, sparring.scenery, state.display, sparring.camera},
                                  sparring.sides, *sparring.bout, state.driving->share_of_tick());
    for (const md3::Fighter& fighter : sparring.bout->fighters) {
        if (fighter.health <= 0 || sparring.bout->fighters.size() > most_labelled) continue;
        state.posed.scene.labels.push_back(
            {fighter.character.mover.travel.origin + vec3(0, 0, 48),
             fmt::format("{} {}", md3::fighter_action_names[static_cast<std::size_t>(fighter.action)], fighter.health),
             true});
    }
}

}  // namespace

std::string use_drive_viewport(State& state) {
    Driving& driving = *state.driving;
    viewport_button(state);
    if (driving.sparring.bout) {
        stage_sparring(state);
        return std::string(camera_hint);
    }
    move_camera(state, driving.camera.orbit, false);
    if (was_clicked()) driving.input.has_mouse = driving.playing = true;

    const md3::Course& course = *driving.recording->world().course;
    const md3::Character& character = driving.recording->character();
    const float share = driving.share_of_tick();
    state.posed = md3::drive_scene(
        {course, driving.scenery, state.display, md3::camera_on(character, course, driving.camera, share)},
        state.figure(), character, share);
    if (!driving.playing) return "Paused: P plays on · the comma and the full stop step by one tick";
    if (character.is_dead()) return "R respawns";
    return driving.input.has_mouse ? "W A S D run · Space jumps · C crouches · click fires · Esc frees the mouse"
                                   : "W A S D run · arrows look · Space jumps · click to steer by mouse";
}

void draw_drive_toolbar(State& state) {
    draw_display_menus(state);
    float gap = em(0.6F);
    for (const auto& [id, label] : {std::pair("drive.taunt", "Taunt"),
                                    {"drive.weapon", "Weapon"},
                                    {"drive.hit", "Hit"},
                                    {"drive.die", "Die"},
                                    {"drive.respawn", "Respawn"}}) {
        ImGui::SameLine(0, std::exchange(gap, em(0.12F)));
        command_button(state, id, label);
    }
    buttons_at_right(state, {{"drive.chase", "Chase"}});
}

}  // namespace ui
