#include "md3/core/game_path.h"
#include "md3/edit/skins.h"
#include "md3/edit/team_colours.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/skin_forms.h"
#include "ui/modes/view/viewing.h"
#include "ui/session/loading.h"
#include "ui/session/paint_program.h"
#include "ui/session/selection.h"
#include "ui/session/skinning.h"

namespace ui {
namespace {

void start_painting(Session& session) {
    if (!painting_needs_new_skin(session)) return paint_image(session);
    ask(session,
        NameQuestion{"Paint this image",
                     "This skin lies in an archive, so the copy goes into a new skin of your own. What is it called?",
                     "mine", "Paint", [&session](const std::string& name, std::size_t) {
                         md3::require_plain_name(name);
                         paint_image(session, name);
                     }});
}

void start_team_colours(Gui& gui, Session& session) {
    const Then start = [&gui, &session] {
        md3::require_skin_for_teams(session.figure());
        ask(session, team_colours_form(gui, session));
    };
    md3::Outfit& outfit = session.request.outfit;
    if (outfit.team.empty() && !outfit.glow) return start();
    outfit.team.clear();
    outfit.glow = false;
    load(session, AfterLoad::keep_camera, start);
}

}  // namespace

CommandList skin_commands(const Workspace& workspace, Viewing& /*unused*/) {
    Gui& gui = workspace.gui;
    Session& session = workspace.session;
    const Requirement a_player{"a player", [&session] { return session.figure().player.has_value(); }};
    return {
        {.id = "surface.paint",
         .title = "Paint this image",
         .menu = "Edit/Surface",
         .help = "Saves a copy where the game will look, puts it on every surface that shares the image, and opens it "
                 "in your paint program",
         .run = [&session] { start_painting(session); },
         .needs = {"a selected surface", [&session] { return selected_surface(session).has_value(); }}},
        {.id = "surface.paint_program",
         .title = "Choose the paint program…",
         .menu = "Edit/Surface",
         .help = "The one that Paint this image starts",
         .run = [&session] { choose_paint_program(session); }},
        {.id = "skin.teams",
         .title = "Team colours…",
         .menu = "Edit/Skin",
         .help = "Makes this skin's red and blue versions, with their icons",
         .run = [&gui, &session] { start_team_colours(gui, session); },
         .needs = a_player},
        {.id = "skin.icon",
         .title = "Draw the icon…",
         .menu = "Edit/Skin",
         .help = "Frames this skin's icon for the game's menus",
         .run = [&gui, &session] { ask(session, icon_form(gui, session)); },
         .needs = a_player},
    };
}

}  // namespace ui
