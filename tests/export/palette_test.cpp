#include "md3/export/palette.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

Image shading(int reds, int greens) {
    Image image = blank_image(reds, greens);
    for (int y = 0; y < greens; ++y) {
        for (int x = 0; x < reds; ++x)
            image.at(x, y) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 7, 255};
    }
    return image;
}

int worst_palette_error(const Image& image) {
    const auto [palette, indices] = paletted(image);
    int worst = 0;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        for (std::size_t k = 0; k < 3; ++k)
            worst = std::max(worst, std::abs(palette.at(indices[i])[k] - image.pixels[i][k]));
    }
    return worst;
}

TEST(Palette, ColoursThatFitStayExact) {
    EXPECT_EQ(worst_palette_error(shading(255, 1)), 0);
}

TEST(Palette, SmoothShadingGetsNoBands) {
    EXPECT_LE(worst_palette_error(shading(40, 40)), 2);
}

TEST(Palette, ClearPixelsTakeNoColour) {
    Image image = blank_image(2, 1);
    EXPECT_THAT(paletted(image).indices, ElementsAre(clear_index, clear_index));
    image.at(1, 0) = {1, 2, 3, 200};
    EXPECT_THAT(paletted(image).indices, ElementsAre(clear_index, 0));
    EXPECT_THAT(paletted(image).palette, ElementsAre(Pixel{1, 2, 3, 255}));
}

}  // namespace
}  // namespace md3::test
