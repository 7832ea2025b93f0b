#include "ui/modes/view/weapon_edits.h"

#include "md3/edit/hands.h"
#include "ui/session/editing.h"

namespace ui {

void place_weapon(Session& session, const Nudge& nudge) {
    if (!session.figure().weapon) return;
    edit_live(session, "Place the weapon", [&](md3::Editor& editor) {
        md3::move_hand(editor, session.figure(), nudge.offset, {nudge.turn.x, nudge.turn.y, nudge.turn.z});
    });
}

}  // namespace ui
