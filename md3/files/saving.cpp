#include "md3/files/saving.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <random>
#include <set>

#include "md3/core/error.h"
#include "md3/files/folder_lock.h"
#include "md3/files/journal.h"

namespace md3 {
namespace {

constexpr std::size_t backups_kept = 100;
/// Only md3lab locks its journals. A user's folder may be locked by the very script that runs it.
constexpr std::chrono::minutes wait_for_journals{10};
constexpr std::chrono::seconds wait_for_folder{10};

std::string_view backup_ending(BackupKind kind) {
    return std::array{"-own", "-picture", "-forced", ""}[static_cast<std::size_t>(kind)];
}

void require(const std::error_code& error, const fs::path& path) {
    if (error) fail("{} cannot be written: {}. No file was changed", utf8_of(path), error.message());
}

/// In the order of their names, so that no two saves wait for each other.
std::vector<FolderLock> make_and_lock_folders(std::span<const Swap> swaps) {
    std::set<fs::path> folders;
    for (const Swap& swap : swaps) folders.insert(swap.target.parent_path());
    std::vector<FolderLock> locks;
    for (const fs::path& folder : folders) {
        std::error_code error;
        fs::create_directories(folder, error);
        require(error, folder);
        locks.emplace_back(folder, wait_for_folder);
    }
    return locks;
}

void prepare(const Swap& swap, const FileToSave& file, const fs::path& backup) {
    const auto holds = [&](std::string_view bytes) {
        return swap.existed ? naming(utf8_of(swap.target), [&] { return file_holds(swap.target, bytes); })
                            : bytes.empty();
    };
    if (file.must_hold && !holds(*file.must_hold))
        throw ChangedOnDisk(utf8_of(swap.target) + " has just been changed by another program. No file was changed");
    require(write_new_file(swap.beside("new"), file.bytes), swap.target);
    if (!swap.existed) return;

    std::error_code error;
    fs::permissions(swap.beside("new"), fs::status(swap.target, error).permissions(), error);
    fs::create_hard_link(swap.target, swap.beside("old"), error);
    if (error) require(copy_to_new_file(swap.target, swap.beside("old")), swap.target);
    if (holds(file.bytes)) return;
    const fs::path copy = backup / swap.target.relative_path();
    fs::create_directories(copy.parent_path(), error);
    require(copy_to_new_file(swap.target, copy), copy);
}

BackupKind kind_of_backup(const fs::path& folder) {
    for (const BackupKind kind : {BackupKind::own_output, BackupKind::picture, BackupKind::forced}) {
        if (utf8_of(folder).ends_with(backup_ending(kind))) return kind;
    }
    return BackupKind::edit;
}

void drop_old_backups(const fs::path& latest) {
    std::vector<fs::path> backups = sorted_entries(latest.parent_path());
    std::erase_if(backups, [&](const fs::path& path) { return kind_of_backup(path) != kind_of_backup(latest); });
    std::error_code ignored;
    for (std::size_t i = 0; i + backups_kept < backups.size(); ++i) fs::remove_all(backups[i], ignored);
}

}  // namespace

std::string name_for_now() {
    const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
    const auto day = std::chrono::floor<std::chrono::days>(now);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss time(now - day);
    return fmt::format("{}-{:02}-{:02}T{:02}{:02}{:02}.{:03}Z-{:04x}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()}, time.hours().count(), time.minutes().count(), time.seconds().count(),
                       time.subseconds().count(), std::random_device{}() & 0xFFFFU);
}

fs::path save_files(std::span<const FileToSave> files, const fs::path& state, const SaveOptions& options) {
    for (const FileToSave& file : files) require_writable(file.path);
    std::error_code error;
    fs::create_directories(state / "journals", error);
    require(error, state);
    const FolderLock lock(state / "journals", wait_for_journals);
    if (lock.is_taken()) fail("another md3lab has been saving for ten minutes. No file was changed");
    // A drive that was away at the start may be back, with a killed save that must not later undo this one.
    settle_journals(state / "journals");

    const std::string name = name_for_now();
    std::vector<Swap> swaps;
    for (const FileToSave& file : files) {
        const fs::path target = real_path(file.path, error);
        require(error, file.path);
        swaps.push_back({target, fmt::format("{}-{}", name, swaps.size()), digest_of(file.bytes)});
    }
    const std::vector<FolderLock> locks = make_and_lock_folders(swaps);
    for (Swap& swap : swaps) swap.existed = disk_state(swap.target).kind == DiskKind::file;

    const fs::path journal = state / "journals" / name;
    fs::path backup = state / "backups" / (options.run.empty() ? name : options.run);
    backup += backup_ending(options.backup);
    const bool shares_backup = disk_state(backup).kind == DiskKind::folder;
    try {
        require(write_new_file(journal, journal_of(swaps)), journal);
        for (std::size_t i = 0; i < swaps.size(); ++i) prepare(swaps[i], files[i], backup);
        for (const Swap& swap : swaps) {
            require(rename_file(swap.beside("new"), swap.target), swap.target);
            if (options.replaced) options.replaced();
        }
    } catch (...) {
        roll_back(swaps);
        fs::remove(journal, error);
        if (!shares_backup) fs::remove_all(backup, error);
        throw;
    }
    commit(journal, swaps);
    drop_old_backups(backup);
    return backup;
}

std::vector<fs::path> undo_interrupted_saves(const fs::path& state) {
    if (sorted_entries(state / "journals").empty()) return {};
    // A save that is under way has the lock, and has settled the journals itself.
    const FolderLock lock(state / "journals", {});
    return lock.is_taken() ? std::vector<fs::path>() : settle_journals(state / "journals");
}

}  // namespace md3
