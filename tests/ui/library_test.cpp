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
            take(blank_image(1, 1,
                             scene.instances.back().surfaces.at(0).material->images[0][0].texture->levels[0].at(0, 0)));
        };
    }

    Pixel tile_of(const std::string& skin) {
        const auto ask = [&] {
            return ui::icon_of(user.session, user.shell.library, user.session.loaded->catalogue.players.at(0), skin);
        };
        ask();
        user.settle();
        return ask()->levels[0].at(0, 0);
    }

    TempFolder home{moved_to("game", game_without_icons())};
    TestShell user{home, home / "game"};
    int drawn = 0;
};

TEST_F(Tiles, OfOtherSkinsAreNotDrawnAgainAfterASwap) {
    EXPECT_EQ(tile_of("dark"), teal);
    ui::wear_model(user.session, by_name("tiny", "pale"));
    user.settle();
    EXPECT_EQ(tile_of("dark"), teal);
    EXPECT_EQ(drawn, 1);
}

TEST_F(Tiles, OfASkinThatIsNotWornFollowItsImage) {
    EXPECT_EQ(tile_of("dark"), teal);
    home.write({{"game/" + path_in(tiny_folder, "dark.tga"), plain_image(plum)}});
    user.run("file.reload");
    EXPECT_EQ(tile_of("dark"), plum);
}

}  // namespace
}  // namespace md3::test
