#include "md3/files/folder.h"

#include <algorithm>

#include "md3/core/game_path.h"
#include "md3/files/platform.h"

namespace md3 {
namespace {

/// Links that loop under names of differing case could otherwise double the spellings at every level.
constexpr std::size_t most_spellings = 16;

std::vector<std::string> names_like(const std::unordered_multimap<std::string, std::string>& names,
                                    std::string_view name) {
    std::vector<std::string> found;
    for (auto [at, end] = names.equal_range(lower(name)); at != end; ++at) found.push_back(at->second);
    std::ranges::sort(found, {}, [&](const std::string& other) { return std::pair(other != name, other); });
    return found;
}

}  // namespace

Folder::Folder(fs::path root, std::shared_ptr<WatchList> watch)
    : root_(std::move(root)), name_(utf8_of(root_)), watch_(std::move(watch)) {}

const Folder::Directory& Folder::directory(const std::string& spelled) const {
    const std::scoped_lock lock(mutex_);
    const auto [place, is_new] = directories_.try_emplace(spelled);
    Directory& directory = place->second;
    if (!is_new) return directory;

    const fs::path path = spelled.empty() ? root_ : root_ / disk_path(spelled);
    watch_->observe(path);
    std::error_code error;
    for (const FolderEntry& entry : list_folder(path, error)) {
        const bool is_folder = entry.kind == DiskKind::folder;
        std::string name = utf8_of(entry.name);
        if (entry.kind == DiskKind::nothing || is_macos_shadow(name)) continue;
        (is_folder ? directory.folders : directory.files).emplace(lower(name), name);
        (is_folder ? directory.listing.folders : directory.listing.files).push_back(std::move(name));
    }
    if (error && error != std::errc::no_such_file_or_directory) failures_[spelled] = error.message();
    return directory;
}

std::vector<std::string> Folder::spellings(std::string_view folder) const {
    std::vector<std::string> found{""};
    for (const std::string& step : split(folder, '/')) {
        if (step.empty() || step == ".") continue;
        std::vector<std::string> deeper;
        for (const std::string& parent : found) {
            for (const std::string& name : names_like(directory(parent).folders, step))
                deeper.push_back(path_in(parent, name));
        }
        if (deeper.size() > most_spellings) {
            const std::scoped_lock lock(mutex_);
            failures_[deeper[most_spellings]] = "the limit is 16 folders whose names differ only in letter case";
            deeper.resize(most_spellings);
        }
        found = std::move(deeper);
    }
    return found;
}

std::optional<Entry> Folder::find(std::string_view path) const {
    for (const std::string& folder : spellings(folder_of(path))) {
        for (const std::string& name : names_like(directory(folder).files, file_name_of(path))) {
            std::string spelled = path_in(folder, name);
            const DiskState state = watch_->observe(root_ / disk_path(spelled));
            const bool other_case = spelled != utf8_of(disk_path(path).lexically_normal());
            if (state.kind == DiskKind::file) return Entry{std::move(spelled), state.stamp, other_case};
        }
    }
    return std::nullopt;
}

Listing Folder::list(std::string_view folder) const {
    Listing all;
    for (const std::string& spelled : spellings(folder)) {
        const Listing& one = directory(spelled).listing;
        all.files.insert(all.files.end(), one.files.begin(), one.files.end());
        all.folders.insert(all.folders.end(), one.folders.begin(), one.folders.end());
    }
    return all;
}

Bytes Folder::read(const Entry& entry) const {
    return read_file(root_ / disk_path(entry.path));
}

std::optional<fs::path> Folder::on_disk(std::string_view path) const {
    return root_ / disk_path(path);
}

bool Folder::is_loop(std::string_view folder) const {
    return std::ranges::any_of(spellings(folder), [&](const std::string& spelled) {
        const fs::path link = root_ / disk_path(spelled);
        std::error_code ignored;
        if (!fs::is_symlink(link, ignored)) return false;
        for (fs::path above = link; above.has_relative_path();) {
            above = above.parent_path();
            if (is_same_file(link, above)) return true;
        }
        return false;
    });
}

std::vector<Unreadable> Folder::unreadable_folders() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Unreadable> folders;
    for (const auto& [spelled, cause] : failures_) folders.push_back({path_in(name_, spelled), cause});
    return folders;
}

}  // namespace md3
