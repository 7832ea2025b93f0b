#pragma once

#include "tests/support/support.h"

namespace md3::test {

/// Something that takes any bytes, and may only refuse them with an Error.
struct FuzzTarget {
    std::string_view name;
    void (*take)(std::string_view bytes);
    std::vector<Bytes> (*seeds)();
};

/// The targets for the files that the game loads.
std::vector<FuzzTarget> game_file_targets();
/// The targets for md3lab's own formats.
std::vector<FuzzTarget> own_file_targets();
/// The targets for the files that are imported.
std::vector<FuzzTarget> source_file_targets();
/// All three kinds together.
std::span<const FuzzTarget> fuzz_targets();

/// Throws something other than an Error, so that it counts as a fault and not as a refusal.
void insist(bool holds, const char* what);

/// Returns the contents of each sample file that has the extension.
std::vector<Bytes> sample_files(std::string_view extension);

}  // namespace md3::test
