#pragma once

#include "md3/blocks/rig_mesh.h"
#include "md3/files/folder_output.h"
#include "md3/view/loaded_scene.h"

namespace md3 {

struct Baked {
    std::map<std::string, Bytes> files;  ///< They are listed by game path.
    Outfit outfit;                       ///< The outfit that shows the result.
    std::string model;                   ///< The game path of the new mesh.
    std::string manifest;                ///< The game path of the record of these files.
    std::string command;                 ///< What to type in the game to wear it; empty for a creature.
    std::vector<std::string> warnings;
};

/// All frames that baking writes, in order.
std::vector<RigFrame> baked_rig_frames(const Rig& rig, const Assembly& assembly, const Figure& figure);

/// Makes ordinary game files of a rig. `loaded` holds the player, unless the rig is a creature. Only a head uses
/// `icon`. Throws if a piece is left out.
Baked bake(const Rig& rig, const Assembly& assembly, const LoadedScene& loaded, const Image& icon);
Scene rig_icon(const Rig& rig, const Assembly& assembly);

FolderOutput folder_output_of(const Baked& baked, const fs::path& folder);

/// Returns the request that loads the rig's player from the rig's content, laid over `bases`.
Request request_for(const RigFile& file, std::vector<fs::path> bases);

}  // namespace md3
