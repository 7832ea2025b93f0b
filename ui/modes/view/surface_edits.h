#pragma once

#include <string>

#include "ui/session/session.h"

// Edits of the selected surface.
namespace ui {

void set_surface_material(Session& session, const std::string& name);

/// An image from outside the content is copied in, and the copy follows each later save of it.
void set_surface_image(Session& session, const md3::fs::path& source);

void rename_selected_surface(Session& session, const std::string& name);

}  // namespace ui
