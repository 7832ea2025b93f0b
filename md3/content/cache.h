#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "md3/files/archive.h"
#include "md3/files/search_path.h"
#include "md3/format/model.h"

namespace md3 {

/// What outlives one load, so that the next reads only the files that changed. Assets are immutable, so the identity
/// of the shared object is its revision. The cache keeps none alive unless it is asked to. Any thread may call.
class Cache {
public:
    struct Outcome {
        std::shared_ptr<const void> value;
        std::string error;
    };
    using Parser = std::function<std::shared_ptr<const void>(const Bytes&)>;

    enum class Keep {
        while_held,
        until_changed  ///< For what is small, and slow to find out.
    };

    /// `reading` tells apart different readings of one file. A failure is not retried until the file changes.
    Outcome parsed(const File& file, std::string_view reading, const Parser& parse, Keep keep = Keep::while_held);

    struct OpenArchive {
        /// If there is an error, this is the last version that opened, provided that it is still in use.
        std::shared_ptr<const Archive> archive;
        std::string error;
    };
    OpenArchive archive(const std::string& name, Stamp stamp,
                        const std::function<std::shared_ptr<const Archive>()>& open);

    /// Returns the same list for as long as anyone holds it, so that a model is not uploaded again with each new skin.
    std::shared_ptr<const MeshList> meshes(const std::shared_ptr<const Model>& model);

    /// Whether this file was ever read, so that its absence may be the middle of a save.
    bool knows(const fs::path& path);

    /// Drops what is known of assets that nobody holds.
    void prune();

private:
    struct Slot {
        Stamp stamp;
        std::weak_ptr<const void> value;
        std::string error;
        std::shared_ptr<const void> kept;
    };
    Outcome fetch(const std::string& key, Stamp stamp, Keep keep,
                  const std::function<std::shared_ptr<const void>()>& make);

    std::mutex mutex_;
    std::map<std::string, Slot> slots_;
    std::set<fs::path> known_files_;
};

}  // namespace md3
