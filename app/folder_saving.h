#pragma once

#include "md3/files/folder_output.h"

namespace app {

/// Writes an import or a bake, and tells of what was kept and replaced.
md3::FolderPlan save_and_tell(const md3::FolderOutput& output, md3::Overwrite overwrite);

}  // namespace app
