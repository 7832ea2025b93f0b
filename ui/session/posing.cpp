#include "ui/session/posing.h"

#include <utility>

#include "md3/view/icon.h"

namespace ui {

md3::Display display_of(const OnShow& on_show) {
    md3::Display display = on_show.display;
    if (on_show.selection.is_outlined || on_show.selection.solo_stage)
        display.selected_surface = on_show.selection.surface;
    display.solo_stage = on_show.selection.solo_stage;
    return display;
}

void set_display(OnShow& on_show, md3::Display display) {
    on_show.selection.surface = std::exchange(display.selected_surface, {});
    on_show.selection.solo_stage = std::exchange(display.solo_stage, {});
    on_show.display = std::move(display);
}

md3::FigurePose main_pose(const OnShow& on_show) {
    md3::FigurePose pose = md3::pose_of(on_show.playback, on_show.figure());
    pose.transform = md3::place_in_scene(*on_show.loaded, on_show.loaded->figures.front(), 0, on_show.display.copies);
    return pose;
}

md3::Poser timeline_poser(const md3::Playback& playback) {
    return [&playback](const md3::SceneFigure& shown, md3::Milliseconds ahead) {
        const bool has_clocks = shown.is_main && ahead == 0;
        return has_clocks ? md3::pose_of(playback, shown.figure) : md3::follower_pose(playback, shown.figure, ahead);
    };
}

md3::View current_view(const Session& session, md3::Camera camera) {
    const md3::Playback& playback = session.playback;
    const md3::Stance stance{.legs = playback.legs.animation,
                             .torso = playback.torso.animation,
                             .time = std::max<md3::Milliseconds>(md3::time_in(playback, md3::Channel::legs), 0),
                             .frame = playback.legs.raw_frame,
                             .look = playback.look,
                             .firing = md3::is_firing(playback)};
    // Straight up or down, two points would not say which way is ahead.
    constexpr float steepest = 89.99F;
    camera.pitch = std::clamp(camera.pitch, -steepest, steepest);
    return {.request = session.loaded ? session.loaded->request : session.request,
            .stance = stance,
            .display = display_of(session),
            .eye = camera.eye(),
            .target = camera.target,
            .fov = camera.fov == md3::Camera().fov ? std::nullopt : std::optional(camera.fov),
            .orthographic = camera.orthographic};
}

md3::DrawIcon icon_drawer(const Session& session) {
    return
        [&session](const md3::Scene& scene) { return session.hooks.render(scene, glm::ivec2(md3::icon_side), false); };
}

}  // namespace ui
