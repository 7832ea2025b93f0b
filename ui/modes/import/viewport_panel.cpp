#include "md3/format/row_names.h"
#include "md3/import/source_file.h"
#include "md3/scene/posing.h"
#include "md3/view/overlays.h"
#include "ui/modes/common/import_viewport.h"
#include "ui/modes/common/toolbar_panel.h"
#include "ui/modes/common/transport_panel.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/modes/import/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The viewport, and the bars above and below it.
namespace ui {
namespace {

/// The model stands on the floor wherever its origin is, so that is marked.
void add_origin(md3::Scene& scene, const vec3& origin, float length) {
    for (int axis = 0; axis < 3; ++axis)
        scene.lines.push_back(
            {origin, origin + length * md3::mat3(1)[axis], md3::axis_colours[static_cast<std::size_t>(axis)], 2, true});
}

/// As it was modelled, which is each part's last frame, and with empty hands.
void add_at_rest(md3::PosedScene& posed, const ImportResult& result, const md3::Display& display) {
    const md3::Figure& figure = result.figure;
    const auto last = [&](md3::PartRole role) { return figure.part(role)->model()->frame_count() - 1; };
    md3::Playback still;
    md3::start_at(still, figure, {});
    // A recovered player is at rest as it stands.
    if (!result.source->recovered)
        md3::show_frames(still, figure, last(md3::PartRole::legs), last(md3::PartRole::torso));
    md3::add_figure(posed, figure, md3::pose_of(still, figure), display, {});
    while (!posed.origins.empty() && posed.origins.back().part->role > md3::PartRole::head) {
        posed.origins.pop_back();
        posed.scene.instances.pop_back();
    }
}

/// The scene points into the result.
md3::PosedScene pose_import(const OnShow& on_show, const md3::Camera& camera, const Importing& importing,
                            bool is_at_rest) {
    constexpr float gap = 26;
    md3::Display display = display_for_import(on_show);
    if (!importing.has_made_player()) display.overlays.insert(md3::Overlay::tags);
    md3::PosedScene posed = md3::empty_scene(display, camera, importing.playback.now);
    if (!importing.result) return posed;
    const ImportResult& result = *importing.result;
    md3::FigurePose pose = md3::pose_of(importing.playback, result.figure);
    if (!result.figure.player) {
        pose.transform.origin.z = md3::floor_height - result.bounds.minimum.z;
        add_origin(posed.scene, pose.transform.origin, 8);
    }
    is_at_rest ? add_at_rest(posed, result, display) : md3::add_figure(posed, result.figure, pose, display, {});
    if (importing.companion && !importing.has_made_player()) {
        const md3::Figure& companion = importing.companion->main_figure;
        md3::FigurePose standing = md3::pose_at(companion, {.time = importing.playback.now});
        standing.transform.origin = {result.bounds.centre().x, result.bounds.maximum.y + gap, 0};
        md3::add_figure(posed, companion, standing, {}, {.index = 1, .is_main = false});
    }
    md3::add_overlays(posed, display);
    return posed;
}

/// Shows the character running beside its markers, on the left from wherever it is seen.
void add_runner(md3::PosedScene& posed, const Importing& importing, const Marking& marking) {
    constexpr float distance = 52;
    const md3::Figure& figure = marking.runner ? *marking.runner : importing.result->figure;
    md3::FigurePose pose = md3::pose_at(figure, {.legs = md3::row_name::legs_run, .time = importing.playback.now});
    pose.transform.origin = distance * posed.scene.camera.axes()[1];
    md3::add_figure(posed, figure, pose, {}, {.index = 1, .is_main = false});
}

}  // namespace

std::string draw_import_viewport(Gui& gui, Session& session, Viewport& viewport, Importing& importing, ImportTab tab,
                                 Marking& marking) {
    if (!importing.is_open()) {
        draw_invitation(gui, session, viewport,
                        {"Drop a character, rigged or not, or any other model here.",
                         fmt::format("md3lab reads {}.", md3::source_format_titles()),
                         {"import.open", "import.sample"}});
        return {};
    }
    const bool shows_skeleton = tab == ImportTab::skeleton && importing.character() != nullptr;
    if (shows_skeleton && !importing.is_recovered()) draw_cut_handles(gui, session, viewport, importing);
    viewport_button(gui, viewport);
    const bool shows_markers = shows_skeleton && shape_of(importing) != nullptr;
    if (!shows_markers || !take_marking_mouse(session, viewport, importing, marking)) move_own_camera(viewport);
    viewport.posed = pose_import(session, viewport.camera, importing, shows_skeleton);
    if (shows_markers) add_runner(viewport.posed, importing, marking);
    if (take_frame_due(viewport, importing))
        viewport.posed.scene.camera = viewport.camera =
            md3::framing(viewport.camera, md3::scene_bounds(viewport.posed.scene), viewport.aspect());
    if (!importing.result && importing.is_compiling())
        draw_text(viewport.rect.at({0, 0.45F}), viewport.rect.size.x, "Importing…", colour::dim, 0.5F);
    if (!shows_skeleton) return std::string(camera_hint);
    if (shows_markers) {
        draw_markers(gui, viewport, importing, marking);
        return marking.tool == MarkingTool::markers ? "Drag a marker or a cut's label · drag elsewhere orbits"
                                                    : "Click or drag on the character · drag elsewhere orbits";
    }
    draw_joints(session, viewport, importing);
    if (importing.is_recovered()) return "Click a joint to say what it is · drag orbits";
    return "Click a joint to say what it is · drag a cut's label · drag orbits";
}

void draw_import_toolbar(Gui& gui, Session& session, const Importing& importing) {
    const Tool try_out = importing.recipe.is_weapon ? Tool{"import.aim", Glyph::crosshair, "First person", 1}
                                                    : Tool{"import.drive", Glyph::running, "Drive it", 1};
    draw_tools(
        gui, session,
        {display_tools(gui, session),
         {{"import.save", Glyph::save, "Save recipe", 1}},
         {{"import.write", Glyph::into_folder, "Write files", 0}, {"import.pack", Glyph::archive, "Pack pk3", 0}},
         {try_out, {"game.test", Glyph::controller, "Test in game", 1}},
         camera_tools(false)});
}

void draw_import_timeline(Gui& gui, Importing& importing) {
    const vec2 start = of(ImGui::GetCursorScreenPos());
    md3::Playback& playback = importing.playback;
    const float controls =
        draw_transport(gui, {"import.previous", "import.play", "import.next"}, playback.playing, playback.speed);
    ImGui::SetCursorScreenPos(im(start + vec2(controls + em(1.5F), em(0.3F))));
    ImGui::BeginChild("clip");
    if (importing.result) {
        const md3::Figure& figure = importing.result->figure;
        const md3::Channel lane =
            importing.row.starts_with("TORSO_") && figure.has_torso() ? md3::Channel::torso : md3::Channel::legs;
        const md3::Animation& clip = md3::animation_of(playback, figure, lane);
        int frame = clip.first + static_cast<int>(md3::position_in(playback, figure, lane));
        field_name(abridged(clip.name, 22), 12);
        if (slider("##frame", frame, clip.first, clip.first + std::max(clip.count, 1) - 1, "frame %d",
                   ImGuiSliderFlags_AlwaysClamp))
            md3::show_frame(playback, figure, lane, frame);
        name_item(gui, "import/frame");
    }
    if (importing.progress) draw_import_progress(gui, *importing.progress);
    ImGui::EndChild();
}

}  // namespace ui
