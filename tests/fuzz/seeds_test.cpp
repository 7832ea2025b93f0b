#include <random>

#include "tests/fuzz/targets.h"

namespace md3::test {
namespace {

TEST(Fuzzing, EachSeedIsAcceptedAndAnyDamageToItIsAtWorstRefused) {
    std::mt19937 dice(8);
    for (const FuzzTarget& target : fuzz_targets()) {
        SCOPED_TRACE(target.name);
        const std::vector<Bytes> seeds = target.seeds();
        ASSERT_FALSE(seeds.empty());
        for (const Bytes& seed : seeds) EXPECT_EQ(error_of([&] { target.take(seed); }), "no error");
        for (int i = 0; i < 40; ++i) {
            Bytes damaged = seeds[dice() % seeds.size()];
            damaged[dice() % damaged.size()] = static_cast<char>(dice());
            damaged.erase(dice() % damaged.size(), dice() % 2 * 5);
            EXPECT_NO_THROW(error_of([&] { target.take(damaged); }));
        }
    }
}

}  // namespace

}  // namespace md3::test
