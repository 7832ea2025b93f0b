#include "ui/modes/view/tag_edits.h"

#include <utility>

#include "md3/edit/heads.h"
#include "ui/session/editing.h"
#include "ui/session/selection.h"

namespace ui {

md3::FrameRange tag_scope(const OnShow& on_show, const TagTools& tag_tools, const md3::Part& part) {
    if (tag_tools.scope == TagScope::all || !part.is_animated()) return {};
    const md3::Animation& animation = md3::animation_of(on_show.playback, on_show.figure(), md3::lane_of(part));
    if (tag_tools.scope == TagScope::animation) return {animation.first, animation.count};
    const md3::FigurePose pose = md3::pose_of(on_show.playback, on_show.figure());
    const md3::FrameBlend& frames = part.role == md3::PartRole::legs ? pose.legs : pose.torso;
    return {frames.blend < 1 ? frames.old_frame : frames.frame, 1};
}

void apply_nudge(Session& session, Viewing& viewing, const Nudge& nudge) {
    const md3::Angles turn{nudge.turn.x, nudge.turn.y, nudge.turn.z};
    if (viewing.seam_view.joint) {
        edit_live(session, "Fit the head", [&](md3::Editor& editor) {
            md3::fit_head(editor, session.figure(), nudge.offset, turn, nudge.scale);
        });
    } else if (const auto tag = selected_tag(session)) {
        if (viewing.tag_tools.scope == TagScope::frame) session.playback.playing = false;
        const md3::FrameRange frames = tag_scope(session, viewing.tag_tools, *tag->part);
        edit_live(session, (turn == md3::Angles{} ? "Move " : "Turn ") + tag->name, [&](md3::Editor& editor) {
            md3::edit_tags(editor, tag->part->model().lookup.path(), [&](md3::Model& model) {
                md3::move_tag(model, tag->name, nudge.offset, frames);
                md3::turn_tag(model, tag->name, turn, frames);
            });
        });
    }
}

void edit_tags_of(Session& session, const md3::Part& part, std::string title,
                  const std::function<void(md3::Model&)>& change) {
    edit(session, std::move(title),
         [&](md3::Editor& editor) { md3::edit_tags(editor, part.model().lookup.path(), change); });
}

int frame_of_tag(const OnShow& on_show, const TagChoice& tag) {
    return tag.part->is_animated() ? tag_scope(on_show, {.scope = TagScope::frame}, *tag.part).first : 0;
}

void put_selected_tag(Session& session, const TagTools& tag_tools, const std::optional<vec3>& origin,
                      const std::optional<md3::Angles>& angles) {
    const TagChoice tag = require_tag(session);
    edit_live(session, (origin ? "Move " : "Turn ") + tag.name, [&](md3::Editor& editor) {
        md3::edit_tags(editor, tag.part->model().lookup.path(), [&](md3::Model& model) {
            md3::put_tag(model, tag.name, frame_of_tag(session, tag), origin, angles,
                         tag_scope(session, tag_tools, *tag.part));
        });
    });
}

}  // namespace ui
