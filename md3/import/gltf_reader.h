#pragma once

#include <functional>
#include <map>

#include "md3/files/disk.h"
#include "md3/import/source_model.h"

namespace md3 {

/// What a Draco stream holds: three indices for each triangle, and the values of each attribute by its unique ID.
struct DracoMesh {
    std::vector<std::uint32_t> corners;
    std::map<int, std::vector<float>> attributes;
};

/// Only md3lab-reader links Draco, and so passes this in. It throws for a damaged stream.
using DecodeDraco = std::function<DracoMesh(std::string_view bytes)>;

/// A glTF, GLB or VRM, whose buffers lie in `folder`. Each that it looks for is added to `files`. Images in other files
/// are only named. The result has yet to pass `tidy_source`.
SourceModel read_gltf(std::string_view bytes, const fs::path& folder, std::vector<std::string>& files,
                      const DecodeDraco& decode_draco = {});

}  // namespace md3
