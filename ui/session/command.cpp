#include "ui/session/command.h"

#include <initializer_list>

#include "md3/core/error.h"
#include "md3/core/text.h"
#include "ui/session/session.h"

namespace ui {

CommandList joined(std::initializer_list<CommandList> lists) {
    CommandList all;
    for (const CommandList& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
}

CommandList without(CommandList list, std::initializer_list<std::string_view> ids) {
    std::erase_if(list, [&](const Command& command) { return std::ranges::count(ids, command.id) > 0; });
    return list;
}

Command toggle(bool& flag, Command command) {
    command.run = [&flag, then = command.run] {
        flag = !flag;
        if (then) then();
    };
    command.checked = [&flag] { return flag; };
    return command;
}

const Command& command_named(const Commands& commands, std::string_view id) {
    for (const CommandList* list : {&commands.offered, &commands.of_other_modes}) {
        if (const auto found = std::ranges::find(*list, id, &Command::id); found != list->end()) return *found;
    }
    md3::fail("there is no command '{}'", id);
}

bool is_enabled(const Commands& commands, const Command& command) {
    if (std::ranges::count(commands.offered, command.id, &Command::id) == 0) return false;
    return commands.session.loaded ? !command.needs.is_met || command.needs.is_met() : !command.needs_scene;
}

std::string why_disabled(const Commands& commands, const Command& command) {
    if (is_enabled(commands, command)) return {};
    if (std::ranges::count(commands.offered, command.id, &Command::id) == 0)
        return "It is in another mode. Ctrl+P finds it, and goes there";
    return fmt::format("Needs {}", commands.session.loaded ? command.needs.what : "something to be open");
}

bool is_checked(const Commands& commands, const Command& command) {
    return command.checked && (commands.session.loaded || !command.needs_scene) && command.checked();
}

void run(const Commands& commands, std::string_view id) {
    attempt(commands.session.notice, [&] {
        const Command& command = command_named(commands, id);
        if (is_enabled(commands, command)) command.run();
    });
}

void run_shortcut(const Commands& commands, std::string_view shortcut) {
    const auto found = std::ranges::find(commands.offered, shortcut, &Command::shortcut);
    if (!shortcut.empty() && found != commands.offered.end()) run(commands, found->id);
}

std::string top_menu_of(const Command& command) {
    return md3::replaced(command.menu.substr(0, command.menu.find('/')), "-", "");
}

}  // namespace ui
