#include "md3/core/error.h"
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

/// Goes on once the skin itself is worn, in place of any team or glow version of it.
void with_plain_skin(Session& session, const Then& then) {
    md3::Outfit& outfit = session.request.outfit;
    if (outfit.team.empty() && !outfit.glow) return then();
    outfit.team.clear();
    outfit.glow = false;
    load(session, AfterLoad::keep_camera, then);
}

void start_recolouring(Gui& gui, Session& session, bool for_teams) {
    with_plain_skin(session, [&gui, &session, for_teams] {
        if (for_teams) md3::require_skin_for_teams(session.figure());
        if (md3::images_of_skin(session.figure()).empty()) md3::fail("this skin has no image to recolour");
        ask(session, for_teams ? team_colours_form(gui, session) : recolouring_form(gui, session));
    });
}

}  // namespace

CommandList skin_commands(const Workspace& workspace, Viewing& /*unused*/) {
    Gui& gui = workspace.gui;
    Session& session = workspace.session;
    const Requirement a_player{"a player", [&session] { return session.figure().player.has_value(); }};
    const Then brighten = [&session] { with_plain_skin(session, [&session] { make_bright_skins(session); }); };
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
         .run = [&gui, &session] { start_recolouring(gui, session, true); },
         .needs = a_player},
        {.id = "skin.recolour",
         .title = "Recolour…",
         .menu = "Edit/Skin",
         .help = "Gives a hue or a brushed area any other colour, and saves that as a skin",
         .run = [&gui, &session] { start_recolouring(gui, session, false); },
         .needs = a_player},
        {.id = "skin.bright",
         .title = "Make bright and tintable skins",
         .menu = "Edit/Skin",
         .help = "Saves the skins 'bright' and 'pm', which ignore the map's light, as competitive mods use them",
         .run = brighten,
         .needs = {"a player of Quake 3 or OpenArena",
                   [&session] {
                       return session.figure().player && !session.figure().game->has(md3::Capability::glow_skins);
                   }}},
        {.id = "skin.glow",
         .title = "Make glow skins",
         .menu = "Edit/Skin",
         .help = "Saves the version of this skin that World of Padman lights up and tints",
         .run = brighten,
         .needs = {"a player of World of Padman",
                   [&session] {
                       return session.figure().player && session.figure().game->has(md3::Capability::glow_skins);
                   }}},
        {.id = "skin.icon",
         .title = "Draw the icon…",
         .menu = "Edit/Skin",
         .help = "Frames this skin's icon for the game's menus",
         .run = [&gui, &session] { ask(session, icon_form(gui, session)); },
         .needs = a_player},
    };
}

}  // namespace ui
