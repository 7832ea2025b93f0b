#pragma once

#include "ui/session/command.h"
#include "ui/session/session.h"

namespace ui {

/// Test in game, and the removal of what that installed. They act on the import if that is on show, and otherwise on
/// the player that is open.
CommandList game_test_commands(Session& session, const char* menu);

}  // namespace ui
