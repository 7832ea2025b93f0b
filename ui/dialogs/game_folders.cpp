#include "ui/dialogs/game_folders.h"

#include <utility>

#include "md3/content/installed_games.h"
#include "md3/core/game_path.h"
#include "ui/dialogs/buttons.h"
#include "ui/session/opening.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

bool folder_button(Gui& gui, const char* label, const char* name, const std::string& folder) {
    const bool clicked = ImGui::Button(label, {em(5), 0});
    name_item(gui, md3::path_in(name, folder));
    ImGui::SameLine();
    return clicked;
}

bool draw_game_folders(Gui& gui, Session& session, const std::vector<md3::InstalledGame>& installed) {
    wrapped(
        "These are searched under whatever you open, so that a player in progress finds the game's weapons, heads and "
        "shared images. A later one wins. md3lab remembers them.",
        colour::dim);
    ImGui::Separator();
    const std::vector<std::string> folders = session.settings.game_folders;
    if (folders.empty()) text("None yet.", colour::dim);
    for (std::size_t i = 0; i < folders.size(); ++i) {
        const Id id(i);
        if (folder_button(gui, "Remove", "file.remove_game_folder", folders[i]))
            remove_game_folder(session, folders[i]);
        const bool exists = md3::disk_state(md3::disk_path(folders[i])).kind != md3::DiskKind::nothing;
        elided(exists ? folders[i] : folders[i] + " (not there now)", exists ? colour::text : colour::warning);
    }
    bool first = true;
    for (std::size_t i = 0; i < installed.size(); ++i) {
        const std::string folder = md3::utf8_of(installed[i].folder);
        if (std::ranges::count(folders, folder) > 0) continue;
        if (std::exchange(first, false)) heading(gui, "Found on this computer");
        const Id id(i);
        if (folder_button(gui, "Add", "file.add_game_folder", folder)) add_game_folder(session, installed[i].folder);
        text(installed[i].title);
        ImGui::SameLine();
        elided(folder, colour::dim);
    }
    ImGui::Separator();
    const int clicked = dialog_buttons(gui, {"Add another…", "Close"});
    const auto add = [&session](const md3::fs::path& folder) { add_game_folder(session, folder); };
    if (clicked == 0) ask(session, PathQuestion{"Add a game folder", Wanted::file_or_folder, {"pk3"}, {}, add, true});
    return clicked < 0;
}

}  // namespace

void show_game_folders(Gui& gui, Session& session) {
    ask(session, Form{"Game folders", {36, 0}, [&gui, &session, installed = md3::installed_games()] {
                          return draw_game_folders(gui, session, installed);
                      }});
}

}  // namespace ui
