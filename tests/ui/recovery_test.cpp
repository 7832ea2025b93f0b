#include "tests/support/biped_maker.h"
#include "tests/support/test_shell.h"
#include "ui/modes/build/rig_files.h"
#include "ui/modes/drive/recording_files.h"

namespace md3::test {
namespace {

/// With a drive, on Windows.
fs::path whole(std::string_view path) {
    return fs::absolute(disk_path(path));
}

ui::UnsavedRig some_rig() {
    return {{.name = "crab", .pieces = {{.name = "claw", .block = utf8_of(whole("/blocks/claw.md3"))}}},
            "/rigs/crab.rig",
            "before"};
}

ui::UnsavedWork some_work() {
    const auto bytes = [](const char* text) { return std::make_shared<const Bytes>(text); };
    ui::UnsavedWork work{
        .request = {{whole("/games/caf\xE9 mod"), {whole("/games/base.pk3")}, disk_path("/home/saved"), true},
                    {.model = by_name("elf", "red")}},
        .edits = {{"models/a.skin",
                   {"models/A.skin", bytes("edited"), bytes(""), disk_path("/games/caf\xE9 mod/models/A.skin")}},
                  {"scripts/new.shader", {"scripts/new.shader", bytes("")}}}};
    ui::add_rig(work, some_rig());
    ui::add_drive(work, {"flat", "/my.mediator", {{.forward = 127}, {.order = "my_own"}}});
    return work;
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
    // The fixture was written on Linux, so its paths have no drive.
    Request request = read.request;
    request.roots.path = fs::absolute(request.roots.path);
    for (fs::path& base : request.roots.bases) base = fs::absolute(base);
    EXPECT_EQ(request, work.request);
    EXPECT_EQ(files_of(read.edits), files_of(work.edits));
    EXPECT_EQ(ui::rig_in(read), some_rig());
    const ui::UnsavedDrive drive = ui::drive_in(read).value();
    EXPECT_EQ(drive.course, "flat");
    EXPECT_EQ(drive.mediator, "/my.mediator");
    EXPECT_THAT(drive.ticks, ElementsAre(Controls{.forward = 127}, Controls{.order = "my_own"}));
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

std::vector<fs::path> copies(const TempFolder& home) {
    std::vector<fs::path> found;
    for (const fs::path& folder : sorted_entries(home / "recovery")) {
        if (fs::exists(folder / "unsaved.zip")) found.push_back(folder / "unsaved.zip");
    }
    return found;
}

TEST(Recovery, EditsARigAndARecordingOutliveTheirWindow) {
    const TempFolder home(moved_to("game", tiny_game()));
    Json rig;
    {
        TestShell user(home, home / "game");
        user.add_tag("tag_kept");
        user.run("mode.drive");
        user.shell.mode().take_event({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_A}}});
        user.shell.mode().advance(1600);
        user.run("mode.build");
        user.run("rig.new_creature");
        user.run("rig.add_point");
        rig = user.reported("rig");
        user.wait_until([&] { return !copies(home).empty() && ui::rig_in(ui::read_recovery_copy(copies(home)[0])); });
        TestShell second(home, {});
        second.run("file.recover");
        EXPECT_EQ(second.session.notice.text, "There is nothing to recover") << "the first is still open";
    }

    TestShell user(home, {});
    user.run("file.recover");
    user.click("Later");
    user.run("file.recover");
    user.click("Recover");
    EXPECT_EQ(user.reported("rig"), rig);
    EXPECT_THAT(user.unsaved(), ElementsAre("upper.md3"));
    user.run("mode.drive");
    EXPECT_EQ(user.reported("drive")["ticks"], 200);
    user.run("file.quit");
    for (const char* answer : {"Save", "Discard", "Save…"}) user.click(answer);
    EXPECT_FALSE(user.shell.quitting);
    user.enter_path(home / "kept.csv");
    EXPECT_TRUE(user.shell.quitting);
    EXPECT_THAT(read_file(home / "game" / tiny_folder / "upper.md3"), HasSubstr("tag_kept"));
    EXPECT_EQ(std::ranges::count(read_controls(read_file(home / "kept.csv"), nullptr), -full_push, &Controls::right),
              200);
}

TEST(Recovery, ACopyWaitsForAFolderThatIsAwayAndKnowsANewerExport) {
    const TempFolder home(Files{{"game/a.md3", write_model(triangle_model("a", 1))}});
    {
        TestShell user(home, home / "game/a.md3");
        user.add_tag("tag_kept");
        user.wait_until([&] { return !copies(home).empty(); });
    }
    fs::rename(home / "game", home / "away");
    TestShell user(home, {});
    user.run("file.recover");
    user.click("Recover");
    EXPECT_THAT(user.session.notice.text, HasSubstr("Your work is still in " + utf8_of(copies(home).at(0))));

    home.write({{"game/a.md3", write_model(triangle_model("a", 1, {"tag_newer"}))}});
    user.run("file.recover");
    user.click("Recover");
    user.run("file.save");
    EXPECT_EQ(user.question(), "Changed on disk");
    user.click("Cancel");
    user.run("file.quit");
    user.click("Discard");
    EXPECT_THAT(copies(home), IsEmpty());
}

TEST(Recovery, ARecipeComesBackAfterItsPlayerWasDrivenUnwritten) {
    const TempFolder home(Files{{"elf.glb", biped_gltf().glb()}});
    Json recipe;
    {
        TestShell user(home, home / "elf.glb");
        user.run("import.drive");
        user.run("mode.import");
        user.run("import.flag_tag");
        recipe = user.reported("recipe");
        user.wait_until([&] { return !copies(home).empty(); });
    }
    TestShell user(home, {});
    user.run("file.recover");
    user.click("Recover");
    EXPECT_FALSE(user.session.notice.is_error) << user.session.notice.text;
    EXPECT_EQ(user.reported("recipe"), recipe);
}

TEST(Recovery, ARigComesBackWithoutItsSceneAndBesideADamagedRecording) {
    const TempFolder home;
    ui::UnsavedWork work = some_work();
    work.documents["drive/unsaved.csv"] = "nonsense\n";
    home.write({{"recovery/old/unsaved.zip", ui::write_recovery_copy(work)}});
    TestShell user(home, {});
    user.run("file.recover");
    user.click("Recover");
    EXPECT_THAT(user.reported("rig").dump(), HasSubstr("claw"));
    EXPECT_TRUE(fs::exists(home / "recovery/old/unsaved.zip")) << "it still holds the edits";
}

}  // namespace
}  // namespace md3::test
