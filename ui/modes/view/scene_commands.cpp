#include "md3/core/game_path.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/viewing.h"
#include "ui/session/loading.h"

namespace ui {
namespace {

Command lineup(Session& session, std::string id, std::string title, std::string menu, md3::Lineup kind) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = std::move(menu),
            .help = "Side by side, in the same pose",
            .run =
                [&session, kind] {
                    session.request.lineup = session.request.lineup == kind ? md3::Lineup::none : kind;
                    load(session, AfterLoad::frame);
                },
            .checked = [&session, kind] { return session.request.lineup == kind; },
            .needs = {"a player", [&session] { return session.figure().player.has_value(); }}};
}

void choose_companion(Session& session, Library& library) {
    const auto stand = [&session](const md3::ModelRef& model) {
        session.request.beside = model;
        load(session, AfterLoad::frame);
    };
    ask(session,
        ListQuestion{"Stand a second player alongside", player_items(session, library, SkinChoice::each, stand),
                     ListItem{"Nobody", [stand] { stand({}); }}});
}

}  // namespace

CommandList lineup_commands(const Workspace& workspace, Viewing& /*unused*/) {
    Session& session = workspace.session;
    return {
        lineup(session, "outfit.lineup_skins", "Line up all skins", "-Player", md3::Lineup::skins),
        lineup(session, "outfit.lineup_heads", "Line up all heads", "Player", md3::Lineup::heads),
        lineup(session, "outfit.lineup_teams", "Line up both teams", "Player", md3::Lineup::teams),
        {.id = "outfit.choose_beside",
         .title = "Second player alongside…",
         .menu = "Player",
         .help = "For scale",
         .run = [&session, &library = workspace.library] { choose_companion(session, library); },
         .checked = [&session] { return !session.request.beside.empty(); }},
    };
}

CommandList portrait_commands(const Workspace& /*unused*/, Viewing& viewing) {
    return {toggle(viewing.show_portrait,
                   {.id = "view.portrait",
                    .title = "Status bar head",
                    .menu = "View",
                    .shortcut = "H",
                    .help = "The head as the game's status bar shows it, with the config's headoffset"})};
}

}  // namespace ui
