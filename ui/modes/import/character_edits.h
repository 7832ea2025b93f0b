#pragma once

#include "ui/session/importing.h"

namespace ui {

// The choices for a player that is made of a rigged character.

/// The recipe's choice, or else the last result's guess. Empty for none.
std::string joint_of(const Importing& importing, md3::motion::Bone bone);

void ask_for_joint(Dialogue& dialogue, Importing& importing, md3::motion::Bone bone);
void ask_for_bone(Dialogue& dialogue, Importing& importing, const std::string& joint);

}  // namespace ui
