#pragma once

#include <array>

#include "md3/edit/draft.h"
#include "md3/player/figure.h"
#include "md3/view/icon.h"

// Fitting a head. It is first copied to where the game will look for it, so that no head.md3 is ever replaced.
namespace md3 {

/// Where the figure's game looks for a new head of that name.
std::string own_head_path(const Figure& figure, const std::string& name);
struct HeadLook {
    Bytes skin;
    Image icon;
};

/// Outside a team, in red, and in blue.
using HeadLooks = std::array<HeadLook, 3>;

/// Writes the skin files and icons that go with it, and wears it.
void write_own_head_skins(Editor& editor, const Figure& figure, const Catalogue& catalogue, const std::string& name,
                          const HeadLooks& looks);

/// Whether the figure's head is such a copy, which may be nudged, turned and scaled.
bool has_fittable_head(const Figure& figure);

/// World of Padman: makes the head the own one of the skin `name`, which is the present skin or a new one.
/// Quake 3: puts it under models/players/heads/`name`. The figure then wears the copy.
/// It keeps its team skins or, if it has none, is given some.
void copy_head_for_fitting(Editor& editor, Loader& loader, const Figure& figure, const Catalogue& catalogue,
                           const std::string& name, const DrawIcon& draw_icon);

void fit_head(Editor& editor, const Figure& figure, const vec3& offset, const Angles& turn, float scale);

/// What to type in the game's console to wear the figure's head.
std::string head_command(const Figure& figure);
/// Goes with whatever md3lab says to type.
inline constexpr std::string_view pure_server_advice =
    "The game finds loose files only after 'sv_pure 0' and a new map; or pack them as a pk3.";

/// Whether in a team it has that very head, with a skin file of the team's that dresses all of it.
bool has_team_skin(const Figure& in_team, const Part& head);

/// Copies a model together with its detail levels.
void copy_model(Editor& editor, const std::string& from, const std::string& to);

}  // namespace md3
