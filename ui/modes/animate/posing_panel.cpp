#include "md3/character/row_fitting.h"
#include "ui/modes/animate/key_edits.h"
#include "ui/modes/animate/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The Pose tab: the chosen handle in numbers, and the key at the play head.
namespace ui {
namespace {

constexpr float pose_field_width = 3.2F;

bool three_numbers(Gui& gui, const char* label, vec3& numbers, float step, float most, const char* format,
                   const char* help) {
    const Id id(label);
    field_name(label, pose_field_width);
    const bool changed =
        ImGui::DragFloat3("##numbers", &numbers.x, step, -most, most, format, ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "pose/" + md3::lower(label));
    tip(fmt::format("{}. Drag, or double-click to type.", help));
    return changed;
}

bool one_number(Gui& gui, const char* label, float& number, float least, float most, const char* format) {
    const Id id(label);
    field_name(label, pose_field_width);
    const bool changed = slider("##number", number, least, most, format, ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "pose/" + md3::lower(label));
    return changed;
}

void draw_handle_fields(Gui& gui, Dialogue& dialogue, Animating& animating) {
    const md3::PoseHandle& handle = animating.handle;
    const md3::motion::Limb* limb = md3::limb_of(handle);
    md3::motion::PoseChange change = posing_at_play_head(animating).change;
    md3::motion::Offset& offset = change.bones[limb != nullptr ? limb->end : handle.bone];
    bool changed = false;
    if (handle.joint.empty() && md3::motion::can_move(handle.bone))
        changed |= three_numbers(gui, "Move", offset.move, 0.05F, 512, "%.2f", "Forward, left and up");
    if (md3::can_turn(handle))
        changed |= three_numbers(gui, "Turn", handle.joint.empty() ? offset.turn : change.joints[handle.joint], 0.5F,
                                 180, "%.1f°", "Pitch, yaw and roll");
    if (limb != nullptr) changed |= one_number(gui, limb->is_arm() ? "Elbow" : "Knee", offset.bend, -180, 180, "%.0f°");
    if (limb != nullptr && handle.bone == limb->end && limb->is_arm()) {
        const bool has_fingers = md3::has_fingers(biped_of(animating), handle.bone);
        ImGui::BeginDisabled(!has_fingers);
        changed |= one_number(gui, "Open", offset.open, 0, 1, "%.2f");
        ImGui::EndDisabled();
        tip(has_fingers ? "Opens the fist" : "This hand has no joints in its fingers");
    }
    if (changed)
        edit_pose(dialogue, animating, "Pose " + md3::lower(title_of(handle)),
                  [&](md3::Posing& posing) { posing.change = change; });
}

void draw_feet_pin(Gui& gui, const Animating& animating) {
    command_checkbox(gui, "pin.feet");
    if (keys_of(animating, animating.importing.row).pins.feet &&
        biped_of(animating).body.is_missing[md3::Bone::left_shin])
        wrapped("Its legs have no knees, so the hips can only sway over pinned feet.", colour::warning);
}

void draw_key(Gui& gui, Dialogue& dialogue, Animating& animating) {
    const md3::motion::PoseKey* key = key_at_play_head(animating);
    const int frame = edited_frame(animating);
    heading(gui, fmt::format("{} frame {}", key != nullptr ? "Key on" : "No key on", frame));
    ImGui::BeginDisabled(key == nullptr);
    const auto ease = segmented(gui, "ease", std::array{"Smooth", "Steady", "Falling", "Braking"},
                                key != nullptr ? static_cast<std::size_t>(key->ease) : 0);
    ImGui::EndDisabled();
    if (ease)
        edit_keys(dialogue, animating, "Ease the key", [&](md3::motion::RowKeys& keys, md3::motion::RowTiming timing) {
            key_at(keys, timing, frame).ease = static_cast<md3::motion::Ease>(*ease);
        });
    const std::size_t count = keys_of(animating, animating.importing.row).keys.size();
    wrapped(count == 0   ? "A change sets a key for that limb. One key alone corrects the whole row."
            : count == 1 ? "One key holds for the whole row. For a motion, go to another frame and pose again."
                         : "The easing shapes the motion that leads up to this key. On the timeline, drag a key to "
                           "move it, or with Ctrl to copy it. Shift+click selects several.",
            colour::dim);
}

}  // namespace

void draw_posing_panel(Gui& gui, Dialogue& dialogue, Animating& animating) {
    if (edited_row(animating) == nullptr) {
        if (animating.importing.is_compiling()) return;
        wrapped(animating.importing.row + " plays another row's frames. To key it, give it its own.", colour::dim);
        return command_row(gui, {{"row.still", "Start from a still pose"}});
    }
    if (value_button(gui, "Handle", pose_field_width, title_of(animating.handle), "pose/handle"))
        ask_for_handle(dialogue, animating);
    const md3::Channel channel = md3::channel_of_row(animating.importing.row);
    if (md3::moves_bone(channel, animating.handle.bone)) draw_handle_fields(gui, dialogue, animating);
    command_row(gui,
                {{"pose.copy", "Copy"}, {"pose.paste", "Paste"}, {"pose.mirror", "Mirror"}, {"pose.reset", "Reset"}});
    if (channel != md3::Channel::torso) draw_feet_pin(gui, animating);
    if (channel != md3::Channel::legs) command_checkbox(gui, "pin.hand");
    if (channel != md3::Channel::legs) command_checkbox(gui, "key.arcs");
    ImGui::Spacing();
    draw_key(gui, dialogue, animating);
    ImGui::Spacing();
    heading(gui, "Show");
    for (const char* id : {"animate.joints", "animate.onion", "animate.trail"}) {
        if (id != std::string_view("animate.joints"))
            same_line_if_room(text_width(command_named(*gui.commands, id).title) + em(2));
        command_checkbox(gui, id);
    }
    command_row(gui, {{"pose.close_in", "Close in on the handle"}});
}

}  // namespace ui
