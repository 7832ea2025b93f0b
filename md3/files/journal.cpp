#include "md3/files/journal.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "md3/core/error.h"

namespace md3 {
namespace {

constexpr std::string_view committed = ".done";
/// A folder that was deleted looks like one that is away, and must not be waited for without end.
constexpr std::chrono::days longest_absence{366};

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

bool is_file(const fs::path& path) {
    return disk_state(path).kind == DiskKind::file;
}

bool has_files_beside(const Swap& swap) {
    return is_file(swap.beside("new")) || is_file(swap.beside("old"));
}

/// A drive that is not there may leave its mount point behind, as an empty folder.
bool is_away(const Swap& swap) {
    if (disk_state(swap.target.parent_path()).kind != DiskKind::folder) return true;
    return swap.existed && !is_file(swap.target) && !has_files_beside(swap);
}

void clear_away(std::span<const Swap> swaps) {
    std::error_code ignored;
    for (const Swap& swap : swaps) {
        fs::remove(swap.beside("new"), ignored);
        fs::remove(swap.beside("old"), ignored);
    }
}

std::vector<fs::path> settle_journal(const fs::path& journal) {
    std::vector<Swap> here;
    std::vector<Swap> waiting;
    for (Swap& swap : swaps_in(read_file(journal))) (is_away(swap) ? waiting : here).push_back(std::move(swap));
    // With nothing beside them, the files are whole, or they are others that have come to the same place.
    const bool is_half_done = journal.extension() != committed && std::ranges::any_of(here, has_files_beside);
    std::vector<fs::path> restored = is_half_done ? roll_back(here) : std::vector<fs::path>();
    if (!is_half_done) clear_away(here);
    std::ranges::copy_if(here, std::back_inserter(waiting), has_files_beside);

    std::error_code ignored;
    if (waiting.empty() || fs::file_time_type::clock::now() - fs::last_write_time(journal, ignored) > longest_absence) {
        fs::remove(journal, ignored);
    } else if (const Bytes rest = journal_of(waiting); rest != read_file(journal)) {
        write_file(journal, rest);
    }
    return restored;
}

}  // namespace

fs::path Swap::beside(std::string_view ending) const {
    return target.parent_path() / fmt::format(".md3lab-{}.{}", mark, ending);
}

Bytes journal_of(std::span<const Swap> swaps) {
    Bytes journal;
    for (const Swap& swap : swaps)
        journal += fmt::format("{} {} {:d} {}", swap.mark, swap.new_digest, swap.existed, utf8_of(swap.target)) + '\0';
    return journal;
}

void commit(const fs::path& journal, std::span<const Swap> swaps) {
    const fs::path done = fs::path(journal) += committed;
    std::error_code error = rename_file(journal, done);
    if (error) fs::remove(journal, error);
    clear_away(swaps);
    if (std::ranges::none_of(swaps, has_files_beside)) fs::remove(done, error);
}

std::vector<fs::path> roll_back(std::span<const Swap> swaps) {
    std::vector<fs::path> restored;
    for (const Swap& swap : swaps) {
        const bool was_replaced = !is_file(swap.beside("new")) && (!swap.existed || is_file(swap.beside("old")));
        std::error_code error;
        if (was_replaced && is_file(swap.target) && digest_of_file(swap.target) == swap.new_digest) {
            if (swap.existed) {
                error = rename_file(swap.beside("old"), swap.target);
            } else {
                fs::remove(swap.target, error);
            }
            if (!error) restored.push_back(swap.target);
        }
        if (!error) clear_away({&swap, 1});
    }
    return restored;
}

std::vector<fs::path> settle_journals(const fs::path& folder) {
    std::vector<fs::path> restored;
    for (const fs::path& journal : sorted_entries(folder)) {
        try {
            std::ranges::move(settle_journal(journal), std::back_inserter(restored));
        } catch (const Error&) {
            continue;  // What cannot be read now is tried again at the next start.
        }
    }
    return restored;
}

}  // namespace md3
