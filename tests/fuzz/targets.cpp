#include "tests/fuzz/targets.h"

#include "md3/core/game_path.h"

namespace md3::test {

void insist(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

std::vector<Bytes> sample_files(std::string_view extension) {
    std::map<fs::path, Bytes> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(samples())) {
        if (extension_of(utf8_of(entry.path())) == extension) files[entry.path()] = read_file(entry.path());
    }
    std::vector<Bytes> seeds;
    seeds.reserve(files.size());
    for (const auto& [path, bytes] : files) seeds.push_back(bytes);
    return seeds;
}

std::span<const FuzzTarget> fuzz_targets() {
    static const std::vector<FuzzTarget> all = [] {
        std::vector<FuzzTarget> targets = game_file_targets();
        std::ranges::copy(own_file_targets(), std::back_inserter(targets));
        std::ranges::copy(source_file_targets(), std::back_inserter(targets));
        return targets;
    }();
    return all;
}

}  // namespace md3::test
