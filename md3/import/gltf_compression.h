#pragma once

#include <tiny_gltf.h>
#include <functional>

#include "md3/format/json.h"
#include "md3/import/gltf_reader.h"

// A glTF whose meshes are compressed with Draco or with meshopt.
namespace md3 {

/// Whether the top-level members of a glTF's JSON say that it uses one of the two.
bool is_compressed(const Json& outline);

/// tinygltf knows neither extension, and refuses the buffers and accessors that have no data until they are decoded.
/// This gives those a placeholder.
void add_placeholders(Json& document);

/// Decodes each view of EXT_meshopt_compression into a buffer of its own.
void decode_meshopt_views(tinygltf::Model& gltf);

/// Gives the accessors of each primitive of KHR_draco_mesh_compression their data.
void decode_draco_primitives(tinygltf::Model& gltf, const DecodeDraco& decode);

}  // namespace md3
