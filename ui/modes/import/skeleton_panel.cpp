#include "ui/modes/common/bone_labels.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/modes/import/character_edits.h"
#include "ui/modes/import/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The Skeleton tab, and what it draws over the character.
namespace ui {
namespace {

using md3::motion::Bone;

struct CutControl {
    const char* title;
    const char* name;
    float md3::Recipe::*shift;
    float md3::CharacterReport::*height;
};

constexpr std::array cut_controls{CutControl{"Waist", "cut/waist", &md3::Recipe::waist, &md3::CharacterReport::waist_z},
                                  CutControl{"Neck", "cut/neck", &md3::Recipe::neck, &md3::CharacterReport::neck_z}};
constexpr float farthest_shift = 16;

void shift_cut(Dialogue& dialogue, Importing& importing, const CutControl& cut, float shift) {
    edit_recipe(dialogue, importing, "Move the cut at the " + md3::lower(cut.title),
                [&](md3::Recipe& recipe) { recipe.*cut.shift = std::clamp(shift, -farthest_shift, farthest_shift); });
}

std::optional<Bone> bone_at(const md3::CharacterReport& character, std::size_t node) {
    const auto* found =
        std::ranges::find(md3::motion::all_bones, node, [&](Bone bone) { return character.bones[bone]; });
    return found == md3::motion::all_bones.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::size_t> joint_under_mouse(const Viewport& viewport, const md3::CharacterReport& character) {
    std::optional<std::size_t> nearest;
    float least = em(0.8F);
    for (std::size_t i = 0; i < character.is_joint.size() && ImGui::IsItemHovered(); ++i) {
        const float distance =
            glm::distance(on_screen(viewport, character.skeleton[i].place), of(ImGui::GetMousePos()));
        if (!character.is_joint[i] || !(distance < least)) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

void draw_cuts(Gui& gui, Dialogue& dialogue, Importing& importing) {
    heading(gui, "Cuts");
    for (const CutControl& cut : cut_controls) {
        const Id id(cut.name);
        field_name(cut.title, 4.6F);
        if (float shift = importing.recipe.*cut.shift;
            slider("##shift", shift, -farthest_shift, farthest_shift, "%+.1f units"))
            shift_cut(dialogue, importing, cut, shift);
        name_item(gui, std::string("import/") + cut.name);
        tip("The game turns the torso and the head here. You can also drag the label beside the character.");
    }
    ImGui::Spacing();
}

}  // namespace

void draw_skeleton_panel(Gui& gui, Dialogue& dialogue, Importing& importing, Marking& marking) {
    if (!importing.is_recovered()) draw_cuts(gui, dialogue, importing);
    if (bool rigs_anew = importing.recipe.shape.rigs_anew;
        !importing.is_recovered() && (rigs_anew || shape_of(importing) == nullptr)) {
        if (checkbox("Rig it anew, by its shape", rigs_anew))
            edit_recipe(dialogue, importing, "Rig it anew",
                        [&](md3::Recipe& recipe) { recipe.shape.rigs_anew = rigs_anew; });
        name_item(gui, "import/rig_anew");
        tip("Gives it a skeleton of md3lab's in place of its own, and does without its own clips");
    }
    if (shape_of(importing) != nullptr) return draw_marking_panel(gui, dialogue, importing, marking);
    heading(gui, "Joints");
    wrapped("If one is wrong, click it here, or click the right one on the character.", colour::dim);
    for (const Bone bone : md3::motion::all_bones) {
        if (bone == Bone::waist) continue;
        const Id id(static_cast<std::size_t>(bone));
        const std::string joint = joint_of(importing, bone);
        if (row(title_of(bone), importing.recipe.joints.contains(bone), joint.empty() ? "none" : abridged(joint, 24),
                joint.empty() ? colour::dim : tint_of(bone)))
            ask_for_joint(dialogue, importing, bone);
        name_item(gui, fmt::format("bone/{}", name_of(bone)));
    }
    command_row(gui, {{"import.guess", "Guess all again"}});
}

void draw_cut_handles(Gui& gui, Dialogue& dialogue, const Viewport& viewport, Importing& importing) {
    const std::shared_ptr<const ImportResult> result = importing.result;
    for (const CutControl& cut : cut_controls) {
        const float z =
            *result->imported.character.*cut.height + importing.recipe.*cut.shift - result->recipe.*cut.shift;
        const vec2 middle = on_screen(viewport, {0, 0, z});
        const float unit = middle.y - on_screen(viewport, {0, 0, z + 1}).y;
        if (!(unit > 0.5F)) continue;
        const float half = std::clamp(viewport.rect.at({1, 0}).x - middle.x - em(4.5F), 0.0F, 22 * unit);
        const Rect handle{middle + vec2(half, -em(0.75F)), {em(4), em(1.5F)}};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddLine(im(middle - vec2(half, 0)), im(middle + vec2(half, 0)), colour::accent, 1.5F);
        list.AddRectFilled(im(handle.corner), im(handle.at({1, 1})), colour::accent, em(0.3F));
        if (const float moved = splitter(gui, cut.name, handle, Axis::y); moved != 0)
            shift_cut(dialogue, importing, cut, importing.recipe.*cut.shift - moved / unit);
        draw_text(handle.corner + vec2(0, em(0.25F)), handle.size.x, cut.title, IM_COL32_BLACK, 0.5F);
    }
}

void draw_joints(Dialogue& dialogue, const Viewport& viewport, Importing& importing) {
    const md3::CharacterReport& character = *importing.character();
    const std::optional<std::size_t> pointed = joint_under_mouse(viewport, character);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < character.is_joint.size(); ++i) {
        if (!character.is_joint[i]) continue;
        const md3::Node& joint = character.skeleton.nodes[i];
        const std::optional<Bone> bone = bone_at(character, i);
        const ImVec2 place = im(on_screen(viewport, character.skeleton[i].place));
        const ImU32 tint = bone ? tint_of(*bone) : colour::dim;
        if (joint.parent && character.is_joint[*joint.parent]) {
            const ImVec2 parent = im(on_screen(viewport, character.skeleton[*joint.parent].place));
            list.AddLine(parent, place, IM_COL32_BLACK, em(0.22F));
            list.AddLine(parent, place, tint, em(0.1F));
        }
        const float radius = em(i == pointed ? 0.5F : bone ? 0.33F : 0.18F);
        list.AddCircleFilled(place, radius + 1.5F, IM_COL32_BLACK);
        list.AddCircleFilled(place, radius, tint);
    }
    if (!pointed) return;
    const std::string& name = character.skeleton.nodes[*pointed].name;
    const std::optional<Bone> bone = bone_at(character, *pointed);
    tip(bone ? fmt::format("{}: {}", title_of(*bone), name) : name);
    if (was_clicked()) ask_for_bone(dialogue, importing, name);
}

}  // namespace ui
