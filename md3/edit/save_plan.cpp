#include "md3/edit/save_plan.h"

#include "md3/core/game_path.h"

namespace md3 {
namespace {

std::optional<fs::path> loose_place(const Mount& mount, std::string_view folder, std::string_view path) {
    const auto inner_folder = mount.inner_path(folder);
    const auto inner = mount.inner_path(path);
    if (mount.role != SourceRole::opened || !inner_folder || !inner) return std::nullopt;
    const Listing listing = mount.source->list(*inner_folder);
    if (listing.files.empty()) return std::nullopt;
    // The folder may be spelled otherwise on disk.
    const auto neighbour = mount.source->find(path_in(*inner_folder, listing.files[0]));
    return neighbour ? mount.source->on_disk(path_in(folder_of(neighbour->path), file_name_of(path))) : std::nullopt;
}

/// Beside the loose files of its folder; or else in the game folder that holds the loose models that were opened.
std::optional<fs::path> place_for_new(const Content& content, const std::string& path) {
    for (const Mount& mount : content.search.mounts()) {
        if (auto place = loose_place(mount, folder_of(path), path)) return place;
    }
    for (const Mount& mount : content.search.mounts()) {
        if (mount.role != SourceRole::opened || mount.is_bare() || !mount.source->on_disk("")) continue;
        const Listing top = mount.source->list(mount.inner);
        const bool holds_models = std::ranges::any_of(top.files, is_model_path);
        if (holds_models || contains_name(top.folders, "models"))
            return mount.source->on_disk(path_in(mount.inner, path));
    }
    return std::nullopt;
}

std::optional<fs::path> target_of(const UnsavedFile& file, const ContentRoots& roots, const Content& content) {
    if (!roots.saves_all_there && !file.place.empty()) return file.place;
    const std::optional<File> saved = saved_file(content.search, file.path);
    std::optional<fs::path> loose = saved ? saved->source->on_disk(saved->entry.path) : std::nullopt;
    if (loose && !roots.saves_all_there) return loose;
    if (!roots.save_folder.empty()) return roots.save_folder / disk_path(file.path);
    return saved ? std::nullopt : place_for_new(content, file.path);
}

}  // namespace

SavePlan plan_save(const UnsavedFiles& unsaved, const ContentRoots& roots, const Content& content) {
    SavePlan plan;
    for (const auto& [key, file] : unsaved) {
        const std::optional<fs::path> target = target_of(file, roots, content);
        if (!target) {
            plan.homeless.push_back(file.path);
            continue;
        }
        const bool is_there = disk_state(*target).kind == DiskKind::file;
        const bool is_as_it_was = is_there && file.original && read_file(*target) == *file.original;
        if (is_there && !is_as_it_was) plan.changed.push_back(utf8_of(*target));
        plan.files.push_back({*target, *file.bytes});
        if (is_as_it_was) plan.files.back().must_hold = *file.original;
    }
    return plan;
}

}  // namespace md3
