#include "md3/files/search_path.h"

#include <algorithm>
#include <deque>
#include <mutex>
#include <set>
#include <unordered_map>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

/// What is left of `path` below `folder`, if it is that folder or lies in it.
std::optional<std::string_view> rest_below(std::string_view path, std::string_view folder) {
    if (folder.empty()) return path;
    if (!starts_ignoring_case(path, folder)) return std::nullopt;
    if (path.size() == folder.size()) return std::string_view{};
    return path[folder.size()] == '/' ? std::optional(path.substr(folder.size() + 1)) : std::nullopt;
}

std::string game_path_of(const Mount& mount, std::string_view inner_path) {
    return path_in(mount.at, rest_below(inner_path, mount.inner).value_or(inner_path));
}

std::optional<File> find_in(const Mount& mount, const std::string& path) {
    const auto inner = is_searchable(path) ? mount.inner_path(path) : std::nullopt;
    auto entry = inner ? mount.source->find(*inner) : std::nullopt;
    if (!entry) return std::nullopt;
    entry->is_badly_packed = entry->is_badly_packed || mount.is_badly_packed;
    return File{game_path_of(mount, entry->path), mount.source, *entry, mount.role, mount.is_bare(), mount.is_stock};
}

Listing list_in(const Mount& mount, std::string_view folder) {
    if (!is_searchable(folder)) return {};
    if (const auto inner = mount.inner_path(folder)) return mount.source->list(*inner);
    const auto rest = rest_below(mount.at, folder);
    return rest ? Listing{.folders = {std::string(rest->substr(0, rest->find('/')))}} : Listing{};
}

void sort_names(std::vector<std::string>& names) {
    std::ranges::stable_sort(names, {}, [](const std::string& name) { return lower(name); });
    names.erase(std::unique(names.begin(), names.end(), same_ignoring_case), names.end());
}

}  // namespace

std::optional<std::string> Mount::inner_path(std::string_view game_path) const {
    const auto rest = rest_below(game_path, at);
    return rest ? std::optional(path_in(inner, *rest)) : std::nullopt;
}

std::string File::origin() const {
    return std::string(file_name_of(source->name()));
}

class SearchPath::Index {
public:
    using Mounts = std::vector<const Mount*>;

    explicit Index(std::vector<Mount> mounts) : mounts_(std::move(mounts)) {
        for (const Mount& mount : mounts_) all_.push_back(&mount);
    }

    [[nodiscard]] std::span<const Mount> mounts() const { return mounts_; }
    [[nodiscard]] const Mounts& with_file(std::string_view path) const { return having(lower(path), &Names::files); }
    [[nodiscard]] const Mounts& with_folder(std::string_view path) const {
        return having(lower(path), &Names::folders);
    }

private:
    using ByName = std::unordered_map<std::string, Mounts>;
    /// The names in one folder, in lower case.
    struct Names {
        ByName files, folders;
    };

    const Mounts& having(std::string_view path, ByName Names::*kind) const {
        const Mounts* found = &all_;
        for (std::size_t start = 0; start < path.size() && !found->empty();) {
            const std::size_t end = std::min(path.find('/', start), path.size());
            const std::string step(path.substr(start, end - start));
            // Folders pass over such a step and archives do not, so each source must answer for itself.
            if (step.empty() || step == ".") break;
            const Names& names = names_in(std::string(path.substr(0, std::max<std::size_t>(start, 1) - 1)), *found);
            const ByName& table = end == path.size() ? names.*kind : names.folders;
            const auto entry = table.find(step);
            found = entry == table.end() ? &none_ : &entry->second;
            start = end + 1;
        }
        return *found;
    }

    const Names& names_in(const std::string& folder, const Mounts& mounts) const {
        const std::scoped_lock lock(mutex_);
        const auto [place, is_new] = folders_.try_emplace(folder);
        Names& names = place->second;
        if (!is_new) return names;
        for (const Mount* mount : mounts) {
            // A folder on disk can hold one name in several spellings.
            const auto add = [&](Mounts& list) {
                if (list.empty() || list.back() != mount) list.push_back(mount);
            };
            const Listing listing = list_in(*mount, folder);
            for (const std::string& name : listing.files) add(names.files[lower(name)]);
            for (const std::string& name : listing.folders) add(names.folders[lower(name)]);
        }
        return names;
    }

