#pragma once

#include <optional>

#include "ui/modes/common/viewport.h"
#include "ui/session/importing.h"
#include "ui/widgets/gui.h"

namespace ui {

enum class MarkingTool { markers, piece, brush };

/// The state of the tools that correct a character which is rigged by its shape.
struct Marking {
    MarkingTool tool = MarkingTool::markers;
    md3::Bone bone = md3::Bone::left_forearm;  ///< The chosen one, whose weights are shown.
    bool is_mirrored = true;
    bool shows_weights = true;
    float brush_radius = 2.5F;
    std::optional<md3::Bone> held;  ///< The marker that the mouse holds.
    bool is_brushing = false;
    /// The character as it runs with choices that are not yet compiled, and the last that it was asked for with.
    std::shared_ptr<const md3::Figure> runner;
    md3::ShapeChoices runner_choices;
};

/// Null unless the result is a character that was rigged by its shape.
const md3::ShapeReport* shape_of(const Importing& importing);

/// The Skeleton tab's tools for such a character.
void draw_marking_panel(Gui& gui, Dialogue& dialogue, Importing& importing, Marking& marking);

/// Returns whether the mouse is at work on a marker or the surface. This and the next come after the viewport's own
/// button.
bool take_marking_mouse(Dialogue& dialogue, const Viewport& viewport, Importing& importing, Marking& marking);

/// The markers, over the chosen bone's weights.
void draw_markers(Gui& gui, const Viewport& viewport, const Importing& importing, const Marking& marking);

/// Keeps `marking.runner` up to date, off the UI thread.
void follow_marking(Session& session, Importing& importing, Marking& marking);

}  // namespace ui
