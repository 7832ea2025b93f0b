#pragma once

#include <span>
#include <string>

namespace ui {

struct State;

enum class Mode { view, drive, build };

/// A set of modes.
using Modes = unsigned;
constexpr Modes only(Mode mode) {
    return 1U << static_cast<unsigned>(mode);
}
inline constexpr Modes all_modes = ~0U;
constexpr Modes all_but(Mode mode) {
    return ~only(mode);
}

using Panel = void (*)(State&);

struct InspectorTab {
    const char* name;
    Panel draw;
};

/// All that differs between the modes. Each is called only while something is open.
struct ModeParts {
    const char* name;
    Panel library, toolbar, timeline;
    std::span<const InspectorTab> tabs;
    /// Takes the mouse and stages the scene. Returns the hint to show under it.
    std::string (*viewport)(State&);
    /// On entering the mode, and after each load.
    void (*refresh)(State&);
    void (*advance)(State&, double elapsed_ms);
    bool (*is_moving)(const State&);
};

const ModeParts& parts_of(Mode mode);
void enter_mode(State& state, Mode mode);

}  // namespace ui
