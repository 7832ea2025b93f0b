#include <fmt/core.h>

#include "md3/core/game_path.h"
#include "md3/scene/posing.h"
#include "ui/modes/common/first_person.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/weapon_edits.h"
#include "ui/session/posing.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

/// Returns how far a drag across the view's height must move the weapon for its middle to keep up with the mouse.
float units_per_view_height(const Viewport& viewport) {
    constexpr float nearest = 8;
    const md3::Scene& scene = viewport.posed.scene;
    const md3::Bounds bounds = md3::scene_bounds(
        {.instances = {scene.instances.begin(), scene.instances.begin() + std::ssize(viewport.posed.origins)}});
    const vec3 eye = scene.camera.eye();
    const vec3 ahead = scene.camera.axes()[0];
    return md3::view_height_at(
        scene.camera,
        eye + ahead * (bounds.empty() ? nearest : std::max(glm::dot(bounds.centre() - eye, ahead), nearest)));
}

void drag_weapon(Session& session, const Viewport& viewport, Nudge& nudge) {
    const ImGuiIO& io = ImGui::GetIO();
    const Nudge before = nudge;
    if (const std::optional<vec2> moved = dragged(viewport.rect)) {
        if (io.KeyCtrl) {
            nudge.turn += vec3(moved->y, -moved->x, 0) * 60.0F;
        } else if (io.KeyShift || io.MouseDown[1]) {
            nudge.offset.x -= moved->y * units_per_view_height(viewport);
        } else {
            nudge.offset -= vec3(0, *moved) * units_per_view_height(viewport);
        }
    }
    if (nudge != before) place_weapon(session, nudge);
}

std::string hand_remark(const md3::Armament& weapon) {
    if (weapon.has_own_hand())
        return fmt::format("{}, {}", md3::file_name_of(weapon.own_hand),
                           md3::counted(weapon.hand->frames.size(), "frame"));
    return weapon.hand ? "It has none, so the shotgun's stands in" : "It has none, so this place is a guess";
}

}  // namespace

std::string draw_first_person_viewport(Gui& gui, Session& session, Viewport& viewport, Viewing& viewing) {
    draw_screen(viewport);
    viewport_button(gui, viewport);
    viewport.posed = md3::first_person_scene(*session.loaded, display_of(session), timeline_poser(session.playback),
                                             viewport.aspect(), session.playback.now);
    drag_weapon(session, viewport, viewing.tag_tools.nudge);
    return session.figure().weapon ? "Drag places it · Shift: depth · Ctrl: turn" : "";
}

void draw_first_person_pane(Gui& gui, Session& session, Viewport& viewport, Viewing& viewing) {
    draw_screen_options(gui, session, viewport);
    const std::optional<md3::Armament>& weapon = session.figure().weapon;
    if (!weapon) return;
    field_name("Motion", 4.2F);
    command_row(
        gui, {{"weapon.stand", "Still"}, {"weapon.fire", "Fire"}, {"weapon.drop", "Drop"}, {"weapon.raise", "Raise"}});
    if (draw_nudge_fields(gui, "hand", viewing.tag_tools.nudge, false)) place_weapon(session, viewing.tag_tools.nudge);
    field_name("Hand", 4.2F);
    command_button(gui, "weapon.new_hand", weapon->has_own_hand() ? "Reset" : "Make a hand");
    ImGui::SameLine();
    elided(hand_remark(*weapon), weapon->has_own_hand() ? colour::dim : colour::warning);
}

}  // namespace ui
