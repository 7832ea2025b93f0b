#pragma once

#include "md3/content/game.h"
#include "md3/import/packing.h"

namespace md3 {

// What the three kinds of import share.

struct Compilation {
    const SourceModel& source;
    std::span<const SourceModel> clip_files;
    Recipe recipe;  ///< With its output filled in.
    Game game;
    WatchList& watch;
    Progress& progress;
    const Imported* earlier = nullptr;
    Imported imported;
};

struct PlannedModel {
    std::string path;
    std::vector<std::vector<PaintedMesh>> levels;
    FramePlan frames;
};

/// The models share the recipe's triangle budget by their sizes, and get detail levels if it says so.
void simplify_models(Compilation& work, std::span<PlannedModel> models);
/// They share their images, whose paths start as `stem` does.
PaintedMaterials paint_models(Compilation& work, std::span<PlannedModel> models, std::string_view stem);

struct WrittenModel {
    Model finest;
    std::map<std::string, std::string> materials;  ///< By surface, for all of its levels.
};
/// A file that is there already must be of the same meshes: frames that were packed before are taken from it.
WrittenModel write_levels(Compilation& work, const PlannedModel& planned);

void write_skin(Compilation& work, const std::string& path, const std::map<std::string, std::string>& materials);
/// It is blank until `draw_icons` has drawn that outfit.
void plan_icon(Compilation& work, std::string_view folder, std::string_view skin, const ModelRef& shown);
/// Where the player's files go. Throws for a name that the game could not find.
std::string player_folder(const Compilation& work);

}  // namespace md3
