#include "md3/files/saving.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "tests/support/support.h"

namespace md3::test {
namespace {

struct Saving : testing::Test {
    const Files old{{"a/one", "old one"}, {"b/two", "old two"}};
    TempFolder game{old};
    fs::path state = game.path().parent_path() / "state";
    Bytes large = Bytes(100000, 'x');
    std::vector<FileToSave> files{{game / "a/one", "new one"}, {game / "a/added", "added"}, {game / "b/two", large}};

    /// Everything in the folder, litter included.
    [[nodiscard]] static Files contents(const fs::path& folder) {
        Files found;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file())
                found[utf8_of(entry.path().lexically_relative(folder))] = read_file(entry.path());
        }
        return found;
    }

    /// Saves in a process of its own, after `prepare`. Returns whether that failed with the message, or was killed.
    [[nodiscard]] bool fails_in_child(const std::function<void()>& prepare, std::string_view message,
                                      const std::function<void()>& replaced = {}) const {
        const pid_t child = fork();
        if (child == 0) {
            prepare();
            _exit(error_of([&] { save_files(files, state, {.replaced = replaced}); }).find(message) != std::string::npos
                      ? 1
                      : 0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return status != 0;
    }
};

TEST_F(Saving, ReplacesAllFilesAndKeepsTheOldOnesElsewhere) {
    const fs::path backup = save_files(files, state);
    EXPECT_EQ(contents(game.path()), (Files{{"a/one", "new one"}, {"a/added", "added"}, {"b/two", large}}));
    EXPECT_EQ(contents(backup / fs::canonical(game.path()).relative_path()), old);
    EXPECT_THAT(undo_interrupted_saves(state), IsEmpty());
}

TEST_F(Saving, AFullDiskChangesNothing) {
    const auto fill_disk = [] {
        const rlimit room{5000, 5000};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &room);
    };
    EXPECT_TRUE(fails_in_child(fill_disk, "two cannot be written: File too large"));
    EXPECT_EQ(contents(game.path()), old);
}

TEST_F(Saving, AReadOnlyFolderChangesNothing) {
    fs::permissions(game.path().parent_path(), fs::perms::all);
    for (const char* name : {"a", "a/one", "b/two"}) fs::permissions(game / name, fs::perms::all);
    fs::permissions(game / "b", fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write,
                    fs::perm_options::remove);
    // Root may write anywhere, so the child becomes nobody.
    EXPECT_TRUE(fails_in_child([] { ASSERT_TRUE(getuid() != 0 || setuid(65534) == 0); },
                               "two cannot be written: Permission denied"));
    EXPECT_EQ(contents(game.path()), old);
    fs::permissions(game / "b", fs::perms::owner_all);
}

TEST_F(Saving, AKillBetweenAnyTwoFilesIsUndone) {
    for (int survived = 0; survived < 3; ++survived) {
        EXPECT_TRUE(fails_in_child([] {}, "never",
                                   [left = survived]() mutable {
                                       if (left-- == 0) std::raise(SIGKILL);
                                   }));
        EXPECT_EQ(undo_interrupted_saves(state).size(), survived + 1);
        EXPECT_EQ(contents(game.path()), old);
    }
}

TEST_F(Saving, UndoingAKilledSaveSparesWhatWasWrittenSince) {
    EXPECT_TRUE(fails_in_child([] {}, "never", [] { std::raise(SIGKILL); }));
    game.write({{"a/one", "painted since"}});
    undo_interrupted_saves(state);
    EXPECT_EQ(contents(game.path()), (Files{{"a/one", "painted since"}, {"b/two", "old two"}}));
}

TEST_F(Saving, AKilledSaveWaitsForAFolderThatIsAway) {
    EXPECT_TRUE(fails_in_child([] {}, "never", [] { std::raise(SIGKILL); }));
    const fs::path unplugged = state.parent_path() / "unplugged";
    fs::rename(game.path(), unplugged);
    EXPECT_THAT(undo_interrupted_saves(state), IsEmpty());
    fs::rename(unplugged, game.path());
    EXPECT_EQ(undo_interrupted_saves(state).size(), 1);
    EXPECT_EQ(contents(game.path()), old);
    EXPECT_THAT(sorted_entries(state / "journals"), IsEmpty());
}

TEST_F(Saving, AKillAtAnyMomentLeavesOneWholeVersionAndNoLitter) {
    const Files saved{{"a/one", "new one"}, {"a/added", "added"}, {"b/two", large}};
    const auto start = std::chrono::steady_clock::now();
    save_files(files, state);
    const auto one_save = std::chrono::steady_clock::now() - start;
    for (int step = 0; step < 60; ++step) {
        game.write(old);
        fs::remove(game / "a/added");
        const pid_t child = fork();
        if (child == 0) _exit(static_cast<int>(save_files(files, state).empty()));
        std::this_thread::sleep_for(one_save * step / 40);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        undo_interrupted_saves(state);
        ASSERT_THAT(contents(game.path()), testing::AnyOf(old, saved)) << step;
    }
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

TEST_F(Saving, ManyOutputsPushOutNoBackupOfAnEdit) {
    const fs::path backup = save_files(files, state);
    for (int i = 0; i < 103; ++i)
        save_files(std::array{FileToSave{game / "a/one", std::to_string(i)}}, state, {.backup = output_backup_name()});
    EXPECT_EQ(sorted_entries(state / "backups").size(), 101);
    EXPECT_TRUE(fs::exists(backup));
}

}  // namespace
}  // namespace md3::test