    std::vector<Mount> mounts_;
    Mounts all_, none_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::string, Names> folders_;
};

SearchPath::SearchPath(std::vector<Mount> mounts) : index_(std::make_shared<Index>(std::move(mounts))) {}

std::span<const Mount> SearchPath::mounts() const {
    return index_->mounts();
}

std::optional<File> SearchPath::find(std::string_view path, Reach reach) const {
    const std::string wanted = normal_path(path);
    for (const Mount* mount : index_->with_file(wanted)) {
        auto file = find_in(*mount, wanted);
        if (file && (reach == Reach::lenient || (!file->entry.other_case && !file->entry.is_badly_packed))) return file;
    }
    return std::nullopt;
}

std::vector<File> SearchPath::find_all(std::string_view path) const {
    const std::string wanted = normal_path(path);
    std::vector<File> files;
    for (const Mount* mount : index_->with_file(wanted)) {
        if (auto file = find_in(*mount, wanted)) files.push_back(std::move(*file));
    }
    return files;
}

Listing SearchPath::list(std::string_view folder, SourceRole last) const {
    Listing all;
    for (const Mount* mount : index_->with_folder(folder)) {
        if (mount->role > last) continue;
        const Listing one = list_in(*mount, folder);
        all.files.insert(all.files.end(), one.files.begin(), one.files.end());
        all.folders.insert(all.folders.end(), one.folders.begin(), one.folders.end());
    }
    sort_names(all.files);
    sort_names(all.folders);
    return all;
}

std::vector<std::string> SearchPath::scripts() const {
    std::vector<std::string> paths;
    std::set<std::string> seen;
    // An unsaved edit of a script must not move it in the list, so edits come last.
    for (const bool edits : {false, true}) {
        for (const Mount& mount : mounts()) {
            if ((mount.role == SourceRole::edits) != edits) continue;
            const std::string folder = mount.is_bare() ? mount.inner : path_in(mount.inner, "scripts");
            for (const std::string& inner : mount.source->scripts(folder)) {
                if (mount.is_bare() && !same_ignoring_case(folder_of(inner), folder)) continue;
                std::string path = game_path_of(mount, inner);
                if (seen.insert(lower(path)).second) paths.push_back(std::move(path));
            }
        }
    }
    return paths;
}

std::vector<std::string> SearchPath::files_below(std::string_view folder, std::span<const std::string_view> extensions,
                                                 SourceRole last) const {
    const auto is_loop = [&](const std::string& path) {
        return std::ranges::any_of(index_->with_folder(path), [&](const Mount* mount) {
            const auto inner = mount->inner_path(path);
            return inner && mount->source->is_loop(*inner);
        });
    };
    std::vector<std::string> paths;
    std::deque<std::pair<std::string, int>> waiting{{std::string(folder), 0}};
    for (std::size_t walked = 1; !waiting.empty(); ++walked, waiting.pop_front()) {
        const auto& [here, depth] = waiting.front();
        require_walk_within_limits(folder, depth, walked);
        const Listing listing = list(here, last);
        for (const std::string& name : listing.files) {
            if (std::ranges::count(extensions, extension_of(name)) > 0) paths.push_back(path_in(here, name));
        }
        for (const std::string& name : listing.folders) {
            if (!name.empty() && !name.starts_with('.') && !is_loop(path_in(here, name)))
                waiting.emplace_back(path_in(here, name), depth + 1);
        }
    }
    sort_names(paths);
    return paths;
}

void require_walk_within_limits(std::string_view where, int depth, std::size_t folders) {
    if (depth > limit::nesting) fail("{}: the limit for folders inside folders is 64 deep", where);
    if (folders > limit::folders_searched)
        fail("{}: the limit for a search is 50,000 folders. Open a folder that is nearer to the models", where);
}

}  // namespace md3
