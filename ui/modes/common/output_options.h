#pragma once

#include <string>

#include "ui/session/session.h"
#include "ui/widgets/gui.h"

// Pieces of the dialogs that ask for the options of a picture or a pack, before its file's name.
namespace ui {

inline constexpr float option_label_width = 6;
inline constexpr vec2 options_size{26, 0};

/// What to call a file that shows the figure.
std::string share_name(const md3::Figure& figure);

void draw_size(Gui& gui, glm::ivec2& size);

/// The last line of such a dialog. `ending` follows the suggested name, as "_drive.gif" does. Returns whether it stays
/// open.
bool ask_for_file(Gui& gui, Session& session, const std::string& ending, const TakePath& take);

}  // namespace ui
