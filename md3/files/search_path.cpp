#include "md3/files/search_path.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "md3/core/game_path.h"

namespace md3 {
namespace {

/// These bound a walk through a home folder, or through links that loop.
constexpr std::size_t most_folders_walked = 4000;
constexpr int deepest_walk = 8;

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
    return File{game_path_of(mount, entry->path), mount.source, *entry, mount.role, mount.is_bare()};
}

Listing list_in(const Mount& mount, std::string_view folder, Role last) {
    if (mount.role > last || !is_searchable(folder)) return {};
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

std::optional<File> SearchPath::find(std::string_view path, LetterCase letter_case) const {
    const std::string wanted = normal_path(path);
    for (const Mount& mount : mounts) {
        auto file = find_in(mount, wanted);
        if (file && (letter_case == LetterCase::ignored || !file->entry.other_case)) return file;
    }
    return std::nullopt;
}

std::vector<File> SearchPath::find_all(std::string_view path) const {
    std::vector<File> files;
    for (const Mount& mount : mounts) {
        if (auto file = find_in(mount, normal_path(path))) files.push_back(std::move(*file));
    }
    return files;
}

Listing SearchPath::list(std::string_view folder, Role last) const {
    Listing all;
    for (const Mount& mount : mounts) {
        const Listing one = list_in(mount, folder, last);
        all.files.insert(all.files.end(), one.files.begin(), one.files.end());
        all.folders.insert(all.folders.end(), one.folders.begin(), one.folders.end());
    }
    sort_names(all.files);
    sort_names(all.folders);
    return all;
}

std::vector<Branch> SearchPath::branches(std::string_view folder, Role last) const {
    std::map<std::string, Branch> by_name;
    for (const Mount& mount : mounts) {
        std::vector<std::string> names = list_in(mount, folder, last).folders;
        sort_names(names);  // A folder on disk can hold one name in several spellings.
        for (const std::string& name : names)
            by_name.try_emplace(lower(name), Branch{name}).first->second.search.mounts.push_back(mount);
    }
    std::vector<Branch> sorted;
    sorted.reserve(by_name.size());
    for (auto& [key, branch] : by_name) sorted.push_back(std::move(branch));
    return sorted;
}

std::vector<std::string> SearchPath::scripts() const {
    std::vector<std::string> paths;
    std::set<std::string> seen;
    // An unsaved edit of a script must not move it in the list, so edits come last.
    for (const bool edits : {false, true}) {
        for (const Mount& mount : mounts) {
            if ((mount.role == Role::edits) != edits) continue;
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
                                                 Role last) const {
    std::vector<std::string> paths;
    std::deque<std::tuple<std::string, SearchPath, int>> waiting{{std::string(folder), *this, 0}};
    for (std::size_t walked = 0; !waiting.empty() && walked < most_folders_walked; ++walked, waiting.pop_front()) {
        const auto& [here, search, depth] = waiting.front();
        for (const std::string& name : search.list(here, last).files) {
            if (std::ranges::count(extensions, extension_of(name)) > 0) paths.push_back(path_in(here, name));
        }
        for (const auto& [name, branch] : search.branches(here, last)) {
            if (depth < deepest_walk && !name.starts_with('.'))
                waiting.emplace_back(path_in(here, name), branch, depth + 1);
        }
    }
    sort_names(paths);
    return paths;
}

}  // namespace md3
