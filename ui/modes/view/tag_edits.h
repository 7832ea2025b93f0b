#pragma once

#include <functional>
#include <string>

#include "ui/modes/view/viewing.h"
#include "ui/session/selection.h"
#include "ui/session/session.h"

namespace ui {

/// The frames that a tag edit applies to.
md3::FrameRange tag_scope(const OnShow& on_show, const TagTools& tag_tools, const md3::Part& part);

/// Moves and turns the head if the neck is in view, and otherwise the selected tag.
void apply_nudge(Session& session, Viewing& viewing, const Nudge& nudge);

/// With all its detail levels.
void edit_tags_of(Session& session, const md3::Part& part, std::string title,
                  const std::function<void(md3::Model&)>& change);

/// The selected tag's frame that is on show, which typed numbers are about.
int frame_of_tag(const OnShow& on_show, const TagChoice& tag);
/// Gives the selected tag that place in its part, or those angles. The other frames in scope go along.
void put_selected_tag(Session& session, const TagTools& tag_tools, const std::optional<vec3>& origin,
                      const std::optional<md3::Angles>& angles);

}  // namespace ui
