#pragma once

#include <string>
#include <vector>
#include "ui/modes/common/viewport.h"
#include "ui/session/importing.h"
#include "ui/widgets/gui.h"

// What the viewports of Import and Animate have in common.
namespace ui {

/// What an empty viewport says, and the commands that it offers.
struct Invitation {
    std::string headline;
    std::string explanation;
    std::vector<const char*> commands;
};

void draw_invitation(Gui& gui, const OnShow& on_show, Viewport& viewport, const Invitation& invitation);

/// Returns the session's display without the choices that name surfaces of another model.
md3::Display display_for_import(const OnShow& on_show);

/// Whether the camera should frame the result now, as after a new model or a large change of size. It says so once.
bool take_frame_due(Viewport& viewport, Importing& importing);

/// A bar, with a button that cancels the import.
void draw_import_progress(Gui& gui, const md3::Progress& progress);

}  // namespace ui
