#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/session/session.h"

// What the selection's names stand for in the figure as it is now.
namespace ui {

struct SurfaceChoice {
    const md3::Part* part;
    const md3::Surface* surface;
    const md3::MaterialBinding* binding;
    std::size_t index;
};

struct TagChoice {
    const md3::Part* part;
    std::size_t index;  ///< The index of the part in its figure.
    std::string name;
    md3::Channel channel;  ///< The one that moves it.
};

/// An empty key selects none.
void select_surface(Selection& selection, std::string key, std::optional<std::size_t> triangle = {});

/// Also shows its axes.
void select_tag(OnShow& on_show, const std::string& key);

/// The frame tools then work on that channel and animation.
void select_animation(OnShow& on_show, md3::Channel channel, std::string_view name);

std::optional<SurfaceChoice> selected_surface(const OnShow& on_show);
std::optional<TagChoice> selected_tag(const OnShow& on_show);

/// These throw if there is none, as after a reload under an open dialog.
SurfaceChoice require_surface(const OnShow& on_show);
TagChoice require_tag(const OnShow& on_show);

/// The detail level at which a part of the main figure is on screen.
const md3::DetailLevel& level_shown(const OnShow& on_show, const md3::Part& part);

/// Null if the material has none.
const md3::ImageUse* selected_image(const Selection& selection, const md3::MaterialBinding& binding);

/// The part whose frames the table and the frame tools are on.
const md3::Part& edited_part(const OnShow& on_show);

/// The range that was dragged or typed, or else the present animation's.
md3::FrameRange edited_range(const OnShow& on_show);

}  // namespace ui
