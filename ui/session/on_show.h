#pragma once

#include "md3/edit/tags.h"
#include "md3/player/playback.h"
#include "md3/view/loaded_scene.h"

namespace ui {

/// The one selection. It goes by name, so it survives a reload; it is dropped as a whole when another model is shown.
struct Selection {
    std::string surface;                  ///< "part/name".
    std::optional<std::size_t> triangle;  ///< Of that surface, if it was clicked at full detail.
    std::optional<std::size_t> image;  ///< An index into the images of the surface's material; by default the main one.
    std::optional<std::size_t> solo_stage;  ///< The one stage of the surface's material that is shown.
    bool is_outlined = true;                ///< Not while it is being painted.
    std::string tag;                        ///< "part/name".
    md3::Channel channel = md3::Channel::legs;
    std::optional<md3::FrameRange> range;  ///< Of that channel's frames.
};

/// The part of a session that is on show: what is loaded, and how it is displayed, played and selected. A function that
/// neither loads nor edits takes only this.
struct OnShow {
    std::shared_ptr<const md3::LoadedScene> loaded;   ///< It is null until something has opened.
    std::vector<std::string> models;                  ///< The game path of every MD3 in the content.
    std::vector<std::string> maps;                    ///< The name of every map in the content.
    md3::Display display;                             ///< It lacks the selection, which `display_of` adds.
    std::map<std::string, std::size_t> levels_shown;  ///< The detail level at which each part was last drawn.
    md3::Playback playback;
    Selection selection;

    /// Something must be open.
    [[nodiscard]] const md3::Figure& figure() const { return loaded->main_figure; }
};

}  // namespace ui
