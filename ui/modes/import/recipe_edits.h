#pragma once

#include "ui/session/importing.h"

namespace ui {

// The choices that take more than setting one value. Each needs a result.

void make_tag(Dialogue& dialogue, Importing& importing, const md3::Node& node, bool is_tag);
void ask_for_tag_name(Dialogue& dialogue, Importing& importing, const md3::Node& node);

void ask_for_output_name(Dialogue& dialogue, Importing& importing);
void use_image(Dialogue& dialogue, Importing& importing, const std::string& name, const md3::fs::path& file);
void ask_about_outside_images(Dialogue& dialogue, Importing& importing);

/// Scales it about its origin, the move included, until it is that high.
void set_height(Dialogue& dialogue, Importing& importing, float height);
/// Moves it until its box is centred on the z axis, with its bottom at that height.
void stand_at(Dialogue& dialogue, Importing& importing, float floor);

}  // namespace ui
