#include "ui/shell/menu_bar.h"

#include <fmt/core.h>

#include <cmath>

#include "md3/core/game_path.h"
#include "ui/session/saving.h"
#include "ui/shell/shell_commands.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

std::string_view menu_of(const Command& command) {
    return std::string_view(command.menu).substr(command.menu.starts_with('-') ? 1 : 0);
}

void draw_recent(Shell& shell) {
    const std::vector<std::string> recent = shell.session.settings.recent;
    const bool open = ImGui::BeginMenu("Open recent", !recent.empty());
    if (!open) return name_item(shell.gui, "menu/Open recent");
    for (std::size_t i = 0; i < recent.size(); ++i) {
        const Id id(i);
        ImGui::Dummy({em(28), 0});
        if (row(md3::file_name_of(recent[i]), false, md3::folder_of(recent[i]))) {
            attempt(shell.session.notice, [&] { open_when_saved(shell, md3::disk_path(recent[i])); });
            ImGui::CloseCurrentPopup();
        }
        name_item(shell.gui, "recent/" + recent[i]);
    }
    ImGui::EndMenu();
}

void draw_mode_switch(Shell& shell) {
    const float width = em(4.4F);
    const float gap = em(0.12F);
    // They clear the longest row of menus, and so stay in place when the mode changes.
    const float after_menus = std::max(ImGui::GetCursorPosX() + em(), em(26.5F));
    vec2 corner(std::max(after_menus,
                         std::round((ImGui::GetWindowWidth() - static_cast<float>(shell.modes.size()) * width) / 2)),
                gap);

    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y - gap / 2});
    for (const ModeEntry& entry : shell.modes) {
        ImGui::SetCursorPos(im(corner));
        command_button(shell.gui, mode_command(entry.info), entry.info.name.c_str(), width);
        corner.x += width + gap;
    }
    ImGui::PopStyleVar();
}

/// The commands and submenus directly under `path`, in the table's order.
void draw_menu(Shell& shell, const std::string& path) {
    std::vector<std::string_view> submenus;
    for (const Command& command : shell.commands().offered) {
        const std::string_view menu = menu_of(command);
        if (!path.empty() && menu != path && !menu.starts_with(path + '/')) continue;
        if (menu == path) {
            if (command.menu.starts_with('-')) ImGui::Separator();
            command_menu_item(shell.gui, command);
            if (command.id == "file.open") draw_recent(shell);
            continue;
        }
        const std::string_view submenu = menu.substr(0, menu.find('/', path.size() + 1));
        if (std::ranges::count(submenus, submenu) > 0) continue;
        submenus.push_back(submenu);
        if (ImGui::BeginMenu(std::string(md3::file_name_of(submenu)).c_str())) {
            draw_menu(shell, std::string(submenu));
            ImGui::EndMenu();
        } else {
            name_item(shell.gui, fmt::format("menu/{}", submenu));
        }
    }
}

}  // namespace

void draw_menu_bar(Shell& shell) {
    if (!ImGui::BeginMenuBar()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.6F), em(0.4F)});
    ImGui::SetCursorPosX(em(0.4F));
    draw_menu(shell, {});
    draw_mode_switch(shell);
    if (is_enabled(*shell.gui.commands, command_named(*shell.gui.commands, "file.save"))) {
        const std::string label =
            fmt::format("Save {}", md3::counted(shell.session.edits.draft.unsaved().size(), "edited file"));
        ImGui::SetCursorPosX(ImGui::GetWindowWidth() - text_width(label) - em(1.4F));
        ImGui::PushStyleColor(ImGuiCol_Text, colour::warning);
        if (ImGui::MenuItem(label.c_str())) run(*shell.gui.commands, "file.save");
        ImGui::PopStyleColor();
        name_item(shell.gui, "file.save");
        tip("Not saved yet:\n" + unsaved_list(shell.session.edits.draft.unsaved()));
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

}  // namespace ui
