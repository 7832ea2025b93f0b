#pragma once

#include "md3/import/gltf_accessors.h"
#include "md3/import/source_model.h"

namespace md3 {

/// How a material is laid on a mesh.
struct ImageMapping {
    int coordinate_set = 0;
    mat3 transform{1};
    /// VRM's toon material ignores vertex colours, so its authors leave anything in them.
    bool uses_vertex_colours = true;
};

/// Adds the images, and the materials with one more at the end for meshes that name none. Returns each one's mapping.
std::vector<ImageMapping> add_gltf_materials(SourceModel& source, const tinygltf::Model& gltf);

/// Returns a member of a JSON object of tinygltf's, or a null value if there is no such object or member.
const tinygltf::Value& gltf_member(const tinygltf::Value& object, const char* name);

/// Returns `usual` with its first components replaced by those numbers.
template <typename Vector>
Vector gltf_vector(std::span<const double> numbers, Vector usual) {
    for (std::size_t i = 0; i < std::min(numbers.size(), sizeof(Vector) / 4); ++i)
        usual[static_cast<int>(i)] = static_cast<float>(std::clamp(numbers[i], -1e30, 1e30));
    return usual;
}

}  // namespace md3
