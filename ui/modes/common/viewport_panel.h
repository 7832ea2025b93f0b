#pragma once

#include <span>
#include <string_view>

#include "ui/modes/common/banners.h"
#include "ui/modes/common/viewport.h"
#include "ui/widgets/gui.h"

// What is written over the scene.
namespace ui {

ImU32 colour_of(md3::Severity severity);
void draw_labels(const Gui& gui, const Viewport& viewport);
void draw_banners(Gui& gui, const Viewport& viewport, std::span<const Banner> banners);
void draw_welcome(Gui& gui, const Viewport& viewport);
void draw_hint(const Gui& gui, const Viewport& viewport, std::string_view hint);

}  // namespace ui
