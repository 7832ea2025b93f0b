// The dialogs that ask how a picture is to be made.
#pragma once

#include "ui/modes/common/viewport.h"
#include "ui/session/session.h"
#include "ui/widgets/gui.h"

namespace ui {

Form screenshot_form(Gui& gui, Session& session, const Viewport& viewport);

/// It tries a few frames, to say how large the file will be.
Form film_form(Gui& gui, Session& session, const Viewport& viewport);

/// It shows a small copy of the sheet.
Form sheet_form(Gui& gui, Session& session);

}  // namespace ui
