#pragma once

#include "ui/modes/build/building.h"

namespace ui {

/// Then bakes as a task, and asks before it replaces files.
void ask_for_bake_folder(Session& session, Building& building);

}  // namespace ui
