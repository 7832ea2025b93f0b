#pragma once

#include "md3/files/disk.h"
#include "md3/import/source_model.h"

namespace md3 {

/// A glTF, GLB or VRM, whose buffers lie in `folder`. Each that it looks for is added to `files`. Images in other files
/// are only named. The result has yet to pass `tidy_source`.
SourceModel read_gltf(std::string_view bytes, const fs::path& folder, std::vector<std::string>& files);

}  // namespace md3
