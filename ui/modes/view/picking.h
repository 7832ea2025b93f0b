#pragma once

#include <optional>
#include <set>
#include <string>

#include "ui/modes/common/viewport.h"
#include "ui/modes/view/viewing.h"
#include "ui/widgets/gui.h"

// Selecting a surface or a tag, and showing it in the inspector.
namespace ui {

struct SurfaceHit {
    std::string key;
    std::optional<std::size_t> triangle;  ///< It is known only if the model is shown at full detail.
};

/// The main figure's surface under a point of the window.
std::optional<SurfaceHit> surface_at(const Viewport& viewport, vec2 point);

void show_surface(Gui& gui, Selection& selection, Viewing& viewing, const std::string& key,
                  std::optional<std::size_t> triangle = {});

void show_tag(Gui& gui, OnShow& on_show, Viewing& viewing, const std::string& key);
/// Also opens its text, and sets the scope of tag edits to its frame if it has just one.
void show_finding(Gui& gui, Session& session, Viewing& viewing, const md3::Finding& finding);

/// Takes the name out if it is there, and otherwise puts it in.
void flip(std::set<std::string>& names, const std::string& name);

/// Shows or hides its axes. With the overlay off, that shows this one alone.
void switch_tag(OnShow& on_show, const std::string& key);

}  // namespace ui
