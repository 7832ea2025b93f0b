#include "md3/files/saving.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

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
            _exit(error_of([&] { save_files(files, state, replaced); }).find(message) != std::string::npos ? 1 : 0);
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
    fs::permissions(game / "a", fs::perms::all);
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

}  // namespace
}  // namespace md3::test
