#include "md3/core/game_path.h"
#include "md3/scene/posing.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

std::string file_of(const Lookup& lookup) {
    return std::string(file_name_of(lookup.path()));
}

std::vector<Animation> table_of(const std::string& config, std::string_view game = "quake3") {
    return player_animations(read_animation_config(config, game_of(game).keywords), game_of(game));
}

int first_of(const std::vector<Animation>& table, std::string_view name, Channel part) {
    const Animation* animation = find_animation(table, name, part);
    return animation != nullptr && !animation->stand_in ? animation->first : -1;
}

TEST(Animations, LegsRowsAreReducedByTheTorsosFrames) {
    const auto table = table_of(plain_config());
    EXPECT_EQ(first_of(table, "walkcr", Channel::legs), 12);
    EXPECT_EQ(first_of(table, "Gesture", Channel::torso), 12);
    EXPECT_EQ(first_of(table, "death2", Channel::torso), 4);
    EXPECT_TRUE(find_animation(table, "LEGS_BACKWALK", Channel::legs)->backward);
}

TEST(Animations, RowsAfterThe25thGoByTheGameOrElseByTheirComments) {
    EXPECT_EQ(first_of(table_of(plain_config() + "20 2 0 10\n"), "getflag", Channel::torso), 20);
    EXPECT_EQ(first_of(table_of(plain_config() + "20 2 0 10\n", "wop"), "sprayattack", Channel::torso), 6);
    EXPECT_EQ(first_of(table_of(plain_config() + "50 2 0 10 // LEGS_LADDER\n"), "ladder", Channel::legs), 36);
    EXPECT_EQ(first_of(table_of(plain_config() + "50 2 0 10 // climb up\n"), "climb", Channel::legs), 36);
}

TEST(Animations, SpearmintNamesItsRowsInAnyOrder) {
    const auto table =
        table_of("walkspeed 1.5\nLEGS_WALKCR 40 2 2 10\nBOTH_LADDER_UP 65 16 16 30\nTORSO_GESTURE 30 2 0 10\n");
    EXPECT_EQ(first_of(table, "ladder_up", Channel::torso), 65);
    EXPECT_EQ(first_of(table, "walkcr", Channel::legs), 30);
}

TEST(Animations, FrameNamesGroupASingleModel) {
    std::vector<std::string> groups;
    const auto loaded = load(samples(), {.model = read_model_ref("models/props/pennant.md3")});
    for (const Animation& group : loaded->main_figure.animations) {
        groups.push_back(fmt::format("{} {}+{}", group.name, group.first, group.count));
    }
    EXPECT_THAT(groups, ElementsAre("all_frames 0+24", "wave 0+12", "furl 12+12"));
}

TEST(Figure, ATremulousPlayerIsOnePiece) {
    const auto loaded = load(moved_to(
        "models/players/bug",
        {{"nonseg.md3", write_model(triangle_model("bug", 9))},
         {"nonseg_default.skin", "bug,x"},
         {"animation.cfg", "nonsegmented\n0 2 2 10 //NSPA_STAND\n0 0 0 0 //NSPA_GESTURE\n5 4 4 10 //NSPA_WALK\n"}}));
    EXPECT_THAT(load_failures(loaded->main_figure), IsEmpty());
    EXPECT_EQ(loaded->main_figure.animations.size(), 2);
    EXPECT_EQ(pose_at(loaded->main_figure, {.legs = "walk", .time = 150}).legs, (FrameBlend{6, 7, 0.5F}));
}

TEST(Figure, APlayerWithoutConfigSkinsOrHeadStillPlays) {
    Files files = tiny_player();
    std::erase_if(files, [](const auto& file) { return file.first != "lower.md3" && file.first != "upper.md3"; });
    const auto loaded = load(files);
    EXPECT_EQ(pose_at(loaded->main_figure, {.legs = "LEGS_RUN"}).legs.frame, 0);
    EXPECT_EQ(pose_at(loaded->main_figure, {.legs = "all_frames", .time = 660}).legs.old_frame, 10);
}

TEST(Figure, WorldOfPadmanHasAHeadForEachSkin) {
    const auto head = [](const Outfit& outfit) {
        return load(samples(), outfit)->main_figure.part("head")->model().lookup;
    };
    EXPECT_EQ(file_of(head({.model = read_model_ref("wren/red")})), "head.md3");
    EXPECT_EQ(file_of(head({.model = read_model_ref("wren/fox")})), "head_fox.md3");
    EXPECT_EQ(file_of(head({.model = read_model_ref("wren/fox"), .game = "quake3"})), "head.md3");
    EXPECT_EQ(file_of(head({.model = read_model_ref("rivet"), .head = read_model_ref("wren/knight")})),
              "head_knight.md3");
    EXPECT_THAT(head({.model = read_model_ref("wren/knight_blue")}).tried,
                ElementsAre(testing::EndsWith("/head_knight_blue.md3"), testing::EndsWith("/head_knight.md3")));
}

