#pragma once

#include <functional>

#include "md3/compile/imported.h"
#include "md3/scene/scene.h"

namespace md3 {

/// Draws the icons of an imported player or head. They show the `repainted` images in place of the import's own.
void draw_icons(Imported& imported, const std::function<Image(const Scene&)>& draw,
                std::map<std::string, Bytes> repainted = {});

}  // namespace md3
