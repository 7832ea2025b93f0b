#pragma once

#include "md3/import/packing.h"
#include "md3/view/loaded_scene.h"

namespace md3 {

/// Makes the game files that a recipe asks for. The same source and recipe give the same bytes. The images that it
/// reads from disk are observed, also if it throws. A player's icon is blank: see `draw_icons`.
Imported compile_import(const SourceModel& source, const Recipe& recipe, WatchList& watch, Progress& progress);

/// For a first look at a file that would be too large: a scale at which it is about as large as a player.
float scale_for_viewing(const SourceModel& source, const Recipe& recipe, const TooLarge& error);

/// The files, to be laid over some content.
std::shared_ptr<const Source> source_of(const Imported& imported);

/// Gives a player its icon, and does nothing for a model.
void draw_icons(Imported& imported, const std::function<Image(const Scene&)>& draw);

}  // namespace md3
