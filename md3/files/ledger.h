#pragma once

#include <optional>

#include "md3/files/disk.h"

// The ledger remembers each output that md3lab wrote for this user, so that a person's file is never taken for one.
// Losing an entry is safe: the file then counts as a person's.
namespace md3 {

struct LedgerEntry {
    std::uint64_t digest = 0;  ///< Of the bytes that were written.
    fs::path source;           ///< The file that the output was made of, where that matters.
};

/// `state` is md3lab's state folder.
std::optional<LedgerEntry> find_in_ledger(const fs::path& state, const fs::path& output);
void enter_in_ledger(const fs::path& state, const fs::path& output, const LedgerEntry& entry);

}  // namespace md3
