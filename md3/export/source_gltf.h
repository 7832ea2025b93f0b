#pragma once

#include "md3/import/source_model.h"

namespace md3 {

/// A binary glTF of what `source_model_of` made. Its images are PNG or JPEG, and one without bytes is left out. A
/// vertex keeps its four strongest joints.
Bytes write_source_glb(const SourceModel& model);

}  // namespace md3
