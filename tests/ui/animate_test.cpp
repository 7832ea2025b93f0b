#include "tests/support/biped_maker.h"
#include "tests/support/test_shell.h"
#include "ui/session/importing.h"
#include "ui/session/outfit.h"
#include "ui/session/player_animating.h"

namespace md3::test {
namespace {

std::string recipe_of(const TestShell& user) {
    return user.reported("recipe").get<std::string>();
}

TEST(Animate, APoseIsKeyedMirroredPastedAndUndone) {
    const TempFolder home(Files{{"elf.glb", biped_gltf().glb()}});
    TestShell user(home, home / "elf.glb");
    user.run("animate.on");
    user.run("row.still");
    EXPECT_EQ(user.reported("animate"), Json({{"row", "TORSO_GESTURE"}, {"frame", 8}}));
    const std::string still = recipe_of(user);
    EXPECT_THAT(still,
                testing::EndsWith(
                    "row TORSO_GESTURE still 33\narcs TORSO_GESTURE\nkey TORSO_GESTURE 0\nkey TORSO_GESTURE 1\n"));
    user.run("pose.mirror");
    EXPECT_THAT(recipe_of(user), HasSubstr("key TORSO_GESTURE 0.25 left-hand move"));
    user.run("pose.copy");
    user.run("key.next");
    user.run("import.previous");
    user.run("pose.paste");
    EXPECT_THAT(recipe_of(user), HasSubstr("key TORSO_GESTURE 0.9688 right-hand move"));
    user.run("pose.reset");
    EXPECT_THAT(recipe_of(user), HasSubstr("key TORSO_GESTURE 0.9688\n"));
    user.run("key.delete");
    EXPECT_THAT(recipe_of(user), Not(HasSubstr("0.9688")));
    user.run("pin.hand");
    EXPECT_THAT(recipe_of(user), HasSubstr("pin TORSO_GESTURE hand"));
    for (int i = 0; i < 5; ++i) user.run("import.undo");
    EXPECT_EQ(recipe_of(user), still);
    user.run("pose.mirror");
    user.run("row.still");
    EXPECT_EQ(recipe_of(user), still);
    EXPECT_THAT(user.session.notice.text, HasSubstr("starts over"));
}

TEST(Animate, ARowIsAddedSavedAsAClipAndTakenBack) {
    const TempFolder home(Files{{"elf.glb", biped_gltf({.has_chains = true}).glb()}});
    TestShell user(home, home / "elf.glb");
    user.run("animate.on");
    user.run("row.add");
    EXPECT_THAT(error_of([&] { user.enter_name("stand"); }), HasSubstr("there is a row TORSO_STAND already"));
    user.run("row.add");
    user.enter_name("deep bow");
    EXPECT_EQ(user.reported("animate")["row"], "TORSO_DEEP_BOW");
    user.run("row.export");
    user.enter_path(home / "bow.glb");
    EXPECT_EQ(source_of_glb(read_file(home / "bow.glb")).clips.at(0).name, "TORSO_DEEP_BOW");
    user.run("import.undo");
    user.shell.mode().advance(0);
    EXPECT_EQ(user.reported("animate")["row"], "TORSO_STAND");
}

TEST(Animate, AnAddedClipSaysWhichRowItFillsOrWhyNot) {
    const TempFolder home(Files{{"elf.glb", biped_gltf().glb()}});
    TestShell user(home, home / "elf.glb");
    user.run("animate.on");
    user.run("row.export");
    user.enter_path(home / "wave.glb");
    const auto add_clips = [&] {
        user.run("import.clips");
        user.enter_path(home / "wave.glb");
        return user.session.notice.text;
    };
    EXPECT_EQ(add_clips(), "wave.glb fills TORSO_GESTURE");
    user.run("import.undo");
    user.run("row.still");
    EXPECT_THAT(add_clips(), HasSubstr("Your own choice stays in TORSO_GESTURE"));
}

TEST(Animate, DriveGetsAChangeThatWasStillBeingMadeWhenItStarted) {
    const TempFolder home(Files{{"elf.glb", biped_gltf().glb()}});
    TestShell user(home, home / "elf.glb");
    user.run("animate.on");
    user.run("row.add");
    user.enter_name("bow");
    ui::run(user.shell.commands(), "row.remove");
    user.run("mode.drive");
    EXPECT_EQ(user.session.figure().outfit.model.name, "elf");
    EXPECT_EQ(find_animation(user.session.figure().animations, "TORSO_BOW", Channel::torso), nullptr);
}

TEST(Animate, OffersThePlayerThatWasPickedWhileAnImportWasOnShow) {
    const TempFolder home;
    TestShell user(home, samples());
    user.run("mode.import");
    user.run("import.sample");
    user.run("mode.view");
    user.run("mode.animate");
    EXPECT_EQ(user.question(), "");
    user.run("mode.view");
    ui::wear_model(user.session, by_name("wren"));
    user.settle();
    user.run("mode.animate");
    user.click("Animate the new one");
    EXPECT_EQ(user.session.importing->recipe.source.filename(), "wren");
    user.run("mode.view");
    EXPECT_EQ(user.session.figure().outfit.model.name, "wren");
    EXPECT_TRUE(ui::is_animating_open_player(user.session));
}

TEST(Animate, WhatWasSaidOfOneCharacterGoesWithIt) {
    const TempFolder home;
    TestShell user(home, samples());
    user.run("mode.animate");
    user.run("row.still");
    user.run("import.sample");
    user.click("Save");
    user.enter_path(home / "first.recipe");
    EXPECT_THAT(user.session.notice.text, Not(HasSubstr("first.recipe")));

    user.run("row.still");
    user.run("mode.view");
    ui::wear_model(user.session, by_name("wren"));
    user.settle();
    user.run("mode.animate");
    user.click("Animate the new one");
    user.click("Save");
    user.enter_path(home / "second.recipe");
    EXPECT_TRUE(ui::is_animating_open_player(user.session));
    EXPECT_THAT(user.session.notice.text, Not(HasSubstr("second.recipe")));
}

TEST(Animate, IsAModeOfItsOwnOnTheCharacterThatImportHas) {
    const TempFolder home;
    TestShell user(home, samples());
    user.run("mode.animate");
    EXPECT_TRUE(user.session.importing->is_recovered()) << "it takes the player that is open";
    user.run("import.sample");
    user.shell.mode().advance(0);
    EXPECT_EQ(user.shell.current().info.name, "Animate");
    user.run("row.still");
    const std::string keyed = recipe_of(user);

    user.run("mode.import");
    EXPECT_EQ(recipe_of(user), keyed);
    user.run("import.undo");
    user.run("animate.on");
    EXPECT_THAT(recipe_of(user), Not(HasSubstr("still")));
    user.run("import.redo");
    EXPECT_EQ(recipe_of(user), keyed);
    EXPECT_FALSE(user.session.request.roots.made) << "the other modes get the player only when it is no longer on show";
}

}  // namespace
}  // namespace md3::test
