#include "md3/edit/table.h"
#include "md3/edit/frames.h"
#include "tests/edit/bench.h"

namespace md3::test {
namespace {

TEST(Table, OnlyWhatWasEditedChanges) {
    const std::string config =
        replaced(replaced("// caf\xE9\n" + plain_config(), "30 2 2 10 //", " 30\t02  2 10.0//"), "\n", "\r\n");
    Bench bench(tiny_game({{"animation.cfg", replaced(config, "// LEGS_RUN", "//LEGS_RUN")}}));
    const Bytes before = bench.file("animation.cfg");
    bench.edit([&](Editor& editor) { set_rows(editor, bench.figure(), {{15, {30, 2, 1, 12.5F}}}); });
    EXPECT_EQ(bench.file("animation.cfg"), replaced(before, "02  2 10.0//", "02  1 12.5//"));
    bench.undo();
    bench.edit([&](Editor& editor) {
        set_keyword(editor, bench.figure(), "fixedlegs", std::vector<std::string>());
        set_keyword(editor, bench.figure(), "sex", std::vector<std::string>{"f"});
    });
    EXPECT_EQ(bench.file("animation.cfg"), replaced(before, "sex n", "fixedlegs\r\nsex f"));
    bench.edit([&](Editor& editor) { set_keyword(editor, bench.figure(), "fixedlegs", std::nullopt); });
    EXPECT_EQ(bench.file("animation.cfg"), replaced(before, "sex n", "sex f"));
}

TEST(Table, OpenArenasConfigsSurviveAnUneditedSaveByteForByte) {
    SKIP_WITHOUT(openarena);
    const auto loaded = load(fs::path(openarena));
    Cache cache;
    Loader loader(loaded->content, cache, {.pixels = false});
    for (const PlayerEntry& player : loaded->catalogue.players) {
        const Figure figure = load_figure(loader, loaded->catalogue, {.model = read_model_ref(player.name)});
        std::map<std::size_t, RowNumbers> rows;
        for (const AnimationRow& row : figure.config->rows) rows.emplace(rows.size(), numbers_of(row));
        const UnsavedFiles none;
        Editor editor(loaded->content.search, none);
        set_rows(editor, figure, rows);
        EXPECT_EQ(editor.read(figure.config.lookup.path()), figure.config.lookup.found->read()) << player.name;
    }
}

TEST(Table, AModsRowGoesAfterThoseThatTheGameExpects) {
    Bench bench;
    bench.edit([&](Editor& editor) { add_row(editor, bench.figure(), "LEGS_CLIMB", {30, 2, 2, 10}); });
    EXPECT_EQ(bench.animation("LEGS_CLIMB").row, 31);
    EXPECT_EQ(bench.heights("LEGS_CLIMB", "lower"), bench.heights("LEGS_RUN", "lower"));
    EXPECT_EQ(bench.heights("TORSO_PATROL", "upper"), bench.heights("TORSO_GESTURE", "upper"));
    for (int i = 0; i < 7; ++i) bench.edit([&](Editor& editor) { remove_last_row(editor, bench.figure()); });
    EXPECT_THAT(bench.draft.unsaved(), IsEmpty());
}

TEST(Table, ANewConfigIsOneThatTheGameAccepts) {
    Bench bench(tiny_game({{"animation.cfg", ""}}));
    bench.edit([&](Editor& editor) { write_new_config(editor, bench.figure()); });
    EXPECT_THAT(bench.problems(), IsEmpty());
    bench.undo();
    EXPECT_FALSE(bench.figure().config);
}

TEST(Table, AFaultyLineIsMarkedAndMendedAloneAndNoOtherEditGoesByTheMisreading) {
    const std::string sound = "30 2 2 10 // LEGS_RUN";
    const std::vector<std::array<std::string, 3>> cases{
        {"30 2 2 // LEGS_RUN", "holds 3 numbers, not 4", "30 2 2\t12 // LEGS_RUN"},
        {"30//LEGS_RUN", "holds 1 number, not 4", "30\t2\t2\t12 //LEGS_RUN"},
        {"30 2 2 10 7", "holds 5 numbers, not 4", "30 2 2 12 // 7"},
        {"30 x 2 10", "has 'x' for a number", "30 2 2 12"},
        {"30 2 2 10 LEGS_RUN", "goes on with 'LEGS_RUN'", "30 2 2 12 // LEGS_RUN"},
        {"30 2 2 10//run fast", "goes on with 'fast'", "30 2 2 12 //run fast"}};
    for (const auto& [line, fault, mended] : cases) {
        // It breaks while it is on show, where a half-written file would be passed over.
        Bench bench;
        bench.game.write(moved_to(tiny_folder, {{"animation.cfg", replaced(plain_config(), sound, line)}}));
        bench.reload({});
        const std::vector<TableRow> rows = table_rows(bench.figure());
        ASSERT_EQ(rows.size(), 25) << line;
        EXPECT_EQ(rows[15].written.fault, fault);
        EXPECT_EQ(rows[16].written.row.first, 32) << line;
        EXPECT_THAT(bench.problems().at(0).fix, testing::Not(HasSubstr("missing")));
        EXPECT_THAT(error_of([&] {
                        bench.edit([&](Editor& editor) { set_rows(editor, bench.figure(), {{16, {}}}); });
                    }),
                    HasSubstr("from line 17 on"));
        EXPECT_THAT(
            error_of([&] {
                bench.edit([&](Editor& editor) { delete_frames(editor, bench.figure(), bench.part("lower"), {0, 1}); });
            }),
            HasSubstr("from line 17 on"));

        bench.edit([&](Editor& editor) { set_table_row(editor, bench.figure(), 15, {30, 2, 2, 12}); });
        EXPECT_EQ(bench.file("animation.cfg"), replaced(plain_config(), sound, mended));
        EXPECT_THAT(bench.problems(), IsEmpty()) << line;
    }
}

TEST(Table, RowsThatAreWrappedOrShareALineAreSoundAndAStrayLineIsNoRow) {
    const auto slip_of = [](std::string_view from, std::string_view to) {
        return read_animation_config(replaced(plain_config(), from, to), game_of("quake3").keywords).slip;
    };
    EXPECT_FALSE(slip_of("30 2 2 10", "30 2\n2 10"));
    EXPECT_FALSE(slip_of(" // LEGS_RUN\n", " "));
    for (const auto& [from, to, line] :
         {std::tuple("LEGS_RUN\n", "LEGS_RUN\n# the rest\n", 18), std::tuple("sex n", "headscale 2", 1)}) {
        const Slip slip = slip_of(from, to).value();
        EXPECT_EQ(std::pair(slip.line, slip.rows.size()), std::pair(line, std::size_t{25}));
    }
    EXPECT_EQ(slip_of("48 2 2 10", "48 2 2").value().row, 24);
}

TEST(Table, ALastGoodVersionIsNotEdited) {
    Bench bench;
    bench.game.write(
        moved_to(tiny_folder, {{"animation.cfg", replaced(plain_config(), "30 2 2 10 // LEGS_RUN\n", "")}}));
    bench.reload({});
    EXPECT_THAT(error_of([&] { bench.edit([&](Editor& editor) { set_table_row(editor, bench.figure(), 20, {}); }); }),
                HasSubstr("last good version"));
}

}  // namespace
}  // namespace md3::test
