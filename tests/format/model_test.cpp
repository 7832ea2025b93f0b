#include <cstring>

#include "tests/support/support.h"

namespace md3::test {
namespace {

constexpr std::size_t surface_count_at = 84;
constexpr std::size_t surfaces_at = 100;

Bytes with_number(Bytes bytes, std::size_t offset, std::int32_t value) {
    std::memcpy(bytes.data() + offset, &value, sizeof value);
    return bytes;
}

std::size_t first_surface(const Bytes& bytes) {
    std::uint32_t offset = 0;
    std::memcpy(&offset, bytes.data() + surfaces_at, sizeof offset);
    return offset;
}

TEST(Model, ReadsWhatWasWritten) {
    Model model = triangle_model("body", 3, {"tag_a", "tag_b"}, "some/image");
    model.surfaces[0].name.bytes[20] = 'x';
    const Model read = read_model(write_model(model));
    EXPECT_EQ(read.surfaces[0].name, model.surfaces[0].name) << "junk after the name's zero is kept";
    EXPECT_EQ(read.surfaces[0].vertices, model.surfaces[0].vertices);
    EXPECT_THAT(tag_names(read), ElementsAre("tag_a", "tag_b"));
    EXPECT_EQ(find_tag(read, 2, "tag_b")->transform.origin, vec3(0, 0, 10));
    EXPECT_EQ(write_model(read), write_model(model));
}

TEST(Model, NamesThePlaceAndCauseOfDamage) {
    const Bytes good = write_model(triangle_model("body", 2));
    const auto error = [](const Bytes& bytes) { return error_of([&] { read_model(bytes); }); };
    EXPECT_THAT(error(with_number(good, 4, 16)), HasSubstr("version is 16"));
    EXPECT_THAT(error(with_number(good, 76, 0)), HasSubstr("no frames"));
    EXPECT_THAT(error(with_number(good, 76, -1)), HasSubstr("frames: the count is negative"));
    EXPECT_THAT(error(good.substr(0, good.size() - 1)),
                HasSubstr("vertices of surface 'body': the file ends too soon"));
    EXPECT_THAT(error(with_number(good, first_surface(good) + 108 + 68, 3)),
                HasSubstr("triangle 0 of surface 'body' uses vertex 3"));
    EXPECT_THAT(error("version https://git-lfs.github.com/spec/v1"), HasSubstr("Git LFS"));
}

TEST(Model, OverlappingSurfacesCannotMultiplyMemory) {
    const Bytes good = write_model(triangle_model("body", 2));
    const Bytes looping = with_number(with_number(good, surface_count_at, 1 << 30), first_surface(good) + 104, 0);
    EXPECT_THAT(error_of([&] { read_model(looping); }), HasSubstr("overlaps"));
}

TEST(Model, AnyDamageIsRefusedOrLeavesValidIndices) {
    const Bytes good = write_model(triangle_model("body", 3, {"tag_a"}));
    std::mt19937 random(1);
    int refused = 0;
    for (int i = 0; i < 3000; ++i) {
        const auto value = static_cast<std::int32_t>(random() % 2 == 0 ? random() : random() % 700);
        try {
            for (const Surface& surface :
                 read_model(with_number(good, random() % (good.size() / 4) * 4, value)).surfaces) {
                for (const Triangle& triangle : surface.triangles)
                    ASSERT_LT(std::ranges::max(triangle), surface.frame(0).size());
            }
        } catch (const Error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 100);
}

TEST(Model, PacksPositionsAndNormalsToTheFormatsPrecision) {
    const PackedVertex vertex = pack_vertex({1.5F, -600, 0.01F}, unit({1, -2, 3}));
    EXPECT_EQ(position_of(vertex), vec3(1.5F, -512, 1.0F / 64));
    EXPECT_THAT(normal_of(vertex), IsNear(unit({1, -2, 3}), 0.02F));
}

TEST(Model, SurfaceNamesLoseAnUnderscoreAndOneCharacter) {
    const auto name = [](std::string_view stored) { return skin_name_of({.name = Name(stored)}); };
    EXPECT_EQ(name("H_Eye_L"), "h_eye");
    EXPECT_EQ(name("_1"), "_1");
    EXPECT_EQ(name("u_torso"), "u_torso");
}

}  // namespace
}  // namespace md3::test
