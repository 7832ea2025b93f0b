#include "md3/drive/built_in.h"
#include "md3/view/posed_scene.h"
#include "md3/world/map_drawing.h"
#include "md3/world/map_light.h"
#include "md3/world/patches.h"
#include "tests/support/support.h"
#include "tests/support/test_map.h"

namespace md3::test {
namespace {

/// The tiny player in a map.
struct InMap {
    explicit InMap(const Bsp& bsp, Request request = {}, const std::string& script = {})
        : folder(tiny_game({{"/maps/Test.bsp", write_bsp(bsp)}, {"/scripts/more.shader", script}})) {
        request.roots.path = folder.path();
        request.map = "test";
        loaded = load_scene(request, cache);
    }

    [[nodiscard]] const Map& map() const { return *loaded->surroundings.map; }

    [[nodiscard]] Scene scene(const vec3& eye, const vec3& target = vec3(0), Milliseconds time = 0) const {
        return pose_scene(*loaded, {}, poser_for({}), camera_at(eye, target, 90), 1, time).scene;
    }

    /// Runs along +x from the spawn point for that many ticks, and then lets go for some more.
    DrivenPlayer run(int ticks, int coasting = 0) {
        const World world{std::make_shared<const Course>(course_in_map(loaded->surroundings.map, map().spawns[0])),
                          load_mediator({}, loaded->main_figure)};
        DrivenPlayer player = spawn(world, loaded->main_figure, world.course->start, 0);
        for (int i = 0; i < ticks + coasting; ++i) {
            tick(player, world, loaded->main_figure, {.forward = i < ticks ? full_push : 0, .view = {0, pitch}});
            heard.insert(player.voice.sounds.begin(), player.voice.sounds.end());
            highest = std::max(highest, player.mover.travel.origin.z);
        }
        return player;
    }

