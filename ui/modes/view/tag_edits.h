#pragma once

#include <functional>
#include <string>

#include "ui/modes/view/viewing.h"
#include "ui/session/session.h"

namespace ui {

/// The frames that a tag edit applies to.
md3::FrameRange tag_scope(const Session& session, const TagTools& tag_tools, const md3::Part& part);

/// Moves and turns the head if the neck is in view, and otherwise the selected tag.
void apply_nudge(Session& session, Viewing& viewing, const Nudge& nudge);

/// With all its detail levels.
void edit_tags_of(Session& session, const md3::Part& part, std::string title,
                  const std::function<void(md3::Model&)>& change);

}  // namespace ui
