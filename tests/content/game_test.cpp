#include "md3/check/check.h"
#include "md3/content/game_file.h"
#include "md3/drive/built_in.h"
#include "md3/view/arguments.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

fs::path racers() {
    return tidy_path(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.game");
}

std::string error_in(const std::string& lines) {
    return error_of([&] { read_game("like quake3\nid x\n" + lines, built_in_games()); });
}

Files racers_game() {
    Files player = tiny_player("models/drivers/ace");
    player["animation.cfg"] = "seat 7 8\n" + plain_config() + "30 2 0 10\n";
    player["lower_default.skin"] = "l_legs,models/drivers/ace/body\n";
    player["body.png"] = plain_image({1, 2, 3, 255}, "png");
    for (const std::string part : {"lower", "upper", "head"})
        player[part + "_gold.skin"] = player[part + "_default.skin"];
    player["helmet_gold.md3"] = player["head.md3"];
    return player;
}

TEST(Games, AUsersOwnOfVersion1DecidesFoldersPatternsRowsKeywordsAndImages) {
    Files files = moved_to("models/drivers/ace", racers_game());
    files["models/guns/dart/dart.md3"] = write_model(triangle_model("w", 1));
    const auto loaded = load(files, {.model = by_name("ace", "gold"), .game = utf8_of(racers())});
    const Figure& figure = loaded->main_figure;
    EXPECT_EQ(figure.game->title, "Racers");
    EXPECT_EQ(figure.part("head")->model().lookup.path(), "models/drivers/ace/helmet_gold.md3");
    EXPECT_EQ(figure.parts[0].levels[0].surfaces[0].record->images[0].texture.lookup.path(),
              "models/drivers/ace/body.png");
    EXPECT_EQ(figure.config->rows[0].first, 0);
    EXPECT_FALSE(find_animation(figure.animations, "LEGS_DRIVE", Channel::legs)->stand_in);
    EXPECT_TRUE(find_animation(figure.animations, "TORSO_STEER", Channel::torso)->stand_in);
    EXPECT_THAT(loaded->catalogue.weapons, ElementsAre("dart"));
}

TEST(Games, AUsersOwnNamesItsWeapons) {
    const Game game = read_game(read_file(racers().parent_path() / "version-1-titles.game"), built_in_games());
    EXPECT_THAT(game.weapon_titles, ElementsAre(std::pair("dart", "Dart gun")));
}

TEST(Games, AUsersOwnDecidesSpeedSoundsLimitsAndWhereALoneFolderBelongs) {
    const auto loaded = load(racers_game(), {.game = utf8_of(racers())});
    const Figure& figure = loaded->main_figure;
    EXPECT_EQ(figure.player->folder, "models/drivers/game");

    const World world{load_course("flat"), load_mediator({}, figure)};
    DrivenPlayer character = spawn(world, figure, world.course->start, 0);
    for (int i = 0; i < 200; ++i) tick(character, world, figure, {.forward = full_push});
    EXPECT_EQ(character.mover.travel.velocity.x, 400);

    Cache cache;
    Loader loader(loaded->content, cache, {});
    EXPECT_THAT(check(loader, loaded->catalogue, figure.outfit),
                testing::Contains(testing::Field(&Finding::file, "sound/drivers/game")));

    Model dense = triangle_model("dense", 1);
    dense.surfaces[0].triangles.resize(3000, {0, 1, 2});
    EXPECT_EQ(model_refusal(dense, *figure.game), "");
    EXPECT_THAT(model_refusal(dense, game_of("quake3")), HasSubstr("at most 999 and 1999"));
}

TEST(Games, AUsersOwnIsWatchedAndWrittenBackAsAnArgument) {
    const TempFolder folder(tiny_game({{"/my.game", "like quake3\nid mine\n"}}));
    const std::string option = "--game=" + utf8_of(folder / "my.game");
    const View view = read_scene_arguments(std::vector{utf8_of(folder.path()), option});
    EXPECT_THAT(scene_arguments(view), testing::Contains(option));
    Cache cache;
    const auto loaded = load_scene(view.request, cache);
    EXPECT_THAT(names_of(loaded->catalogue.players), ElementsAre("tiny"));
    EXPECT_THAT(loaded->content.watch->changes(), IsEmpty());
    folder.write({{"my.game", "like quake3\nid mine\ntitle Other\n"}});
    EXPECT_TRUE(loaded->content.watch->changes().contains(folder / "my.game"));
}

TEST(Games, LetterCaseBackslashesAndLineEndsDoNotMatter) {
    const Game game = read_game(
        "\xEF\xBB\xBFLIKE Quake3\r\n\r\nID Mod\r\nPlayer-Folders models\\mod\\\r\nImages PNG\r\n", built_in_games());
    EXPECT_EQ(game.id, "mod");
    EXPECT_THAT(game.player_folders, ElementsAre("models/mod"));
    EXPECT_THAT(game.image_order, ElementsAre("png"));
}

TEST(Games, AMistakeIsNamedWithItsLine) {
    EXPECT_THAT(error_in("icons {folder}/{skim}.tga"), HasSubstr("line 3: there is no field {skim}"));
    EXPECT_THAT(error_in("icons {folder"), HasSubstr("not closed"));
    EXPECT_THAT(error_in("player-folders ../up"), HasSubstr("no path inside a game folder"));
    EXPECT_THAT(error_in("player-folder a"), HasSubstr("the closest are: player-folders"));
    EXPECT_THAT(error_in("player-folders"), HasSubstr("it gives no 'player-folders'"));
    EXPECT_THAT(error_in("row CLIMB else LEGS_RUN"), HasSubstr("starts with LEGS_"));
    EXPECT_THAT(error_in("keyword headscale 0"), HasSubstr("takes 1 value"));
    EXPECT_THAT(error_in("has skin-heads"), HasSubstr("give both or neither"));
    EXPECT_THAT(error_in("like wop"), HasSubstr("must come before"));
    EXPECT_THAT(error_of([] { read_game("md3lab game 2\n", {}); }), HasSubstr("version 2"));
}

}  // namespace
}  // namespace md3::test
