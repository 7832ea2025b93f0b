#include <random>

#include "md3/blocks/rig.h"
#include "md3/edit/skins.h"
#include "md3/edit/table.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

struct RoundTrip : testing::Test {
    int below(int end) { return static_cast<int>(dice() % static_cast<unsigned>(end)); }
    float between(float low, float high) { return glm::mix(low, high, static_cast<float>(dice() % 100000) / 100000); }
    vec3 vector(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
    std::string text(std::string_view letters) {
        std::string word(static_cast<std::size_t>(1 + below(12)), ' ');
        for (char& letter : word) letter = letters[dice() % letters.size()];
        return word;
    }
    std::string odd_text() { return text("ab \t\n\r\"\\#%\xFF"); }

    std::mt19937 dice{12};
};

TEST_F(RoundTrip, AModel) {
    for (int round = 0; round < 50; ++round) {
        Model model{.name = Name(odd_text()),
                    .frames = std::vector<Frame>(static_cast<std::size_t>(1 + below(4)), {.origin = vector(9)})};
        for (int i = below(3) * model.frame_count(); i > 0; --i)
            model.tags.push_back({Name(odd_text()), {vector(99), axes_of({between(0, 90), 20})}});
        for (int i = below(4); i > 0; --i) {
            Surface& surface =
                model.surfaces.emplace_back(Surface{Name(odd_text()), 0, {{Name(odd_text())}}, {{0, 1, 2}}});
            for (int k = 3 + below(9); k > 0; --k) surface.uvs.emplace_back(vector(4));
            while (surface.vertices.size() < surface.vertex_count() * model.frames.size())
                surface.vertices.push_back(pack_vertex(vector(600), vector(1)));
        }
        const Model read = read_model(write_model(model));
        const auto parts = [](const Surface& one) {
            return std::tie(one.name, one.shaders[0].name, one.triangles, one.uvs, one.vertices);
        };
        const auto tag_parts = [](const Tag& one) { return std::tie(one.name, one.transform); };
        EXPECT_TRUE(read.name == model.name &&
                    std::ranges::equal(read.frames, model.frames, {}, &Frame::origin, &Frame::origin));
        EXPECT_TRUE(std::ranges::equal(read.surfaces, model.surfaces, {}, parts, parts));
        EXPECT_TRUE(std::ranges::equal(read.tags, model.tags, {}, tag_parts, tag_parts));
    }
}

TEST_F(RoundTrip, AConfigAndASkin) {
    const TempFolder folder(tiny_game());
    const auto loaded = load(folder.path());
    const UnsavedFiles none;
    Editor editor(loaded->content.search, none);
    const Part& legs = loaded->main_figure.parts[0];
    for (int round = 0; round < 200; ++round) {
        const auto row = static_cast<std::size_t>(below(25));
        const RowNumbers numbers{below(900), below(60) - 30, below(9), static_cast<float>(1 + below(400)) / 4};
        set_rows(editor, loaded->main_figure, {{row, numbers}});
        const AnimationConfig config = current_config(editor, loaded->main_figure);
        ASSERT_EQ(config.rows.size(), 25);
        const AnimationRow& read = config.rows[row];
        EXPECT_EQ(std::tie(read.first, read.count, read.loop, read.fps),
                  std::tie(numbers.first, numbers.count, numbers.loop, numbers.fps));

        const std::string surface = "s" + text("abc ,");
        const std::string material = "m" + text("abc ,/.%");
        set_material(editor, legs, {.name = Name(surface)}, material);
        const Skin skin = read_skin(skin_of(editor, legs));
        ASSERT_NE(find_pair(skin, surface), nullptr) << surface;
        EXPECT_EQ(find_pair(skin, surface)->material.text, material);
    }
}

TEST_F(RoundTrip, ARig) {
    for (int round = 0; round < 100; ++round) {
        RigFile file{{odd_text(), static_cast<RigKind>(below(4)), {}, {between(0, 1)}},
                     {tidy_path("/a/b c/d")},
                     read_model_ref("a" + odd_text())};
        for (int i = below(6); i > 0; --i) {
            const std::array<Anchor, 4> anchors{
                {{},
                 {Anchor::Kind::stacked, odd_text(), odd_text()},
                 {Anchor::Kind::pinned, odd_text(), {}, vector(500)},
                 {Anchor::Kind::glued, odd_text(), {}, {}, {between(0, 9), vector(1)}}}};
            file.rig.pieces.push_back({fmt::format("{}{}", odd_text(), i),
                                       odd_text(),
                                       anchors[dice() % 4],
                                       below(2) == 0,
                                       between(0.1F, 9),
                                       vector(360),
                                       vector(500),
                                       {{odd_text(), between(-1, 1)}},
                                       {{vector(99), between(1, 9)}}});
        }
        EXPECT_EQ(read_rig(write_rig(file, "/a/x"), "/a/x"), file);
    }
}

}  // namespace

}  // namespace md3::test
