#include "ui/session/mending.h"
#include "md3/core/game_path.h"
#include "md3/edit/reshape.h"
#include "md3/edit/tags.h"
#include "md3/edit/text_patch.h"
#include "md3/files/archive.h"
#include "tests/support/faults.h"
#include "tests/support/test_shell.h"
#include "ui/modes/view/picking.h"
#include "ui/modes/view/text_editing.h"
#include "ui/session/checking.h"
#include "ui/session/survey.h"

namespace md3::test {
namespace {

Finding finding_of(const TestShell& user, std::string_view code) {
    const std::vector<Finding>& findings = user.session.checks.findings.value();
    return findings.at(static_cast<std::size_t>(std::ranges::find(findings, code, &Finding::code) - findings.begin()));
}

TEST(Mending, AllIsOneStepAndLeavesWhatTakesJudgementToAPreview) {
    const Files broken =
        with_changed_model(walking_game({{"icon_default.tga", ""}, {"upper_default.skin", "u_torso,old/body"}}),
                           "head.md3", [](Model& head) {
                               reshape_mesh(head, {.offset = {0, 0, 30}});
                           });
    const TempFolder home(moved_to("game", broken));
    TestShell user(home, home / "game");
    user.run("problems.mend_all");
    EXPECT_EQ(user.session.notice.text, "Mended 2 findings; 1 for you to decide");
    EXPECT_EQ(user.unsaved().size(), 2);
    for (const auto& [command, problems] : {std::pair("preview.take_back", 1U), std::pair("preview.keep", 0U)}) {
        ui::mend(user.session, std::array{finding_of(user, "part-off-origin")});
        user.settle();
        EXPECT_TRUE(ui::is_previewing(user.session));
        user.run(command);
        EXPECT_FALSE(ui::is_previewing(user.session));
        EXPECT_EQ(ui::problem_count(user.session), problems);
    }
    user.run("edit.undo");
    user.run("edit.undo");
    EXPECT_THAT(user.unsaved(), IsEmpty());
}

TEST(Mending, AnArchiveIsPackedAnewWithTheEditsAndThenOpened) {
    const TempFolder home({{"a.pk3", zipped(moved_to("top", tiny_game()))}});
    TestShell user(home, home / "a.pk3");
    user.add_tag("tag_mine");
    ui::mend(user.session, std::array{finding_of(user, "archive-extra-folder")});
    EXPECT_THAT(error_of([&] { user.enter_path(home / "a.pk3"); }), HasSubstr("never rewritten"));
    ui::mend(user.session, std::array{finding_of(user, "archive-extra-folder")});
    user.enter_path(home / "b.pk3");
    EXPECT_EQ(user.session.request.roots.path, home / "b.pk3");
    EXPECT_EQ(ui::problem_count(user.session), 0);
    EXPECT_THAT(user.unsaved(), IsEmpty());
    EXPECT_THAT(tag_names(*user.session.figure().parts[1].model()), testing::Contains("tag_mine"));
}

TEST(Mending, TheWholeFolderIsListedAndFollowsTheFiles) {
    Files files = tiny_game();
    files.merge(moved_to("models/players/zed", tiny_player("models/players/gone")));
    const TempFolder home(moved_to("game", files));
    TestShell user(home, home / "game");
    const auto warnings = [&] {
        ui::findings_of_folder(user.session);
        user.settle();
        return std::ranges::count(ui::findings_of_folder(user.session), Severity::warning, &Finding::severity);
    };
    EXPECT_EQ(warnings(), 3);
    ui::mend(user.session, std::array{Finding(ui::findings_of_folder(user.session).front())});
    user.settle();
    EXPECT_EQ(warnings(), 2);
    ui::mend_all(user.session, {by_name("tiny"), by_name("zed")});
    user.settle();
    EXPECT_EQ(warnings(), 0);
}

TEST(Mending, AClickOpensTheTextOrNarrowsTheScopeToTheFrame) {
    const Files broken = with_changed_model(walking_game({{"head_default.skin", "// m\xE8le\r\nh_head,wrong\r\n"}}),
                                            "upper.md3", [](Model& model) {
                                                move_tag(model, "tag_head", {0, 0, 8}, {59, 1});
                                            });
    const TempFolder home(moved_to("game", broken));
    TestShell user(home, home / "game");
    ui::Viewing viewing;
    ui::show_finding(user.shell.gui, user.session, viewing, finding_of(user, "tag-jumps"));
    EXPECT_EQ(viewing.tag_tools.scope, ui::TagScope::frame);
    EXPECT_EQ(user.session.selection.range.value_or(FrameRange()).first, 59);

    ui::show_finding(user.shell.gui, user.session, viewing, finding_of(user, "material-missing"));
    ui::TextPane& pane = viewing.text_pane;
    EXPECT_EQ(pane.marked_line, 2);
    pane.text = replaced(pane.text, "wrong", "models/players/tiny/body\n// ok");
    ui::take_typed_text(user.session, pane);
    user.settle();
    EXPECT_EQ(*user.session.edits.draft.unsaved().begin()->second.bytes,
              "// m\xE8le\r\nh_head,models/players/tiny/body\r\n// ok\r\n");
    EXPECT_EQ(ui::problem_count(user.session), 1);
    user.run("edit.undo");
    ui::refresh_text(user.session, viewing);
    EXPECT_EQ(pane.text, "// mèle\nh_head,wrong\n");
}

TEST(Mending, EditedTextComesBackAsItWasTypedAndKeepsItsLineEnds) {
    for (const std::string original : {"", "a", "a\r\nb", "a\r\nb\r\n", "\uFEFFa\nb\n"}) {
        const TextFile file = read_text(original);
        EXPECT_EQ(with_edited_text(file, editable_text(file)), original);
        for (const std::string typed : {"", "a", "a\nb\nc", "c\na\nb", "a\n\nb\n", "b"}) {
            const Bytes saved = with_edited_text(file, typed);
            EXPECT_EQ(editable_text(read_text(saved)), typed);
            const bool has_returns = original.find('\r') != std::string::npos;
            EXPECT_EQ(std::ranges::count(saved, '\r'), has_returns ? std::ranges::count(saved, '\n') : 0) << typed;
        }
    }
}

}  // namespace

}  // namespace md3::test
