#pragma once

#include "md3/compile/detail_levels.h"
#include "md3/compile/packing.h"
#include "md3/content/game.h"
#include "md3/format/rigged_model.h"

namespace md3 {

// The steps that are common to importing a model, a weapon and a player.

struct Compilation {
    const SourceModel& source;
    std::span<const SourceModel> clip_files;
    Recipe recipe;  ///< Its output's name has been filled in.
    Game game;
    WatchList& watch;
    Progress& progress;
    const Imported* earlier = nullptr;
    Imported imported;
    /// The models that are to become IQMs or MDRs on their own skeletons, by the paths of their MD3s.
    std::map<std::string, RiggedModel> rigged;
};

/// The skeleton that moves a model's meshes, for the formats that can hold one.
struct PlannedSkeleton {
    PosedFrame bind;
    std::vector<RiggedBone> bones;  ///< One for each node of the poses, without its frames.
};

struct PlannedModel {
    std::string path;
    MeshLevels levels;
    FramePlan frames;
    std::optional<PlannedSkeleton> skeleton;  ///< Without one, bones are found from the frames where they are needed.
};

/// The skeleton of the source, in the pose that it was bound in. There is none if a mesh is morphed.
std::optional<PlannedSkeleton> skeleton_of_source(const Character& source, const mat4& source_to_game);

/// Packs one detail level of a model, under the game path that it has as its name. `earlier` may be null, or an earlier
/// packing of the same meshes from which unchanged frames are copied. `scale` is the one in use, for `TooLarge`.
Model pack_level(const PlannedModel& planned, std::size_t level, const SurfaceLimits& limits, float scale,
                 Progress& progress, const Model* earlier = nullptr);

/// Reads the images that those meshes of the source wear, and enters them in the import's report.
Paints paints_for(Compilation& work, std::span<const Mesh* const> meshes);

/// Simplifies the models, which share the recipe's triangle budget by their sizes, and gives them detail levels if it
/// says so. Then it writes the images and the script that they share. The images' paths start with `stem`.
PaintedMaterials simplify_and_paint(Compilation& work, std::span<PlannedModel> models, std::string_view stem);

struct WrittenModel {
    Model finest;
    /// The material of each surface, by its name, for all detail levels.
    std::map<std::string, std::string> materials;
};
/// Packs each detail level into the import's files. If those hold the model already, it must be of the same meshes,
/// since unchanged frames are copied from it.
WrittenModel write_levels(Compilation& work, const PlannedModel& planned);

void write_skin(Compilation& work, const std::string& path, const std::map<std::string, std::string>& materials);
/// Adds an icon, which is blank until `draw_icons` has drawn that outfit.
void plan_icon(Compilation& work, std::string_view folder, std::string_view skin, const ModelRef& shown);
/// Where the player's files go. Throws for a name that the game could not find.
std::string player_folder(const Compilation& work);

/// Adds the entry with which the game can add the player as an opponent, if its profile says how.
void write_bot(Compilation& work);

}  // namespace md3
