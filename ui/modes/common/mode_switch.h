#pragma once

#include <functional>

namespace ui {

/// What a mode is for, where another may send the user there.
enum class ModePurpose { viewing, playing, building, importing, animating };

/// Lets a mode come to the front, or give way, without knowing any other.
using ModeSwitch = std::function<void(ModePurpose)>;

}  // namespace ui
