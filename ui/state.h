#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "md3/files/watcher.h"
#include "md3/player/playback.h"
#include "md3/view/staging.h"
#include "renderer/renderer.h"
#include "ui/dialogs/dialog.h"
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
    [[nodiscard]] vec2 at(vec2 share) const { return corner + size * share; }
};

struct Notice {
    std::string text;
    bool is_error = false;
};

struct Icon {
    std::shared_ptr<const md3::Texture> texture;
    std::weak_ptr<const md3::Cast> asked_of;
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
    bool show_uv = true;
    bool show_portrait = false;
    bool orbit_ends_ortho = false;  ///< After a front, side or top view, as in Blender.
};

/// All that the window shows. Panels read it, and change it through commands or, for a plain value, directly.
struct State {
    /// `wake` may be called from any thread, and makes the window draw a frame.
    State(renderer::Renderer& drawer, const std::function<void()>& wake);

    md3::Request request;                  ///< What is wanted; `cast` catches up.
    std::vector<md3::fs::path> own_bases;  ///< From the command line, over the remembered game folders.
    md3::fs::path samples;
    std::shared_ptr<const md3::Cast> cast;  ///< Null until something has opened.
    std::vector<std::string> models;        ///< Every MD3 in the content.
    md3::Display display;
    md3::Camera camera;
    md3::Playback playback;
    std::string selected_tag;

    Settings settings;
    Theme theme;
    PanelState panels;
    Notice notice;
    std::unique_ptr<Dialog> dialog;
    std::map<std::string, Icon> icons;
    bool quitting = false;

    // Made anew for each frame.
    md3::Staging staging;
    std::shared_ptr<const md3::Cast> staged;  ///< Keeps alive what `staging` points into.
    Rect viewport{{0, 0}, {1, 1}};
    std::optional<Rect> portrait;
    std::map<std::string, Rect> widgets;  ///< Where each named control lies, for programs that drive the window.

    renderer::Renderer& renderer;
    std::shared_ptr<md3::Cache> cache = std::make_shared<md3::Cache>();
    md3::Watcher watcher;
    Worker loader;
    Worker background;

    /// There must be a cast.
    [[nodiscard]] const md3::Figure& figure() const { return cast->lead; }
    [[nodiscard]] float aspect() const { return viewport.size.x / viewport.size.y; }
};

std::string window_title(const State& state);

void inform(State& state, std::string text);
void report_error(State& state, std::string text);

/// Each member as the timeline has it now.
md3::Poser timeline_poser(const State& state);

/// What the viewport shows, as the command line would describe it.
md3::View current_view(const State& state);

/// Moves the camera, keeping its direction, so that the scene fills the viewport.
void frame_scene(State& state);

struct SurfaceChoice {
    const md3::Part* part;
    const md3::Surface* surface;
    const md3::Dressing* dressing;
    std::size_t index;
};

/// The detail level at which a part of the lead is on screen.
const md3::DetailLevel& level_shown(const State& state, const md3::Part& part);
std::optional<SurfaceChoice> selected_surface(const State& state);
/// The image that the texture view shows for the selected surface; null if it has none.
const md3::ImageUse* image_shown(const State& state, const md3::Dressing& dressing);

}  // namespace ui
