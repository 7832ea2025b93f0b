#include "md3/files/watch_list.h"

namespace md3 {

DiskState WatchList::observe(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    const auto [place, is_new] = states_.try_emplace(path.native());
    if (is_new) place->second = disk_state(path);
    return place->second;
}

std::map<fs::path, DiskState> WatchList::changes() const {
    const std::scoped_lock lock(mutex_);
    std::map<fs::path, DiskState> changed;
    for (const auto& [path, before] : states_) {
        if (const DiskState now = disk_state(path); now != before) changed.emplace(path, now);
    }
    return changed;
}

std::vector<fs::path> WatchList::paths() const {
    const std::scoped_lock lock(mutex_);
    std::vector<fs::path> all;
    all.reserve(states_.size());
    for (const auto& [path, state] : states_) all.emplace_back(path);
    return all;
}

}  // namespace md3
