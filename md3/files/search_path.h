#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "md3/files/source.h"

namespace md3 {

/// Why a source is on the search path.
enum class SourceRole {
    edits,        ///< Unsaved changes.
    opened,       ///< What the user opened, or the game folder that it lies in.
    surrounding,  ///< Game content found beside that.
    base,         ///< Content that the user added.
};

/// A source's place among the game paths.
struct Mount {
    std::shared_ptr<const Source> source;
    SourceRole role = SourceRole::base;
    std::string inner;             ///< The folder of the source that is shown; empty for all of it.
    std::string at;                ///< The game path at which it appears; empty for a proper game folder.
    bool is_stock = false;         ///< The game's own content, and not what the user is working on.
    bool is_badly_packed = false;  ///< See `Entry`.

    /// Its files are not laid out for the game, which could not find them as they are.
    [[nodiscard]] bool is_bare() const { return !at.empty(); }
    /// The source's own path for a game path, if that lies in this mount.
    [[nodiscard]] std::optional<std::string> inner_path(std::string_view game_path) const;
};

/// A file that was found.
struct File {
    std::string path;  ///< The game path, as its source spells it.
    std::shared_ptr<const Source> source;
    Entry entry;
    SourceRole role = SourceRole::base;
    bool bare = false;
    bool is_stock = false;

    [[nodiscard]] Bytes read() const { return source->read(entry); }
    /// The archive's or folder's own name, without the folders above it.
    [[nodiscard]] std::string origin() const;
};

/// The game on Linux minds letter case, and how an archive is packed.
enum class Reach { lenient, as_game };

/// Sources in the game's order of precedence. Each folder is indexed when it is first looked into, so a lookup asks
/// only the sources that have the file, however many there are. Copies share the index, and any thread may call.
class SearchPath {
public:
    SearchPath() : SearchPath(std::vector<Mount>()) {}
    explicit SearchPath(std::vector<Mount> mounts);

    [[nodiscard]] std::span<const Mount> mounts() const;

    [[nodiscard]] std::optional<File> find(std::string_view path, Reach reach = Reach::lenient) const;
    /// Every source's copy, the winner first.
    [[nodiscard]] std::vector<File> find_all(std::string_view path) const;
    /// Sorted, and each name once. Sources of a later role than `last` are left out.
    [[nodiscard]] Listing list(std::string_view folder, SourceRole last = SourceRole::base) const;
    /// The game's list of script files: by precedence, never sorted, and each name once.
    [[nodiscard]] std::vector<std::string> scripts() const;
    /// Game paths of the files below `folder` that have one of the extensions, sorted. Throws past the limits for
    /// folders.
    [[nodiscard]] std::vector<std::string> files_below(std::string_view folder,
                                                       std::span<const std::string_view> extensions,
                                                       SourceRole last = SourceRole::base) const;

private:
    class Index;
    std::shared_ptr<const Index> index_;
};

/// Throws if a walk has gone too deep, or through too many folders.
void require_walk_within_limits(std::string_view where, int depth, std::size_t folders);

}  // namespace md3
