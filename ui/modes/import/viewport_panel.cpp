#include "md3/import/source_file.h"
#include "md3/scene/posing.h"
#include "md3/view/overlays.h"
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

void draw_invitation(Gui& gui, const Viewport& viewport) {
    const float width = viewport.rect.size.x - em(2);
    const vec2 corner = viewport.rect.at({0, 0.35F}) + vec2(em(), 0);
    draw_text(corner, width, "Drop a rigged character or any other model here.", colour::text, 0.5F);
    {
        const WithFont small(gui.theme.small);
        draw_text(corner + vec2(0, em(1.8F)), width, md3::source_format_titles(), colour::dim, 0.5F);
    }
    ImGui::SetCursorScreenPos(im(corner + vec2(width / 2 - em(5), em(3.4F))));
    command_button(gui, "import.open", nullptr, em(10));
    ImGui::SetCursorScreenPos(im(corner + vec2(width / 2 - em(5), em(5.4F))));
    command_button(gui, "import.sample", "Try the sample", em(10));
}

/// The model stands on the floor wherever its origin is, so that is marked.
void add_origin(md3::Scene& scene, const vec3& origin, float length) {
    for (int axis = 0; axis < 3; ++axis)
        scene.lines.push_back(
            {origin, origin + length * md3::mat3(1)[axis], md3::axis_colours[static_cast<std::size_t>(axis)], 2, true});
}

bool shows_skeleton(const Importing& importing) {
    return importing.tab == ImportTab::skeleton && !importing.animating.is_on && importing.character() != nullptr;
}

/// As it was modelled, which is each part's last frame, and with empty hands.
void add_at_rest(md3::PosedScene& posed, const md3::Figure& figure, const md3::Display& display) {
    const auto last = [&](md3::PartRole role) { return figure.part(role)->model()->frame_count() - 1; };
    md3::Playback still;
    md3::start_at(still, figure, {});
    md3::show_frames(still, figure, last(md3::PartRole::legs), last(md3::PartRole::torso));
    md3::add_figure(posed, figure, md3::pose_of(still, figure), display, {});
    while (!posed.origins.empty() && posed.origins.back().part->role > md3::PartRole::head) {
        posed.origins.pop_back();
        posed.scene.instances.pop_back();
    }
}

void frame_view(Viewport& viewport, Importing& importing, const AnimatedPlayer& player) {
    const bool whole_due = std::exchange(viewport.frame_due, false);
    md3::Bounds box;
    if (importing.result && (std::exchange(importing.frame_due, false) || whole_due)) {
        box = md3::scene_bounds(viewport.posed.scene);
        if (is_animating(importing)) add_room_to_pose(box, importing);
    }
    if (std::exchange(importing.animating.close_in_due, false)) box = box_round_handle(player, importing);
    viewport.posed.scene.camera = viewport.camera = md3::framing(viewport.camera, box, viewport.aspect());
}

/// It points into the last two.
md3::PosedScene pose_import(const Session& session, const md3::Camera& camera, const Importing& importing,
                            const AnimatedPlayer& player) {
    constexpr float gap = 26;
    md3::Display display = session.display;
    display.hidden_surfaces.clear();
    display.solo_surface.clear();
    if (importing.character() == nullptr) display.overlays.insert(md3::Overlay::tags);
    md3::PosedScene posed = md3::empty_scene(display, camera, importing.playback.now);
    if (!importing.result) return posed;
    const ImportResult& result = *importing.result;
    md3::FigurePose pose = md3::pose_of(importing.playback, result.figure);
    if (!result.figure.player) {
        pose.transform.origin.z = md3::floor_height - result.bounds.minimum.z;
        add_origin(posed.scene, pose.transform.origin, 8);
    }
    if (is_animating(importing)) {
        add_animated(posed, player, display, importing);
    } else {
        shows_skeleton(importing) ? add_at_rest(posed, result.figure, display)
                                  : md3::add_figure(posed, result.figure, pose, display, {});
    }
    if (importing.companion && importing.character() == nullptr) {
        const md3::Figure& companion = importing.companion->main_figure;
        md3::FigurePose standing = md3::pose_at(companion, {.time = importing.playback.now});
        standing.transform.origin = {result.bounds.centre().x, result.bounds.maximum.y + gap, 0};
        md3::add_figure(posed, companion, standing, {}, {.index = 1, .is_main = false});
    }
    md3::add_overlays(posed, display);
    return posed;
}

}  // namespace

