#pragma once

#include "md3/format/model.h"

// The models of Quake and Quake 2, which md3lab only imports.
namespace md3 {

/// Each returns the frames as a model of one surface, and throws an Error that names the place and the cause. The
/// surface's material is the MD2's first skin; an MDL's own picture is not read.
Model read_md2(std::string_view bytes);
Model read_mdl(std::string_view bytes);

}  // namespace md3
