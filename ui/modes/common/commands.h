#pragma once

#include "ui/modes/common/viewport.h"
#include "ui/widgets/gui.h"

// Commands that several modes offer.
namespace ui {

CommandList save_commands(Session& session);
CommandList reload_commands(Session& session);
/// Gives a single animated model a skeleton.
CommandList rigging_commands(Session& session);
CommandList edit_undo_commands(Session& session);
CommandList overlay_commands(md3::Display& display);
CommandList camera_commands(const OnShow& on_show, Viewport& viewport);

/// Light, detail and textures.
CommandList picture_commands(Session& session);

CommandList outfit_commands(Session& session);

/// Places in a map, power-ups and flags.
CommandList map_commands(Session& session);

}  // namespace ui
