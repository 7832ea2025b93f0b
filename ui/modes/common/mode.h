#pragma once

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "ui/modes/common/banners.h"
#include "ui/modes/common/library.h"
#include "ui/modes/common/mode_switch.h"
#include "ui/modes/common/viewport.h"
#include "ui/session/document.h"
#include "ui/widgets/gui.h"

namespace ui {

/// What the shell lends to a mode. All of it outlives the mode.
struct Workspace {
    Gui& gui;
    Session& session;
    Viewport& viewport;
    Library& library;
    ModeSwitch mode_switch;
};

/// Each is an action and its keys.
using KeyLines = std::vector<std::pair<std::string, std::string>>;

inline KeyLines camera_gestures() {
    return {{"Orbit", "Drag"}, {"Pan", "Right or Shift+drag"}, {"Zoom", "Wheel"}};
}

struct ModeInfo {
    std::string name;
    std::string help;
    KeyLines gestures;                    ///< What the F1 sheet lists before the commands.
    std::vector<std::string> extensions;  ///< Of the files that `Mode::open` takes.
    ModePurpose purpose = ModePurpose::viewing;
    bool shows_own_work = false;   ///< In place of what is open, so opening something else leaves the mode.
    float timeline_lines = 5.45F;  ///< The height of its timeline, in lines of text.

    /// Whether it listens to game controllers, and Shift is a key of its own.
    [[nodiscard]] bool is_steered() const { return purpose == ModePurpose::playing; }
    [[nodiscard]] bool shows_import() const {
        return purpose == ModePurpose::importing || purpose == ModePurpose::animating;
    }
};

/// One way of working in the window, with its own state, panels and commands.
class Mode {
public:
    virtual ~Mode() = default;

    [[nodiscard]] virtual ModeInfo info() const = 0;
    /// Asked for once, in the order of the menus.
    [[nodiscard]] virtual CommandList commands() = 0;
    [[nodiscard]] virtual Document* document() { return nullptr; }
    virtual void open(const md3::fs::path& /*path*/) {}
    /// After each load, whichever mode is on.
    virtual void follow_load(const LoadChange& /*change*/) {}

    // The rest is called only while this mode is on, and something is open.

    virtual void enter() {}
    virtual void leave() {}
    /// After `enter`, and after each load.
    virtual void refresh() {}

    virtual void advance(double elapsed_ms) = 0;
    [[nodiscard]] virtual bool is_moving() const = 0;

    virtual void draw_library() = 0;
    virtual void draw_inspector() = 0;
    virtual void draw_toolbar() = 0;
    virtual void draw_timeline() = 0;
    /// Takes the mouse, and poses the viewport's scene. Returns the hint to show under it.
    virtual std::string draw_viewport() = 0;
    /// What to say over the scene that was just posed.
    [[nodiscard]] virtual std::vector<Banner> banners() const { return {}; }
    /// Returns the height of a pane under the viewport, given the height that the two share, or 0 for no pane.
    [[nodiscard]] virtual float pane_height(float /*room*/) const { return 0; }
    virtual void draw_pane() {}

    /// These return whether it meant something to the mode, and so means nothing else.
    virtual bool take_event(const SDL_Event& /*event*/) { return false; }
    virtual bool take_drop(const md3::fs::path& /*path*/, vec2 /*point*/) { return false; }
    [[nodiscard]] virtual bool holds_mouse() const { return false; }

    /// For the window's title and the status bar, if they should not name what is open.
    [[nodiscard]] virtual std::string title() const { return {}; }
    [[nodiscard]] virtual std::string summary() const { return {}; }
    /// The file of its own work, which the next start opens again.
    [[nodiscard]] virtual md3::fs::path file() const { return {}; }

    /// Whether what this mode shows has changes that are not saved.
    [[nodiscard]] virtual bool is_unsaved() const = 0;

    /// What is broken in the files that only this mode reads.
    [[nodiscard]] virtual std::vector<std::string> failures() const { return {}; }
    /// Adds to what --report writes.
    virtual void report(nlohmann::ordered_json& /*json*/) const {}
};

}  // namespace ui
