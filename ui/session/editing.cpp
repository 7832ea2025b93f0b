#include "ui/session/editing.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "ui/session/loading.h"

namespace ui {
namespace {

void show_edits(Session& session, const std::optional<md3::Outfit>& outfit) {
    // Results of a load that is superseded are dropped, so a drag waits for each load rather than starve them all.
    session.edits.load_due = session.loader.is_busy() && !outfit;
    if (outfit) session.request.outfit = *outfit;
    if (!session.edits.load_due) load(session, AfterLoad::edited);
}

void apply_edit(Session& session, const md3::Edit& edit, bool makes_new_player = false) {
    if (session.request.roots.made)
        md3::fail("this is an import that is not written yet. Change it in Import mode, or write it and open that");
    // Its frames are laid out anew, and so are not those of the files.
    if (session.request.outfit.is_mixed() && !makes_new_player)
        md3::fail(
            "it wears another player's legs or torso. Take those off to edit it, or save it as a new player first");
    // The edits are let go of when it arrives.
    if (session.request.roots.path != session.loaded->request.roots.path)
        md3::fail("something else is being opened, so this edit was not made");
    show_edits(session, session.edits.draft.apply(session.loaded->content.search, session.request.outfit, edit));
    session.notice = {};
}

}  // namespace

void edit(Session& session, std::string title, Change change) {
    apply_edit(session, {std::move(title), std::move(change)});
}

void edit_as_new_player(Session& session, std::string title, Change change) {
    apply_edit(session, {std::move(title), std::move(change)}, true);
}

void edit_live(Session& session, std::string title, Change change) {
    attempt(session.notice, [&] { apply_edit(session, {std::move(title), std::move(change), session.gesture}); });
}

void step_through_edits(Session& session, UndoDirection direction) {
    md3::Draft& draft = session.edits.draft;
    const md3::SearchPath& search = session.loaded->content.search;
    show_edits(session, direction == UndoDirection::back ? draft.undo(search) : draft.redo(search));
}

void follow_painted_images(Session& session) {
    const md3::Content& content = session.loaded->content;
    for (auto& painted : session.edits.painted) {
        const std::string& copy = painted.first;
        content.watch->observe(painted.second.source);
        const auto bytes = md3::repainted(painted.second, copy, {content.search, session.edits.draft.unsaved()});
        if (!bytes) continue;
        attempt(session.notice, [&] {
            edit(session, fmt::format("Repaint {}", md3::file_name_of(copy)),
                 [&](md3::Editor& editor) { editor.write(copy, *bytes); });
        });
    }
}

}  // namespace ui
