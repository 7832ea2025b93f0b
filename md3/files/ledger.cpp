#include "md3/files/ledger.h"

#include <chrono>

#include "md3/core/error.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

/// An output's drive may only be unplugged, so its entry outlives it for a while.
constexpr std::chrono::days kept_after_output_is_gone{30};

struct StoredEntry {
    fs::path output;
    LedgerEntry entry;
};

fs::path true_place(const fs::path& output) {
    std::error_code ignored;
    return real_path(output, ignored);
}

fs::path entry_file(const fs::path& state, const fs::path& output) {
    return state / "ledger" / fmt::format("{:016x}", digest_of(utf8_of(output)));
}

std::optional<StoredEntry> read_entry(const fs::path& file) {
    try {
        StoredEntry stored;
        read_statements(read_file(file), "ledger", [&](Statement& statement) {
            statement.expect("wrote");
            stored.output = disk_path(statement.word("the output"));
            stored.entry.digest = statement.digest();
            if (statement.take("of")) stored.entry.source = disk_path(statement.word("the source"));
        });
        return stored;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool is_older_than(const fs::path& file, std::chrono::days age) {
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(file, error);
    return error || fs::file_time_type::clock::now() - time > age;
}

/// A thumbnailer writes under a new name each time, so the entries of files that are gone are dropped once a day.
void drop_old_entries(const fs::path& state) {
    const fs::path stamp = state / "ledger-tidied";
    if (!is_older_than(stamp, std::chrono::days(1))) return;
    write_file(stamp, {});
    for (const fs::path& file : sorted_entries(state / "ledger")) {
        if (!is_older_than(file, kept_after_output_is_gone)) continue;
        const std::optional<StoredEntry> stored = read_entry(file);
        if (std::error_code ignored; stored && !fs::exists(stored->output, ignored)) fs::remove(file, ignored);
    }
}

}  // namespace

std::optional<LedgerEntry> find_in_ledger(const fs::path& state, const fs::path& output) {
    const std::optional<StoredEntry> stored = read_entry(entry_file(state, true_place(output)));
    return stored ? std::optional(stored->entry) : std::nullopt;
}

void enter_in_ledger(const fs::path& state, const fs::path& output, const LedgerEntry& entry) {
    const fs::path place = true_place(output);
    const std::string source = entry.source.empty() ? "" : " of " + as_word(utf8_of(entry.source));
    std::error_code ignored;
    fs::create_directories(state / "ledger", ignored);
    try {
        write_file(entry_file(state, place),
                   fmt::format("md3lab ledger 1\nwrote {} {:016x}{}\n", as_word(utf8_of(place)), entry.digest, source));
        drop_old_entries(state);
    } catch (const Error&) {
        return;  // The output itself is written, and must not be reported as failed.
    }
}

}  // namespace md3
