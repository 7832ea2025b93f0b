#include "md3/check/check.h"
#include "md3/core/game_path.h"
#include "md3/edit/hands.h"
#include "md3/export/pack.h"
#include "md3/files/archive.h"
#include "md3/player/hand.h"
#include "md3/view/posed_scene.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

const std::string gun = "models/weapons2/gun/gun";

Files armed_game(const Files& changes = {}) {
    Files files{{"/" + gun + ".md3", write_model(triangle_model("gun", 1, {"tag_barrel", "tag_flash"}, gun + ".tga"))},
                {"/" + gun + ".tga", plain_image({9, 9, 9, 255})},
                {"/" + gun + "_barrel.md3", write_model(triangle_model("barrel", 1, {}, gun + ".tga"))},
                {"/" + gun + "_flash.md3", write_model(triangle_model("flash", 1, {}, gun + ".tga"))},
                {"/" + gun + "_hand.md3", write_model(make_hand({}, {{10, -5, -8}}))}};
    for (const auto& [name, bytes] : changes) files[name] = bytes;
    return tiny_game(files);
}

std::vector<std::string> weapon_findings(const Files& changes,
                                         const Outfit& outfit = {.model = by_game_path(gun + ".md3")}) {
    const TempFolder folder(armed_game(changes));
    Cache cache;
    const Content content = open_content({folder.path()}, cache);
    Loader loader(content, cache, {});
    std::vector<std::string> found;
    for (const Finding& finding : check(loader, make_catalogue(content), outfit)) {
        if (finding.code.starts_with("hand-") || finding.severity == Severity::error)
            found.push_back(fmt::format("{} {}", finding.code, file_name_of(finding.file)));
    }
    return found;
}

TEST(FirstPerson, TheTorsosFramesBecomeTheHandsByTheFirstRunThatFits) {
    const std::vector<Animation> rows = rows_for_a_hand();
    std::vector<int> frames;
    frames.reserve(17);
    for (int frame = 0; frame < 17; ++frame) frames.push_back(hand_frames(rows, {frame, frame, 1}).frame);
    EXPECT_THAT(frames, ElementsAre(0, 1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0));
    EXPECT_EQ(hand_frames(rows, {0, 1, 0.25F}), (FrameBlend{0, 1, 0.25F}));
}

TEST(FirstPerson, OnlyTheWeaponIsSeenAndAWideFieldLowersIt) {
    const auto loaded = load(armed_game(), {.weapon = by_name("gun")});
    const PosedScene posed =
        pose_scene(*loaded, {.first_person = true, .game_fov = 110}, poser_for({.torso = "gesture"}), {}, 2, 0);
    ASSERT_EQ(posed.origins.size(), 2);
    EXPECT_EQ(posed.origins[0].part->name, "weapon");
    EXPECT_THAT(posed.origins[0].placed.transform.origin, IsNear(vec3(10, -5, 26 - 8 - 4), 0.001));
    EXPECT_THAT(posed.scene.camera.eye(), IsNear(vec3(0, 0, 26), 0.001));
}

TEST(FirstPerson, AnyOfAWeaponsFilesBringsTheOthersOnlyWhenAsked) {
    for (const char* ending : {".md3", "_hand.md3", "_barrel.md3", "_flash.md3"}) {
        const Figure whole =
            load(armed_game(), {.model = by_game_path(gun + ending), .whole_weapon = true})->main_figure;
        EXPECT_EQ(whole.parts.size(), 3) << ending;
        EXPECT_EQ(whole.parts[0].model().lookup.path(), gun + ".md3");
        EXPECT_EQ(load(armed_game(), {.model = by_game_path(gun + ending)})->main_figure.parts.size(), 1);
    }
}

TEST(FirstPerson, PlacingAWeaponWithoutAHandLeavesTheShotgunsAlone) {
    const TempFolder folder(
        armed_game({{"/" + gun + "_hand.md3", ""},
                    {"/models/weapons2/shotgun/shotgun_hand.md3", write_model(make_hand({}, {{6, -6, -7}}))}}));
    const auto loaded = load(folder.path(), {.weapon = by_name("gun")});
    const UnsavedFiles none;
    Editor editor(loaded->content.search, none);
    move_hand(editor, loaded->main_figure, {1, 2, 3}, {});
    EXPECT_THAT(editor.written(), ElementsAre(testing::Key(gun + "_hand.md3")));
    const Model hand = read_model(editor.read(gun + "_hand.md3"));
    const auto at = [&](int frame) { return find_tag(hand, frame, "tag_weapon")->transform.origin; };
    EXPECT_THAT(at(0), IsNear(vec3(7, -4, -4), 0.001));
    EXPECT_EQ(at(6), at(0));
    EXPECT_LT(at(1).x, at(0).x - 1);
    EXPECT_LT(at(10).z, at(0).z - 5);
}

TEST(WeaponCheck, NamesMissingTagsAndFaultyHands) {
    const std::string hand = "/" + gun + "_hand.md3";
    EXPECT_THAT(weapon_findings({}), IsEmpty());
    EXPECT_THAT(weapon_findings({{hand, ""}}), ElementsAre("hand-missing gun_hand.md3"));
    EXPECT_THAT(weapon_findings({{hand, "IDP3"}}), ElementsAre("model-unreadable gun_hand.md3"));
    EXPECT_THAT(weapon_findings({{hand, write_model(triangle_model("a", 15))}}),
                ElementsAre("tag-missing gun_hand.md3"));
    EXPECT_THAT(weapon_findings({{hand, write_model(triangle_model("a", 14, {"tag_weapon"}))}}),
                ElementsAre("hand-frames-missing gun_hand.md3"));
    EXPECT_THAT(
        weapon_findings({{"/" + gun + ".md3", write_model(triangle_model("gun", 1, {"tag_barrel"}, gun + ".tga"))}}),
        ElementsAre("tag-missing gun.md3"));
    EXPECT_THAT(weapon_findings({}, {.model = by_name("tiny")}), ElementsAre("hand-out-of-step animation.cfg"));
}

TEST(WeaponPack, HoldsAllFourModelsAndNoPlayer) {
    const TempFolder folder(moved_to("game", armed_game()));
    Progress progress;
    write_pack(*load(folder / "game", {.weapon = by_name("gun")}), {PackKind::weapon}, folder / "gun.pk3", progress);
    const Archive pack(folder / "gun.pk3");
    EXPECT_THAT(pack.list("models").folders, ElementsAre("weapons2"));
    EXPECT_THAT(pack.list("models/weapons2/gun").files,
                testing::UnorderedElementsAre("gun.md3", "gun.tga", "gun_barrel.md3", "gun_flash.md3", "gun_hand.md3"));
}

}  // namespace

}  // namespace md3::test
