#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "md3/check/finding.h"
#include "md3/edit/painting.h"
#include "md3/edit/table.h"
#include "md3/edit/tags.h"
#include "md3/export/capture.h"
#include "md3/export/pack.h"
#include "md3/files/watcher.h"
#include "md3/inspect/difference.h"
#include "md3/inspect/seam.h"
#include "md3/player/playback.h"
#include "md3/view/posed_scene.h"
#include "renderer/renderer.h"
#include "ui/dialogs/dialog.h"
#include "ui/mode.h"
#include "ui/recovery.h"
#include "ui/settings.h"
#include "ui/theme.h"
#include "ui/worker.h"

namespace ui {

using md3::vec2;
using md3::vec3;
using md3::vec4;

/// In the window's pixels, from the top left.
struct Rect {
    vec2 corner{0};
    vec2 size{0};

    [[nodiscard]] vec2 end() const { return corner + size; }
    [[nodiscard]] bool contains(vec2 point) const { return point == glm::clamp(point, corner, end()); }
    [[nodiscard]] vec2 at(vec2 share) const { return corner + size * share; }
};

struct Notice {
    std::string text;
    bool is_error = false;
};

struct Icon {
    std::shared_ptr<const md3::Texture> texture;
    std::weak_ptr<const md3::LoadedScene> asked_of;
};

/// What is known of the cast beyond what is loaded, and which of it is shown.
struct Inspection {
    std::optional<std::vector<md3::Finding>> findings;  ///< None until the first check is done.
    std::shared_ptr<const md3::HeldAssets> checked;
    std::optional<md3::PartRole> joint;  ///< The part whose seam with its parent is in view.
    std::optional<md3::Seam> seam;
    float gap = 0;
    std::optional<md3::WorstPose> worst;
    std::shared_ptr<const md3::Figure> before;  ///< As it was before its models last changed.
    md3::Difference difference;
    bool show_ghost = false;
    bool show_trail = true;
    int onion_skins = 0;
};

/// Slow work that the user waits for, and can cancel.
struct Task {
    std::string title;
    std::shared_ptr<md3::Progress> progress;
    std::function<void(State&)> step;  ///< For work that needs the window's thread: called once for each frame.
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

/// The settings of the editing tools, and the drag under way.
struct Editing {
    std::uint64_t gesture = 1;  ///< Changes whenever no control is active.
    bool load_due = false;
    std::function<void(State&)> after_save;            ///< While a save waits for a folder to be picked.
    std::map<std::string, md3::PaintedImage> painted;  ///< By the copy's game path.

    bool tag_tools = false;
    TagScope scope = TagScope::all;
    bool gizmo_turns = false;
    Nudge nudge;
    std::optional<GizmoDrag> drag;
    std::optional<std::size_t> triangle;  ///< Of the selected surface, if that was clicked at full detail.
    std::string frames_tab = "Table";
    md3::Channel lane = md3::Channel::legs;
    std::optional<md3::FrameRange> range;
    md3::FrameRange grabbed;
    int resample_to = 20;
    md3::RowNumbers row;
    std::string row_in_view;
    int faulty_line = 0;  ///< Of the config, once its row has been picked for the user.
    std::map<std::string, vec3> keyword_values;
};

/// The options of the picture or pack whose file is being named.
struct Sharing {
    md3::CaptureRequest capture;
    md3::PackRequest pack;
};

/// What the panels remember between frames.
struct PanelState {
    std::string search;
    std::string top_tab = "Players";
    std::string bottom_tab = "Skins";
    std::string inspector_tab = "Pose";
    std::string revealed;  ///< The name of a widget to scroll into view, once.
    std::size_t texture_shown = 0;
    bool frame_when_laid_out = false;  ///< The viewport's shape is known only once a frame is drawn.
    std::string finding;
    bool show_notes = true;
    bool graph_one_animation = false;
    bool show_uv = true;
    bool show_portrait = false;
    bool orbit_ends_ortho = false;  ///< After a front, side or top view, as in Blender.
};

struct Driving;
struct Building;

/// All that the window shows. Panels read it, and change it through commands or, for a plain value, directly.
struct State {
    /// `wake` may be called from any thread, and makes the window draw a frame.
    State(renderer::Renderer& drawer, const std::function<void()>& wake);
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State();

