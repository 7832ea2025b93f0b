#include "ui/modes/animate/key_edits.h"
#include "ui/modes/animate/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

// The Swing tab: the loose chains.
namespace ui {
namespace {

void draw_chain(Gui& gui, Dialogue& dialogue, Animating& animating, const std::string& joint, md3::LooseChoice choice) {
    const md3::LooseChoice before = choice;
    if (ticked_row(gui, "chain/" + joint, true, joint, "").toggled)
        return edit_recipe(dialogue, animating.importing, "Make " + joint + " stiff",
                           [&](md3::Recipe& recipe) { recipe.animation.loose.erase(joint); });
    field_name("Swing", 3.4F);
    slider("##swing", choice.swing, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "chain/swing");
    // The vertices of a recovered player stay in the model that has them.
    if (!animating.importing.is_recovered()) {
        text("Moves with", colour::dim);
        if (const auto part = segmented(gui, "chain", std::array{"Either", "Legs", "Torso"},
                                        choice.half ? static_cast<std::size_t>(*choice.half) + 1 : 0))
            choice.half = *part == 0 ? std::nullopt : std::optional(static_cast<md3::BodyHalf>(*part - 1));
    }
    if (choice != before)
        edit_recipe(dialogue, animating.importing, "Change the chain " + joint,
                    [&](md3::Recipe& recipe) { recipe.animation.loose[joint] = choice; });
    for (const md3::Chain& chain : biped_of(animating).chains) {
        if (chain.joint != joint) continue;
        chain.remark.empty()
            ? wrapped(fmt::format("It swings in the rows of the {}.", name_of(chain.half)), colour::dim)
            : wrapped(fmt::format("It {}.", chain.remark), colour::warning);
    }
    ImGui::Separator();
}

}  // namespace

void draw_swing_panel(Gui& gui, Dialogue& dialogue, Animating& animating) {
    const std::map<std::string, md3::LooseChoice> chains = animating.importing.recipe.animation.loose;
    for (std::size_t i = 0; const auto& [joint, choice] : chains) {
        const Id id(i++);
        draw_chain(gui, dialogue, animating, joint, choice);
    }
    command_row(gui, {{"chain.add", "Make a cape or a tail swing…"}});
    if (chains.empty())
        wrapped(
            "A cape, a tail or a ponytail with joints of its own can swing with every motion. Name its first joint, "
            "and all under that swing.",
            colour::dim);
}

}  // namespace ui
