#include "tests/support/support.h"

namespace md3::test {
namespace {

struct CachedImage : testing::Test {
    /// Nothing but the cache holds it afterwards.
    std::weak_ptr<const Texture> read(const LoadRules& rules) {
        const Content content = open_content({folder.path()}, cache);
        return Loader(content, cache, rules).texture(path, game_of("quake3")).value;
    }

    std::string path = fmt::format("{}/body.tga", tiny_folder);
    TempFolder folder{tiny_game()};
    Cache cache;
};

TEST_F(CachedImage, PixelsGoWhenNobodyHoldsThem) {
    EXPECT_TRUE(read({}).expired());
}

TEST_F(CachedImage, FactsStayUntilTheFileChanges) {
    const auto facts = read({.pixels = false});
    cache.prune();
    ASSERT_FALSE(facts.expired());
    EXPECT_EQ(read({.pixels = false}).lock(), facts.lock());

    folder.write({{path, plain_image({}, "tga", 16)}});
    const auto changed = read({.pixels = false}).lock();
    ASSERT_TRUE(changed);
    EXPECT_EQ(changed->file_width, 16);
    EXPECT_TRUE(facts.expired());
}

}  // namespace
}  // namespace md3::test
