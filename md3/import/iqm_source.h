#pragma once

#include "md3/format/skeletal_model.h"
#include "md3/import/source_model.h"

namespace md3 {

/// Makes a source of an IQM, with its own skeleton and animations. Each material's name is taken for its image's.
SourceModel source_of_iqm(const Model& model);

/// Adds a material that wears the image of that name, unless the source has it. Returns its index.
std::size_t material_named(SourceModel& source, std::string_view name);

}  // namespace md3
