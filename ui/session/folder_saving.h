#pragma once

#include "md3/files/folder_output.h"
#include "ui/session/session.h"

namespace ui {

/// Asks what to do about the conflicts of a plan. `write` is called unless the user cancels.
void ask_about_conflicts(Dialogue& dialogue, const md3::fs::path& folder, const std::vector<std::string>& conflicts,
                         const std::function<void(md3::Overwrite)>& write);

/// Each remark as a sentence and a paragraph of its own, to follow other text.
std::string paragraphs_of(std::span<const std::string> remarks);

}  // namespace ui
