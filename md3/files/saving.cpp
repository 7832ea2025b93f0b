#include "md3/files/saving.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <random>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include "md3/core/error.h"

namespace md3 {
namespace {

constexpr std::size_t backups_kept = 100;

/// Held while a save is under way, so that another md3lab does not take it for an interrupted one.
class SaveLock {
public:
#ifdef _WIN32
    explicit SaveLock(const fs::path& /*folder*/) {}
#else
    explicit SaveLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
        flock(descriptor_, LOCK_EX);
    }
    SaveLock(const SaveLock&) = delete;
    SaveLock& operator=(const SaveLock&) = delete;
    ~SaveLock() {
        close(descriptor_);
    }

private:
    int descriptor_;
#endif
};

/// One file of a save. The new version waits beside it, and the old one gets a second name, so that going either way
/// takes only a rename, for which even a full disk has room.
struct Swap {
    fs::path target;
    std::string mark;
    std::uint64_t new_digest = 0;
    bool existed = false;

    [[nodiscard]] fs::path beside(std::string_view ending) const {
        return target.parent_path() / fmt::format(".md3lab-{}.{}", mark, ending);
    }
};

/// FNV-1a, which stays the same from one build to the next.
std::uint64_t digest_of(std::string_view bytes) {
    std::uint64_t digest = 0xCBF29CE484222325U;
    for (const char byte : bytes) digest = (digest ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return digest;
}

Bytes journal_of(std::span<const Swap> swaps) {
    Bytes journal;
    for (const Swap& swap : swaps)
        journal += fmt::format("{} {} {:d} {}", swap.mark, swap.new_digest, swap.existed, utf8_of(swap.target)) + '\0';
    return journal;
}

std::vector<Swap> swaps_in(std::string_view journal) {
    std::vector<Swap> swaps;
    for (const std::string& record : split(journal, '\0')) {
        const std::vector<std::string> words = split(record, ' ');
        if (words.size() < 4) continue;
        const std::size_t path_at = words[0].size() + words[1].size() + words[2].size() + 3;
        swaps.push_back({disk_path(record.substr(path_at)), words[0], std::strtoull(words[1].c_str(), nullptr, 10),
                         words[2] == "1"});
    }
    return swaps;
}

void clear_away(std::span<const Swap> swaps) {
    std::error_code ignored;
    for (const Swap& swap : swaps) {
        fs::remove(swap.beside("new"), ignored);
        fs::remove(swap.beside("old"), ignored);
    }
}

/// A file that someone else has changed since is left as it is.
std::vector<fs::path> roll_back(std::span<const Swap> swaps) {
    std::vector<fs::path> restored;
    for (const Swap& swap : swaps) {
        if (disk_state(swap.target).kind != DiskKind::file || digest_of(read_file(swap.target)) != swap.new_digest)
            continue;
        std::error_code error;
        if (swap.existed) {
            fs::rename(swap.beside("old"), swap.target, error);
        } else {
            fs::remove(swap.target, error);
        }
        if (!error) restored.push_back(swap.target);
    }
    clear_away(swaps);
    return restored;
}

void require(const std::error_code& error, const fs::path& path) {
    if (error) fail("{} cannot be written: {}. No file was changed", utf8_of(path), error.message());
}

void prepare(const Swap& swap, std::string_view bytes, const fs::path& backup) {
    std::error_code error;
    fs::create_directories(swap.target.parent_path(), error);
    require(error, swap.target);
    require(write_new_file(swap.beside("new"), bytes), swap.target);
    if (!swap.existed) return;
    const Bytes old = read_file(swap.target);
    fs::permissions(swap.beside("new"), fs::status(swap.target, error).permissions(), error);
    fs::create_hard_link(swap.target, swap.beside("old"), error);
    if (error) require(write_new_file(swap.beside("old"), old), swap.target);
    const fs::path copy = backup / swap.target.relative_path();
    fs::create_directories(copy.parent_path(), error);
    require(write_new_file(copy, old), copy);
}

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    std::error_code ignored;
    std::vector<fs::path> entries(fs::directory_iterator(folder, ignored), {});
    std::ranges::sort(entries);
    return entries;
}

std::string name_for_now() {
    const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
    const auto day = std::chrono::floor<std::chrono::days>(now);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss time(now - day);
    return fmt::format("{}-{:02}-{:02}T{:02}{:02}{:02}.{:03}Z-{:04x}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()}, time.hours().count(), time.minutes().count(), time.seconds().count(),
                       time.subseconds().count(), std::random_device{}() & 0xFFFFU);
}

}  // namespace

fs::path state_folder() {
    for (const auto& [variable, below] : {std::pair("XDG_STATE_HOME", "md3lab"), std::pair("LOCALAPPDATA", "md3lab"),
                                          std::pair("HOME", ".local/state/md3lab")}) {
        const char* folder = std::getenv(variable);
        if (folder != nullptr && *folder != '\0') return disk_path(folder) / below;
    }
    return fs::temp_directory_path() / "md3lab";
}

fs::path save_files(std::span<const FileToSave> files, const fs::path& state, const std::function<void()>& replaced) {
    std::error_code error;
    fs::create_directories(state / "journals", error);
    require(error, state);
    const SaveLock lock(state / "journals");
    const std::string name = name_for_now();
    std::vector<Swap> swaps;
    for (const FileToSave& file : files) {
        const fs::path target = fs::weakly_canonical(tidy_path(file.path), error);
        require(error, file.path);
        swaps.push_back({target, fmt::format("{}-{}", name, swaps.size()), digest_of(file.bytes),
                         disk_state(target).kind == DiskKind::file});
    }
    const fs::path journal = state / "journals" / name;
    fs::path backup = state / "backups" / name;
    try {
        require(write_new_file(journal, journal_of(swaps)), journal);
        for (std::size_t i = 0; i < swaps.size(); ++i) prepare(swaps[i], files[i].bytes, backup);
        for (const Swap& swap : swaps) {
            fs::rename(swap.beside("new"), swap.target, error);
            require(error, swap.target);
            if (replaced) replaced();
        }
    } catch (const Error&) {
        roll_back(swaps);
        fs::remove(journal, error);
        fs::remove_all(backup, error);
        throw;
    }
    fs::remove(journal, error);
    clear_away(swaps);
    const std::vector<fs::path> backups = sorted_entries(state / "backups");
    for (std::size_t i = 0; i + backups_kept < backups.size(); ++i) fs::remove_all(backups[i], error);
    return backup;
}

std::vector<fs::path> undo_interrupted_saves(const fs::path& state) {
    if (sorted_entries(state / "journals").empty()) return {};
    const SaveLock lock(state / "journals");
    std::vector<fs::path> restored;
    for (const fs::path& journal : sorted_entries(state / "journals")) {
        std::ranges::move(roll_back(swaps_in(read_file(journal))), std::back_inserter(restored));
        std::error_code ignored;
        fs::remove(journal, ignored);
    }
    return restored;
}

}  // namespace md3