    md3::Request request;                  ///< What is wanted; `loaded` catches up.
    std::vector<md3::fs::path> own_bases;  ///< From the command line, over the remembered game folders.
    md3::fs::path samples;
    std::shared_ptr<const md3::LoadedScene> loaded;  ///< Null until something has opened.
    std::vector<std::string> models;                 ///< Every MD3 in the content.
    md3::Display display;
    md3::Camera camera;
    md3::Playback playback;
    std::string selected_tag;
    Mode mode = Mode::view;
    std::vector<std::string> mode_failures;  ///< What is broken in the files that only this mode reads.
    std::unique_ptr<Driving> driving;
    std::unique_ptr<Building> building;

    md3::Draft draft;
    Editing editing;
    Sharing sharing;
    Inspection inspection;
    std::optional<Task> task;

    Settings settings;
    Theme theme;
    PanelState panels;
    Notice notice;
    std::unique_ptr<Dialog> dialog;
    std::map<std::string, Icon> icons;
    bool quitting = false;

    // Made anew for each frame.
    md3::PosedScene posed;
    std::shared_ptr<const md3::LoadedScene> staged;  ///< Keeps alive what `posed` points into.
    vec2 drop_point{-1};                             ///< Where the last file was dropped.
    Rect viewport{{0, 0}, {1, 1}};
    std::optional<Rect> portrait;
    std::map<std::string, Rect> widgets;  ///< Where each named control lies, for programs that drive the window.
    /// ImGui draws last in a frame, by which time a command may have let go of these.
    std::vector<std::shared_ptr<const md3::Texture>> textures_shown;

    renderer::Renderer& renderer;
    std::shared_ptr<md3::Cache> cache = std::make_shared<md3::Cache>();
    md3::Watcher watcher;
    Worker loader;
    Worker background;
    Worker task_worker;
    Recovery recovery;

    /// There must be a cast.
    [[nodiscard]] const md3::Figure& figure() const { return loaded->main_figure; }
    [[nodiscard]] renderer::Quality quality() const { return {settings.smooth_edges ? 4 : 1, theme.scale}; }
    [[nodiscard]] float aspect() const { return viewport.size.x / viewport.size.y; }
};

std::string window_title(const State& state);

void inform(State& state, std::string text);
void report_error(State& state, std::string text);
/// Reports any exception instead of throwing it, so that the window stays up. Returns whether there was none.
bool attempt(State& state, const std::function<void(State&)>& act);

/// Runs it off the UI thread, with its progress in the status bar. A task that is under way is cancelled.
void start_task(State& state, std::string title, std::function<Worker::Finish(md3::Progress&)> work);
void cancel_task(State& state);

/// The lead's pose, at the place where it first stands on the stage.
md3::Pose main_pose(const State& state);

/// Each member as the timeline has it now.
md3::Poser timeline_poser(const State& state);

/// What the viewport shows, as the command line would describe it.
md3::View current_view(const State& state);

/// Moves the camera, keeping its direction, so that the scene fills the viewport.
void frame_scene(State& state);

/// Between the scene and the window's pixels.
vec2 on_screen(const State& state, const vec3& point);
md3::Ray ray_at(const State& state, vec2 point);

struct SurfaceChoice {
    const md3::Part* part;
    const md3::Surface* surface;
    const md3::MaterialBinding* binding;
    std::size_t index;
};

/// The detail level at which a part of the lead is on screen.
const md3::DetailLevel& level_shown(const State& state, const md3::Part& part);
std::optional<SurfaceChoice> selected_surface(const State& state);
/// The lead's surface under a point of the window, as its key and, at full detail, its triangle.
std::optional<std::pair<std::string, std::optional<std::size_t>>> surface_at(const State& state, vec2 point);
/// The image that the texture view shows for the selected surface; null if it has none.
const md3::ImageUse* image_shown(const State& state, const md3::MaterialBinding& binding);

}  // namespace ui
