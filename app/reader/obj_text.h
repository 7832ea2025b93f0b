#pragma once

#include <map>

#include "md3/core/geometry.h"
#include "md3/core/text.h"

// What assimp misreads in an OBJ and its materials is put right before it sees them.
namespace app {

/// How an image is laid over texture coordinates, which have their origin at the bottom left.
struct UvTransform {
    md3::vec2 scale{1};
    md3::vec2 offset{0};
};

/// With a zero before each number that starts with its point, which assimp would pass over.
md3::Bytes with_leading_zeros(std::string_view obj);

/// Returns an MTL file without the options -s and -o of its images. Those of each diffuse image go into `transforms`,
/// by material.
md3::Bytes without_uv_options(std::string_view mtl, std::map<std::string, UvTransform>& transforms);

}  // namespace app
