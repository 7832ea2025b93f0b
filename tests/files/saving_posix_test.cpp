#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "md3/files/consent.h"
#include "tests/files/saving_fixture.h"

namespace md3::test {
namespace {

struct SavingInChild : Saving {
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

TEST_F(SavingInChild, AFullDiskChangesNothing) {
    const auto fill_disk = [] {
        const rlimit room{5000, 5000};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &room);
    };
    EXPECT_TRUE(fails_in_child(fill_disk, "two cannot be written: File too large"));
    EXPECT_EQ(contents(game.path()), old);
}

TEST_F(SavingInChild, AReadOnlyFolderChangesNothing) {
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

TEST_F(SavingInChild, AKillBetweenAnyTwoFilesIsUndone) {
    for (int survived = 0; survived < 3; ++survived) {
        EXPECT_TRUE(fails_in_child([] {}, "never",
                                   [left = survived]() mutable {
                                       if (left-- == 0) std::raise(SIGKILL);
                                   }));
        EXPECT_EQ(undo_interrupted_saves(state).size(), survived + 1);
        EXPECT_EQ(contents(game.path()), old);
    }
}

TEST_F(SavingInChild, UndoingAKilledSaveSparesWhatWasWrittenSince) {
    EXPECT_TRUE(fails_in_child([] {}, "never", [] { std::raise(SIGKILL); }));
    game.write({{"a/one", "painted since"}});
    undo_interrupted_saves(state);
    EXPECT_EQ(contents(game.path()), (Files{{"a/one", "painted since"}, {"b/two", "old two"}}));
}

TEST_F(SavingInChild, AKilledSaveWaitsForAFolderThatIsAway) {
    EXPECT_TRUE(fails_in_child([] {}, "never", [] { std::raise(SIGKILL); }));
    const fs::path unplugged = state.parent_path() / "unplugged";
    fs::rename(game.path(), unplugged);
    EXPECT_THAT(undo_interrupted_saves(state), IsEmpty());
    fs::rename(unplugged, game.path());
    EXPECT_EQ(undo_interrupted_saves(state).size(), 1);
    EXPECT_EQ(contents(game.path()), old);
    EXPECT_THAT(sorted_entries(state / "journals"), IsEmpty());
}

TEST_F(SavingInChild, AKillAtAnyMomentLeavesOneWholeVersionAndNoLitter) {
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

TEST_F(Saving, AConsentOfVersion1HoldsForItsSourceAlone) {
    setenv("XDG_STATE_HOME", state.c_str(), 1);
    const Bytes consent = read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.consent");
    game.write({{fmt::format("../state/md3lab/consents/{:016x}", digest_of(consent)), consent}});
    EXPECT_TRUE(has_consent("/art/my lamp.obj", "/pictures/wood.png"));
    EXPECT_FALSE(has_consent("/art/other.obj", "/pictures/wood.png"));
}

}  // namespace
}  // namespace md3::test