std::string draw_import_viewport(Gui& gui, Session& session, Viewport& viewport, Importing& importing,
                                 AnimatedPlayer& player) {
    if (!importing.is_open()) {
        viewport.posed = md3::empty_scene(session.display, viewport.camera, 0);
        draw_invitation(gui, viewport);
        return {};
    }
    if (shows_skeleton(importing)) draw_cut_handles(gui, session, viewport, importing);
    viewport_button(gui, viewport);
    if (!is_animating(importing)) importing.animating.drag.reset();
    if (!is_animating(importing) || !drag_handles(session, viewport, importing, player)) move_own_camera(viewport);
    compile_if_due(session, importing);
    if (is_animating(importing)) follow_play_heads(importing);
    player = is_animating(importing) ? animated_player(importing) : AnimatedPlayer();
    viewport.posed = pose_import(session, viewport.camera, importing, player);
    frame_view(viewport, importing, player);
    if (!importing.result && importing.progress)
        draw_text(viewport.rect.at({0, 0.45F}), viewport.rect.size.x, "Importing…", colour::dim, 0.5F);
    if (is_animating(importing)) {
        draw_handles(gui, viewport, importing, player);
        return importing.playback.playing ? "Space pauses, and shows the handles"
                                          : "Drag a dot to pose, or its ring to turn · drag elsewhere orbits";
    }
    if (!shows_skeleton(importing)) return std::string(camera_hint);
    draw_joints(session, viewport, importing);
    return "Click a joint to say what it is · drag a cut's label · drag orbits";
}

void draw_import_toolbar(Gui& gui, Session& session, const Importing& importing) {
    draw_display_menus(gui, session);
    ImGui::SameLine(0, em(0.6F));
    command_button(gui, "import.save", "Save");
    ImGui::SameLine(0, em(0.12F));
    if (!is_animating(importing)) {
        command_button(gui, "import.write",
                       importing.recipe.player.empty() && !importing.recipe.is_weapon ? "Write MD3" : "Write");
        ImGui::SameLine(0, em(0.12F));
    }
    if (!importing.recipe.player.empty() || importing.recipe.is_weapon) {
        command_button(gui, "import.pack", "Pack pk3");
        ImGui::SameLine(0, em(0.6F));
        importing.recipe.is_weapon ? command_button(gui, "import.aim", "Eye")
                                   : command_button(gui, "import.drive", "Drive it");
    }
    buttons_at_right(gui, {{"camera.front", "Front"}, {"camera.side", "Side"}, {"camera.frame", "Frame"}});
}

void draw_import_timeline(Gui& gui, Session& session, Importing& importing) {
    const vec2 start = of(ImGui::GetCursorScreenPos());
    md3::Playback& playback = importing.playback;
    const float controls =
        draw_transport(gui, {"import.previous", "import.play", "import.next"}, playback.playing, playback.speed);
    if (is_animating(importing)) {
        command_button(gui, "key.set", "Set key", controls / 2 - em(0.06F));
        ImGui::SameLine(0, em(0.12F));
        command_button(gui, "key.delete", "Delete key", controls / 2 - em(0.06F));
    }
    ImGui::SetCursorScreenPos(im(start + vec2(controls + em(1.5F), em(is_animating(importing) ? 0.1F : 0.3F))));
    ImGui::BeginChild("clip");
    if (is_animating(importing)) {
        draw_key_strips(gui, session, importing);
        return ImGui::EndChild();
    }
    if (importing.result) {
        const md3::Figure& figure = importing.result->figure;
        const md3::Animation& clip = md3::animation_of(playback, figure, md3::Channel::legs);
        int frame = clip.first + static_cast<int>(md3::position_in(playback, figure, md3::Channel::legs));
        field_name(abridged(clip.name, 22), 12);
        if (slider("##frame", frame, clip.first, clip.first + std::max(clip.count, 1) - 1, "frame %d",
                   ImGuiSliderFlags_AlwaysClamp))
            md3::show_frame(playback, figure, md3::Channel::legs, frame);
        name_item(gui, "import/frame");
    }
    if (importing.progress) {
        field_name("Importing…", 12);
        ImGui::ProgressBar(importing.progress->done, {em(14), 0}, "");
        ImGui::SameLine();
        command_button(gui, "import.cancel", "Cancel");
    }
    ImGui::EndChild();
}

}  // namespace ui
