#pragma once

#include "md3/compile/packing.h"
#include "md3/content/content.h"

namespace md3 {

/// Makes the game files that a recipe asks for. The same source and recipe give the same bytes. The images that it
/// reads from disk are observed, also if it throws. Icons are blank: see `draw_icons`. `clip_files` are those of the
/// recipe. `earlier` saves time; it must be of this very source, and of images that have not changed since.
Imported compile_import(const SourceModel& source, const Recipe& recipe, WatchList& watch, Progress& progress,
                        std::span<const SourceModel> clip_files = {}, const Imported* earlier = nullptr);

Game game_of(const Recipe& recipe);

/// The bounds of the meshes that the recipe keeps, in the rest pose.
Bounds bounds_at_rest(const SourceModel& source, const Recipe& recipe, const mat4& source_to_game);

/// For a first look at a file that would be too large: a scale at which it is about as large as a player.
float scale_for_viewing(const SourceModel& source, const Recipe& recipe, const TooLarge& error);

/// Wraps files in memory as a source that can be mounted in a search path.
std::shared_ptr<const Source> source_of(const std::map<std::string, Bytes>& files);

}  // namespace md3
