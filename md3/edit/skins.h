#pragma once

#include <map>
#include "md3/edit/draft.h"
#include "md3/player/figure.h"

namespace md3 {

/// Gives a surface another material: in the part's skin file, or in the model if it wears no skin.
void set_material(Editor& editor, const Part& part, const Surface& surface, std::string_view material);

/// What a surface could wear, the likeliest first: from its model's folder, and of those the ones that are named like
/// what it wears or like itself. Icons are left out.
std::vector<std::string> likely_materials(Loader& loader, const Part& part, const Surface& surface,
                                          std::string_view worn);

/// The game path of an image on disk. One that the game could not find is first copied beside the part's model.
std::string adopt_image(Editor& editor, const SearchPath& search, const Part& part, const fs::path& image);

/// In the model, its detail levels, and every skin beside it that is for this part.
void rename_surface(Editor& editor, const SearchPath& search, const Part& part, const Surface& surface,
                    std::string_view new_name);

/// Makes what the figure wears a new skin, with all three files and the icon, and wears it. Unsaved changes to the
/// old skin's files go to the new one alone.
void save_as_new_skin(Editor& editor, const Figure& figure, const std::string& name, const Image& icon);

/// As a new skin made of it would look by itself: in Quake 3 a skin cannot bring a head.
Figure wearing_own_head(Loader& loader, const Catalogue& catalogue, const Figure& figure);

/// A skin file for what the part wears now.
Bytes skin_of(const Editor& editor, const Part& part);

/// The same with other materials, which are given by the `material_key` of the present ones. An empty one changes
/// nothing.
Bytes skin_with_materials(const Editor& editor, const Part& part, const std::map<std::string, std::string>& materials);

/// The game path of a part's skin file in the player's own folder.
std::string own_skin_path(const PlayerEntry& player, const Part& part, std::string_view skin);

/// Gives a skin file, if it is there, those pairs of `pairs` whose surfaces it does not list.
void add_missing_pairs(Editor& editor, const std::string& path, const Bytes& pairs);
void write_icon(Editor& editor, const Game& game, std::string_view folder, std::string_view skin, const Image& icon);

/// Nothing for a file outside all of its folders.
std::optional<std::string> game_path_of(const SearchPath& search, const fs::path& file);

}  // namespace md3
