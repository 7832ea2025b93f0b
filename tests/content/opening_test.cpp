#include "md3/core/game_path.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Whether every part is there and wears the tiny player's image.
testing::AssertionResult is_whole(const Figure& figure) {
    for (const std::string& failure : load_failures(figure)) return testing::AssertionFailure() << failure;
    for (const Part& part : figure.parts) {
        const Material& material = *part.levels[0].surfaces.at(0).drawn;
        if (material.images.empty() || material.images[0][0].texture->levels[0].at(0, 0) != Pixel{200, 100, 50, 255}) {
            return testing::AssertionFailure() << part.name << " does not wear the image";
        }
    }
    return testing::AssertionSuccess();
}

Files prefixed(std::string_view prefix) {
    Files files;
    for (const auto& [name, bytes] : tiny_player())
        files[(name == "body.tga" ? "" : std::string(prefix)) + name] = bytes;
    return files;
}

TEST(Opening, APlayerOpensByAnyOfItsFilesOrTheFoldersAbove) {
    const TempFolder game(tiny_game());
    for (const char* name :
         {"", "models", "models/players/tiny", "models/players/tiny/upper.md3", "models/players/tiny/animation.cfg",
          "models/players/tiny/head_default.skin", "models/players/tiny/body.tga"}) {
        const auto loaded = load(game / name);
        EXPECT_EQ(loaded->main_figure.outfit.model.text(), "tiny/default") << name;
        EXPECT_TRUE(is_whole(loaded->main_figure)) << name;
    }
}

TEST(Opening, DownloadsOpenHoweverTheyAreWrapped) {
    const Bytes pack = zipped(tiny_game());
    const std::map<std::string, Files> layouts{
        {"t.pk3", {{"t.pk3", pack}}},
        {"a.zip", {{"a.zip", zipped(Files{{"readme.txt", "hi"}, {"My Model/baseq3/t.pk3", pack}})}}},
        {"b.zip", {{"b.zip", zipped(moved_to("My Model/v2", tiny_game()))}}},
        {"c.zip", {{"c.zip", zipped(tiny_player())}}},
        {"d.zip", {{"d.zip", zipped(moved_to("elf", prefixed("elf_")))}}},
        {"unpacked", moved_to("unpacked/My Model", tiny_game())},
        {"Clément 2..3", moved_to("Clément 2..3", tiny_player())},
        {"models/export", moved_to("models/export", tiny_player())},
        {"elf/elf-upper.md3", moved_to("elf", prefixed("elf-"))},
    };
    for (const auto& [opened, files] : layouts)
        EXPECT_TRUE(is_whole(load(TempFolder(files) / opened)->main_figure)) << opened;
}

TEST(Opening, AnyOtherModelIsShownAlone) {
    const TempFolder game(
        tiny_game({{"hat.md3", write_model(triangle_model("hat", 1, {}, "models/players/tiny/body"))}}));
    const auto loaded = load(game / "models/players/tiny/hat.md3");
    EXPECT_EQ(loaded->main_figure.outfit.model.text(), "models/players/tiny/hat.md3");
    EXPECT_TRUE(is_whole(loaded->main_figure));
}

TEST(Opening, ImagesAreFoundByFileNameOnlyOutsideAGame) {
    Files files = tiny_player("C:/art/old");
    files["textures/BODY.png"] = plain_image({200, 100, 50, 255}, "png");
    files.erase("body.tga");
    const auto bare = load(files);
    EXPECT_TRUE(is_whole(bare->main_figure));
    EXPECT_EQ(bare->main_figure.parts[0].levels[0].surfaces[0].record->images[0].texture.lookup.rescue,
              Rescue::file_name);
    EXPECT_TRUE(load(files, {}, true)->main_figure.parts[0].levels[0].surfaces[0].is_invisible());
    EXPECT_TRUE(load(moved_to(tiny_folder, files))->main_figure.parts[0].levels[0].surfaces[0].is_invisible_in_game());
}

