#include "tests/support/biped_maker.h"
#include "tests/support/test_shell.h"
#include "ui/dialogs/starting_folder.h"
#include "ui/session/opening.h"
#include "ui/session/outfit.h"
#include "ui/shell/left_off.h"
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
    const auto start_of = [&](const char* command) {
        user.run(command);
        return ui::starting_folder(user.session, std::get<ui::PathQuestion>(*std::exchange(user.session.question, {})));
    };
    user.run("mode.build");
    EXPECT_EQ(start_of("rig.bake"), home / "game");
    user.open(home / "art/elf.glb");
    EXPECT_EQ(start_of("import.save"), home / "art");
    ui::open_when_saved(user.shell, samples() / "characters/tinker.glb");
    user.settle();
    EXPECT_EQ(start_of("import.save"), "");
}

}  // namespace
}  // namespace md3::test
