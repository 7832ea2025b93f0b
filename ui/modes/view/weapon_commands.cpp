#include "md3/edit/hands.h"
#include "md3/format/row_names.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/view/commands.h"
#include "ui/modes/view/viewing.h"
#include "ui/session/editing.h"
#include "ui/session/loading.h"
#include "ui/session/selection.h"

namespace ui {
namespace {

Requirement a_weapon(const OnShow& on_show) {
    return {"a weapon", [&on_show] { return on_show.figure().weapon.has_value(); }};
}

Command motion(OnShow& on_show, const char* id, const char* title, const char* row) {
    return {.id = id,
            .title = title,
            .menu = "Player/Weapon",
            .run =
                [&on_show, row] {
                    on_show.playback.playing = true;
                    md3::pick_animation(on_show.playback, on_show.figure(), md3::Channel::torso, row);
                },
            .checked = [&on_show, row] { return on_show.playback.torso.animation == row; },
            .needs = a_weapon(on_show)};
}

md3::ModelRef weapon_file(const md3::Figure& figure) {
    const md3::ModelRef& named = figure.is_weapon() ? figure.outfit.model : figure.outfit.weapon;
    const std::string& path = figure.parts[figure.weapon.value().part].model().lookup.path();
    return named.kind == md3::ModelRef::Kind::on_disk ? named : md3::by_game_path(path);
}

void hand_over(Session& session) {
    md3::Request& request = session.request;
    const md3::ModelRef weapon = weapon_file(session.figure());
    const std::vector<md3::PlayerEntry>& players = session.loaded->catalogue.players;
    if (!session.figure().is_weapon()) {
        request.outfit = {.model = weapon, .game = request.outfit.game, .whole_weapon = true};
    } else {
        if (players.empty()) request.roots.bases.insert(request.roots.bases.begin(), session.samples);
        request.outfit = {.model = md3::by_name(players.empty() ? "rivet" : players[0].name),
                          .game = request.outfit.game,
                          .weapon = weapon};
    }
    load(session, AfterLoad::frame);
}

}  // namespace

CommandList weapon_commands(const Workspace& workspace, Viewing& /*unused*/) {
    Session& session = workspace.session;
    return {
        {.id = "weapon.held",
         .title = "In a player's hand",
         .menu = "Player/Weapon",
         .help = "Or else alone",
         .run = [&session] { hand_over(session); },
         .checked = [&session] { return session.figure().weapon && !session.figure().is_weapon(); },
         .needs = a_weapon(session)},
        toggle(session.request.outfit.whole_weapon,
               {.id = "weapon.whole",
                .title = "With its other files",
                .menu = "Player/Weapon",
                .help = "A weapon, or its hand, barrel or flash, is shown as the whole weapon",
                .run = [&session] { load(session, AfterLoad::frame); },
                .needs = {"a single model", [&session] { return !session.figure().player; }}}),
        motion(session, "weapon.stand", "Hold it still", md3::row_name::torso_stand),
        motion(session, "weapon.fire", "Fire it", md3::row_name::torso_attack),
        motion(session, "weapon.drop", "Drop it", md3::row_name::torso_drop),
        motion(session, "weapon.raise", "Raise it", md3::row_name::torso_raise),
        {.id = "weapon.new_hand",
         .title = "Make a new hand",
         .menu = "Player/Weapon",
         .help = "Writes its _hand.md3 with a recoil, a drop and a raise, about the place where it is now",
         .run =
             [&session] {
                 edit(session, "Make a hand",
                      [&](md3::Editor& editor) { md3::write_new_hand(editor, session.figure()); });
             },
         .needs = a_weapon(session)},
    };
}

}  // namespace ui
