#pragma once

#include "ui/session/session.h"

namespace ui {

// A skinner's edits, and the icons and team colours that follow them.

/// Within an edit: makes what is worn a new skin, whose icon then follows it.
void write_new_skin(Session& session, md3::Editor& editor, const std::string& name);

/// Whether painting the selected surface would change a skin that is not the user's own.
bool painting_needs_new_skin(const OnShow& on_show);
/// Saves a copy of the selected image, puts it on, and opens it in the user's paint program. With a name, it does so in
/// a new skin.
void paint_image(Session& session, const std::string& new_skin = {});

/// Draws the skin's icon again, as an edit that can be undone.
void draw_icon_anew(Session& session, const md3::IconFraming& framing);

/// What was last saved for the skin on show, or else a suggestion.
md3::TeamPaint team_paint_of(const Session& session);
void save_team_colours(Session& session, const md3::TeamPaint& paint);

/// Saves the skin on show with that colour in place of the paint's, under that name.
void save_recoloured(Session& session, const md3::TeamPaint& paint, const vec3& colour, const std::string& name);

/// Makes and saves the bright skins of the player's game. It asks first if the player has some.
void make_bright_skins(Session& session);

/// Renews the icons and team colours of a skin that was repainted. Call it after each load.
void follow_repaint(Session& session, const LoadChange& change);

}  // namespace ui
