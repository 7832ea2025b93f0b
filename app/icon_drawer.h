#pragma once

#include <functional>

#include "md3/view/posed_scene.h"

namespace app {

/// It needs no display, and starts OpenGL only if an icon is wanted.
std::function<md3::Image(const md3::Scene&)> icon_drawer();

}  // namespace app