TEST(Figure, AFolderOutsideAnyGameIsPadmansIfAHeadMatchesASkin) {
    Files files = tiny_player();
    files["head_stone.md3"] = files["head.md3"];
    EXPECT_EQ(load(files)->main_figure.game->id, "quake3");
    files["head_stone.skin"] = files["head_default.skin"];
    EXPECT_EQ(load(files)->main_figure.game->id, "wop");
}

TEST(Figure, TeamsAndGlowPickOtherSkins) {
    const auto skin = [](const Outfit& outfit) {
        return file_of(load(samples(), outfit)->main_figure.parts[0].skin->lookup);
    };
    EXPECT_EQ(skin({.model = read_model_ref("rivet"), .team = "red"}), "lower_red.skin");
    EXPECT_EQ(skin({.model = read_model_ref("wren/knight_blue"), .team = "red"}), "lower_knight_red.skin");
    EXPECT_EQ(skin({.model = read_model_ref("wren"), .glow = true}), "glow_lower_default.skin");
}

TEST(Figure, AHeadComesFromTheFolderOfHeadsOrFromAnyFile) {
    const Files head{{"bob.md3", write_model(triangle_model("face", 1))},
                     {"head_default.skin", "face,models/players/tiny/body"}};
    const TempFolder game(tiny_game());
    game.write(moved_to("models/players/heads/bob", head));
    const TempFolder elsewhere(head);
    for (const std::string& name : {std::string("*bob"), std::string("bob"), utf8_of(elsewhere / "bob.md3")}) {
        const auto loaded = load(game.path(), {.head = read_model_ref(name)});
        EXPECT_EQ(file_of(loaded->main_figure.part("head")->model().lookup), "bob.md3");
        EXPECT_EQ(loaded->main_figure.part("head")->levels[0].surfaces.at(0).material, "models/players/tiny/body");
    }
}

TEST(Figure, AFileOnDiskBeatsAnotherOfTheSameGamePath) {
    const TempFolder other(tiny_game({{"head.md3", write_model(triangle_model("other", 1))}}));
    const auto loaded = load(tiny_game(), {.head = read_model_ref(utf8_of(other / "models/players/tiny/head.md3"))});
    EXPECT_EQ(loaded->main_figure.part("head")->model()->surfaces[0].name.text(), "other");
}

TEST(FigurePose, PartsHangOnBlendedTagsToAnyDepth) {
    const auto loaded = load(tiny_game({{"/models/hat.md3", write_model(triangle_model("hat", 1, {"tag_top"}))}}),
                             {.attachments = {{"upper", "tag_weapon", by_game_path("models/hat.md3")},
                                              {"hat", "tag_top", by_game_path("models/hat.md3")}}});
    const auto placed = place_parts(loaded->main_figure, pose_at(loaded->main_figure, {.legs = "death1", .time = 25}));
    EXPECT_THAT(placed[2].transform.origin, IsNear(vec3(0, 0, 16.5F), 1e-5F));
    EXPECT_THAT(placed[4].transform.origin, IsNear(vec3(0, 0, 24.5F), 1e-5F));
}

TEST(FigurePose, ATagLosesItsScaleButKeepsItsMirroring) {
    Model model = triangle_model("a", 2, {"tag"});
    for (Tag& tag : model.tags) tag.transform.axes = mat3(30, 0, 0, 0, -2, 0, 0, 0, 1);
    EXPECT_EQ(blended_tag(model, "tag", {0, 7, 1}), (Transform{{0, 0, 9}, mat3(1, 0, 0, 0, -1, 0, 0, 0, 1)}))
        << "past the end, tags use the last frame";
    EXPECT_EQ(mesh_frames(model, {0, 7, 1}), FrameBlend{}) << "and the mesh frame 0";
    EXPECT_EQ(blended_tag(model, "Tag", {}), Transform{});
}

TEST(FigurePose, ALookWithPlantedFeetObeysTheFixedKeywords) {
    const BodyAngles free = posed_look({60, 20}, {});
    EXPECT_EQ(free.legs, Angles{});
    EXPECT_EQ(free.torso, (Angles{15, 35}));
    const BodyAngles stiff = posed_look({-60, 20}, {true, true});
    EXPECT_EQ(stiff.legs, (Angles{0, -35}));
    EXPECT_EQ(stiff.torso, (Angles{0, -35}));
    EXPECT_EQ(stiff.head, (Angles{20, -60}));
}

}  // namespace
}  // namespace md3::test
