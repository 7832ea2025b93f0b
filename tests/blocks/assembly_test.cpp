#include <random>

#include "tests/support/rigs.h"

namespace md3::test {
namespace {

float distance_to(const Block& block, const PosedBlock& placement, const vec3& point) {
    float nearest = 1e9;
    for (const Triangle& triangle : block.triangles) {
        auto corners = corners_of(triangle, placement.geometry.positions);
        for (vec3& corner : corners) corner = placement.transform * corner;
        nearest = std::min(
            nearest, glm::distance(mat3(corners[0], corners[1], corners[2]) * nearest_weights(corners, point), point));
    }
    return nearest;
}

TEST(Assembly, APinnedBlockStaysOnASurfaceThatIsDeformedAndAnimated) {
    const Built built(
        "piece claw is models/blocks/claw.block\nset reach 1\nset size 0.5\nturn 10 20 30\n"
        "piece horn is models/blocks/horn.block\npin claw 7 0.5 1.5");
    Bounds travelled;
    for (const RigFrame& key : rig_frames_of(built.assembly, BlockClip::defend)) {
        const std::vector<PosedBlock> posed = pose_blocks(built.assembly, key);
        EXPECT_LT(distance_to(*built.assembly.shapes[0].block, posed[0], posed[1].transform.origin), 1e-3);
        EXPECT_NEAR(glm::determinant(posed[1].transform.axes), 1, 1e-3);
        travelled.add(posed[1].transform.origin);
    }
    EXPECT_GT(glm::length(travelled.size()), 0.5);
}

TEST(Assembly, AStackedBlockFollowsItsTagAndATwinIsTheMirrorImage) {
    const Built built(
        "makes head\nplayer rivet\npiece head is host\nset width 0.5\n"
        "piece horn is models/blocks/horn.block\npin head 1 4 9\nmirror\nturn 5 30 10\nset curl 1\n"
        "piece eye is models/blocks/eye.block\nstack horn tag_tip");
    const std::vector<PosedBlock> posed = pose_blocks(built.assembly, {});
    ASSERT_EQ(posed.size(), 5);
    EXPECT_THAT(posed[3].transform.origin, IsNear(posed[1].transform * posed[1].geometry.tags[0].origin, 1e-4F));
    EXPECT_THAT(posed[4].transform * vec3(1, 2, 3), IsNear(posed[3].transform * vec3(1, 2, 3) * vec3(1, -1, 1), 0.5F));
}

TEST(Channel, ItIsWatertightAndFacesOutWhateverItsSpine) {
    std::mt19937 dice(4);
    const auto between = [&](float low, float high) {
        return glm::mix(low, high, static_cast<float>(dice() % 1000) / 1000);
    };
    for (std::size_t points = 1; points <= 12; ++points) {
        std::vector<SpinePoint> spine(points);
        for (SpinePoint& point : spine)
            point = {{between(-40, 40), between(-15, 15), between(-15, 15)}, between(0.2F, 9)};
        const Surface skin = Metaballs(spine).skin();
        std::map<std::pair<std::uint32_t, std::uint32_t>, int> unmatched;
        float volume = 0;
        for (const auto& [a, b, c] : skin.triangles) {
            for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}})
                unmatched[std::minmax(from, to)] += from < to ? 1 : -1;
            volume += glm::determinant(
                mat3(position_of(skin.vertices[a]), position_of(skin.vertices[c]), position_of(skin.vertices[b])));
        }
        EXPECT_EQ(std::ranges::count_if(unmatched, [](const auto& edge) { return edge.second != 0; }), 0) << points;
        EXPECT_GT(volume, 0) << points;
    }
}

TEST(Channel, ItIsAsThickAsItsRadiusAndItsLimbsFollowTheSpine) {
    const std::string placement = "point -40 0 0 5\npiece leg is models/blocks/leg.block\nglue body 1 0 1 0\nmirror";
    for (const auto& [height, radius] : {std::pair(0.0F, 5.0F), {12, 5}, {0, 8}}) {
        const Built built(
            fmt::format("piece body is body\npoint 40 0 0 5\npoint 0 0 {} {}\n{}", height, radius, placement));
        const std::vector<PosedBlock> posed = pose_blocks(built.assembly, {});
        EXPECT_THAT(posed[1].transform.origin, IsNear(vec3(0, radius, height), 0.3F));
        EXPECT_THAT(posed[2].transform.origin, IsNear(vec3(0, -radius, height), 0.3F));
        EXPECT_LT(distance_to(*built.assembly.shapes[0].block, posed[0], posed[1].transform.origin), 0.3);

        Rig rig = built.file.rig;
        insert_spine_point(rig, "body", 0);
        EXPECT_THAT(pose_blocks(assemble(rig, built.library, nullptr), {})[1].transform.origin,
                    IsNear(posed[1].transform.origin, 0.5F));
    }
}

