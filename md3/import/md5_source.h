#pragma once

#include "md3/import/source_model.h"

// The text formats of Doom 3.
namespace md3 {

/// Each throws an Error that names the line. An .md5anim gives a skeleton with one clip of that name, and no mesh.
SourceModel read_md5_mesh(std::string_view bytes);
SourceModel read_md5_animation(std::string_view bytes, std::string name);

/// Adds the clip of an .md5anim, and returns true, if that has the same joints as the model.
bool add_md5_clip(SourceModel& model, const SourceModel& animation);

}  // namespace md3
