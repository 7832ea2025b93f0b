#include "md3/edit/remedies.h"
#include "tests/edit/bench.h"

namespace md3::test {
namespace {

TEST(Remedies, EachMendsItsFinding) {
    Model large = triangle_model("h_head", 1);
    Surface& surface = large.surfaces[0];
    for (std::uint32_t i = 3; i < 2500; ++i) {
        surface.uvs.emplace_back(i % 2, i % 3);
        surface.vertices.push_back(surface.vertices[i % 3]);
        surface.triangles.push_back({i - 2, i - 1, i});
    }
    Model lower_model = triangle_model("l_legs", 36, {"TAG_torso"});
    for (Frame& frame : lower_model.frames) frame.radius = 0;
    for (Tag& tag : lower_model.tags) tag.transform.axes *= 4;
    Image picture = blank_image(2, 2, {9, 9, 9, 255});
    picture.at(0, 1) = {255, 0, 0, 255};
    Bytes top_down = write_image(picture, "tga");
    top_down[17] = 0x20;
    Bench bench(tiny_game(
        {{"head.md3", write_model(large)},
         {"lower.md3", write_model(lower_model)},
         {"body.tga", top_down},
         {"icon_default.tga", plain_image({1, 2, 3, 255}, "png")},
         {"upper_default.skin", "u_torso,models/Players/tiny/BODY.jpg"},
         {"animation.cfg",
          write_text({"\uFEFF" + replaced(plain_config(), "10 // LEGS_RUN", "10// LEGS_RUN"), Encoding::utf16_big})}}));
    std::set<std::string_view> mended;
    for (auto findings = bench.problems(true); !findings.empty() && mended.insert(findings[0].code).second;
         findings = bench.problems(true)) {
        bench.edit([&](Editor& editor) {
            apply_remedy(editor, findings[0], {bench.loaded->content, bench.loaded->catalogue, bench.cache});
        });
    }
    EXPECT_THAT(mended,
                ElementsAre("animation-config-refused", "bounds-wrong", "comment-glued", "image-unsupported",
                            "image-upside-down", "path-case", "surface-too-large", "tag-missing", "tag-scaled"));
    EXPECT_THAT(bench.problems(true), IsEmpty());
    EXPECT_EQ(triangle_count(*bench.part("head").model()), surface.triangles.size());
    EXPECT_EQ(bench.file("animation.cfg"), plain_config());
    EXPECT_EQ(read_image(bench.file("body.tga"), "tga").image.at(0, 0), (Pixel{255, 0, 0, 255}));
}

}  // namespace
}  // namespace md3::test
