#include "md3/files/archive.h"
#include "tests/support/biped_maker.h"
#include "tests/support/test_shell.h"
#include "ui/session/editing.h"

namespace md3::test {
namespace {

TEST(ImportMode, ABipedBecomesAPlayerThatCanBeDrivenBeforeItIsWritten) {
    const TempFolder home(Files{{"Tall Elf.glb", biped_gltf().glb()}});
    TestShell user(home, home / "Tall Elf.glb");
    EXPECT_THAT(user.reported("recipe").get<std::string>(), HasSubstr("makes player tall_elf"));
    user.run("import.drive");
    EXPECT_EQ(user.shell.current().info.name, "Drive");
    EXPECT_EQ(user.session.figure().outfit.model.name, "tall_elf");
    EXPECT_THAT(error_of([&] { ui::edit(user.session, "Edit", [](Editor&) {}); }), HasSubstr("not written yet"));

    user.run("mode.import");
    user.run("import.pack");
    user.enter_path(home / "elf.pk3");
    EXPECT_EQ(load(home / "elf.pk3")->main_figure.outfit.model.name, "tall_elf");
}

TEST(ImportMode, WhatIsNoBipedIsOfferedAsAModelOrAHead) {
    Gltf gltf;
    gltf.add_sheet("mask", 4);
    const TempFolder home(Files{{"mask.glb", gltf.glb()}});
    TestShell user(home, home / "mask.glb");
    user.run("import.as_player");
    const ui::Banner banner = user.shell.mode().banners().at(0);
    EXPECT_THAT(banner.words, HasSubstr("no skeleton"));
    user.run(banner.buttons.at(1).first);
    EXPECT_NEAR(user.reported("import")["size"][2].get<float>(), 13, 0.1);
    user.run("import.write");
    user.enter_path(home / "mod");
    EXPECT_TRUE(fs::exists(home / "mod/models/players/heads/mask/head_red.skin"));
}

TEST(ImportMode, AFileOfClipsIsDroppedOnACharacterAndFollowed) {
    Gltf clips = biped_gltf({.leg_length = 0.6F});
    add_stride(clips, "Walk");
    const TempFolder home(Files{{"elf.glb", biped_gltf().glb()}, {"moves.glb", clips.glb()}});
    TestShell user(home, home / "elf.glb");
    ui::take_drop(user.shell, home / "moves.glb", {});
    user.click("Take its clips");
    EXPECT_EQ(user.reported("import")["rows"]["LEGS_WALK"], "moves/Walk");
    add_stride(clips, "Jog");
    home.write({{"moves.glb", clips.glb()}});
    user.wait_until([&] { return user.reported("import")["rows"]["LEGS_RUN"] == "moves/Jog"; });
    user.run("import.undo");
    EXPECT_EQ(user.reported("import")["rows"]["LEGS_WALK"].get<std::string>(), "");
}

TEST(ImportMode, ASecondWriteRenewsTheIcons) {
    const TempFolder home(Files{{"elf.glb", biped_gltf().glb()}});
    TestShell user(home, home / "elf.glb");
    Pixel drawn{1, 2, 3, 255};
    user.session.hooks.render = [&](const Scene&, glm::ivec2 size, bool) { return blank_image(size.x, size.y, drawn); };
    user.run("import.write");
    user.enter_path(home / "mod");
    drawn = {200, 100, 50, 255};
    user.run("import.write");
    const Image icon = read_image(read_file(home / "mod/models/players/elf/icon_red.tga"), "tga").image;
    EXPECT_EQ(icon.at(32, 32), drawn);
    EXPECT_GT(icon.at(0, 0)[0], 4 * icon.at(0, 0)[1]) << "its border is the team's";
}

TEST(ImportMode, ALaterWindowKeepsNamesAndPacksWhatWasChangedInTheFolder) {
    const TempFolder home(
        Files{{"elf.glb", biped_gltf().glb()}, {"elf.recipe", "source elf.glb\nmakes player elf\nfolder mod\n"}});
    TestShell(home, home / "elf.recipe").run("import.write");
    const Files changed{{"models/players/elf/default_colours.tga", plain_image({1, 2, 3, 255})},
                        {"sound/player/elf/taunt.wav", "mine"}};
    home.write(moved_to("mod", changed));
    TestShell user(home, home / "elf.recipe");
    user.run("import.write");
    EXPECT_THAT(std::get<ui::Confirmation>(user.session.question.value()).words, HasSubstr("default_colours.tga"));
    user.click("Close");
    user.run("import.pack");
    user.enter_path(home / "elf.pk3");
    const Archive pack(home / "elf.pk3");
    for (const auto& [path, bytes] : changed) {
        EXPECT_EQ(read_file(home / "mod" / path), bytes);
        EXPECT_EQ(pack.read(pack.find(path).value()), bytes);
    }
}

}  // namespace
}  // namespace md3::test
