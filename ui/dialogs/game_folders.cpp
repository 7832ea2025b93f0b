#include <algorithm>

#include "md3/content/installed_games.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets.h"

namespace ui {

void show_game_folders(State& state) {
    const auto draw = [installed = md3::installed_games()](State& now) {
        wrapped(
            "These are searched under whatever you open, so that a player in progress finds the game's weapons, heads "
            "and shared images. "
            "A later one wins. md3lab remembers them.",
            colour::dim);
        ImGui::Separator();
        const std::vector<std::string> folders = now.settings.game_folders;
        if (folders.empty()) text("None yet.", colour::dim);
        for (std::size_t i = 0; i < folders.size(); ++i) {
            const Id id(i);
            command_button(now, "file.remove_game_folder", "Remove", folders[i], em(5));
            ImGui::SameLine();
            const bool exists = md3::disk_state(md3::disk_path(folders[i])).kind != md3::DiskKind::nothing;
            elided(exists ? folders[i] : folders[i] + " (not there now)", exists ? colour::text : colour::warning);
        }
        bool first = true;
        for (std::size_t i = 0; i < installed.size(); ++i) {
            const std::string folder = md3::utf8_of(installed[i].folder);
            if (std::ranges::count(folders, folder) > 0) continue;
            if (std::exchange(first, false)) heading(now, "Found on this computer");
            const Id id(i);
            command_button(now, "file.add_game_folder", "Add", folder, em(5));
            ImGui::SameLine();
            text(installed[i].title);
            ImGui::SameLine();
            elided(folder, colour::dim);
        }
        ImGui::Separator();
        const int clicked = dialog_buttons(now, {"Add another…", "Close"});
        if (clicked == 0) {
            browse(now, {.title = "Add a game folder",
                         .wants = Wanted::file_or_folder,
                         .extensions = {"pk3"},
                         .command = "file.add_game_folder"});
        }
        return clicked < 0;
    };
    state.dialog = std::make_unique<Dialog>(Dialog{"Game folders", {36, 0}, draw});
}

}  // namespace ui
