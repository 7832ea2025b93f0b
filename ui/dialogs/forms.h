#pragma once

#include "ui/session/session.h"
#include "ui/widgets/gui.h"

// How each kind of question is drawn.
namespace ui {

inline Form form_of(Gui& /*unused*/, Session& /*unused*/, Form form) {
    return form;
}

Form form_of(Gui& gui, Session& session, Confirmation question);
Form form_of(Gui& gui, Session& /*unused*/, NameQuestion question);
Form form_of(Gui& gui, Session& session, ListQuestion question);
Form form_of(Gui& gui, Session& session, PathQuestion question);

}  // namespace ui
