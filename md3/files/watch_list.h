#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "md3/files/disk.h"

namespace md3 {

/// Every file and folder that a load looked at, as it was then. A file that was looked for in vain is covered by the
/// folder that lacked it. Polling these works on every system and network share, and survives saves by rename.
class WatchList {
public:
    /// The state of `path` when it was first asked for, so that one load sees one state.
    DiskState observe(const fs::path& path);

    /// The paths that are no longer as they were, each with its present state.
    [[nodiscard]] std::map<fs::path, DiskState> changes() const;
    [[nodiscard]] std::vector<fs::path> paths() const;

private:
    mutable std::mutex mutex_;
    std::map<fs::path::string_type, DiskState> states_;
};

}  // namespace md3
