#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "md3/files/search_path.h"

namespace md3 {

/// How md3lab came to show a file that the game would not.
enum class Rescue {
    none,
    letter_case,  ///< Only systems that ignore case find it.
    file_name,    ///< In a folder outside any game, it was found by its name alone.
    refused,      ///< The game finds it, but cannot read it.
    packing,      ///< The game cannot unpack it, or does not look where it lies in its archive.
    long_name,    ///< The game cuts the name short, and so misses it.
};

/// The one record of a search for a file. Watching, checking, "which file won" and packing all read it.
struct Lookup {
    std::vector<std::string> tried;  ///< Every candidate in order, up to and including the one that won.
    std::string expected;            ///< The winner's path as asked for, or else the usual candidate.
    std::optional<File> found;
    std::optional<File> in_game;  ///< What the game picks on Linux.
    Rescue rescue = Rescue::none;
    Rescue withheld = Rescue::none;  ///< What would have found it, had rescues been on.

    /// The file's path or, for a missing one, where it belongs.
    [[nodiscard]] const std::string& path() const { return found ? found->path : expected; }
};

template <typename T>
struct Asset {
    Lookup lookup;
    std::shared_ptr<const T> value;
    std::string error;   ///< Why the file cannot be read, or why the game refuses it; empty if it is merely missing.
    bool stale = false;  ///< `value` is the last good version, and `error` says what is wrong with the present one.

    explicit operator bool() const { return value != nullptr; }
    const T* operator->() const { return value.get(); }
    const T& operator*() const { return *value; }
};

/// A few words for people; empty for none.
std::string_view describe(Rescue rescue);

}  // namespace md3
