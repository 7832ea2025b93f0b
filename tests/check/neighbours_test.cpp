// Files that lie beside a model, and that the game takes up by their names alone.
#include "md3/edit/reshape.h"
#include "md3/export/pack.h"
#include "md3/format/wave_sound.h"
#include "tests/support/faults.h"

namespace md3::test {
namespace {

std::string findings_with(const Files& changes) {
    return listed(findings_in(TempFolder(tiny_game(changes)).path()));
}

TEST(Neighbours, AStereoSoundIsAWarning) {
    const std::array<std::int16_t, 4> samples{};
    EXPECT_EQ(findings_with({{"/sound/player/tiny/jump1.wav", write_wave(samples, game_sound_rate, 2)},
                             {"/sound/player/tiny/gasp.wav", write_wave(samples)}}),
              "warning sound-stereo jump1.wav");
}

TEST(Neighbours, AnIconOffersASkinThatMustBeThere) {
    const Bytes icon = plain_image({1, 2, 3, 255});
    EXPECT_EQ(findings_with({{"icon_old.tga", icon}, {"/models/players/gone/icon_default.tga", icon}}),
              "warning icon-without-skin icon_default.tga, warning icon-without-skin icon_old.tga");
}

TEST(Neighbours, ANumberedPropIsTakenForADetailLevel) {
    const auto findings_beside = [](std::string_view image, float scale) {
        Model other = triangle_model("b", 1, {}, image);
        reshape_mesh(other, {.scale = scale});
        const Bytes paint = plain_image({1, 2, 3, 255});
        return listed(
            findings_in(TempFolder({{"models/g/gib.md3", write_model(triangle_model("a", 1, {}, "models/g/a.tga"))},
                                    {"models/g/gib_1.md3", write_model(other)},
                                    {"models/g/a.tga", paint},
                                    {"models/g/b.tga", paint}})
                            .path()));
    };
    EXPECT_EQ(findings_beside("models/g/a.tga", 0.9F), "");
    EXPECT_EQ(findings_beside("models/g/a.tga", 3), "warning detail-level-unlike gib_1.md3");
    EXPECT_EQ(findings_beside("models/g/b.tga", 1), "warning detail-level-unlike gib_1.md3");
}

TEST(Neighbours, APackTakesThePlayersBotAndNoOthers) {
    const std::string own = "{\nname Tiny\nmodel \"tiny/default\"\naifile bots/tiny_c.c\n}\n";
    const TempFolder game(tiny_game({{"/scripts/all.bot", "{\nname Big\nmodel big\naifile bots/big_c.c\n}\n" + own},
                                     {"/botfiles/bots/tiny_c.c", "CHARACTERISTIC_CHAT_FILE \"bots/tiny_t.c\""},
                                     {"/botfiles/bots/tiny_t.c", "chat"},
                                     {"/botfiles/bots/big_c.c", "skill"}}));
    Files packed = files_to_pack(*load(game.path()), "tiny");
    std::erase_if(packed, [](const auto& file) { return file.first.starts_with("models/"); });
    EXPECT_THAT(packed, ElementsAre(testing::Key("botfiles/bots/tiny_c.c"), testing::Key("botfiles/bots/tiny_t.c"),
                                    testing::Pair("scripts/all_tiny.bot", own)));
}

TEST(Neighbours, InOtherEnginesAModelWearsItsFirstNumberedSkin) {
    const Files files{{"models/imp.md3", write_model(triangle_model("body", 1))},
                      {"models/imp.md3_0.skin", "body,models/red\n"}};
    const auto material_in = [&](const char* game) {
        return load(files, {.game = game})->main_figure.parts[0].levels[0].surfaces[0].material;
    };
    EXPECT_EQ(material_in("other"), "models/red");
    EXPECT_EQ(material_in("quake3"), "");
}

}  // namespace
}  // namespace md3::test
