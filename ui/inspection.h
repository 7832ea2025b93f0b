#pragma once

#include "ui/state.h"

// Keeps the findings, the seam and the comparison in step with the cast, and shows them in the viewport.
namespace ui {

/// Checks the new cast off the UI thread, and compares it with the one before, which may be null,
/// unless it is the user's own edit that changed it.
void inspect_cast(State& state, const std::shared_ptr<const md3::LoadedScene>& before, bool edited);

/// Adds the trail, the seam, the onion skins and the ghost to the staged scene.
void add_guides(State& state);

/// Puts on the skin that a finding concerns, selects its surface or tag, and goes to its frame.
void show_culprit(State& state, const md3::Finding& finding);

struct TagChoice {
    const md3::Part* part;
    std::size_t index;  ///< Of the part.
    std::string name;
    md3::Channel channel;  ///< The lane that moves it.
};
std::optional<TagChoice> selected_tag(const State& state);

/// The frames that findings name for that tag, unless they name all.
std::vector<int> flagged_frames(const State& state, const TagChoice& tag);

}  // namespace ui
