#include "md3/edit/recolouring.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(Recolouring, TheMainColourAndTheRivalsBecomeTheTeamsAndSkinStays) {
    const vec3 green(0.1F, 0.6F, 0.2F);
    const Pixel skin{235, 180, 150, 255};
    const Pixel grey{128, 128, 128, 77};
    Image image = blank_image(4, 1);
    image.pixels = {{25, 153, 51, 255}, {200, 30, 30, 255}, skin, grey};
    const std::vector<Pixel> blue =
        recoloured(image, {.colours = {green}, .skin = vec3(235, 180, 150) / 255.0F, .spares_skin = true}, team_blue)
            .pixels;
    for (const Pixel& pixel : {blue[0], blue[1]}) EXPECT_GT(pixel[2], 2 * std::max(pixel[0], pixel[1]));
    EXPECT_EQ(blue[2], skin);
    EXPECT_EQ(blue[3], grey);
}

TEST(Recolouring, RedTurnsBlueForThatTeamButRuddySkinDoesNot) {
    const Pixel ruddy{200, 95, 55, 255};
    EXPECT_EQ(recoloured(blank_image(1, 1, ruddy), {}, team_blue).pixels[0], ruddy);
    EXPECT_GT(recoloured(blank_image(1, 1, {200, 30, 30, 255}), {}, team_blue).pixels[0][2], 150);
}

/// A wall of stripes that faces +x, each of one texel of the image.
TexturedMeshes striped(const Image& image, float bottom, float height) {
    TexturedMeshes meshes;
    for (int i = 0; i < image.width; ++i) {
        const float low = bottom + height * static_cast<float>(i) / static_cast<float>(image.width);
        const float high = low + height / static_cast<float>(image.width);
        meshes.add(
            {.triangles = {{0, 1, 2}, {0, 2, 3}},
             .positions = {{0, -5, low}, {0, 5, low}, {0, 5, high}, {0, -5, high}},
             .uvs = std::vector(4, vec2((static_cast<float>(i) + 0.5F) / static_cast<float>(image.width), 0.5F))},
            image, "page", false);
    }
    return meshes;
}

Image row_of(std::vector<Pixel> pixels) {
    return {static_cast<int>(pixels.size()), 1, std::move(pixels)};
}

constexpr Pixel orc{70, 140, 60, 255};
constexpr Pixel cloth{220, 210, 190, 255};
constexpr Pixel eye{10, 10, 10, 255};

TEST(Recolouring, TheSkinIsLearntFromTheFaceWhateverItsColourAndHoweverTallTheHat) {
    const Pixel hat{150, 40, 160, 255};
    const Image head = row_of({orc, orc, eye, orc, orc, hat, hat, hat, hat, hat, hat});
    const Face face = find_face(striped(head, 0, 22)).value();
    EXPECT_NEAR(face.skin.g, 140 / 255.0, 0.01);
    EXPECT_NEAR(face.bounds.maximum.z, 10, 1);
    EXPECT_TRUE(face.has_features);

    const Image body = row_of({orc, orc, cloth, cloth});
    const TeamPaint paint = suggest_team_paint(striped(body, 0, 20), striped(body, 0, 20), face);
    const Image red_body = recoloured(body, paint, team_red);
    EXPECT_TRUE(paint.spares_head);
    EXPECT_EQ(red_body.pixels[0], orc);
    EXPECT_GT(red_body.pixels[2][0], 3 * red_body.pixels[2][1]);

    const Image blue_head = recoloured(head, suggest_team_paint(striped(head, 0, 22)), team_blue, "page");
    EXPECT_THAT(std::span(blue_head.pixels).first(5), ElementsAre(orc, orc, eye, orc, orc));
    EXPECT_GT(blue_head.pixels[8][2], 3 * blue_head.pixels[8][0]);
}

TEST(Recolouring, UnderAHelmetTheSkinIsLearntFromBareArmsButNotFromLeatherOrGold) {
    const Image helmet = row_of({orc, orc, eye, orc, orc});
    const Image body = row_of({orc});
    const auto red_versions = [&](const Pixel& of_arms) {
        const Image arm = row_of({of_arms});
        TexturedMeshes torso = striped(body, 0, 20);
        Mesh held_out = striped(arm, 20, 14).meshes[0];
        for (vec3& position : held_out.positions) position.x += 15;
        torso.add(held_out, arm, "arm", false);
        const TeamPaint paint = suggest_team_paint(striped(body, -20, 20), torso, find_face(striped(helmet, 0, 10)));
        return recoloured(row_of({orc, of_arms}), paint, team_red).pixels;
    };
    const Pixel tanned{180, 85, 55, 255};
    const std::vector<Pixel> soldier = red_versions(tanned);
    EXPECT_GT(soldier[0][0], 3 * soldier[0][1]);
    EXPECT_EQ(soldier[1], tanned);

    for (const Pixel& sleeves : {Pixel{100, 62, 45, 255}, Pixel{222, 163, 61, 255}}) {
        const std::vector<Pixel> dressed_orc = red_versions(sleeves);
        EXPECT_EQ(dressed_orc[0], orc);
        EXPECT_GT(dressed_orc[1][0], 3 * dressed_orc[1][1]);
    }
}

TEST(Recolouring, ARobotThatIsAllOrangeGetsTeams) {
    const Image body = row_of({{180, 85, 55, 255}});
    const TexturedMeshes meshes = striped(body, 0, 20);
    const Pixel blue = recoloured(body, suggest_team_paint(meshes, meshes, find_face(meshes)), team_blue).pixels[0];
    EXPECT_GT(blue[2], 3 * blue[0]);
}

TEST(Recolouring, AModelOfOneColourGetsTeamsAndKeepsItsShading) {
    const Image body = row_of({{120, 120, 120, 255}, {150, 150, 150, 255}, {90, 90, 90, 255}});
    const TexturedMeshes meshes = striped(body, 0, 20);
    const std::vector<Pixel> red_body =
        recoloured(body, suggest_team_paint(meshes, meshes, find_face(meshes)), team_red).pixels;
    for (const Pixel& pixel : red_body) EXPECT_GT(pixel[0], 3 * pixel[1]);
    EXPECT_GT(red_body[1][0], red_body[0][0] + 15);
    EXPECT_GT(red_body[0][0], red_body[2][0] + 15);
}

}  // namespace
}  // namespace md3::test
