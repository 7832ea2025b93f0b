#pragma once

#include <functional>

#include "md3/content/game.h"
#include "md3/files/source.h"

// What a path that a user named is, and so how it is to be mounted.
namespace md3 {

enum class PathKind {
    archive,
    game_folder,  ///< It has models, scripts, textures or packs.
    collection,   ///< Any other folder, in which content may lie further down.
    inside_game,  ///< A folder that is where the game would look, in the game folder `game`.
    loose_files,  ///< A folder of models or skins that the game could not find as they lie.
};

struct PathGuess {
    PathKind kind = PathKind::collection;
    fs::path place;    ///< The archive or the folder.
    fs::path game;     ///< The folder that holds the nearest "models" above `place`; empty if there is none.
    std::string file;  ///< The one in `place` that was named, if any.
    bool operator==(const PathGuess&) const = default;
};

using ListFolder = std::function<Listing(const fs::path&)>;

/// `path` is a tidy one. What is not a folder goes by its name, and need not exist.
PathGuess guess_path(const fs::path& path, bool is_folder, const ListFolder& list, const Games& games);

/// Throws, with what the thing is and what to do, unless opening the tidy `path` opens what its user means.
void require_openable(const fs::path& path, const ListFolder& list);

bool has_extension(std::span<const std::string> names, std::string_view extension);
bool holds_loose_content(const Listing& listing);
bool holds_packs(const Listing& listing);
bool is_game_folder(const Listing& listing);

}  // namespace md3
