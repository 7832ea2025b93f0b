#include "tests/support/support.h"

namespace md3::test {
namespace {

Bytes bytes_of(std::initializer_list<int> values) {
    Bytes bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

/// One pixel wide and two high.
Bytes tga(int type, int bits, int flags, std::initializer_list<int> data) {
    return bytes_of({0, 0, type, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, bits, flags}) + bytes_of(data);
}

TEST(Image, ATgaIsBottomUpWhateverItsFlagSays) {
    for (const int flags : {0, 0x20}) {
        const DecodedImage decoded = read_image(tga(2, 24, flags, {0, 0, 255, 255, 0, 0}), "tga");
        EXPECT_THAT(decoded.image.pixels, ElementsAre(blue, red));
        EXPECT_EQ(decoded.quirks.upside_down, flags != 0);
    }
}

TEST(Image, TgaRunsCrossRowsAndTheFourthByteIsAlpha) {
    EXPECT_THAT(read_image(tga(10, 32, 0, {0x81, 3, 2, 1, 9}), "tga").image.pixels, testing::Each(Pixel{1, 2, 3, 9}));
}

TEST(Image, WhatTheGameRefusesIsShownWithTheReason) {
    const DecodedImage sixteen = read_image(tga(2, 16, 0, {0, 0x7C, 0x1F, 0}), "tga");
    EXPECT_THAT(sixteen.image.pixels, ElementsAre(blue, red));
    EXPECT_THAT(sixteen.quirks.refusal, HasSubstr("16 bits"));
    EXPECT_EQ(read_image(plain_image(red, "png"), "tga").quirks.refusal, "it is a PNG file named .tga");
}

TEST(Image, EveryFormatRefusesAFileThatIsCutShort) {
    for (const char* extension : {"tga", "png", "jpg"}) {
        const Bytes whole = plain_image(red, extension, 64);
        EXPECT_EQ(read_image(whole, extension).image.width, 64);
        EXPECT_THAT(error_of([&] { read_image(whole.substr(0, whole.size() * 9 / 10), extension); }),
                    HasSubstr("cut short"))
            << extension;
    }
}

TEST(Image, ASizePastTheLimitIsRefusedBeforeAnyMemoryIsTaken) {
    Bytes huge = tga(2, 24, 0, {});
    huge[13] = huge[15] = 0x40;
    EXPECT_THAT(error_of([&] { read_image(huge, "tga"); }), HasSubstr("64 megapixels"));
}

TEST(Image, BmpPaddingIsReadAsPixels) {
    const Bytes header =
        bytes_of({'B', 'M', 62, 0, 0, 0, 0, 0, 0, 0, 54, 0, 0, 0, 40, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 1, 0, 24, 0}) +
        Bytes(24, '\0');
    const DecodedImage decoded = read_image(header + bytes_of({0, 0, 255, 7, 255, 0, 0, 0}), "bmp");
    EXPECT_TRUE(decoded.quirks.sheared);
    EXPECT_THAT(decoded.image.pixels, ElementsAre(Pixel{0, 255, 7, 255}, red));
}

TEST(Texture, SidesRoundDownAndLevelsHalveToOneTexel) {
    Image image = blank_image(5, 3, {255, 0, 0, 255});
    const Texture texture = make_texture({image, {}});
    std::vector<std::pair<int, int>> sizes;
    for (const Image& level : texture.levels) sizes.emplace_back(level.width, level.height);
    EXPECT_THAT(sizes, ElementsAre(std::pair(4, 2), std::pair(2, 1), std::pair(1, 1)));
    EXPECT_TRUE(texture.is_shrunk());

    image = blank_image(2, 2);
    image.at(0, 0) = {255, 3, 4, 255};
    EXPECT_EQ(make_texture({image, {}}).levels[1].at(0, 0), (Pixel{63, 0, 1, 63})) << "means are rounded down";
}

}  // namespace
}  // namespace md3::test
