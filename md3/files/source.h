#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "md3/files/disk.h"

namespace md3 {

struct Entry {
    std::string path;  ///< As the source spells it.
    Stamp stamp;
    bool other_case = false;       ///< The game finds it only where the system ignores letter case.
    bool is_badly_packed = false;  ///< The game cannot unpack it, or does not look where it lies in its archive.
};

/// What lies directly in a folder, in the order in which the game would meet it.
struct Listing {
    std::vector<std::string> files;
    std::vector<std::string> folders;
};

/// An archive or a folder that was passed over.
struct Unreadable {
    std::string name;
    std::string cause;
};

/// macOS gives each file a shadow of its attributes, named "._NAME", and its archiver gathers them in "__MACOSX".
bool is_macos_shadow(std::string_view path);

/// A folder, an archive or a set of unsaved edits. Paths are relative and ignore case; any thread may call.
class Source {
public:
    Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    /// Where it lies, for people and as a key.
    [[nodiscard]] virtual const std::string& name() const = 0;
    [[nodiscard]] virtual std::optional<Entry> find(std::string_view path) const = 0;
    [[nodiscard]] virtual Listing list(std::string_view folder) const = 0;
    /// The .shader files that the game takes from `folder`, as paths, in its order.
    [[nodiscard]] virtual std::vector<std::string> scripts(std::string_view folder) const;
    /// Throws with the cause.
    [[nodiscard]] virtual Bytes read(const Entry& entry) const = 0;
    /// Where a loose file is, or would be; nothing for other sources.
    [[nodiscard]] virtual std::optional<fs::path> on_disk(std::string_view /*path*/) const { return std::nullopt; }

    /// Whether it is a link back to a folder that it lies in, where a walk must stop.
    [[nodiscard]] virtual bool is_loop(std::string_view /*folder*/) const { return false; }

    /// Of the folders that have been looked into so far.
    [[nodiscard]] virtual std::vector<Unreadable> unreadable_folders() const { return {}; }
};

}  // namespace md3
