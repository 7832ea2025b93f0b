#include "app/window_report.h"

#include <fmt/core.h>

#include "app/json.h"
#include "md3/view/arguments.h"
#include "ui/editing.h"

namespace app {
namespace {

Json rect_json(const ui::Rect& rect) {
    return {rect.corner.x, rect.corner.y, rect.size.x, rect.size.y};
}

Json scene_json(const ui::State& state) {
    const md3::Figure& figure = state.figure();
    const md3::Pose pose = md3::pose_of(state.playback, figure);
    Json json{{"model", figure.outfit.model},
              {"arguments", md3::scene_arguments(ui::current_view(state))},
              {"legs", state.playback.legs.animation},
              {"torso", state.playback.torso.animation},
              {"playing", state.playback.playing},
              {"look", {json_of(state.playback.look.yaw), json_of(state.playback.look.pitch)}},
              {"orthographic", state.camera.orthographic},
              {"selected_surface", state.display.selected_surface},
              {"selected_tag", state.selected_tag},
              {"stale", state.cast->holdings.stale},
              {"failures", md3::load_failures(figure)},
              {"labels", Json::array()}};
    if (const auto& findings = state.inspection.findings) {
        json["findings"] = Json::array();
        for (const md3::Finding& finding : *findings)
            json["findings"].push_back(fmt::format("{} {}", md3::name_of(finding.severity), finding.code));
    }
    for (const md3::Label& label : state.staging.scene.labels) json["labels"].push_back(label.text);
    const std::vector<md3::PlacedPart> placed = md3::place_parts(figure, pose);
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const md3::Part& part = figure.parts[i];
        Json& entry = json["parts"][part.name] = json_of(placed[i].place);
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
              {"unsaved", md3::split(ui::unsaved_list(state), '\n')},
              {"undo", state.draft.undo_title()},
              {"dialog", state.dialog ? state.dialog->title : ""},
              {"scene", state.cast ? scene_json(state) : Json()},
              {"widgets", Json::object()}};
    for (const auto& [name, rect] : state.widgets) json["widgets"][name] = rect_json(rect);
    return json_text(json);
}

}  // namespace app
