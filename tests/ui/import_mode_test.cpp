#include "md3/files/archive.h"
#include "tests/support/gltf_maker.h"
#include "tests/support/test_shell.h"

namespace md3::test {
namespace {

Bytes lamp(float height) {
    Gltf gltf;
    gltf.add_triangle("shade");
    gltf.json["nodes"][0]["scale"] = {1, height, 1};
    return gltf.glb();
}

float height_shown(const TestShell& user) {
    return user.reported("import").value("size", Json{0, 0, 0})[2];
}

float height_written(const TempFolder& home) {
    return read_model(read_file(home / "mod/models/lamp/lamp.md3")).frames[0].bounds.size().z;
}

TEST(ImportMode, ANewExportKeepsTheChoicesAndABrokenOneKeepsTheLastResult) {
    const TempFolder home(Files{{"lamp.glb", lamp(1)}});
    TestShell user(home, home / "lamp.glb");
    EXPECT_EQ(user.shell.current().info.name, "Import");
    EXPECT_EQ(height_shown(user), 32);
    user.run("import.floor");
    const Json chosen = user.reported("recipe");
    EXPECT_THAT(chosen.get<std::string>(), HasSubstr("move 0 -16 -24"));

    home.write({{"lamp.glb", lamp(2).substr(0, 200)}});
    user.wait_until([&] { return !user.reported("import")["failure"].get<std::string>().empty(); });
    EXPECT_EQ(height_shown(user), 32);
    home.write({{"lamp.glb", lamp(2)}});
    user.wait_until([&] { return height_shown(user) == 64; });
    EXPECT_EQ(user.reported("recipe"), chosen);
    user.run("import.undo");
    EXPECT_NE(user.reported("recipe"), chosen);
    user.run("import.redo");
    EXPECT_EQ(user.reported("recipe"), chosen);
}

TEST(ImportMode, TheGameFolderFollowsOnceWrittenAndARepaintedPageStays) {
    const TempFolder home(Files{{"lamp.glb", lamp(1)}, {"a.recipe", "source lamp.glb\nfolder mod\nwrite-on-change\n"}});
    TestShell user(home, home / "a.recipe");
    EXPECT_FALSE(fs::exists(home / "mod")) << "opening a stranger's recipe writes nothing";
    user.run("import.write");
    EXPECT_EQ(height_written(home), 32);
    const Bytes repainted = plain_image({1, 2, 3, 255});
    home.write({{"mod/models/lamp/lamp_colours.tga", repainted}, {"lamp.glb", lamp(1.5F)}});
    user.wait_until([&] { return height_written(home) == 48; });
    EXPECT_EQ(read_file(home / "mod/models/lamp/lamp_colours.tga"), repainted);
}

TEST(ImportMode, WritingAsksBeforeItReplacesAndOffersAnotherFolderIfItFails) {
    const TempFolder home(Files{{"lamp.glb", lamp(1)},
                                {"blocked/models", "a file"},
                                {"mod/models/lamp/lamp.md3", write_model(triangle_model("old", 1))}});
    TestShell user(home, home / "lamp.glb");
    user.run("import.write");
    user.enter_path(home / "blocked");
    EXPECT_EQ(user.question(), "Not written");
    user.click("Write into another folder…");
    user.enter_path(home / "mod");
    EXPECT_EQ(user.question(), "Replace your files?");
    EXPECT_NE(height_written(home), 32);
    user.click("Replace all");
    EXPECT_EQ(height_written(home), 32);
}

TEST(ImportMode, ARecipesFolderElsewhereIsUsedOnlyOnceTheUserHasAgreed) {
    const TempFolder home(
        Files{{"download/lamp.glb", lamp(1)}, {"download/a.recipe", "source lamp.glb\nfolder ../mod\n"}});
    for (const char* answer : {"Cancel", "Write there"}) {
        TestShell user(home, home / "download/a.recipe");
        user.run("import.write");
        EXPECT_THAT(std::get<ui::Confirmation>(user.session.question.value()).words, HasSubstr(utf8_of(home / "mod")));
        EXPECT_FALSE(fs::exists(home / "mod"));
        user.click(answer);
    }
    fs::remove(home / "mod/models/lamp/lamp.md3");
    TestShell user(home, home / "download/a.recipe");
    user.run("import.write");
    EXPECT_EQ(height_written(home), 32);
}

TEST(ImportMode, AnImageFromElsewhereIsNamedAndTakenOnlyWhenAllowed) {
    const TempFolder home(
        Files{{"download/a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n"},
              {"download/a.mtl", "newmtl m\nmap_Kd ../Pictures/private.png\n"},
              {"Pictures/private.png", plain_image({1, 2, 3, 255}, "png")}});
    TestShell user(home, home / "download/a.obj");
    user.run(user.shell.mode().banners().at(0).buttons.at(0).first);
    EXPECT_THAT(std::get<ui::Confirmation>(user.session.question.value()).words, HasSubstr("Pictures/private.png"));
    user.click("Use them");
    EXPECT_THAT(user.shell.mode().banners(), IsEmpty());
}

TEST(ImportMode, TwoSourcesOfOneNameCanBothBeKept) {
    const TempFolder home(Files{{"a/lamp.glb", lamp(1)}, {"b/lamp.glb", lamp(2)}});
    for (const char* source : {"a/lamp.glb", "b/lamp.glb"}) {
        TestShell user(home, home / source);
        user.run("import.write");
        user.enter_path(home / "mod");
        if (!user.question().empty()) user.click("Keep both");
    }
    EXPECT_EQ(height_written(home), 32);
    EXPECT_EQ(read_model(read_file(home / "mod/models/lamp2/lamp2.md3")).frames[0].bounds.size().z, 64);
}

TEST(ImportMode, ARecipeIsSavedFollowedAndNeverReplacedUnasked) {
    const TempFolder home(Files{{"art/lamp.glb", lamp(1)}});
    TestShell user(home, home / "art/lamp.glb");
    user.run("import.levels");
    user.run("import.save");
    user.enter_path(home / "a.recipe");
    EXPECT_EQ(read_file(home / "a.recipe"),
              "md3lab recipe 1\nsource art/lamp.glb\nmakes model models/lamp/lamp.md3\ndetail-levels\n");
    home.write({{"a.recipe", "source art/lamp.glb\nscale 10\n"}});
    user.wait_until([&] { return height_shown(user) == 10; });
    user.run("import.floor");
    home.write({{"a.recipe", "source art/lamp.glb\nscale 200\n"}});
    user.run("import.save");
    EXPECT_EQ(user.question(), "Changed on disk");
}

TEST(ImportMode, APlainModelIsPackedToo) {
    const TempFolder home(Files{{"lamp.glb", lamp(1)}});
    TestShell user(home, home / "lamp.glb");
    user.run("import.pack");
    user.enter_path(home / "lamp.pk3");
    const Archive pack(home / "lamp.pk3");
    EXPECT_EQ(read_model(pack.read(pack.find("models/lamp/lamp.md3").value())).frames[0].bounds.size().z, 32);
}

TEST(ImportMode, UnsavedChoicesOutliveTheirWindow) {
    const TempFolder home(Files{{"lamp.glb", lamp(1)}});
    Json chosen;
    {
        TestShell user(home, home / "lamp.glb");
        user.run("import.floor");
        chosen = user.reported("recipe");
        user.wait_until([&] {
            return std::ranges::any_of(sorted_entries(home / "recovery"),
                                       [](const fs::path& folder) { return fs::exists(folder / "unsaved.zip"); });
        });
    }
    TestShell user(home, {});
    user.run("file.recover");
    user.click("Recover");
    EXPECT_EQ(user.reported("recipe"), chosen);
    EXPECT_EQ(height_shown(user), 32) << user.reported("import");
    user.run("file.quit");
    EXPECT_EQ(user.question(), "Unsaved recipe");
}

TEST(ImportMode, AFileInCentimetresIsShownAtAScaleThatFits) {
    const TempFolder home(Files{{"lamp.glb", lamp(180)}, {"lamp.blend", "BLENDER-v304"}});
    TestShell user(home, home / "lamp.glb");
    EXPECT_NEAR(height_shown(user), 56, 1);
    EXPECT_THAT(user.session.notice.text, HasSubstr("too large for an MD3"));
    user.open(home / "lamp.blend");
    EXPECT_THAT(user.session.notice.text, HasSubstr("glTF"));
}

}  // namespace
}  // namespace md3::test
