#pragma once

#include "md3/core/progress.h"
#include "md3/files/watch_list.h"
#include "md3/import/source_model.h"

namespace md3 {

enum class SourceReader { gltf, assimp, iqm, md5, frames };

struct SourceFormat {
    std::string_view title;
    std::string_view extensions;  ///< They are separated by spaces.
    SourceReader reader = SourceReader::assimp;
    ModelSpace space;  ///< The axes and units of a file that does not state them.
};

/// The one table behind opening, dropping, the file dialog and the help.
inline constexpr std::array source_formats{
    SourceFormat{"glTF", "glb gltf", SourceReader::gltf},
    SourceFormat{"VRM", "vrm", SourceReader::gltf},
    SourceFormat{"FBX", "fbx"},
    SourceFormat{"OBJ", "obj"},
    SourceFormat{"Collada", "dae"},
    SourceFormat{.title = "MilkShape", .extensions = "ms3d", .space = {.scale = 1}},
    SourceFormat{"IQM", "iqm", SourceReader::iqm},
    SourceFormat{"MDR", "mdr", SourceReader::frames},
    SourceFormat{"MD5", "md5mesh md5anim", SourceReader::md5},
    SourceFormat{"MD2", "md2", SourceReader::frames},
    SourceFormat{"MDL", "mdl", SourceReader::frames},
    SourceFormat{"BVH", "bvh"},
    SourceFormat{"3DS", "3ds"},
    SourceFormat{"DirectX", "x"},
    SourceFormat{.title = "PLY", .extensions = "ply", .space = {Direction::z, Direction::minus_y}},
    SourceFormat{.title = "STL", .extensions = "stl", .space = {Direction::z, Direction::minus_y}},
};

/// Returns the format that goes with the path's extension, or null.
const SourceFormat* source_format_of(const fs::path& path);
std::vector<std::string> source_extensions();
/// Lists the formats for a message, as "glTF, VRM, … or STL".
std::string source_format_titles();

/// The path may also be that of a zip that holds the model, or one that leads into an archive, or a player's: see
/// `is_player_source`. Reads it in another process, so that a reader's crash or hang is an Error. The result is sound
/// and tidy. Each file that it depends on is observed, also if it throws.
SourceModel load_source(const fs::path& path, WatchList& watch, Progress& progress,
                        std::span<const fs::path> bases = {});
std::vector<SourceModel> load_sources(std::span<const fs::path> paths, WatchList& watch, Progress& progress,
                                      std::span<const fs::path> bases = {});

}  // namespace md3
