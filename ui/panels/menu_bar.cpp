#include <algorithm>

#include "md3/core/game_path.h"
#include "ui/commands/command.h"
#include "ui/editing.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

std::string_view menu_of(const Command& command) {
    return std::string_view(command.menu).substr(command.menu.starts_with('-') ? 1 : 0);
}

void draw_recent(State& state) {
    const std::vector<std::string> recent = state.settings.recent;
    const bool open = ImGui::BeginMenu("Open recent", !recent.empty());
    if (!open) return name_item(state, "menu/Open recent");
    for (std::size_t i = 0; i < recent.size(); ++i) {
        const Id id(i);
        ImGui::Dummy({em(28), 0});
        if (row(md3::file_name_of(recent[i]), false, md3::folder_of(recent[i]))) {
            run(state, "file.open_path", recent[i]);
            ImGui::CloseCurrentPopup();
        }
        name_item(state, "recent/" + recent[i]);
    }
    ImGui::EndMenu();
}

void draw_mode_switch(State& state) {
    const float width = em(4.4F);
    const float gap = em(0.12F);
    vec2 corner(std::max(ImGui::GetCursorPosX() + em(), std::round(ImGui::GetWindowWidth() / 2 - 1.5F * width)), gap);

    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y - gap / 2});
    for (const Command& command : commands()) {
        if (command.menu != "View/Mode") continue;
        ImGui::SetCursorPos(im(corner));
        command_button(state, command.id, command.title.substr(0, command.title.find(' ')).c_str(), {}, width);
        corner.x += width + gap;
    }
    ImGui::PopStyleVar();
}

/// The commands and submenus directly under `path`, in the table's order.
void draw_menu(State& state, const std::string& path) {
    std::vector<std::string_view> submenus;
    for (const Command& command : commands()) {
        const std::string_view menu = menu_of(command);
        if (menu.empty() || !is_in_mode(state, command) ||
            (!path.empty() && menu != path && !menu.starts_with(path + '/')))
            continue;
        if (menu == path) {
            if (command.menu.starts_with('-')) ImGui::Separator();
            command_menu_item(state, command);
            if (command.id == "file.open") draw_recent(state);
            continue;
        }
        const std::string_view submenu = menu.substr(0, menu.find('/', path.size() + 1));
        if (std::ranges::count(submenus, submenu) > 0) continue;
        submenus.push_back(submenu);
        if (ImGui::BeginMenu(std::string(md3::file_name_of(submenu)).c_str())) {
            draw_menu(state, std::string(submenu));
            ImGui::EndMenu();
        } else {
            name_item(state, fmt::format("menu/{}", submenu));
        }
    }
}

}  // namespace

void draw_menu_bar(State& state) {
    if (!ImGui::BeginMenuBar()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.6F), em(0.4F)});
    ImGui::SetCursorPosX(em(0.4F));
    draw_menu(state, {});
    draw_mode_switch(state);
    if (const std::size_t count = state.draft.unsaved().size(); count > 0 && state.mode != Mode::build) {
        const std::string label = fmt::format("Save {}", md3::counted(count, "edited file"));
        ImGui::SetCursorPosX(ImGui::GetWindowWidth() - text_width(label) - em(1.4F));
        ImGui::PushStyleColor(ImGuiCol_Text, colour::warning);
        if (ImGui::MenuItem(label.c_str())) run(state, "file.save");
        ImGui::PopStyleColor();
        name_item(state, "file.save");
        tip("Not saved yet:\n" + unsaved_list(state.draft.unsaved()));
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

}  // namespace ui
