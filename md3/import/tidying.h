#pragma once

#include "md3/import/source_model.h"

namespace md3 {

/// Makes a sound source model regular. Afterwards nodes' and clips' names are unique and not empty, every mesh has
/// triangles and normals, weights add up to 1, and no vertex is unused or there twice.
void tidy_source(SourceModel& source);

/// Gives it these vertices, in this order. Its triangles are the caller's affair.
void keep_vertices(SourceMesh& mesh, std::span<const std::uint32_t> kept);
/// Drops the vertices that are unused or there twice.
void weld(SourceMesh& mesh);

}  // namespace md3
