#include "app/window_report.h"

#include <fmt/core.h>

#include "md3/format/json.h"
#include "md3/view/arguments.h"
#include "ui/build/building.h"
#include "ui/drive/driving.h"
#include "ui/editing.h"

namespace app {
namespace {

using md3::Json;
using md3::json_of;

Json rect_json(const ui::Rect& rect) {
    return {rect.corner.x, rect.corner.y, rect.size.x, rect.size.y};
}

Json drive_json(const ui::Driving& driving) {
    const md3::Character& character = driving.recording->character();
    const md3::Mediator& mediator = character.mediator;
    return {{"tick", driving.recording->position()},
            {"ticks", driving.recording->ticks().size()},
            {"playing", driving.playing},
            {"origin", json_of(character.mover.travel.origin)},
            {"look", {json_of(md3::arc(character.mover.view.yaw)), json_of(character.mover.view.pitch)}},
            {"legs", mediator.channel(md3::Channel::legs).playing.animation},
            {"torso", mediator.channel(md3::Channel::torso).playing.animation},
            {"fighters", driving.sparring.bout ? driving.sparring.bout->fighters.size() : 0}};
}

Json scene_json(const ui::State& state) {
    const md3::Figure& figure = state.figure();
    const md3::Pose pose = md3::pose_of(state.playback, figure);
    Json json{{"model", figure.outfit.model.text()},
              {"arguments", md3::scene_arguments(ui::current_view(state))},
              {"legs", state.playback.legs.animation},
              {"torso", state.playback.torso.animation},
              {"playing", state.playback.playing},
              {"look", {json_of(state.playback.look.yaw), json_of(state.playback.look.pitch)}},
              {"orthographic", state.camera.orthographic},
              {"selected_surface", state.display.selected_surface},
              {"selected_tag", state.selected_tag},
              {"stale", state.loaded->held_assets.stale},
              {"failures", md3::load_failures(figure)},
              {"labels", Json::array()}};
    if (const auto& findings = state.inspection.findings) {
        json["findings"] = Json::array();
        for (const md3::Finding& finding : *findings)
            json["findings"].push_back(fmt::format("{} {}", md3::name_of(finding.severity), finding.code));
    }
    for (const md3::Label& label : state.posed.scene.labels) json["labels"].push_back(label.text);
    const std::vector<md3::PlacedPart> placed = md3::place_parts(figure, pose);
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const md3::Part& part = figure.parts[i];
        Json& entry = json["parts"][part.name] = json_of(placed[i].transform);
        entry.update({{"model", part.model().lookup.path()},
                      {"skin", part.skin ? part.skin->lookup.path() : ""},
                      {"old_frame", placed[i].frames.old_frame},
                      {"frame", placed[i].frames.frame},
                      {"shown", placed[i].shown}});
    }
    return json;
}

}  // namespace

std::string window_report(const ui::State& state, std::uint64_t frames_drawn, bool settled) {
    Json json{{"frames_drawn", frames_drawn},
              {"busy", !settled || state.loader.is_busy() || state.background.is_busy() || state.task.has_value()},
              {"notice", state.notice.text},
              {"unsaved", md3::split(ui::unsaved_list(state.draft.unsaved()), '\n')},
              {"undo", state.draft.undo_title()},
              {"dialog", state.dialog ? state.dialog->title : ""},
              {"scene", state.loaded ? scene_json(state) : Json()},
              {"mode", md3::lower(ui::parts_of(state.mode).name)},
              {"failures", state.mode_failures},
              {"widgets", Json::object()}};
    if (state.mode == ui::Mode::build) json["rig"] = md3::write_rig({state.building->rig}, state.samples);
    if (state.mode == ui::Mode::drive) json["drive"] = drive_json(*state.driving);
    for (const auto& [name, rect] : state.widgets) json["widgets"][name] = rect_json(rect);
    return md3::json_text(json);
}

}  // namespace app
