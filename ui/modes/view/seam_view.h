#pragma once

#include <optional>

#include "ui/modes/common/viewport.h"
#include "ui/modes/view/viewing.h"

// A close look at where two parts meet.
namespace ui {

/// The joint of that part with its parent, or none.
void show_seam(const OnShow& on_show, Viewport& viewport, Viewing& viewing, std::optional<md3::PartRole> joint);

void refresh_seam(SeamView& view, const md3::Figure& figure, const LoadChange& change);

/// Starts a task, which ends by going to the worst pose.
void search_seam(Session& session, Viewport& viewport, SeamView& seam_view);

}  // namespace ui
