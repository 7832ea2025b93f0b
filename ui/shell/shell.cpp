#include "ui/shell/shell.h"

#include <fmt/core.h>

#include <iterator>

#include "md3/core/game_path.h"
#include "ui/modes/animate/animate_mode.h"
#include "ui/modes/build/build_mode.h"
#include "ui/modes/drive/drive_mode.h"
#include "ui/modes/import/import_mode.h"
#include "ui/modes/view/view_mode.h"
#include "ui/session/import_trying_out.h"
#include "ui/session/opening.h"
#include "ui/session/saving.h"
#include "ui/shell/shell_commands.h"

namespace ui {

namespace {

using MakeMode = std::unique_ptr<Mode>(const Workspace&);

constexpr std::array mode_makers{
    &make_view_mode, &make_drive_mode, &make_build_mode, &make_import_mode, &make_animate_mode,
};

void add_mode(Shell& shell, MakeMode* make) {
    const ModeSwitch mode_switch = [&shell](ModePurpose purpose) {
        for (std::size_t i = 0; i < shell.modes.size(); ++i) {
            if (shell.modes[i].info.purpose == purpose) enter_mode(shell, i);
        }
    };
    std::unique_ptr<Mode> mode = make({shell.gui, shell.session, shell.viewport, shell.library, mode_switch});
    if (Document* document = mode->document())
        shell.recovery.documents.insert(shell.recovery.documents.begin(), document);
    ModeInfo info = mode->info();
    shell.modes.push_back({std::move(mode), std::move(info), {shell.session}});
}

void gather_commands(Shell& shell) {
    for (ModeEntry& entry : shell.modes) entry.commands.offered = with_shell_commands(shell, entry.mode->commands());
    for (ModeEntry& entry : shell.modes) {
        for (const ModeEntry& other : shell.modes) {
            if (&other != &entry)
                std::ranges::copy(other.commands.offered, std::back_inserter(entry.commands.of_other_modes));
        }
    }
}

void pass_on_load(Shell& shell, const LoadChange& change) {
    follow_load(shell.viewport, *shell.session.loaded, change);
    follow_load(shell.library, *shell.session.loaded, change);
    for (const ModeEntry& entry : shell.modes) entry.mode->follow_load(change);
    shell.mode().refresh();
}

}  // namespace

Shell::Shell(const Then& wake) : session(wake), recovery{.writer = {wake, session.notice}} {
    for (MakeMode* make : mode_makers) add_mode(*this, make);
    gather_commands(*this);
    gui.commands = &commands();
    session.hooks.on_load = [this](const LoadChange& change) { pass_on_load(*this, change); };
    recovery.before_recovering = [this] { enter_mode(*this, 0); };
}

void enter_mode(Shell& shell, std::size_t index) {
    if (index == shell.mode_index) return;
    shell.mode().leave();
    shell.mode_index = index;
    Importing& importing = *shell.session.importing;
    if (std::exchange(importing.is_on_show, shell.current().info.shows_import()) && !importing.is_on_show)
        offer_result(shell.session, importing);
    shell.gui.commands = &shell.commands();
    shell.session.notice = {};
    shell.viewport.posed = {};
    shell.mode().enter();
    shell.mode().refresh();
}

void open_when_saved(Shell& shell, const md3::fs::path& path) {
    when_edits_are_saved(shell.session, [&shell, place = md3::tidy_path(path)] {
        for (const ModeEntry& entry : shell.modes) {
            const bool is_own_file =
                md3::contains_name(entry.info.extensions, md3::extension_of(md3::utf8_of(place))) &&
                md3::disk_state(place).kind != md3::DiskKind::folder;
            if (is_own_file || (entry.info.purpose == ModePurpose::importing && md3::is_import_path(place)))
                return entry.mode->open(place);
        }
        if (shell.current().info.shows_own_work) enter_mode(shell, 0);
        open_path(shell.session, place);
    });
}

void take_drop(Shell& shell, const md3::fs::path& path, vec2 point) {
    attempt(shell.session.notice, [&] {
        if (!shell.session.loaded || !shell.mode().take_drop(path, point)) open_when_saved(shell, path);
    });
}

std::string window_title(const Shell& shell) {
    if (!shell.session.loaded) return "md3lab";
    const std::string own = shell.mode().title();
    return fmt::format("{}{} - md3lab", shell.mode().is_unsaved() ? "* " : "",
                       md3::printable(own.empty() ? shell.session.figure().outfit.model.text() : own));
}

}  // namespace ui