TEST(Opening, RescuesAreMarkedAndCanBeTurnedOff) {
    const Files files = tiny_game({{"lower_default.skin", "l_legs,models/players/tiny/Body.tga"},
                                   {"animation.cfg", write_text({plain_config(), Encoding::utf16_little})}});
    const auto rescued = load(files);
    const Lookup& image = rescued->main_figure.parts[0].levels[0].surfaces[0].record->images[0].texture.lookup;
    EXPECT_EQ(image.rescue, Rescue::letter_case);
    EXPECT_FALSE(image.in_game);
    EXPECT_EQ(rescued->main_figure.config.lookup.rescue, Rescue::refused);

    const auto strict = load(files, {}, true);
    EXPECT_TRUE(strict->main_figure.parts[0].levels[0].surfaces[0].is_invisible());
    EXPECT_THAT(load_failures(strict->main_figure), ElementsAre(HasSubstr("animation.cfg: it is saved as UTF-16")));
}

TEST(Opening, ABrokenPartIsNamedAndTheOthersStay) {
    const auto loaded = load(tiny_game({{"upper.md3", "IDP3"}, {"head.md3", ""}}));
    EXPECT_THAT(load_failures(loaded->main_figure),
                ElementsAre(HasSubstr("upper.md3: at byte 0, header"), HasSubstr("head.md3: the file is missing")));
    EXPECT_TRUE(loaded->main_figure.part("lower")->model());
}

TEST(Opening, UnknownNamesListTheClosest) {
    EXPECT_EQ(error_of([] { load(samples(), {.model = read_model_ref("wern")}); }),
              "there is no player 'wern'; the closest are: wren, rivet");
    EXPECT_THAT(error_of([] { load(samples(), {.model = read_model_ref("wren/knigt")}); }),
                HasSubstr("the closest are: knight"));
    EXPECT_THAT(error_of([] { load(samples(), {.weapon = read_model_ref("spiner")}); }), HasSubstr("spinner"));
    EXPECT_THAT(error_of([] { load(Files{{"notes.txt", "x"}}); }), HasSubstr("no player and no MD3"));
}

TEST(Opening, AllOfOpenArenasPlayersOpenAndAnimate) {
    SKIP_WITHOUT(openarena);
    const auto loaded = load(fs::path(openarena));
    ASSERT_EQ(loaded->catalogue.players.size(), 18);
    Cache cache;
    Loader loader(loaded->content, cache, {.pixels = false});
    std::size_t skins = 0;
    for (const PlayerEntry& player : loaded->catalogue.players) {
        skins += player.skins.size();
        const Figure figure = load_figure(loader, loaded->catalogue, {.model = read_model_ref(player.name)});
        for (const Part& part : figure.parts) EXPECT_TRUE(part.model()) << player.name << ' ' << part.name;
        EXPECT_NE(pose_at(figure, {.legs = "run"}).legs.frame, pose_at(figure, {.legs = "run", .time = 150}).legs.frame)
            << player.name;
    }
    EXPECT_EQ(skins, 85);
}

TEST(Opening, MacOsShadowsAreNoContentWhereverTheyLie) {
    Files files = tiny_game();
    for (const auto& [name, bytes] : tiny_player()) {
        files[fmt::format("{}/._{}", tiny_folder, name)] = std::string("\0\5\26\7", 4);
        files[fmt::format("models/players/__MACOSX/{}", name)] = "shadow";
    }
    const TempFolder loose(files);
    const TempFolder packed({{"a.pk3", zipped(files)}, {"b.zip", zipped(moved_to("top", files))}});
    for (const fs::path& path : {loose.path(), packed / "a.pk3", packed / "b.zip"})
        EXPECT_THAT(names_of(load(path)->catalogue.players), ElementsAre("tiny")) << path;
}

TEST(Opening, EveryPlayerOfALargeOrDeepCollectionIsFound) {
    Files files{{"a/b/c/d/e/f/deep/lower.md3", "x"}};
    for (int i = 0; i < 260; ++i) files[fmt::format("player{}/lower.md3", i)] = "x";
    const TempFolder collection(files);
    EXPECT_EQ(load(collection.path())->catalogue.players.size(), 261);
}

}  // namespace
}  // namespace md3::test
