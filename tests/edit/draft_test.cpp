#include "md3/edit/frames.h"
#include "md3/edit/skins.h"
#include "md3/edit/table.h"
#include "md3/edit/tags.h"
#include "tests/edit/bench.h"

namespace md3::test {
namespace {

TEST(Draft, NeitherUndoNorRedoReplacesANewerExportUnasked) {
    for (const bool redoes : {false, true}) {
        Bench bench;
        const auto changed = [&] {
            return plan_save(bench.draft.unsaved(), bench.request.roots, bench.loaded->content).changed;
        };
        bench.edit([](Editor& editor) { editor.write(upper_path(), write_model(triangle_model("edited", 26))); });
        bench.save();
        bench.undo();
        EXPECT_THAT(changed(), IsEmpty());
        redoes ? bench.save() : bench.reload(bench.draft.redo(bench.loaded->content.search));

        bench.game.write({{upper_path(), write_model(triangle_model("exported", 26))}});
        bench.reload({});
        redoes ? bench.reload(bench.draft.redo(bench.loaded->content.search)) : bench.undo();
        EXPECT_THAT(changed(), ElementsAre(HasSubstr("upper.md3"))) << redoes;
    }
}

TEST(Draft, EditsOfAModelOnDiskGoToThatFileWhateverIsWornLater) {
    const std::string head = path_in(tiny_folder, "head.md3");
    const std::array others{TempFolder(tiny_game()), TempFolder(tiny_game())};
    Bench bench;
    for (const TempFolder& other : others) {
        bench.reload(Outfit{.head = read_model_ref(utf8_of(other / head))});
        for (const char* name : {"tag_a", "tag_b"}) {
            bench.edit([&](Editor& editor) {
                edit_tags(editor, bench.part("head").model().lookup.path(),
                          [&](Model& model) { add_tag(model, name); });
            });
        }
    }
    bench.reload(Outfit());
    bench.save();
    for (const TempFolder& other : others)
        EXPECT_THAT(tag_names(read_model(read_file(other / head))), ElementsAre("tag_a", "tag_b"));
    EXPECT_THAT(tag_names(read_model(read_file(bench.game / head))), IsEmpty());
}

TEST(Draft, ADragIsOneStepMadeFromItsStart) {
    Bench bench;
    for (const float distance : {1.0F, 2.0F, 3.0F}) {
        bench.edit(
            [&](Editor& editor) {
                edit_tags(editor, upper_path(), [&](Model& model) {
                    move_tag(model, "tag_head", {distance, 0, 0}, {4, 2});
                });
            },
            7);
    }
    const auto x_at = [&](int frame) {
        return find_tag(*bench.part("upper").model(), frame, "tag_head")->transform.origin.x;
    };
    EXPECT_THAT((std::array{x_at(3), x_at(4), x_at(5), x_at(6)}), ElementsAre(0, 3, 3, 0));
    bench.undo();
    EXPECT_THAT(bench.draft.unsaved(), IsEmpty());
    bench.reload(bench.draft.redo(bench.loaded->content.search));
    EXPECT_EQ(x_at(4), 3);
}

TEST(Draft, AnyRunOfEditsThenUndoneRestoresTheBytesEvenAcrossASave) {
    std::mt19937 random(3);
    Bench bench;
    for (int i = 0; i < 30; ++i) {
        const FrameRange range{12 + static_cast<int>(random() % 6), 1 + static_cast<int>(random() % 3)};
        const Part& part = bench.part(random() % 2 == 0 ? "lower" : "upper");
        const std::array<std::function<void(Editor&)>, 5> edits{
            [&](Editor& e) { copy_frames(e, part, range); },
            [&](Editor& e) { reverse_frames(e, bench.figure(), part, range); },
            [&](Editor& e) { resample_frames(e, bench.figure(), part, range, 4); },
            [&](Editor& e) { set_material(e, part, part.model()->surfaces[0], fmt::format("m {}", i)); },
            [&](Editor& e) {
                edit_tags(e, upper_path(), [&](Model& model) { add_tag(model, fmt::format("tag_{}", i)); });
            }};
        bench.edit(edits[random() % edits.size()]);
        if (i == 15) bench.save();
    }
    while (bench.draft.history().can_undo()) bench.undo();
    for (const auto& [name, bytes] : tiny_player()) EXPECT_TRUE(bench.file(name) == bytes) << name;
}

TEST(Draft, AFailedEditChangesNothingAndNoPathLeavesTheGame) {
    Bench bench;
    for (const char* path : {"../x", "/x", "a\\b", "C:x"}) {
        EXPECT_THAT(error_of([&] {
                        bench.edit([&](Editor& editor) {
                            editor.write("fine", "x");
                            editor.write(path, "x");
                        });
                    }),
                    HasSubstr("no path inside"));
    }
    EXPECT_THAT(bench.draft.unsaved(), IsEmpty());
}

TEST(Draft, EditsOutliveAReloadAndAChangeOnDiskIsNoticed) {
    Bench bench;
    bench.edit([&](Editor& editor) { set_rows(editor, bench.figure(), {{0, {0, 1, 0, 5}}}); });
    EXPECT_THAT(plan_save(bench.draft.unsaved(), bench.request.roots, bench.loaded->content).changed, IsEmpty());
    bench.game.write(moved_to(tiny_folder, {{"animation.cfg", "// theirs\n" + plain_config()}}));
    bench.reload({});
    EXPECT_EQ(bench.animation("BOTH_DEATH1").fps, 5);
    EXPECT_THAT(plan_save(bench.draft.unsaved(), bench.request.roots, bench.loaded->content).changed,
                ElementsAre(testing::EndsWith("animation.cfg")));
}

TEST(Draft, AnArchivesFilesAreSavedLooseInAFolderThatThenLiesOnTop) {
    const Bytes pack = zipped(tiny_game());
    Bench bench(Files{{"t.pk3", pack}});
    bench.edit([&](Editor& editor) { set_rows(editor, bench.figure(), {{0, {0, 1, 0, 5}}}); });
    EXPECT_EQ(plan_save(bench.draft.unsaved(), bench.request.roots, bench.loaded->content).homeless.size(), 1);
    bench.request.roots.save_folder = bench.game / "../mine";
    bench.save();
    EXPECT_EQ(bench.figure().config.lookup.found->origin(), "mine");
    EXPECT_EQ(read_file(bench.game / "t.pk3"), pack);
}

}  // namespace
}  // namespace md3::test
