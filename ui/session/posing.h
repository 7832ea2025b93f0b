#pragma once

#include "md3/view/icon.h"
#include "md3/view/posed_scene.h"
#include "ui/session/session.h"

// The session's figures as the timeline has them now.
namespace ui {

/// With the selection marked in it.
md3::Display display_of(const OnShow& on_show);

/// Sets the display and the selection from a display that has the selection marked in it.
void set_display(OnShow& on_show, md3::Display display);

/// The main figure's, where its first copy stands.
md3::FigurePose main_pose(const OnShow& on_show);

md3::Poser timeline_poser(const md3::Playback& playback);

/// What that camera shows, as the command line would describe it.
md3::View current_view(const Session& session, md3::Camera camera);

md3::DrawIcon icon_drawer(const Session& session);

}  // namespace ui