    TempFolder folder;
    Cache cache;
    std::shared_ptr<const LoadedScene> loaded;
    std::set<std::string> heard;
    float highest = 0;
    float pitch = 0;  ///< Of the view in a run.
};

/// An entity of that class fills a wall across x = 100, and its target lies at (300, 0, 228).
Bsp map_with_entity(const std::string& kind) {
    Bsp bsp = test_map();
    add_brush(bsp, {{90, -100, 0}, {110, 100, 56}}, 0, true);
    bsp.entities.push_back({{{"classname", kind}, {"model", "*1"}, {"target", "there"}, {"dmg", "999"}}});
    bsp.entities.push_back({{{"targetname", "there"}, {"origin", "300 0 228"}, {"angle", "90"}}});
    return bsp;
}

std::string refusal_of_map(const Bytes& bytes) {
    try {
        read_bsp(bytes);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

TEST(Bsp, ItIsWrittenAsItWasRead) {
    const Bytes bytes = write_bsp(test_map());
    EXPECT_EQ(write_bsp(read_bsp(bytes)), bytes);
    EXPECT_EQ(read_bsp(bytes).entities[1].vector("origin"), vec3(0, 0, 60));
}

TEST(Bsp, AnotherGamesMapAndAFaultAreNamed) {
    const Bytes bytes = write_bsp(test_map());
    EXPECT_THAT(refusal_of_map("RBSP" + bytes.substr(4)), HasSubstr("Jedi Knight"));
    EXPECT_THAT(refusal_of_map("IBSP/" + bytes.substr(5)), HasSubstr("Quake Live"));
    EXPECT_THAT(refusal_of_map(bytes.substr(0, 600)), HasSubstr("the file ends too soon"));
    Bsp bsp = test_map();
    bsp.indices[2] = 4;
    EXPECT_EQ(refusal_of_map(write_bsp(bsp)), "surface 0: it names vertex 4, and there are 4");
    bsp.nodes[0].children[0] = 0;
    EXPECT_THAT(refusal_of_map(write_bsp(bsp)), HasSubstr("no tree"));
}

TEST(MapScene, ThePlayerStandsOnTheFloorOfItsSpawnPointInTheGridsLight) {
    const InMap shown(test_map());
    EXPECT_THAT(shown.loaded->surroundings.spot.origin, IsNear(vec3(0, 0, 24.125), 0.001));
    EXPECT_THAT(shown.scene({99, 0, 99}).instances[0].transform.axes[0], IsNear(vec3(0, 1, 0), 0.001));
    EXPECT_THAT(shown.scene({99, 0, 99}).instances[2].light.ambient, IsNear(vec3(44), 0.01));
    const Light bright = light_at(shown.map().bsp, {512, 0, 0});
    EXPECT_THAT(bright.ambient, IsNear(vec3(152, 92, 56), 0.01));
    EXPECT_THAT(bright.directed, IsNear(vec3(255, 127, 0), 0.01));
    EXPECT_NEAR(bright.elevation, 90, 0.01);
    EXPECT_THAT(light_at(shown.map().bsp, {256, 0, 0}).ambient, IsNear(vec3(98, 68, 50), 0.01));
}

TEST(MapScene, AMissingImageIsNamedAndOnlyWhatTheClusterSeesIsDrawn) {
    const InMap shown(test_map(), {.as_game = true});
    EXPECT_THAT(shown.map().materials.missing, ElementsAre("textures/floor"));
    EXPECT_EQ(shown.scene({-390, 0, 99}).map_draws.size(), 1);
    EXPECT_EQ(shown.scene({-410, 0, 99}).map_draws.size(), 0);
}

TEST(MapScene, ASecondLoadKeepsTheMap) {
    InMap shown(test_map());
    EXPECT_EQ(load_scene(shown.loaded->request, shown.cache)->surroundings.map, shown.loaded->surroundings.map);
}

TEST(MapScene, TheShadowIsCutOffAtItsSquare) {
    const Scene scene = InMap(test_map()).scene({99, 0, 99});
    Bounds box;
    for (const MapVertex& vertex : *scene.map_draws.at(0).vertices) box.add(vertex.position);
    EXPECT_THAT(box.minimum, IsNear(vec3(-24, -24, 0), 0.01));
    EXPECT_THAT(box.maximum, IsNear(vec3(24, 24, 0), 0.01));
}

TEST(MapScene, PowerUpsLayTheirShellsAndGiveTheirLight) {
    std::string script;
    for (const char* name : {"quad", "quadWeapon", "regen", "invisibility"})
        script += fmt::format("powerups/{}\n{{\n{{\nmap $whiteimage\n}}\n}}\n", name);
    const auto legs = [&](PowerUp power_up, Milliseconds time) {
        return InMap(test_map(), {.power_up = power_up}, script).scene({99, 0, 99}, vec3(0), time).instances[0];
    };
    const std::size_t own = legs(PowerUp::none, 0).surfaces.size();
    EXPECT_EQ(legs(PowerUp::quad, 0).surfaces.size(), 2 * own);
    EXPECT_GT(legs(PowerUp::quad, 0).light.directed.z, 2000);
    EXPECT_EQ(legs(PowerUp::regeneration, 1150).surfaces.size(), 2 * own);
    EXPECT_EQ(legs(PowerUp::regeneration, 1250).surfaces.size(), own);
    EXPECT_EQ(legs(PowerUp::invisibility, 0).surfaces.size(), own);
    EXPECT_THROW(legs(PowerUp::battle_suit, 0), Error);
}

/// The tiny player with a red flag, and with those further files.
PosedScene flag_carrier(std::shared_ptr<const LoadedScene>& loaded, Files files, const Stance& stance = {}) {
    files["/models/flags/r_flag.md3"] = write_model(triangle_model("flag", 1));
    const TempFolder folder(tiny_game(files));
    Cache cache;
    loaded = load_scene({.roots = {folder.path()}, .flag = CarriedFlag::red}, cache);
    return pose_scene(*loaded, {}, poser_for(stance), {}, 1, stance.time);
}

TEST(CarriedFlag, WithoutTheTagItStandsBehindThePlayer) {
    std::shared_ptr<const LoadedScene> loaded;
    const Scene scene = flag_carrier(loaded, {}).scene;
    ASSERT_EQ(scene.instances.size(), 4);
    EXPECT_THAT(scene.instances[3].transform.origin, IsNear(vec3(-16, 0, 16), 0.001));
    EXPECT_THAT(scene.instances[3].transform.axes[0], IsNear(vec3(0, 1, 0), 0.001));
}

TEST(CarriedFlag, OnTheTagItIsTeamArenasOrElseThreeLines) {
    std::shared_ptr<const LoadedScene> loaded;
    Files files{{"upper.md3", write_model(triangle_model("u_torso", 26, {"tag_head", "tag_weapon", "tag_flag"}))}};
    const PosedScene bare = flag_carrier(loaded, files);
    const vec3 tag = tag_in_world(*bare.origins[1].part, bare.origins[1].placed, "tag_flag").origin;
    EXPECT_EQ(bare.scene.instances.size(), 3);
    ASSERT_EQ(bare.scene.lines.size(), 3);
    EXPECT_EQ(bare.scene.lines[2].from, tag);

    files["/models/flag2/flagpole.md3"] = write_model(triangle_model("pole", 1, {"tag_flag"}));
    files["/models/flag2/flagflap3.md3"] = write_model(triangle_model("cloth", 21));
    files["/models/flag2/red.skin"] = "cloth,models/flag2/red.tga\n";
    files["/models/flag2/red.tga"] = plain_image(red);
    const Scene standing = flag_carrier(loaded, files).scene;
    ASSERT_EQ(standing.instances.size(), 5);
    EXPECT_THAT(standing.lines, IsEmpty());
    EXPECT_EQ(standing.instances[3].transform.origin, tag);
    EXPECT_EQ(standing.instances[4].frames.frame, 20);
    EXPECT_EQ(standing.instances[4].surfaces.at(0).material->images.at(0).at(0).texture->levels[0].pixels[0], red);
    EXPECT_EQ(flag_carrier(loaded, files, {.legs = "run", .time = 210}).scene.instances[4].frames.old_frame, 3);
}

TEST(MapScene, AFieldOfViewThatIsAskedForIsKept) {
    const InMap shown(test_map());
    EXPECT_EQ(camera_for(*shown.loaded, {}, 1).fov, 55);
    EXPECT_EQ(camera_for(*shown.loaded, {.fov = 35}, 1).fov, 35);
}

TEST(MapScene, TheCameraKeepsOutOfWallsAndTurnsToFindRoom) {
    const Collision wall({solid_box({{50, -999, -999}, {60, 999, 999}})});
    const Camera camera{.target = vec3(0), .yaw = 180, .pitch = 0, .distance = 100};
    EXPECT_NEAR(kept_out_of_walls(camera, wall).distance, 43.875, 0.01);
    EXPECT_NEAR(turned_to_open_space(camera, wall).distance, 100, 0.01);
}

TEST(Patches, ACurveIsDividedUntilItIsCloseAndAStraightSideIsNot) {
    const Bsp bsp = test_map();
    const PatchMesh drawn = patch_to_draw(std::span(bsp.vertices).subspan(4), 3);
    ASSERT_EQ(drawn.vertices.size(), 2 * 9);
    EXPECT_EQ(drawn.vertices[4].position, vec3(-300, -50, 40));
    EXPECT_THAT(drawn.vertices[4].normal, IsNear(vec3(0, 0, 1), 0.001));
    EXPECT_EQ(patch_to_collide_with(std::span(bsp.vertices).subspan(4), 3).vertices.size(), 2 * 3);
}

TEST(Patches, TheyStopABoxOnlyFromTheFront) {
    const InMap shown(test_map());
    EXPECT_NEAR(sweep(shown.map().collision, standing_box, {-300, 0, 200}, {-300, 0, 0}).end.z, 64.125, 0.01);
    EXPECT_FALSE(sweep(shown.map().collision, point_box, {-310, 0, 5}, {-310, 0, 200}).hit());
}

TEST(MapDrive, DoorsLetThePlayerThroughAndOtherPartsDoNot) {
    EXPECT_GT(InMap(map_with_entity("func_door")).run(100).mover.travel.origin.x, 150);
    EXPECT_NEAR(InMap(map_with_entity("func_static")).run(100).mover.travel.origin.x, 74.875, 0.01);
}

TEST(MapDrive, AWallWithTheLadderFlagIsClimbed) {
    const auto height_reached = [](std::uint32_t flags) {
        Bsp bsp = test_map();
        add_brush(bsp, {{40, -100, 0}, {60, 100, 250}}, flags);
        InMap shown(bsp);
        shown.pitch = -60;
        shown.run(150);
        return shown.highest;
    };
    EXPECT_NEAR(height_reached(0), 24.125, 0.01);
    EXPECT_GT(height_reached(surface_flag::ladder), 120);
}

TEST(MapDrive, WaterSlimeAndLavaAreSwumIn) {
    for (const std::uint32_t liquid : {0x20U, 0x10U, 0x8U}) {
        Bsp bsp = test_map();
        add_brush(bsp, {{-200, -200, 0}, {500, 200, 250}});
        bsp.materials.back().contents = liquid;
        InMap shown(bsp);
        shown.pitch = -45;
        const DrivenPlayer player = shown.run(150);
        EXPECT_EQ(player.mediator.channel(Channel::legs).playing.animation, "LEGS_SWIM");
        EXPECT_GT(player.mover.travel.origin.z, 80);
        EXPECT_LE(glm::length(player.mover.travel.velocity), 161);
    }
}

TEST(MapDrive, AJumpPadThrowsThePlayerTowardItsTarget) {
    InMap shown(map_with_entity("trigger_push"));
    shown.run(150);
    // It rises 200 from where it leaves the pad, at 80, and a little more since velocities are whole numbers.
    EXPECT_NEAR(shown.highest, 290, 5);
    EXPECT_THAT(shown.heard, testing::Contains("jump1"));
}

TEST(MapDrive, ATeleporterMovesAndTurnsThePlayer) {
    const Mover mover = InMap(map_with_entity("trigger_teleport")).run(60).mover;
    EXPECT_NEAR(mover.travel.origin.x, 300, 0.5);
    EXPECT_NEAR(mover.view.yaw, 90, 0.01);
    EXPECT_NEAR(mover.travel.velocity.y, 400, 1);
}

TEST(MapDrive, TheVoidRespawnsThePlayer) {
    InMap hurt(map_with_entity("trigger_hurt"));
    EXPECT_LT(hurt.run(100).mover.travel.origin.x, 90);
    EXPECT_THAT(hurt.heard, testing::Contains("falling1"));
    InMap over_the_edge(test_map());
    over_the_edge.run(400);
    EXPECT_THAT(over_the_edge.heard, testing::Contains("falling1"));
}

TEST(MapDrive, AFloorsFlagsChooseItsGripAndItsSound) {
    const auto with_floor = [](std::uint32_t flags) {
        Bsp bsp = test_map();
        bsp.materials[0].surface_flags = flags;
        return bsp;
    };
    EXPECT_EQ(InMap(with_floor(0)).run(50, 80).mover.travel.velocity.x, 0);
    EXPECT_GT(InMap(with_floor(surface_flag::slick)).run(50, 80).mover.travel.velocity.x, 100);
    InMap metal(with_floor(surface_flag::metal_steps));
    metal.run(40);
    EXPECT_THAT(metal.heard, ElementsAre("footstep1 on metal"));
    InMap silent(with_floor(surface_flag::metal_steps | surface_flag::no_steps));
    silent.run(40);
    EXPECT_THAT(silent.heard, testing::IsEmpty());
}

TEST(MapDrive, ABoutStartsOnTheFloor) {
    const InMap shown(test_map());
    const Side side{&shown.loaded->main_figure,
                    {std::make_shared<const Course>(course_in_map(shown.loaded->surroundings.map, {})),
                     load_mediator({}, shown.loaded->main_figure)},
                    12};
    for (const Fighter& fighter : start_bout({side, side}, 1).fighters) {
        const vec3& origin = fighter.character.mover.travel.origin;
        const Sweep below = sweep(shown.map().collision, standing_box, origin, origin - vec3(0, 0, 1));
        EXPECT_TRUE(below.hit() && !below.stuck);
    }
}

}  // namespace
}  // namespace md3::test
