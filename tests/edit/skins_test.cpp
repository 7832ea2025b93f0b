#include "md3/edit/skins.h"
#include "md3/edit/heads.h"
#include "md3/edit/new_player.h"
#include "md3/edit/painting.h"
#include "tests/edit/bench.h"

namespace md3::test {
namespace {

TEST(Skins, ASurfaceIsRenamedEverywhereAndALineWithoutAMaterialIsFilledIn) {
    Bench bench(tiny_game(
        {{"upper_red.skin", "u_torso,\ntag_head,\n"}, {"upper_1.md3", write_model(triangle_model("u_torso_1", 26))}}));
    bench.edit([&](Editor& editor) {
        rename_surface(editor, bench.loaded->content.search, bench.part("upper"),
                       bench.part("upper").model()->surfaces[0], "u_chest");
    });
    EXPECT_EQ(bench.part("upper").levels[1].surfaces[0].material, "models/players/tiny/body.tga");
    bench.reload(Outfit{.model = read_model_ref("tiny/red")});
    bench.edit([&](Editor& editor) {
        set_material(editor, bench.part("upper"), bench.part("upper").model()->surfaces[0], "my art");
    });
    EXPECT_EQ(bench.file("upper_red.skin"), "u_chest,\"my art\"\ntag_head,\n");
}

TEST(Skins, ANewSkinTakesTheEditsAndLeavesTheOldOneAlone) {
    Bench bench;
    const TempFolder elsewhere(Files{{"Body.png", plain_image({0, 255, 0, 255}, "png")}});
    bench.edit([&](Editor& editor) {
        set_material(editor, bench.part("lower"), bench.part("lower").model()->surfaces[0],
                     adopt_image(editor, bench.loaded->content.search, bench.part("lower"), elsewhere / "Body.png"));
    });
    bench.edit([&](Editor& editor) { save_as_new_skin(editor, bench.figure(), "green", blank_image(64, 64)); });
    bench.save();
    EXPECT_EQ(bench.figure().outfit.model.text(), "tiny/green");
    EXPECT_EQ(bench.file("lower_green.skin"), "l_legs,models/players/tiny/body2.png\n");
    EXPECT_EQ(bench.file("lower_default.skin"), tiny_player()["lower_default.skin"]);
    EXPECT_THAT(bench.problems(), IsEmpty());
}

TEST(Skins, ANewPlayerNeedsNothingOfTheOld) {
    Bench bench(Outfit{.model = read_model_ref("rivet/red")});
    Loader loader(bench.loaded->content, bench.cache, {});
    bench.edit(
        [&](Editor& editor) { save_as_new_player(editor, loader, bench.loaded->catalogue, bench.figure(), "bolt"); });
    bench.save();
    const std::size_t stages = bench.part("head").levels[0].surfaces[0].drawn->images.size();
    fs::remove_all(bench.game / "models/players/rivet");
    fs::remove(bench.game / "scripts/rivet.shader");
    bench.loaded = load(bench.game.path(), {.model = read_model_ref("bolt/red")});
    EXPECT_THAT(bench.problems(), IsEmpty());
    EXPECT_GT(stages, 1);
    EXPECT_EQ(bench.part("head").levels[0].surfaces[0].drawn->images.size(), stages);
}

TEST(Skins, ANewPlayerKeepsTheHeadThatIsWornInEverySkinAndTeam) {
    const auto head_of = [](const Figure& figure) {
        const Part& head = *figure.part(PartRole::head);
        std::vector<std::string> looks{std::to_string(head.model()->surfaces[0].triangles.size())};
        for (const MaterialBinding& surface : head.levels[0].surfaces)
            looks.emplace_back(file_name_of(surface.material));
        return looks;
    };
    for (const auto& [body, head, teams] :
         {std::tuple("rivet", "wren", true), std::tuple("rivet", "wren/fox", false), std::tuple("wren", "rivet", true),
          std::tuple("wren/fox", "rivet", false), std::tuple("rivet", "rivet/red", false)}) {
        SCOPED_TRACE(fmt::format("{} wears {}", body, head));
        Bench bench(Outfit{.model = read_model_ref(body), .head = read_model_ref(head)});
        Outfit before = bench.figure().outfit;
        const auto worn = head_of(bench.figure());
        Loader loader(bench.loaded->content, bench.cache, {});
        bench.edit([&](Editor& editor) {
            save_as_new_player(editor, loader, bench.loaded->catalogue, bench.figure(), "bolt");
        });
        bench.save();
        EXPECT_EQ(head_of(bench.figure()), worn);
        EXPECT_THAT(bench.part("head").model().lookup.path(), HasSubstr("/bolt/"));
        if (!teams) continue;
        before.team = "blue";
        EXPECT_EQ(head_of(load(bench.game.path(), {.model = by_name("bolt"), .team = "blue"})->main_figure),
                  head_of(load(bench.game.path(), before)->main_figure));
    }
}

TEST(Heads, AFittedHeadGoesWhereEachGameLooksAndNeverReplacesHeadMd3) {
    for (const auto& [body, path, command] :
         {std::tuple("rivet", "models/players/heads/foxy/foxy.md3", "headmodel *foxy"),
          std::tuple("wren", "models/wop_players/wren/head_foxy.md3", "model wren/foxy; headmodel wren/foxy")}) {
        Bench bench(Outfit{.model = read_model_ref(body), .head = read_model_ref("wren/fox")});
        const Bounds before = measure_bounds(*bench.part("head").model(), 0);
        EXPECT_FALSE(has_fittable_head(bench.figure()));
        bench.edit([&](Editor& editor) {
            Cache cache;
            Loader loader(bench.loaded->content, cache, {});
            copy_head_for_fitting(editor, loader, bench.figure(), bench.loaded->catalogue, "foxy",
                                  [](const Scene&) { return blank_image(64, 64); });
        });
        bench.edit([&](Editor& editor) { fit_head(editor, bench.figure(), {0, 0, 2}, {}, 0.5F); });
        EXPECT_EQ(bench.part("head").model().lookup.path(), path);
        EXPECT_THAT(measure_bounds(*bench.part("head").model(), 0).maximum,
                    IsNear(before.maximum / 2.0F + vec3(0, 0, 2), 0.02F));
        EXPECT_EQ(head_command(bench.figure()), command);
        EXPECT_THAT(bench.draft.unsaved(), testing::Each(testing::Key(testing::Not(testing::EndsWith("/head.md3")))));
        EXPECT_THAT(bench.problems(), IsEmpty());
    }
}

TEST(Painting, ACopyFollowsEachWholeSaveAndNoHalfOne) {
    for (const std::string extension : {"png", "tga", "jpg"}) {
        Bench bench;
        const fs::path source = bench.game / ("../paint." + extension);
        const auto paint = [&](const Bytes& bytes) { bench.game.write({{"../paint." + extension, bytes}}); };
        paint(plain_image({1, 2, 3, 255}, extension));
        std::string copy;
        bench.edit([&](Editor& editor) {
            copy = adopt_image(editor, bench.loaded->content.search, bench.part("head"), source);
        });
        PaintedImage painted{source};
        const auto follow = [&] {
            return repainted(painted, copy, Editor(bench.loaded->content.search, bench.draft.unsaved()));
        };
        EXPECT_FALSE(follow());

        Image image = blank_image(32, 32, {0, 0, 0, 255});
        for (std::uint8_t shade = 0; Pixel & pixel : image.pixels) pixel[0] = shade += 37;
        const Bytes whole = write_image(image, extension);
        for (std::size_t length = 0; length < whole.size(); length += length + 20 < whole.size() ? 17U : 1U) {
            paint(whole.substr(0, length));
            ASSERT_FALSE(follow()) << extension << " cut at " << length << " of " << whole.size();
            EXPECT_NE(painted.problem, "");
        }
        paint(whole);
        EXPECT_EQ(follow(), whole);
        EXPECT_EQ(painted.problem, "");
        EXPECT_FALSE(follow()) << "a repaint that was undone stays so";
    }
}

}  // namespace
}  // namespace md3::test
