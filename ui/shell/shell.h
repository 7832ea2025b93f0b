#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "md3/content/installed_games.h"
#include "ui/modes/common/mode.h"
#include "ui/session/recovery.h"

namespace ui {

struct ModeEntry {
    std::unique_ptr<Mode> mode;
    ModeInfo info;
    Commands commands;
};

/// The whole window. It needs ImGui and OpenGL only to be drawn, so a test can use it without either.
struct Shell {
    /// `wake` may be called from any thread, and makes the window draw a frame.
    explicit Shell(const Then& wake);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    Session session;
    Gui gui;
    Viewport viewport;
    Library library;
    std::vector<ModeEntry> modes;
    std::size_t mode_index = 0;
    Recovery recovery;
    std::optional<std::vector<md3::InstalledGame>> welcome;  ///< On a first start, the games to offer.
    bool quitting = false;

    [[nodiscard]] const ModeEntry& current() const { return modes[mode_index]; }
    [[nodiscard]] Mode& mode() const { return *current().mode; }
    [[nodiscard]] const Commands& commands() const { return current().commands; }
};

/// Something must be open, unless that mode is on already.
void enter_mode(Shell& shell, std::size_t index);

/// Opens anything, in the mode that it belongs to, once no edit is unsaved.
void open_when_saved(Shell& shell, const md3::fs::path& path);

/// What the mode has no use for is opened.
void take_drop(Shell& shell, const md3::fs::path& path, vec2 point);

std::string window_title(const Shell& shell);

}  // namespace ui
