#include "md3/files/folder_lock.h"
#include "md3/files/ledger.h"
#include "tests/files/saving_fixture.h"

namespace md3::test {
namespace {

TEST_F(Saving, ReplacesAllFilesAndKeepsTheOldOnesElsewhere) {
    const fs::path backup = save_files(files, state);
    EXPECT_EQ(contents(game.path()), (Files{{"a/one", "new one"}, {"a/added", "added"}, {"b/two", large}}));
    EXPECT_EQ(contents(backup / fs::canonical(game.path()).relative_path()), old);
    EXPECT_THAT(undo_interrupted_saves(state), IsEmpty());
}

TEST_F(Saving, AJournalOfVersion1IsUndoneAndOneThatWasCommittedOnlyTidied) {
    const Bytes journal = replaced(read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.journal"), "/GAME",
                                   utf8_of(fs::canonical(game.path())));
    for (const auto& [name, kept] : {std::pair("killed", "old one"), std::pair("killed.done", "new one")}) {
        game.write({{"a/one", "new one"},
                    {"a/.md3lab-2026-01-02T030405.678Z-9abc-0.old", "old one"},
                    {std::string("../state/journals/") + name, journal}});
        undo_interrupted_saves(state);
        EXPECT_EQ(contents(game.path()), (Files{{"a/one", kept}, {"b/two", "old two"}}));
    }
}

TEST_F(Saving, AFileThatChangedAtTheLastMomentOrIsReadOnlyChangesNothing) {
    files[2].must_hold = "as it was read";
    EXPECT_THROW(save_files(files, state), ChangedOnDisk);
    files[2].must_hold = "old two";
    fs::permissions(game / "b/two", fs::perms::owner_read);
    EXPECT_THAT(error_of([&] { save_files(files, state); }), HasSubstr("two cannot be written: it is read-only"));
    EXPECT_EQ(contents(game.path()), old);
}

TEST_F(Saving, ManyBackupsOfOneKindPushOutNoneOfAnother) {
    const auto save = [&](int number, BackupKind kind) {
        return save_files(std::array{FileToSave{game / "a/one", std::to_string(number)}}, state, {.backup = kind});
    };
    const std::array others{save(-1, BackupKind::edit), save(-2, BackupKind::forced), save(-3, BackupKind::picture)};
    for (int i = 0; i < 103; ++i) save(i, BackupKind::own_output);
    EXPECT_EQ(sorted_entries(state / "backups").size(), 103);
    for (const fs::path& backup : others) EXPECT_TRUE(fs::exists(backup)) << backup;
}

TEST_F(Saving, ALedgerEntryOfVersion1IsRead) {
    const fs::path output = fs::canonical(game / "a/one");
    const std::string entry = fmt::format("../state/ledger/{:016x}", digest_of(utf8_of(output)));
    game.write({{entry, read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.ledger")}});
    const LedgerEntry found = find_in_ledger(state, game / "b/../a/one").value();
    EXPECT_EQ(found.digest, 0x0123456789ABCDEFU);
    EXPECT_EQ(utf8_of(found.source), "/art/my lamp.obj");
    EXPECT_FALSE(find_in_ledger(state, game / "b/two"));
}

TEST_F(Saving, AFoldersLockKeepsOthersOutUntilItEnds) {
    std::optional<FolderLock> first(std::in_place, game / "a", std::chrono::milliseconds(0));
    EXPECT_FALSE(first->is_taken());
    EXPECT_TRUE(FolderLock(game / "a", {}).is_taken());
    EXPECT_FALSE(FolderLock(game / "b", {}).is_taken());
    first.reset();
    EXPECT_FALSE(FolderLock(game / "a", {}).is_taken());
}

TEST(WindowsNames, DevicesAndItsOwnSignsAreRefused) {
    for (const char* name : {"con", "Con.tga", "NUL .a.b", "lpt1", "a:b", "what?", "a.", "a "})
        EXPECT_NE(windows_name_refusal(name), "") << name;
    for (const char* name : {"icon_default.tga", "console.cfg", "coma", "..", "é ü"})
        EXPECT_EQ(windows_name_refusal(name), "") << name;
}

}  // namespace
}  // namespace md3::test
