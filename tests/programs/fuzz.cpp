#include <cstdlib>

#include "tests/fuzz/targets.h"

// libFuzzer's entry points. FUZZ_TARGET names the target, whose seeds are written into the first argument's folder.
namespace {

const md3::test::FuzzTarget& chosen_target() {
    static const md3::test::FuzzTarget& chosen = []() -> const md3::test::FuzzTarget& {
        const char* name = std::getenv("FUZZ_TARGET");
        for (const md3::test::FuzzTarget& target : md3::test::fuzz_targets()) {
            if (name != nullptr && target.name == name) return target;
        }
        for (const md3::test::FuzzTarget& target : md3::test::fuzz_targets()) fmt::print("{}\n", target.name);
        std::exit(0);
    }();
    return chosen;
}

}  // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::vector<md3::Bytes> seeds = chosen_target().seeds();
    if (*count < 2 || !md3::fs::is_directory((*arguments)[1])) return 0;
    for (std::size_t i = 0; i < seeds.size(); ++i)
        md3::write_file(md3::fs::path((*arguments)[1]) / fmt::format("seed-{}", i), seeds[i]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    md3::test::error_of([&] { chosen_target().take({bytes, size}); });
    return 0;
}
