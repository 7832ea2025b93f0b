#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "md3/edit/table.h"
#include "md3/edit/tags.h"
#include "md3/inspect/seam.h"
#include "ui/widgets/rect.h"

namespace ui {

/// In the order of `view_tabs`, where a tab that no code refers to needs no name.
enum class ViewTab { pose, tags, surfaces, frames, problems };

enum class FramesTab { table, header, ranges };

/// What is added to the scene to show motion and change.
struct Guides {
    bool show_ghost = false;
    bool show_trail = true;
    int onion_skins = 0;
};

struct SeamView {
    std::optional<md3::PartRole> joint;  ///< The part whose seam with its parent is in view.
    std::optional<md3::Seam> seam;
    float gap = 0;
    std::optional<md3::WorstPose> worst;
};

enum class TagScope { frame, animation, all };

/// How far the present drag has taken a tag or head.
struct Nudge {
    vec3 offset{0};
    vec3 turn{0};  ///< Pitch, yaw and roll.
    float scale = 1;

    bool operator==(const Nudge&) const = default;
};

struct GizmoDrag {
    int axis = 0;
    vec2 start{0};
    md3::Transform transform;
};

struct TagTools {
    bool is_editing = false;
    TagScope scope = TagScope::all;
    bool gizmo_turns = false;
    Nudge nudge;
    Nudge place;  ///< The tag's own numbers, which are held still while one is dragged or typed.
    std::optional<GizmoDrag> drag;
    bool graph_one_animation = false;
};

struct TableTools {
    md3::FrameRange grabbed;  ///< As it was when a drag on the timeline began.
    int resample_to = 20;
    md3::RowNumbers row;
    std::string row_in_view;
    int faulty_line = 0;  ///< Of the config, once its row has been picked for the user.
    std::map<std::string, vec3> keyword_values;
};

struct ProblemList {
    bool whole_folder = false;
    bool show_notes = false;
    std::string clicked;
    std::set<std::string> opened;  ///< Groups, by the name of their first finding.
    std::size_t pages = 1;
};

/// What lies under the viewport.
enum class Pane { none, text, reshape, graphs };

struct TextPane {
    std::string path;
    std::string text;
    int marked_line = 0;
    int line_to_show = -1;
    std::size_t cursor = 0;
    std::size_t revision = 0;  ///< Rises whenever the text changes by other means than typing.
};

struct ReshapePane {
    std::string part;  ///< Empty for the whole figure.
    Nudge nudge;
};

/// The state of View mode.
struct Viewing {
    ViewTab tab = ViewTab::pose;
    FramesTab frames_tab = FramesTab::table;
    Guides guides;
    SeamView seam_view;
    md3::Asset<md3::Model> head_as_put_on;  ///< What the total of a fit is measured from.
    TagTools tag_tools;
    TableTools table_tools;
    ProblemList problems;
    Pane pane = Pane::none;
    TextPane text_pane;
    ReshapePane reshape_pane;
    bool show_uv = true;
    bool show_portrait = false;
};

}  // namespace ui
