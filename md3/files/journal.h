#pragma once

#include <span>
#include <vector>

#include "md3/files/disk.h"

// No system can rename two files at once, so each save keeps a journal, from which a killed one is undone.
namespace md3 {

/// One file of a save. The new version waits beside it, and the old one gets a second name, so that going either way
/// takes only a rename, for which even a full disk has room.
struct Swap {
    fs::path target;
    std::string mark;
    std::uint64_t new_digest = 0;
    bool existed = false;

    /// `ending` is "new" or "old".
    [[nodiscard]] fs::path beside(std::string_view ending) const;
};

Bytes journal_of(std::span<const Swap> swaps);

/// From here on the save counts as done. Its journal stays until the files beside the targets are gone too.
void commit(const fs::path& journal, std::span<const Swap> swaps);

/// Puts the old files back, and returns their paths. One that someone else has changed since is left as it is.
std::vector<fs::path> roll_back(std::span<const Swap> swaps);

/// Undoes or tidies up after each save whose journal is in `folder`, which must be locked, and returns the paths that
/// were put back. A journal is kept while its files are away, as on a drive that is not plugged in.
std::vector<fs::path> settle_journals(const fs::path& folder);

}  // namespace md3
