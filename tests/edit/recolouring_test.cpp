#include "md3/edit/recolouring.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(Recolouring, TheMainColourAndTheRivalsBecomeTheTeamsAndSkinStays) {
    const vec3 green(0.1F, 0.6F, 0.2F);
    const std::vector<vec3> main = main_colours(std::array{ColourArea{green, 6}, ColourArea{vec3(0.5F), 4}});
    EXPECT_THAT(main, ElementsAre(green));
    const Pixel skin{235, 180, 150, 255};
    const Pixel grey{128, 128, 128, 77};
    Image image = blank_image(4, 1);
    image.pixels = {{25, 153, 51, 255}, {200, 30, 30, 255}, skin, grey};
    const std::vector<Pixel> blue = recoloured(image, {.colours = main, .spares_skin = true}, team_blue).pixels;
    for (const Pixel& pixel : {blue[0], blue[1]}) EXPECT_GT(pixel[2], 2 * std::max(pixel[0], pixel[1]));
    EXPECT_EQ(blue[2], skin);
    EXPECT_EQ(blue[3], grey);
}

TEST(Recolouring, RedTurnsBlueForThatTeamButRuddySkinDoesNot) {
    const Pixel ruddy{200, 95, 55, 255};
    EXPECT_EQ(recoloured(blank_image(1, 1, ruddy), {}, team_blue).pixels[0], ruddy);
    EXPECT_GT(recoloured(blank_image(1, 1, {200, 30, 30, 255}), {}, team_blue).pixels[0][2], 150);
}

}  // namespace
}  // namespace md3::test
