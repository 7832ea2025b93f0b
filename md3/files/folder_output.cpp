#include "md3/files/folder_output.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/ledger.h"
#include "md3/format/image.h"

namespace md3 {
namespace {

/// One file, as md3lab has made it now and as it is on disk.
struct Versions {
    const std::string& path;
    const Bytes& made;
    const Bytes& on_disk;
    std::vector<std::uint64_t> last_made;  ///< Empty if the manifest does not know the file.
    bool is_starting_point = false;
};

/// Whether a person's version of that section still works beside newer versions of the other files.
bool stands_alone(const Versions& file, std::size_t section) {
    const bool is_keywords = extension_of(file.path) == "cfg" && section == 0;
    return file.is_starting_point || (!file.last_made.empty() && (is_image_name(file.path) || is_keywords));
}

void name_once(std::vector<std::string>& paths, const std::string& path) {
    if (paths.empty() || paths.back() != path) paths.push_back(path);
}

/// Returns what the file is to hold, and enters it in the plan's lists.
Bytes merge(const Versions& file, Overwrite overwrite, FolderPlan& plan) {
    const std::vector<std::uint64_t> made = section_digests(file.path, file.made);
    const std::vector<std::uint64_t> on_disk = section_digests(file.path, file.on_disk);
    const bool is_known = file.last_made.size() == made.size();
    Bytes merged;
    for (std::size_t i = 0; i < made.size(); ++i) {
        const bool is_persons = on_disk[i] != made[i] && (!is_known || on_disk[i] != file.last_made[i]);
        const bool is_renewed = !is_known || made[i] != file.last_made[i];
        const bool is_kept = is_persons && (stands_alone(file, i) ? overwrite != Overwrite::anything
                                                                  : overwrite == Overwrite::own && !is_renewed);
        if (is_kept) name_once(plan.kept, file.path);
        if (is_kept && is_renewed && !file.is_starting_point) name_once(plan.outdated, file.path);
        if (is_persons && !is_kept) name_once(overwrite == Overwrite::own ? plan.conflicts : plan.lost, file.path);
        merged += sections_of(file.path, is_kept || on_disk[i] == made[i] ? file.on_disk : file.made)[i];
    }
    return merged;
}

/// Files of one folder are named with that folder once.
std::string listed_paths(std::span<const std::string> paths) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < paths.size(); ++i)
        names.emplace_back(i > 0 && folder_of(paths[i]) == folder_of(paths[i - 1]) ? file_name_of(paths[i]) : paths[i]);
    return join(names, ", ");
}

}  // namespace

Manifest manifest_in(const fs::path& folder, const std::string& manifest) {
    const fs::path place = folder / disk_path(manifest);
    if (disk_state(place).kind != DiskKind::file) return {};
    try {
        return read_manifest(read_file(place));
    } catch (const Error& error) {
        fail("{}: {}. If it is damaged, delete it; all files there then count as yours", utf8_of(place), error.what());
    }
}

fs::path last_source_in(const fs::path& folder, const std::string& manifest) {
    const fs::path place = folder / disk_path(manifest);
    if (disk_state(place).kind != DiskKind::file) return {};
    return find_in_ledger(state_for_outputs(), place).value_or(LedgerEntry()).source;
}

FolderPlan plan_folder_output(const FolderOutput& output, Overwrite overwrite) {
    Manifest manifest = manifest_in(output.folder, output.manifest);
    const auto is_there = [&](const std::string& path) {
        return disk_state(output.folder / disk_path(path)).kind == DiskKind::file;
    };
    std::erase_if(manifest, [&](const auto& entry) { return !is_searchable(entry.first) || !is_there(entry.first); });
    FolderPlan plan;
    for (const auto& [path, made] : output.files) {
        const std::vector<std::uint64_t> last_made = std::exchange(manifest[path], section_digests(path, made));
        Bytes& bytes = plan.files[path] = made;
        if (is_there(path)) {
            const fs::path place = output.folder / disk_path(path);
            const Bytes on_disk = naming(utf8_of(place), [&] { return read_file(place); });
            bytes =
                merge({path, made, on_disk, last_made, contains_name(output.starting_points, path)}, overwrite, plan);
            if (bytes == on_disk) continue;
            ++plan.replaced;
        }
        plan.written.push_back(path);
    }
    plan.files[output.manifest] = write_manifest(manifest);
    plan.written.push_back(output.manifest);
    return plan;
}

fs::path save_folder_output(const FolderOutput& output, const FolderPlan& plan) {
    require_output_folder(output.folder);
    std::vector<FileToSave> files;
    for (const std::string& path : plan.written) {
        const fs::path& place =
            files.emplace_back(FileToSave{output.folder / disk_path(path), plan.files.at(path)}).path;
        if (disk_state(place).kind != DiskKind::nothing) require_output(place, output.drawn_from);
    }
    if (!plan.conflicts.empty())
        throw WouldLoseWork(fmt::format(
            "nothing is written, since it would replace files in {} that md3lab did not write, or that were changed "
            "since: {}. Choose another name, or move them away",
            utf8_of(output.folder), listed_paths(plan.conflicts)));
    const fs::path state = state_for_outputs();
    fs::path backup =
        save_files(files, state, {.backup = plan.lost.empty() ? BackupKind::own_output : BackupKind::forced});
    enter_in_ledger(state, files.back().path, {digest_of(files.back().bytes), output.source});
    return backup;
}

std::vector<std::string> remarks_on(const FolderPlan& plan) {
    std::vector<std::string> remarks;
    if (!plan.kept.empty())
        remarks.push_back(
            fmt::format("your changes are kept in {}. Delete a file to have it made anew", listed_paths(plan.kept)));
    if (!plan.outdated.empty())
        remarks.push_back(fmt::format("md3lab's own version of {} has changed too, so check that yours still fits",
                                      listed_paths(plan.outdated)));
    if (!plan.lost.empty()) remarks.push_back(fmt::format("your version of {} is replaced", listed_paths(plan.lost)));
    return remarks;
}

}  // namespace md3
