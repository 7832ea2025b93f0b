#pragma once

#include "md3/import/source_model.h"

namespace md3 {

/// Validates a reader's model, and then normalises it. Afterwards nodes' and clips' names are unique
/// and not empty, every mesh has triangles and normals, weights add up to 1, and no vertex is unused or there twice.
void tidy_source(SourceModel& source);
/// Throws unless the model is valid, and each mesh has triangles and normals.
void require_tidy(const SourceModel& source);

}  // namespace md3