TEST(LegOrder, LegIOfNStartsIOverNIntoTheStride) {
    std::string text;
    for (int legs = 1; legs <= 8; ++legs) {
        const Built built(text += fmt::format("piece leg{} is models/blocks/leg.block\n", legs));
        const FrameRun walk = built.assembly.shapes[0].block->text.clips[static_cast<std::size_t>(BlockClip::walk)];
        for (int i = 0; i < legs; ++i) {
            const FrameBlend frames =
                frames_for(built.assembly, built.assembly.placements[static_cast<std::size_t>(i)], {BlockClip::walk});
            EXPECT_NEAR(static_cast<float>(frames.old_frame - walk.first) + frames.blend,
                        static_cast<float>(i * walk.count) / static_cast<float>(legs), 1e-4);
            EXPECT_EQ(frames.frame - walk.first, (frames.old_frame - walk.first + 1) % walk.count);
        }
    }
}

TEST(LegOrder, ATrotAlternatesAndAWaveRunsForward) {
    const Built built(sample_rig("skitter"));
    EXPECT_THAT(leg_phases(built.assembly, LegOrder::trot), ElementsAre(0, 0.5, 0.5, 0, 0, 0.5));
    EXPECT_THAT(leg_phases(built.assembly, LegOrder::wave), ElementsAre(0.667F, 0.167F, 0.833F, 0.333F, 0, 0.5));
}

TEST(Assembly, AMissingBlockOrACycleIsNamedAndTheRestIsKept) {
    const std::string text =
        "piece a is models/blocks/horn.block\npiece b is models/blocks/hron.block\n"
        "piece c is models/blocks/horn.block\nstack d tag_tip\npiece d is models/blocks/horn.block\nstack c tag_tip\n"
        "piece e is models/blocks/eye.block\npin nobody 0 0 0\npiece f is models/blocks/eye.block\nglue a 0 0 0 1\n";
    const Built built(text);
    EXPECT_THAT(built.assembly.failures,
                ElementsAre("piece 'b': models/blocks/hron.block: the file is missing",
                            "piece 'c': it is in a cycle: c on d on c", "piece 'd': it is in a cycle: d on c on d",
                            "piece 'e': it hangs on 'nobody', and there is no such piece",
                            "piece 'f': it is glued to 'a', which is no body"));
    EXPECT_EQ(built.assembly.placements.size(), 1);
    EXPECT_EQ(read_rig(write_rig(built.file, samples()), samples()).rig.pieces.size(), 6);
    EXPECT_THAT(error_of([&] { bake(built.file.rig, built.assembly, *built.loaded, {}); }), HasSubstr("hron.block"));
}

TEST(Assembly, NestingAndDoublingHaveLimits) {
    std::string chain = "piece p0 is models/blocks/horn.block\n";
    for (int i = 1; i < 70; ++i)
        chain += fmt::format("piece p{} is models/blocks/horn.block\nstack p{} tag_tip\n", i, i - 1);
    EXPECT_THAT(Built(chain).assembly.failures, ElementsAre("piece 'p64': the limit for nesting is 64 deep"));
    EXPECT_THAT(Built(replaced(chain, "tag_tip", "tag_tip\nmirror")).assembly.failures,
                testing::Contains(HasSubstr("1024 blocks")));
}

TEST(RigFile, PathsAreRelativeAndVersion1Opens) {
    const fs::path home = tidy_path("/home/a");
    const RigFile file = read_rig(read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.rig"), home / "rigs");
    EXPECT_THAT(file.content, ElementsAre(home / "mod", home / "rigs/base game.pk3"));
    ASSERT_EQ(file.rig.pieces.size(), 5);
    EXPECT_EQ(file.rig.pieces[1], (Piece{"horn",
                                         "models/blocks/horn.block",
                                         {Anchor::Kind::pinned, "head", {}, {1, 3, 10}},
                                         true,
                                         1.5F,
                                         {5, 10, 15},
                                         {0, 0, -0.5F},
                                         {{"curl", 0.5F}}}));
    EXPECT_EQ(file.rig.pieces[2].block, utf8_of(home / "rigs/own/my hat.md3"));
    EXPECT_THAT(write_rig(file, home), AllOf(HasSubstr("content ./mod\n"), HasSubstr("is \"./rigs/own/my hat.md3\"")));
    EXPECT_EQ(read_rig(write_rig(file, home), home), file);
    EXPECT_EQ(error_of([&] { read_rig("name a\nmirror", home); }), "line 2: this must follow a piece");
}

}  // namespace

}  // namespace md3::test
