#include "tests/support/biped_maker.h"
#include "tests/support/test_shell.h"
#include "ui/dialogs/starting_folder.h"
#include "ui/session/opening.h"
#include "ui/session/outfit.h"
#include "ui/shell/left_off.h"
#include "ui/shell/palette.h"
#include "ui/shell/status_bar.h"

namespace md3::test {
namespace {

TEST(StatusBar, NamesWhereTheModelComesFromAndDropsAMessageWithItsModel) {
    const TempFolder home(Files{{"tiny.pk3", zipped(tiny_game())}});
    TestShell user(home, samples());
    ui::add_game_folder(user.session, home / "tiny.pk3");
    user.settle();
    EXPECT_THAT(ui::summary_of(user.shell), HasSubstr("rivet/default in the samples"));
    ui::inform(user.session.notice, "Reloaded upper.md3");
    ui::wear_model(user.session, by_name("tiny"));
    user.settle();
    EXPECT_THAT(ui::summary_of(user.shell), HasSubstr("tiny/default in tiny.pk3"));
    EXPECT_EQ(user.session.notice.text, "");
}

TEST(Title, ItsAsteriskIsForWhatThePresentModeShows) {
    const TempFolder home(moved_to("game", tiny_game()));
    TestShell user(home, home / "game");
    user.add_tag("tag_a");
    EXPECT_EQ(ui::window_title(user.shell), "* tiny/default - md3lab");
    user.run("mode.import");
    EXPECT_EQ(ui::window_title(user.shell), "Import - md3lab");
}

TEST(Samples, AreNeverWrittenTo) {
    const TempFolder home(moved_to("samples", tiny_game()));
    TestShell user(home, home / "samples");
    user.session.samples = home / "samples";
    user.run("file.new_skin");
    user.enter_name("neat");
    EXPECT_THAT(user.question(), HasSubstr("The samples stay as they are"));
    user.enter_path(home / "samples2");
    EXPECT_TRUE(fs::exists(home / "samples2" / tiny_folder / "lower_neat.skin"));
    EXPECT_FALSE(fs::exists(home / "samples" / tiny_folder / "lower_neat.skin"));
}

TEST(LeftOff, HoldsTheOutfitAndTheFolderThatLayOnTop) {
    const TempFolder home(Files{{"tiny.pk3", zipped(tiny_game())}, {"mine/readme.txt", "a"}});
    TestShell user(home, home / "tiny.pk3");
    user.run("file.new_skin");
    user.enter_name("neat");
    user.enter_path(home / "mine");
    ui::note_left_off(user.shell);
    EXPECT_EQ(ui::request_left_off(user.session.settings, samples()), user.session.loaded->request);
    EXPECT_EQ(user.session.loaded->request.roots.save_folder, home / "mine");
}

TEST(FileDialog, StartsWhereTheFileBelongs) {
    Files files = moved_to("game", tiny_game());
    files["art/elf.glb"] = biped_gltf().glb();
    const TempFolder home(files);
    TestShell user(home, home / "game" / tiny_folder);
    const auto start = [&] {
        return ui::starting_folder(user.session, std::get<ui::PathQuestion>(*std::exchange(user.session.question, {})));
    };
    user.run("mode.build");
    user.run("rig.bake");
    user.enter_name("horned");
    EXPECT_EQ(start(), home / "game");
    user.open(home / "art/elf.glb");
    user.run("import.save");
    EXPECT_EQ(start(), home / "art");
    ui::open_when_saved(user.shell, samples() / "characters/tinker.glb");
    user.settle();
    user.run("import.save");
    EXPECT_EQ(start(), "");
}

std::vector<std::string> found_by(TestShell& user, std::string_view words) {
    const std::vector<ui::ListItem> items = ui::palette(user.shell).items;
    std::vector<std::string> labels;
    for (const std::size_t i : ui::matching_items(items, words)) labels.push_back(items[i].label);
    return labels;
}

TEST(Palette, FindsThingsByTheUsersWordsInAnyMode) {
    const TempFolder home;
    TestShell user(home, samples());
    for (const char* mode : {"mode.view", "mode.build", "mode.import"}) {
        user.run(mode);
        EXPECT_THAT(found_by(user, "taunt"),
                    testing::IsSupersetOf({"Play Gesture (taunt)", "Drive: Taunt", "Animate: Make a new taunt"}));
        EXPECT_THAT(found_by(user, "team color"), testing::Contains("Edit: Team colours…"));
        EXPECT_EQ(found_by(user, "wren").at(0), "Show wren");
        EXPECT_EQ(found_by(user, "wren/fox").at(0), "Show wren/fox");
    }
    const std::vector<ui::ListItem> items = ui::palette(user.shell).items;
    std::ranges::find(items, "animate.taunt", &ui::ListItem::name)->take();
    user.settle();
    user.shell.mode().advance(0);
    EXPECT_EQ(user.reported("animate")["row"], "TORSO_GESTURE");
}

TEST(Palette, SaysWhyACommandIsDisabled) {
    const TempFolder home(moved_to("game", tiny_game()));
    TestShell user(home, home / "game");
    const std::vector<ui::ListItem> items = ui::palette(user.shell).items;
    EXPECT_EQ(std::ranges::find(items, "tag.rename", &ui::ListItem::name)->detail, "Needs a selected tag");
}

}  // namespace
}  // namespace md3::test
