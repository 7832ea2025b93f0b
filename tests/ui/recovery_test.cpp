#include "app/settings_file.h"
#include "tests/support/support.h"
#include "ui/recovery_file.h"

namespace md3::test {
namespace {

ui::UnsavedWork some_work() {
    const auto bytes = [](const char* text) { return std::make_shared<const Bytes>(text); };
    return {
        .request = {{"/games/caf\xE9 mod", {"/games/base.pk3"}, "/home/saved", true}, {.model = by_name("elf", "red")}},
        .edits = {{"models/a.skin", {"models/A.skin", bytes("edited"), bytes(""), "/games/caf\xE9 mod/models/A.skin"}},
                  {"scripts/new.shader", {"scripts/new.shader", bytes("")}}},
        .rig = ui::UnsavedRig{{.name = "crab", .pieces = {{.name = "claw", .block = "/blocks/claw.md3"}}},
                              "/rigs/crab.rig",
                              "before"},
        .drive = ui::UnsavedDrive{"flat", "/my.mediator", {{.forward = 127}, {.order = "my_own"}}}};
}

void expect_some_work(const ui::UnsavedWork& read) {
    const ui::UnsavedWork work = some_work();
    const auto files_of = [](const UnsavedFiles& edits) {
        std::vector<std::string> lines;
        for (const auto& [key, file] : edits)
            lines.push_back(fmt::format("{}|{}|{}|{}|{}", key, file.path, *file.bytes,
                                        file.original ? *file.original : "none", utf8_of(file.place)));
        return lines;
    };
    EXPECT_EQ(read.request, work.request);
    EXPECT_EQ(files_of(read.edits), files_of(work.edits));
    EXPECT_EQ(read.rig, work.rig);
    const ui::UnsavedDrive drive = read.drive.value();
    EXPECT_EQ(std::tie(drive.course, drive.mediator, drive.ticks),
              std::tie(work.drive->course, work.drive->mediator, work.drive->ticks));
}

TEST(Recovery, ACopyIsReadAsItWasWrittenAndSoIsOneOfVersion1) {
    const TempFolder folder({{"a.zip", ui::write_recovery_copy(some_work())}});
    expect_some_work(ui::read_recovery_copy(folder / "a.zip"));
    expect_some_work(ui::read_recovery_copy(fs::path(MD3LAB_SOURCE) / "tests/fixtures/recovery-1.zip"));
}

TEST(Recovery, ALaterVersionAndAPathThatLeavesTheGameAreRefused) {
    const TempFolder folder({{"a.zip", zipped(Files{{"version", "md3lab recovery 2\n"}})},
                             {"b.zip", zipped(Files{{"version", "md3lab recovery 1\n"}, {"files/../x", "x"}})}});
    EXPECT_THAT(error_of([&] { ui::read_recovery_copy(folder / "a.zip"); }), HasSubstr("a newer md3lab"));
    EXPECT_THAT(error_of([&] { ui::read_recovery_copy(folder / "b.zip"); }), HasSubstr("no path inside"));
}

TEST(Settings, EachWindowWritesOnlyItsOwnChanges) {
    const ui::Settings before{.recent = {"old", "older"}, .game_folders = {"a", "b", "c"}};
    const ui::Settings theirs{.recent = {"theirs", "old", "older"}, .game_folders = {"b", "c", "t"}, .scale = 2};
    const ui::Settings ours{.recent = {"older", "old"}, .game_folders = {"a", "b", "o"}, .smooth_edges = false};
    EXPECT_EQ(
        app::merged(theirs, before, ours),
        (ui::Settings{
            .recent = {"older", "theirs", "old"}, .game_folders = {"t", "b", "o"}, .scale = 2, .smooth_edges = false}));
    EXPECT_EQ(app::merged(theirs, before, before), theirs);
}

}  // namespace
}  // namespace md3::test
