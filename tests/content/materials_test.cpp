#include "tests/support/support.h"

namespace md3::test {
namespace {

std::string definition(int sort, std::string_view stages = "{\nmap $whiteimage\n}") {
    return fmt::format("models/players/tiny/body\n{{\nsort {}\n{}\n}}\n", sort, stages);
}

const MaterialBinding& legs_of(const LoadedScene& loaded) {
    return loaded.main_figure.parts[0].levels[0].surfaces[0];
}

TEST(Materials, BetweenFilesTheLowestArchiveWinsAndWithinOneTheFirst) {
    const auto loaded =
        load(tiny_game({{"/a.pk3", zipped_in_order({std::pair("scripts/z.shader", definition(11)),
                                                    std::pair("scripts/y.shader", definition(12) + definition(13))})},
                        {"/b.pk3", zipped(Files{{"scripts/b.shader", definition(14)}})}}));
    EXPECT_EQ(legs_of(*loaded).drawn->shading.sort, 12);
    EXPECT_EQ(legs_of(*loaded).record->definitions.size(), 4);
}

TEST(Materials, AFileOfTheSameNameIsReplacedWhole) {
    const auto loaded = load(tiny_game(
        {{"/a.pk3", zipped(Files{{"scripts/x.shader", definition(11)}})}, {"/scripts/X.shader", "other { }"}}));
    EXPECT_THAT(legs_of(*loaded).record->definitions, IsEmpty());
}

TEST(Materials, ADiscardedFileLosesItsGoodEntriesToo) {
    EXPECT_EQ(legs_of(*load(tiny_game({{"/scripts/x.shader", definition(11) + "stray"}}))).drawn->shading.sort, 3);
}

TEST(Materials, AFailureLooksDifferentFromASkinAndFromAModel) {
    const Files broken{{"/scripts/x.shader", definition(11, "{\nmap $whiteimage\n}\n{\nmap none\n}")},
                       {"/models/a.md3", write_model(triangle_model("a", 1, {}, "models/players/tiny/body.jpg"))},
                       {"upper_default.skin", "u_torso,nowhere"},
                       {"head_default.skin", "other,nowhere"}};
    const auto player = load(tiny_game(broken));
    EXPECT_EQ(legs_of(*player).drawn->shading.stages.size(), 1);
    EXPECT_FALSE(legs_of(*player).is_default);
    EXPECT_TRUE(player->main_figure.parts[1].levels[0].surfaces[0].is_invisible_in_game());
    EXPECT_TRUE(player->main_figure.parts[2].levels[0].surfaces[0].is_default);
    EXPECT_TRUE(legs_of(*load(tiny_game(broken), {.model = read_model_ref("models/a.md3")})).is_default);
}

TEST(Materials, TheFirstRequestFixesOrderAndWrappingEvenIfASkinOverridesIt) {
    const auto loaded =
        load(tiny_game({{"lower.md3", write_model(triangle_model("l_legs", 36, {"tag_torso"}, "early"))},
                        {"/scripts/x.shader", "early\n{\n{\nclampmap models/players/tiny/body.tga\n}\n}"}}));
    EXPECT_EQ(legs_of(*loaded).order, 2);
    EXPECT_TRUE(legs_of(*loaded).drawn->images[0][0].clamp);
}

TEST(Materials, ImagesFallBackThroughTheExtensions) {
    EXPECT_THAT(image_candidates("a\\b.png", game_of("quake3")),
                ElementsAre("a/b.png", "a/b.tga", "a/b.jpg", "a/b.jpeg", "a/b.pcx", "a/b.bmp"));
    EXPECT_EQ(image_candidates("a.psd", game_of("quake3"))[0], "a.psd.tga");
    const auto loaded =
        load(tiny_game({{"body.tga", ""}, {"body.jpg", "damaged"}, {"body.png", plain_image({1, 2, 3, 255}, "png")}}));
    EXPECT_EQ(legs_of(*loaded).record->images[0].texture.lookup.path(), "models/players/tiny/body.png");
}

}  // namespace
}  // namespace md3::test
