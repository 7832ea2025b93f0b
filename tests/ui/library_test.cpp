#include "md3/core/game_path.h"
#include "tests/support/test_shell.h"
#include "ui/session/outfit.h"

namespace md3::test {
namespace {

constexpr Pixel teal{0, 128, 128, 255};
constexpr Pixel plum{128, 0, 128, 255};

/// Three skins with no icons, each of one image.
Files game_without_icons() {
    Files files{{"icon_default.tga", ""}};
    for (const char* skin : {"default", "dark", "pale"}) {
        files[fmt::format("{}.tga", skin)] = plain_image(teal);
        for (const auto& [part, surface] : {std::pair{"lower", "l_legs"}, {"upper", "u_torso"}, {"head", "h_head"}})
            files[fmt::format("{}_{}.skin", part, skin)] = fmt::format("{},{}/{}.tga\n", surface, tiny_folder, skin);
    }
    return tiny_game(files);
}

/// A tile is drawn as one pixel of the head's image.
class Tiles : public testing::Test {
public:
    Tiles() {
        user.session.hooks.render_icon_later = [this](const std::string&, const Scene& scene,
                                                      const ui::TakeImage& take) {
            ++drawn;
            material = scene.instances.back().surfaces.at(0).material;
            take(blank_image(1, 1, material->images[0][0].texture->levels[0].at(0, 0)));
        };
    }

    std::shared_ptr<const Texture> picture_of(const std::string& skin) {
        const auto ask = [&] {
            return ui::icon_of(user.session, user.shell.library, user.session.loaded->catalogue.players.at(0), skin);
        };
        ask();
        user.settle();
        return ask();
    }

    Pixel tile_of(const std::string& skin) { return picture_of(skin)->levels[0].at(0, 0); }

    TempFolder home{moved_to("game", game_without_icons())};
    TestShell user{home, home / "game"};
    int drawn = 0;
    std::shared_ptr<const Material> material;  ///< Of the last that was drawn.
};

TEST_F(Tiles, OfOtherSkinsAreNotDrawnAgainAfterASwap) {
    EXPECT_EQ(tile_of("dark"), teal);
    ui::wear_model(user.session, by_name("tiny", "pale"));
    user.settle();
    EXPECT_EQ(tile_of("dark"), teal);
    EXPECT_EQ(drawn, 1);
}

TEST_F(Tiles, KeepAnIconThroughASwapUntilItsFileChanges) {
    const std::string file = "game/" + path_in(tiny_folder, "icon_dark.tga");
    home.write({{file, plain_image(plum)}});
    user.run("file.reload");
    const auto icon = picture_of("dark");
    ui::wear_model(user.session, by_name("tiny", "pale"));
    user.settle();
    EXPECT_EQ(picture_of("dark"), icon);

    home.write({{file, plain_image(teal, "tga", 512)}});
    user.run("file.reload");
    EXPECT_EQ(tile_of("dark"), teal);
    EXPECT_EQ(picture_of("dark")->levels[0].width, 128);
}

TEST_F(Tiles, AreDrawnFromOneSmallCopyOfEachImage) {
    const std::string image = path_in(tiny_folder, "dark.tga");
    home.write(
        {{"game/" + image, plain_image(plum, "tga", 512)},
         {"game/scripts/dark.shader",
          fmt::format("{0}/dark\n{{\n{{\nmap {1}\n}}\n{{\nmap {1}\nblendFunc add\n}}\n}}\n", tiny_folder, image)}});
    user.run("file.reload");
    EXPECT_EQ(tile_of("dark"), plum);
    ASSERT_EQ(material->images.size(), 2);
    EXPECT_EQ(material->images[0][0].texture, material->images[1][0].texture);
    EXPECT_EQ(material->images[0][0].texture->levels[0].width, 256);
}

TEST_F(Tiles, OfASkinThatIsNotWornFollowItsImage) {
    EXPECT_EQ(tile_of("dark"), teal);
    home.write({{"game/" + path_in(tiny_folder, "dark.tga"), plain_image(plum)}});
    user.run("file.reload");
    EXPECT_EQ(tile_of("dark"), plum);
}

TEST(WeaponTiles, HaveProperNamesAndTheGamesOrder) {
    Files files;
    for (const char* name : {"bfg", "rocketl", "gauntlet", "ice_pick"})
        files[fmt::format("/models/weapons2/{0}/{0}.md3", name)] = write_model(triangle_model("w", 1));
    const TempFolder home(moved_to("game", tiny_game(files)));
    const TestShell user(home, home / "game");
    std::vector<std::string> titles;
    for (const ui::Tile& tile : ui::weapon_tiles(user.session))
        titles.emplace_back(trimmed(tile.label + ' ' + tile.second_line));
    EXPECT_THAT(titles, ElementsAre("No weapon", "Gauntlet", "Rocket launcher", "BFG", "Ice pick"));
}

}  // namespace
}  // namespace md3::test
