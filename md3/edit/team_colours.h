#pragma once

#include <string>
#include <vector>

#include "md3/edit/draft.h"
#include "md3/edit/recolouring.h"
#include "md3/view/icon.h"

namespace md3 {

// The red and blue versions of what a player wears.

/// The main images of its legs, torso and head, each once. They point into the figure.
std::vector<const ImageUse*> images_of_skin(const Figure& figure);

TeamPaint suggest_team_paint(const Figure& figure);
/// For a head that is worn by any body.
TeamPaint suggest_team_paint(const Part& head);

/// No larger than `side`, for a preview.
std::shared_ptr<const Texture> recoloured_texture(const ImageUse& use, const TeamPaint& paint, const vec3& colour,
                                                  int side);
/// Returns the figure with recoloured textures. It is only good for drawing.
Figure in_team_colour(Figure figure, const TeamPaint& paint, const vec3& colour);

/// Writes the part's recoloured images and their materials into `folder`, and returns a skin file that wears them.
Bytes recoloured_skin(Editor& editor, const Part& part, const TeamPaint& paint, const vec3& colour,
                      std::string_view folder, std::string_view version);

/// Writes the figure's skin with that colour in place of the paint's, as the skin `name`, and wears it. That is a new
/// skin, or else the present one. A head that belongs to another player stays as it is.
void write_recoloured_skin(Editor& editor, const Figure& figure, const TeamPaint& paint, const vec3& colour,
                           const std::string& name, const Image& icon);

/// Throws, with the cause, unless `write_team_skins` can take it.
void require_skin_for_teams(const Figure& figure);
/// Writes both teams' images, skin files and icons for the figure's skin and head, under the names that its game tries.
void write_team_skins(Editor& editor, const Figure& figure, const TeamPaint& paint, const IconFraming& framing,
                      const DrawIcon& draw_icon);

}  // namespace md3
