#include "ui/shell/welcome_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "ui/session/opening.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr const char* what_can_be_dropped =
    "Drop a player's folder, a pk3, a zip or an MD3 on this window to see it as the game will. Drop a glTF, FBX or OBJ "
    "to make a player of it.";

bool is_newcomer(const Settings& settings) {
    return !settings.is_welcome_closed && settings.recent.empty() && settings.game_folders.empty();
}

}  // namespace

void offer_welcome(Shell& shell) {
    if (!is_newcomer(shell.session.settings)) return;
    std::vector<md3::InstalledGame>& games = shell.welcome.emplace();
    // A game's own folder comes before that of its downloads, whose title starts with the game's.
    for (const md3::InstalledGame& found : md3::installed_games()) {
        if (std::ranges::none_of(games,
                                 [&](const md3::InstalledGame& game) { return found.title.starts_with(game.title); }))
            games.push_back(found);
    }
}

float welcome_height(const Shell& shell, float width) {
    if (!shell.welcome || !is_newcomer(shell.session.settings) || shell.mode_index != 0) return 0;
    return ImGui::CalcTextSize(what_can_be_dropped, nullptr, false, width).y + 2 * ImGui::GetFrameHeightWithSpacing() +
           em(0.8F);
}

void draw_welcome_strip(Shell& shell) {
    Gui& gui = shell.gui;
    ImGui::AlignTextToFramePadding();
    heading(gui, "Welcome. This player is a sample.");
    same_line_at_right(ImGui::GetFrameHeight());
    if (glyph_button(gui, "close", Glyph::cross, false)) shell.session.settings.is_welcome_closed = true;
    name_item(gui, "welcome/close");
    tip("Close this for good");
    wrapped(what_can_be_dropped);
    for (std::size_t i = 0; const md3::InstalledGame& game : shell.welcome.value()) {
        const Id id(i++);
        if (toggle_button(("Open " + game.title).c_str(), true)) {
            add_game_folder(shell.session, game.folder);
            open_when_saved(shell, game.folder);
        }
        name_item(gui, "welcome/" + game.title);
        tip(fmt::format("Shows the players in {}. Its weapons, maps and images are then used for all that you open.",
                        md3::utf8_of(game.folder)));
        ImGui::SameLine();
    }
    if (shell.welcome->empty()) {
        command_button(gui, "file.game_folders", "Add your game…");
        ImGui::SameLine();
    }
    command_button(gui, "file.open", "Open a file…");
}

}  // namespace ui
