#pragma once

#include "ui/modes/import/importing.h"

namespace ui {

// The choices for a player that is made of a rigged character.

/// "Left thigh".
std::string title_of(md3::motion::Bone bone);
/// The recipe's choice, or else the last result's guess. Empty for none.
std::string joint_of(const Importing& importing, md3::motion::Bone bone);

void ask_for_joint(Session& session, Importing& importing, md3::motion::Bone bone);
void ask_for_bone(Session& session, Importing& importing, const std::string& joint);

void ask_for_clip_file(Session& session, Importing& importing);
void add_clip_file(Session& session, Importing& importing, const md3::fs::path& file);
/// Which rows play its clips, and which would but for a choice of the user's.
std::string what_clip_file_did(const md3::CharacterReport& character, const md3::fs::path& file);

void ask_for_row_clip(Session& session, Importing& importing, const std::string& row);
/// `change` starts from what the row plays now, which it thereby fixes.
void edit_row(Session& session, Importing& importing, const md3::RowReport& row, const std::string& title,
              const std::function<void(md3::RowChoice&)>& change);

}  // namespace ui
