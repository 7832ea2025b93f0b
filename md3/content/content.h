#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "md3/content/cache.h"
#include "md3/content/game.h"
#include "md3/files/search_path.h"
#include "md3/files/watch_list.h"

namespace md3 {

/// What the user asked to open.
struct ContentRoots {
    fs::path path;                ///< A player's folder or any file in it, a model, an archive or a game folder.
    std::vector<fs::path> bases;  ///< Searched after `path`; a later one wins.

    fs::path save_folder;          ///< Laid on top: where edits of an archive's files are saved.
    bool saves_all_there = false;  ///< Those of loose files too.

    std::shared_ptr<const Source> made;  ///< Files that are not written yet, in place of a `path`.

    /// The place that stands for them all in a message.
    [[nodiscard]] const fs::path& foremost() const { return path.empty() && !bases.empty() ? bases.back() : path; }
    bool operator==(const ContentRoots&) const = default;
};

/// A snapshot of the files: cheap to take again, and safe to share between threads.
struct Content {
    SearchPath search;
    Games games;  ///< The user's own, if there is one, and then the built-in ones.
    std::shared_ptr<WatchList> watch;
    std::string focus;  ///< The game path of the file or folder that was opened; empty for a whole game or archive.
    SourceRole listed = SourceRole::opened;  ///< Sources up to this role hold "the players at PATH".
    std::vector<Unreadable> unreadable;      ///< Archives.
    std::map<std::string, std::string>
        outside_models;  ///< The game path of each model that was named by its place on disk.
};

/// Works out the game folder above `roots.path`, and what lies inside archives and extra folders.
/// `models` are whole paths of files on disk, which are made reachable. `edits` lie over everything.
/// `game` is as an `Outfit` has it.
/// Throws if a place cannot be opened.
Content open_content(const ContentRoots& roots, Cache& cache, std::span<const std::string> models = {},
                     std::shared_ptr<const Source> edits = {}, std::string_view game = {});

}  // namespace md3
