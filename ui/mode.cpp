#include "ui/mode.h"

#include <utility>

#include "ui/build/building.h"
#include "ui/build/panels.h"
#include "ui/drive/driving.h"
#include "ui/drive/panels.h"
#include "ui/loading.h"
#include "ui/panels/panels.h"

namespace ui {
namespace {

constexpr std::array view_tabs{
    InspectorTab{"Pose", draw_pose_panel},         InspectorTab{"Tags", draw_tags_panel},
    InspectorTab{"Surfaces", draw_surfaces_panel}, InspectorTab{"Frames", draw_frames_panel},
    InspectorTab{"Problems", draw_problems_panel},
};
constexpr std::array drive_tabs{
    InspectorTab{"Course", draw_course_panel},
    InspectorTab{"Mediator", draw_mediator_panel},
    InspectorTab{"Feet", draw_feet_panel},
    InspectorTab{"Sparring", draw_sparring_panel},
};

constexpr std::array build_tabs{
    InspectorTab{"Pieces", draw_piece_panel},
    InspectorTab{"Gait", draw_gait_panel},
};

void advance_timeline(State& state, double elapsed_ms) {
    md3::advance(state.playback, state.figure(), elapsed_ms);
}
bool timeline_moves(const State& state) {
    return md3::is_moving(state.playback);
}

constexpr std::array modes{
    ModeParts{"View", draw_library, draw_toolbar, draw_timeline, view_tabs, use_model_viewport, [](State&) {},
              advance_timeline, timeline_moves},
    ModeParts{"Drive", draw_library, draw_drive_toolbar, draw_recording, drive_tabs, use_drive_viewport, refresh_drive,
              advance_drive, drive_moves},
    ModeParts{"Build", draw_palette, draw_build_toolbar, draw_clip_bar, build_tabs, use_build_viewport, refresh_build,
              advance_build, build_moves},
};

}  // namespace

const ModeParts& parts_of(Mode mode) {
    return modes.at(static_cast<std::size_t>(mode));
}

void enter_mode(State& state, Mode mode) {
    const Mode before = std::exchange(state.mode, mode);
    if (before == mode) return;
    state.panels.frame_when_laid_out = before == Mode::build || mode == Mode::build;
    if (state.panels.frame_when_laid_out) state.camera = {};
    state.panels.inspector_tab = parts_of(mode).tabs[0].name;
    state.driving->input = {};
    state.mode_failures.clear();
    state.notice = {};
    state.posed = {};
    parts_of(mode).refresh(state);
}

}  // namespace ui
