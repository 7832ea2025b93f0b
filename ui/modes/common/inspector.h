#pragma once

#include <fmt/core.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "ui/session/session.h"
#include "ui/widgets/tabs.h"

namespace ui {

/// One tab of the panel at the right. `State` is a mode's own.
template <typename State>
struct InspectorTab {
    using Panel = void(Gui&, Session&, State&);

    std::string_view name;
    Panel* draw;
    std::size_t (*count)(const Session&) = nullptr;  ///< Shown after the name, unless it is 0.
};

/// The enum `state.tab` is an index into `all`.
template <typename State, std::size_t count>
void draw_tabs(Gui& gui, Session& session, State& state, const std::array<InspectorTab<State>, count>& all) {
    std::vector<std::string> labels;
    for (const InspectorTab<State>& tab : all) {
        const std::size_t number = tab.count != nullptr ? tab.count(session) : 0;
        labels.push_back(number > 0 ? fmt::format("{} ({})", tab.name, number) : std::string(tab.name));
    }
    tabs(gui, labels, state.tab);
    const InspectorTab<State>& tab = all.at(static_cast<std::size_t>(state.tab));
    ImGui::BeginChild(std::string(tab.name).c_str());
    tab.draw(gui, session, state);
    ImGui::EndChild();
}

}  // namespace ui
