#include "ui/modes/import/character_edits.h"

#include "ui/modes/common/bone_labels.h"

namespace ui {
namespace {

using md3::motion::Bone;

/// With no name it goes back to the guess. A joint is one bone at most, so another that had it takes this one's.
void choose_joint(Dialogue& dialogue, Importing& importing, Bone bone, const std::optional<std::string>& joint) {
    edit_recipe(dialogue, importing, "Choose the " + md3::lower(title_of(bone)), [&](md3::Recipe& recipe) {
        recipe.joints.erase(bone);
        if (!joint) return;
        for (const Bone other : md3::motion::all_bones) {
            if (!joint->empty() && joint_of(importing, other) == *joint)
                recipe.joints[other] = joint_of(importing, bone);
        }
        recipe.joints[bone] = *joint;
    });
}

}  // namespace

std::string joint_of(const Importing& importing, Bone bone) {
    if (importing.recipe.joints.contains(bone)) return importing.recipe.joints.at(bone);
    const md3::CharacterReport* character = importing.character();
    return character != nullptr && character->bones[bone] ? character->skeleton.nodes[*character->bones[bone]].name
                                                          : "";
}

void ask_for_joint(Dialogue& dialogue, Importing& importing, Bone bone) {
    const auto choosing = [&](const std::optional<std::string>& joint) {
        return [&dialogue, &importing, bone, joint] { choose_joint(dialogue, importing, bone, joint); };
    };
    ListQuestion question{fmt::format("Which joint is the {}?", md3::lower(title_of(bone))),
                          {{"None: the character has no such joint", choosing("")}},
                          ListItem{"Let md3lab guess", choosing({})}};
    for (const md3::Node& node : importing.source->skeleton) question.items.push_back({node.name, choosing(node.name)});
    ask(dialogue, std::move(question));
}

void ask_for_bone(Dialogue& dialogue, Importing& importing, const std::string& joint) {
    ListQuestion question{"What is this joint?"};
    for (const Bone bone : md3::motion::all_bones) {
        if (bone == Bone::waist) continue;
        question.items.push_back(
            {title_of(bone), [&dialogue, &importing, bone, joint] { choose_joint(dialogue, importing, bone, joint); },
             joint_of(importing, bone) == joint
                 ? "as it is"
                 : "now " + (joint_of(importing, bone).empty() ? "none" : joint_of(importing, bone))});
    }
    ask(dialogue, std::move(question));
}

}  // namespace ui
