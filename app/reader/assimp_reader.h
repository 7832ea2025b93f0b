#pragma once

#include "md3/files/disk.h"
#include "md3/import/source_model.h"

namespace app {

/// `space` holds where the file does not say. Each file that assimp looks for is added to `files`.
md3::SourceModel read_with_assimp(const md3::fs::path& path, const md3::ModelSpace& space,
                                  std::vector<std::string>& files);

}  // namespace app
