#include "app/window_report.h"

#include <fmt/core.h>

#include "md3/format/json.h"
#include "md3/view/arguments.h"
#include "ui/modes/common/banners.h"
#include "ui/session/posing.h"
#include "ui/session/saving.h"

namespace app {
namespace {

using md3::Json;
using md3::json_of;

Json rect_json(const ui::Rect& rect) {
    return {rect.corner.x, rect.corner.y, rect.size.x, rect.size.y};
}

Json scene_json(const ui::Session& session, const ui::Viewport& viewport) {
    const md3::Figure& figure = session.figure();
    const md3::FigurePose pose = md3::pose_of(session.playback, figure);
    Json json{{"model", figure.outfit.model.text()},
              {"arguments", md3::scene_arguments(ui::current_view(session, viewport.camera))},
              {"legs", session.playback.legs.animation},
              {"torso", session.playback.torso.animation},
              {"playing", session.playback.playing},
              {"look", {json_of(session.playback.look.yaw), json_of(session.playback.look.pitch)}},
              {"orthographic", viewport.camera.orthographic},
              {"selected_surface", session.selection.surface},
              {"selected_tag", session.selection.tag},
              {"stale", session.loaded->held_assets.stale},
              {"failures", md3::load_failures(figure)},
              {"labels", Json::array()}};
    if (const auto& findings = session.checks.findings) {
        json["findings"] = Json::array();
        for (const md3::Finding& finding : *findings)
            json["findings"].push_back(fmt::format("{} {}", md3::name_of(finding.severity), finding.code));
    }
    for (const md3::Label& label : viewport.posed.scene.labels) json["labels"].push_back(label.text);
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

std::string window_report(const ui::Shell& shell, const LoopState& loop) {
    const ui::Session& session = shell.session;
    Json json{{"frames_drawn", loop.frames_drawn},
              {"events_taken", loop.events_taken},
              {"animating", loop.is_animating},
              {"busy", !loop.is_settled || session.is_busy()},
              {"notice", session.notice.text},
              {"unsaved", md3::split(ui::unsaved_list(session.edits.draft.unsaved()), '\n')},
              {"undo", session.edits.draft.history().undo_title()},
              {"dialog", session.question ? ui::title_of(*session.question) : ""},
              {"scene", session.loaded ? scene_json(session, shell.viewport) : Json()},
              {"mode", md3::lower(shell.current().info.name)},
              {"failures", shell.mode().failures()},
              {"widgets", Json::object()}};
    shell.mode().report(json);
    json["banners"] = Json::array();
    for (const ui::Banner& banner :
         ui::banners_of(session, {}, session.loaded ? shell.mode().banners() : std::vector<ui::Banner>()))
        json["banners"].push_back(banner.words);
    for (const auto& [name, rect] : shell.gui.items) json["widgets"][name] = rect_json(rect);
    return md3::json_text(json);
}

}  // namespace app
