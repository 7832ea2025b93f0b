#pragma once

#include <memory>
#include <string_view>

#include "ui/widgets/glyph.h"
#include "ui/widgets/gui.h"

namespace ui {

void draw_glyph(const Gui& gui, Glyph glyph, vec2 centre, ImU32 tint);
bool glyph_button(const Gui& gui, const char* id, Glyph glyph, bool framed = true);

/// Paints the last item as a picture over its name.
void draw_tile_face(Gui& gui, const std::shared_ptr<const md3::Texture>& picture, std::string_view label, bool selected,
                    std::string_view second_line = {});

/// A selectable line that starts with a picture. Give each in a list its own Id.
bool picture_row(Gui& gui, const std::shared_ptr<const md3::Texture>& picture, std::string_view label, bool selected,
                 std::string_view detail);
float picture_row_height();
/// Takes up that much room, and the mouse's left and right buttons. Without a picture it is an empty well.
void picture_button(Gui& gui, const char* name, const std::shared_ptr<const md3::Texture>& picture, vec2 size);
/// How many tiles fit side by side in the room that is left.
std::size_t tiles_per_row();

vec2 tile_size(bool has_second_line = false);

}  // namespace ui
