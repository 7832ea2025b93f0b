#include "tests/support/test_shell.h"
#include "ui/modes/common/banners.h"
#include "ui/modes/view/tag_edits.h"
#include "ui/session/selection.h"

namespace md3::test {
namespace {

constexpr const char* upper_file = "game/models/players/tiny/upper.md3";

std::vector<std::string> tags_in(const fs::path& path) {
    return tag_names(read_model(read_file(path)));
}

std::vector<std::string> tags_shown(const TestShell& user) {
    return tag_names(*user.session.figure().part(PartRole::torso)->model());
}

Bytes upper_with(const std::string& tag) {
    return write_model(triangle_model("u_torso", 26, {"tag_head", "tag_weapon", tag}));
}

class Session : public testing::Test {
public:
    TempFolder home{moved_to("game", tiny_game())};
    TestShell user{home, home / "game"};
};

TEST_F(Session, WhatCannotBeOpenedLeavesWhatIsShown) {
    home.write({{"bad.pk3", "no zip"}});
    user.open(home / "bad.pk3");
    EXPECT_THAT(user.session.notice.text, HasSubstr("bad.pk3: it cannot be read as a zip"));
    EXPECT_EQ(user.session.request.roots.path, home / "game");
    EXPECT_THAT(user.session.settings.recent, ElementsAre(utf8_of(home / "game")));
    EXPECT_EQ(ui::banners_of(user.session, {}).at(0).words, user.session.notice.text);
}

TEST_F(Session, AnEditIsShownUndoneRedoneAndSaved) {
    user.add_tag("tag_a");
    EXPECT_EQ(tags_shown(user).back(), "tag_a");
    EXPECT_EQ(user.session.selection.tag, "upper/tag_a");
    EXPECT_EQ(ui::window_title(user.shell), "* tiny/default - md3lab");
    user.run("edit.undo");
    EXPECT_NE(tags_shown(user).back(), "tag_a");
    EXPECT_THAT(user.unsaved(), IsEmpty());
    user.run("edit.redo");
    EXPECT_NE(tags_in(home / upper_file).back(), "tag_a");
    user.run("file.save");
    EXPECT_EQ(tags_in(home / upper_file).back(), "tag_a");
    EXPECT_EQ(ui::window_title(user.shell), "tiny/default - md3lab");
}

TEST_F(Session, ADragIsOneStepFromWhereItBegan) {
    const auto height = [&] {
        return find_tag(*user.session.figure().part(PartRole::torso)->model(), 0, "tag_head")->transform.origin.z;
    };
    const float start = height();
    ui::select_tag(user.session, "upper/tag_head");
    ui::Viewing viewing;
    for (const float up : {1.0F, 2.0F, 5.0F}) ui::apply_nudge(user.session, viewing, {.offset = {0, 0, up}});
    user.settle();
    EXPECT_EQ(height(), start + 5);
    user.run("edit.undo");
    EXPECT_THAT(user.unsaved(), IsEmpty());
}

TEST_F(Session, ASavedFileReloadsUnderTheSelectionAndIsCompared) {
    ui::select_tag(user.session, "upper/tag_head");
    home.write({{upper_file, upper_with("tag_new")}});
    user.wait_until([&] { return user.session.notice.text == "Reloaded upper.md3"; });
    EXPECT_EQ(tags_shown(user).back(), "tag_new");
    EXPECT_TRUE(ui::selected_tag(user.session));
    EXPECT_TRUE(user.session.checks.before);
}

TEST_F(Session, ANewerExportIsNotReplacedUnaskedAfterAnUndo) {
    user.add_tag("tag_a");
    user.run("file.save");
    home.write({{upper_file, upper_with("tag_newer")}});
    user.wait_until([&] { return tags_shown(user).back() == "tag_newer"; });
    user.run("edit.undo");
    user.run("file.save");
    EXPECT_EQ(user.question(), "Changed on disk");
    user.click("Cancel");
    EXPECT_EQ(tags_in(home / upper_file).back(), "tag_newer");
}

TEST_F(Session, OpeningSomethingElseAsksAboutEdits) {
    home.write(moved_to("other", tiny_game()));
    user.add_tag("tag_a");
    user.open(home / "other");
    user.click("Cancel");
    EXPECT_THAT(user.unsaved(), ElementsAre("upper.md3"));
    user.open(home / "other");
    user.click("Save");
    EXPECT_EQ(tags_in(home / upper_file).back(), "tag_a");
    EXPECT_EQ(user.session.loaded->request.roots.path, home / "other");
    EXPECT_EQ(user.session.edits.draft.history().undo_title(), "");
}

TEST_F(Session, AFailedSaveKeepsTheEdits) {
    home.write({{"state", "a file, where the backups' folder should be"}});
    user.add_tag("tag_a");
    user.run("edit.detail_levels");
    user.run("file.save");
    EXPECT_THAT(user.session.notice.text, HasSubstr("cannot be written"));
    EXPECT_EQ(user.unsaved().size(), 7U);
    user.click("Cancel");
    fs::remove(home / "state");
    user.run("file.save");
    EXPECT_TRUE(fs::exists(home / "game" / tiny_folder / "head_2.md3"));
}

TEST_F(Session, AnArchivesFilesAreSavedInAFolderThatStaysTheTarget) {
    home.write({{"a.pk3", zipped(tiny_game())}});
    user.open(home / "a.pk3");
    user.add_tag("tag_a");
    user.run("file.save");
    user.enter_path(home / "mine");
    user.add_tag("tag_b");
    user.run("file.save");
    EXPECT_EQ(user.question(), "");
    EXPECT_EQ(tags_in(home / "mine" / tiny_folder / "upper.md3").back(), "tag_b");
}

TEST_F(Session, TheWorkingFolderDoesNotChangeWhichFileIsShownOrSaved) {
    const std::string prop = "models/props/a.md3";
    for (const char* game : {"game/", "other/"}) home.write({{game + prop, write_model(triangle_model("a", 1))}});
    const fs::path before = fs::current_path();
    fs::current_path(home / "game");
    user.open(prop);
    user.add_tag("tag_a");
    user.add_tag("tag_b");
    user.run("file.save");
    EXPECT_THAT(user.session.notice.text, testing::StartsWith("Saved 1 file"));
    user.open(home / "other" / prop);
    user.run("file.reload");
    user.add_tag("tag_c");
    user.run("file.save");
    fs::current_path(before);
    EXPECT_THAT(tags_in(home / "game" / prop), ElementsAre("tag_a", "tag_b"));
    EXPECT_THAT(tags_in(home / "other" / prop), ElementsAre("tag_c"));
}

TEST_F(Session, AnImageThatIsSavedInTwoHalvesIsCopiedWhole) {
    const Bytes first = plain_image({255, 0, 0, 255}, "png");
    const Bytes second = plain_image({0, 255, 0, 255}, "png", 16);
    const fs::path copy = home / "game" / tiny_folder / "paint.png";
    home.write({{"paint.png", first}});
    ui::select_surface(user.session.selection, "upper/u_torso");
    user.open(home / "paint.png");
    EXPECT_EQ(user.unsaved().size(), 2U);
    home.write({{"paint.png", second.substr(0, second.size() / 2)}});
    user.run("file.save");
    EXPECT_EQ(read_file(copy), first);
    EXPECT_THAT(ui::banners_of(user.session, {}).at(0).words, HasSubstr("keeping the last good copy"));
    home.write({{"paint.png", second}});
    user.wait_until([&] { return user.session.edits.draft.history().undo_title() == "Repaint paint.png"; });
    user.run("file.save");
    EXPECT_EQ(read_file(copy), second);
}

TEST_F(Session, TheSelectionDoesNotOutliveItsPlayer) {
    home.write(moved_to("game/models/players/two", tiny_player("models/players/two")));
    user.run("file.reload");
    ui::select_animation(user.session, Channel::legs, "LEGS_RUN");
    const FrameRange run = ui::edited_range(user.session);
    user.session.selection = {.surface = "upper/u_torso", .tag = "upper/tag_head", .range = FrameRange{1, 9}};
    user.run("outfit.next_player");
    EXPECT_FALSE(ui::selected_surface(user.session) || ui::selected_tag(user.session));
    user.run("frames.reverse");
    EXPECT_EQ(user.session.edits.draft.history().undo_title(),
              fmt::format("Reverse frames {} to {}", run.first, run.end() - 1));
}

TEST_F(Session, ANameThatIsRefusedChangesNothing) {
    EXPECT_THAT(error_of([&] { user.add_tag("tag_head"); }), HasSubstr("tag_head"));
    EXPECT_THAT(user.unsaved(), IsEmpty());
}

TEST_F(Session, ManyFailuresLeaveRoomForTheModel) {
    const std::vector<std::string> failures(9, "broken");
    const std::vector<ui::Banner> banners = ui::banners_of(user.session, failures);
    ASSERT_EQ(banners.size(), 4U);
    EXPECT_EQ(banners.back().words, "…and more");
}

}  // namespace
}  // namespace md3::test
