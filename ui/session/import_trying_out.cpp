#include "ui/session/import_trying_out.h"

#include <tuple>
#include "ui/session/import_writing.h"
#include "ui/session/opening.h"
#include "ui/session/player_animating.h"
#include "ui/session/saving.h"

namespace ui {
namespace {

void open_result(Session& session, Importing& importing, AfterLoad after, const Then& then = {}) {
    importing.tried_out = importing.result;
    md3::Request request = importing.result->loaded->request;
    request.roots.made = md3::source_of(with_icons(session, *importing.result, md3::Recipe())->files);
    std::ranges::copy(bases_of(session.settings, session.own_bases), std::back_inserter(request.roots.bases));
    request.as_game = session.request.as_game;
    if (!session.request.map.empty()) {
        // The map stays, and so must the content that has it.
        const std::vector<md3::fs::path> places = content_places(session.request.roots);
        std::erase_if(request.roots.bases,
                      [&](const md3::fs::path& base) { return std::ranges::count(places, base) > 0; });
        request.roots.bases.insert(request.roots.bases.begin(), places.begin(), places.end());
        std::tie(request.map, request.at, request.facing) =
            std::tie(session.request.map, session.request.at, session.request.facing);
    }
    if (session.request.roots.made && session.figure().player && importing.result->figure.player)
        request.outfit.weapon = session.request.outfit.weapon;
    session.request = request;
    load_with(session, nullptr, after, then, {});
}

}  // namespace

void try_out_result(Session& session, Importing& importing, const Then& then) {
    when_edits_are_saved(session, [&session, &importing, then] {
        if (!importing.result) return;
        if (importing.result->figure.is_weapon()) session.display.first_person = true;
        open_result(session, importing, AfterLoad::frame, then);
    });
}

void offer_result(Session& session, Importing& importing, AfterLoad after) {
    const md3::ContentRoots& roots = session.request.roots;
    const bool is_due = roots.made ? importing.tried_out.lock() != importing.result
                                   : roots.path == session.samples && !importing.is_recovered();
    if (is_due && importing.has_made_player() && session.edits.draft.unsaved().empty())
        open_result(session, importing, after);
}

}  // namespace ui
