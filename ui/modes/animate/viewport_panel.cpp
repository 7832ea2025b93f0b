#include "md3/scene/posing.h"
#include "md3/view/overlays.h"
#include "ui/modes/animate/panels.h"
#include "ui/modes/common/import_viewport.h"
#include "ui/modes/common/toolbar_panel.h"
#include "ui/modes/common/transport_panel.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"

// The viewport, and the bars above and below it.
namespace ui {
namespace {

void frame_character(Viewport& viewport, Animating& animating, const AnimatedPlayer& player) {
    md3::Bounds box;
    if (take_frame_due(viewport, animating.importing)) {
        box = md3::scene_bounds(viewport.posed.scene);
        add_room_to_pose(box, animating);
    }
    if (std::exchange(animating.close_in_due, false)) box = box_round_handle(player, animating);
    viewport.posed.scene.camera = viewport.camera = md3::framing(viewport.camera, box, viewport.aspect());
}

}  // namespace

std::string draw_animate_viewport(Gui& gui, Session& session, Viewport& viewport, Animating& animating,
                                  AnimatedPlayer& player) {
    Importing& importing = animating.importing;
    viewport_button(gui, viewport);
    if (!drag_handles(session, viewport, animating, player)) move_own_camera(viewport);
    importing.is_dragged = animating.drag.has_value();
    follow_play_heads(animating);
    player = animated_player(animating);

    const md3::Display display = display_for_import(session);
    viewport.posed = md3::empty_scene(display, viewport.camera, importing.playback.now);
    add_animated(viewport.posed, player, display, animating);
    md3::add_overlays(viewport.posed, display);
    frame_character(viewport, animating, player);
    draw_handles(gui, viewport, animating, player);
    if (animating.tried) return "Click the clip to take it";
    return importing.playback.playing ? "Space pauses, and shows the handles"
                                      : "Drag a dot to pose, or its ring to turn · drag elsewhere orbits";
}

void draw_animate_toolbar(Gui& gui, Session& session) {
    const Tool keep = session.importing->is_recovered() ? Tool{"import.apply", Glyph::tick, "Apply", 0}
                                                        : Tool{"import.save", Glyph::save, "Save recipe", 1};
    draw_tools(gui, session,
               {display_tools(gui, session),
                {keep, {"import.pack", Glyph::archive, "Pack pk3", 0}},
                {{"import.drive", Glyph::running, "Drive it", 1}, {"game.test", Glyph::controller, "Test in game", 0}},
                camera_tools(false)});
}

void draw_animate_timeline(Gui& gui, Session& session, Animating& animating) {
    const vec2 start = of(ImGui::GetCursorScreenPos());
    md3::Playback& playback = animating.importing.playback;
    const float controls =
        draw_transport(gui, {"import.previous", "import.play", "import.next"}, playback.playing, playback.speed);
    command_button(gui, "key.set", "Set key", controls / 2 - em(0.06F));
    ImGui::SameLine(0, em(0.12F));
    command_button(gui, "key.delete", "Delete key", controls / 2 - em(0.06F));

    ImGui::SetCursorScreenPos(im(start + vec2(controls + em(1.5F), em(0.1F))));
    ImGui::BeginChild("strips");
    draw_key_strips(gui, session, animating);
    ImGui::EndChild();
}

}  // namespace ui
