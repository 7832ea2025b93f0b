#pragma once

#include "ui/modes/common/mode.h"
#include "ui/modes/view/viewing.h"

// The groups of commands that only View mode has.
namespace ui {

CommandList save_as_commands(const Workspace& workspace, Viewing& viewing);
CommandList share_commands(const Workspace& workspace, Viewing& viewing);
CommandList edit_commands(const Workspace& workspace, Viewing& viewing);
CommandList skin_commands(const Workspace& workspace, Viewing& viewing);
CommandList tag_commands(const Workspace& workspace, Viewing& viewing);
CommandList mend_commands(const Workspace& workspace, Viewing& viewing);
CommandList portrait_commands(const Workspace& workspace, Viewing& viewing);
CommandList weapon_commands(const Workspace& workspace, Viewing& viewing);
CommandList lineup_commands(const Workspace& workspace, Viewing& viewing);
CommandList animation_commands(const Workspace& workspace, Viewing& viewing);
CommandList review_commands(const Workspace& workspace, Viewing& viewing);
CommandList surface_commands(const Workspace& workspace, Viewing& viewing);

}  // namespace ui
