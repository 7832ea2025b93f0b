// Moving and turning by number: for the selected tag, and for the head being fitted.
#include "md3/edit/heads.h"
#include "ui/commands/command.h"
#include "ui/editing.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr float tool_label_width = 4.2F;

void draw_nudge(State& state, bool with_scale) {
    Editing& editing = state.editing;
    Nudge& nudge = editing.nudge;
    field_name("Gizmo", tool_label_width);
    if (const auto clicked = segmented(state, "gizmo", std::array{"Move", "Turn"}, editing.gizmo_turns ? 1 : 0))
        editing.gizmo_turns = *clicked == 1;
    field_name("Move by", tool_label_width);
    bool changed = ImGui::DragFloat3("##move", &nudge.offset.x, 0.03F, -512, 512, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "nudge/move");
    tip("x forward, y left, z up. Drag, or double-click to type.");
    field_name("Turn by", tool_label_width);
    changed |= ImGui::DragFloat3("##turn", &nudge.turn.x, 0.3F, -360, 360, "%.1f°", ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "nudge/turn");
    tip("Pitch, yaw and roll. Drag, or double-click to type.");
    if (with_scale) {
        field_name("Scale by", tool_label_width);
        changed |= ImGui::DragFloat("##scale", &nudge.scale, 0.003F, 0.1F, 10, "%.2f×", ImGuiSliderFlags_AlwaysClamp);
        name_item(state, "nudge/scale");
    }
    if (changed) apply_nudge(state, nudge);
}

}  // namespace

void apply_nudge(State& state, const Nudge& nudge) {
    const md3::Angles turn{nudge.turn.x, nudge.turn.y, nudge.turn.z};
    if (state.inspection.joint) {
        edit_live(state, "Fit the head",
                  [&](md3::Editor& editor) { md3::fit_head(editor, state.figure(), nudge.offset, turn, nudge.scale); });
    } else if (const auto tag = selected_tag(state)) {
        if (state.editing.scope == TagScope::frame) state.playback.playing = false;
        const md3::FrameRange frames = tag_scope(state, *tag->part);
        edit_live(state, (turn == md3::Angles{} ? "Move " : "Turn ") + tag->name, [&](md3::Editor& editor) {
            md3::edit_tags(editor, tag->part->model().lookup.path(), [&](md3::Model& model) {
                md3::move_tag(model, tag->name, nudge.offset, frames);
                md3::turn_tag(model, tag->name, turn, frames);
            });
        });
    }
}

void draw_tag_tools(State& state) {
    field_name("Frames", tool_label_width);
    const auto scope = static_cast<std::size_t>(state.editing.scope);
    state.editing.scope = static_cast<TagScope>(
        segmented(state, "scope", std::array{"This one", "Animation", "All"}, scope).value_or(scope));
    draw_nudge(state, false);
    command_row(state, {{"tag.normalise", "Normalise"}, {"tag.invert", "Invert"}, {"tag.unmirror", "Unmirror"}});
    command_row(state, {{"tag.rename", "Rename…"}, {"tag.remove", "Remove"}});
}

void draw_head_tools(State& state) {
    if (!md3::has_fittable_head(state.figure())) return command_button(state, "head.fit", nullptr, {}, -1);
    heading(state, "Fit the head");
    draw_nudge(state, true);
    const std::string command = md3::head_command(state.figure());
    if (ImGui::Button("Copy")) ImGui::SetClipboardText(md3::printable(command).c_str());
    tip("Type this in the game's console to wear the head");
    ImGui::SameLine();
    elided(command, colour::accent);
}

}  // namespace ui
