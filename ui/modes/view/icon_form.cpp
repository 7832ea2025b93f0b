#include <algorithm>
#include <cmath>

#include "md3/core/game_path.h"
#include "ui/dialogs/buttons.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/modes/view/skin_forms.h"
#include "ui/session/skinning.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

struct IconState {
    md3::IconFraming framing;
    std::shared_ptr<const md3::Texture> large, actual;  ///< Null while they are due.
};

/// Returns whether the framing changed.
bool frame_by_mouse(md3::IconFraming& framing) {
    const ImGuiIO& io = ImGui::GetIO();
    const float notches = ImGui::IsItemHovered() ? io.MouseWheel : 0;
    framing.zoom = std::clamp(framing.zoom * std::pow(1.1F, notches), 0.15F, 4.0F);
    const vec2 moved = dragged(last_item()).value_or(vec2(0));
    if (io.KeyShift || io.MouseDown[1]) {
        framing.shift += moved;
    } else {
        framing.turn = glm::clamp(framing.turn + vec2(-moved.x, moved.y) * 120.0F, vec2(-180, -80), vec2(180, 80));
    }
    return notches != 0 || moved != vec2(0);
}

bool draw_icon_form(Gui& gui, Session& session, IconState& state) {
    md3::IconFraming& framing = state.framing;
    const auto picture = [&](int side) {
        return std::make_shared<const md3::Texture>(md3::make_texture(
            {session.hooks.render(md3::head_icon_scene(session.figure(), framing), glm::ivec2(side), false)}));
    };
    if (!state.large) state = {framing, picture(4 * md3::icon_side), picture(md3::icon_side)};
    picture_button(gui, "icon/picture", state.large, vec2(em(16)));
    bool changed = frame_by_mouse(framing);
    ImGui::SameLine(0, em());
    ImGui::BeginGroup();
    picture_button(gui, "icon/actual", state.actual, vec2(em(4)));
    elided(md3::file_name_of(session.figure().icon.expected), colour::dim);
    ImGui::SetNextItemWidth(-1);
    changed |= slider("##zoom", framing.zoom, 0.15F, 4, "Zoom %.2f×",
                      ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    changed |= checkbox("With the body", framing.with_body);
    name_item(gui, "icon/body");
    changed |= ImGui::ColorEdit3("Background", &framing.background.x, ImGuiColorEditFlags_NoInputs);
    if (ImGui::Button("Reset", {-1, 0})) {
        framing = {};
        changed = true;
    }
    ImGui::EndGroup();
    if (changed) state.large.reset();
    wrapped("Drag turns, right-drag moves, and the wheel zooms. The icon then follows each repaint.", colour::dim);
    const int clicked = dialog_buttons(gui, {"Use it", "Cancel"});
    if (clicked == 0) attempt(session.notice, [&] { draw_icon_anew(session, framing); });
    return clicked < 0;
}

}  // namespace

Form icon_form(Gui& gui, Session& session) {
    return {"Draw the icon", {30, 0}, [&gui, &session, state = IconState{session.skinning.framing}]() mutable {
                return draw_icon_form(gui, session, state);
            }};
}

}  // namespace ui
