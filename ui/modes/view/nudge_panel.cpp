#include <fmt/core.h>

#include "md3/edit/head_fitting.h"
#include "md3/edit/heads.h"
#include "md3/scene/posing.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/tag_edits.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

// Moving and turning by number: for the selected tag, and for the head being fitted.
namespace ui {
namespace {

constexpr float tool_label_width = 4.2F;

void draw_place(Gui& gui, Session& session, TagTools& tools) {
    const TagChoice tag = require_tag(session);
    const int frame = frame_of_tag(session, tag);
    const md3::Transform now = md3::blended_tag(*tag.part->model(), tag.name, {frame, frame, 1});
    const md3::Angles angles = md3::angles_of(now.axes);
    if (!ImGui::IsAnyItemActive() || tools.nudge != Nudge{})
        tools.place = {now.origin + 0.0F, vec3(angles.pitch, angles.yaw, angles.roll) + 0.0F};
    const auto explain = [&](const char* name, const char* what) {
        name_item(gui, name);
        tip(fmt::format("{} in frame {}. The other frames that are chosen above change by as much.", what, frame));
        if (ImGui::IsItemActive()) session.playback.playing = false;
    };
    field_name("Place", tool_label_width);
    if (ImGui::DragFloat3("##place", &tools.place.offset.x, 0.03F, -512, 512, "%.2f", ImGuiSliderFlags_AlwaysClamp))
        put_selected_tag(session, tools, tools.place.offset, {});
    explain("place/origin", "Its x, y and z in its part,");
    field_name("Angles", tool_label_width);
    if (vec3& turn = tools.place.turn;
        ImGui::DragFloat3("##angles", &turn.x, 0.3F, -360, 360, "%.1f°", ImGuiSliderFlags_AlwaysClamp))
        put_selected_tag(session, tools, {}, md3::Angles{turn.x, turn.y, turn.z});
    explain("place/angles", "Its pitch, yaw and roll");
}

void draw_nudge(Gui& gui, Session& session, Viewing& viewing, bool with_scale) {
    Nudge& nudge = viewing.tag_tools.nudge;
    field_name("Gizmo", tool_label_width);
    if (const auto clicked = segmented(gui, "gizmo", std::array{"Move", "Turn"}, viewing.tag_tools.gizmo_turns ? 1 : 0))
        viewing.tag_tools.gizmo_turns = *clicked == 1;
    if (draw_nudge_fields(gui, "nudge", nudge, with_scale)) apply_nudge(session, viewing, nudge);
}

void draw_total_fit(const Gui& gui, const md3::Figure& figure, const Viewing& viewing) {
    const auto total = viewing.head_as_put_on
                           ? md3::reshape_between(*viewing.head_as_put_on, *figure.part(md3::PartRole::head)->model())
                           : std::nullopt;
    if (!total) return;
    const auto three = [](float a, float b, float c, int places) {
        return fmt::format("{}, {}, {}", md3::decimal(a, places), md3::decimal(b, places), md3::decimal(c, places));
    };
    const WithFont small(gui.theme.small);
    wrapped(fmt::format("In all: moved by {}; turned by {}; scaled {:.2f}×",
                        three(total->offset.x, total->offset.y, total->offset.z, 2),
                        three(total->turn.pitch, total->turn.yaw, total->turn.roll, 0), total->scale));
    tip("Since this head was put on");
}

}  // namespace

void draw_tag_tools(Gui& gui, Session& session, Viewing& viewing) {
    field_name("Frames", tool_label_width);
    const auto scope = static_cast<std::size_t>(viewing.tag_tools.scope);
    viewing.tag_tools.scope = static_cast<TagScope>(
        segmented(gui, "scope", std::array{"This one", "Animation", "All"}, scope).value_or(scope));
    draw_nudge(gui, session, viewing, false);
    draw_place(gui, session, viewing.tag_tools);
    command_row(gui, {{"tag.normalise", "Normalise"}, {"tag.invert", "Invert"}, {"tag.unmirror", "Unmirror"}});
    command_row(gui, {{"tag.rename", "Rename…"}, {"tag.remove", "Remove"}});
}

void draw_head_tools(Gui& gui, Session& session, Viewing& viewing) {
    if (!md3::has_fittable_head(session.figure())) return command_button(gui, "head.fit", nullptr, -1);
    heading(gui, "Fit the head");
    command_button(gui, "head.auto_fit", "Fit automatically", -1);
    draw_nudge(gui, session, viewing, true);
    draw_total_fit(gui, session.figure(), viewing);
    const std::string command = md3::head_command(session.figure());
    if (ImGui::Button("Copy")) ImGui::SetClipboardText(md3::printable(command).c_str());
    tip("Type this in the game's console to wear the head");
    ImGui::SameLine();
    elided(command, colour::accent);
    const WithFont small(gui.theme.small);
    wrapped(md3::pure_server_advice, colour::dim);
}

bool draw_nudge_fields(Gui& gui, const std::string& name, Nudge& nudge, bool with_scale) {
    field_name("Move by", tool_label_width);
    bool changed = ImGui::DragFloat3("##move", &nudge.offset.x, 0.03F, -512, 512, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, name + "/move");
    tip("x forward, y left, z up. Drag, or double-click to type.");
    field_name("Turn by", tool_label_width);
    changed |= ImGui::DragFloat3("##turn", &nudge.turn.x, 0.3F, -360, 360, "%.1f°", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, name + "/turn");
    tip("Pitch, yaw and roll. Drag, or double-click to type.");
    if (with_scale) {
        field_name("Scale by", tool_label_width);
        changed |=
            ImGui::DragFloat("##scale", &nudge.scale, 0.003F, 0.001F, 1000, "%.3f×", ImGuiSliderFlags_AlwaysClamp);
        name_item(gui, name + "/scale");
    }
    return changed;
}

}  // namespace ui
