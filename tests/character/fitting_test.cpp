#include "md3/character/row_fitting.h"
#include "md3/format/row_names.h"
#include "md3/rigging/clip_library.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

TEST(Fitting, AWalkLosesItsTravelTouchesTheFloorAndSuitsNoOtherRow) {
    Gltf gltf = biped_gltf();
    add_stride(gltf, "stroll", 1.5F);
    const Trial trial("", gltf);
    const Biped& biped = trial.body().biped;
    const UsableClip clip = usable_clips(biped, {"", &trial.source}, {}).at(0);
    const auto hips_in = [&](const BodyFrame& frame) { return vec2(trial.place(frame, Bone::hips)); };
    ASSERT_GT(glm::distance(hips_in(sample_clip(biped, clip, 0)), hips_in(sample_clip(biped, clip, 1))), 40);

    const std::vector<BodyFrame> frames = fit_clip(biped, clip, rule_for(row_name::legs_walk), {0, 1}, 12);
    ASSERT_EQ(frames.size(), 12U);
    float lowest = 0;
    for (const BodyFrame& frame : frames) {
        EXPECT_LT(glm::length(hips_in(frame)), 0.1F);
        lowest = std::min(lowest, lowest_in(biped, frame, true));
    }
    EXPECT_NEAR(lowest, motion::floor_z, 0.01);
    EXPECT_TRUE(suits_row(biped, frames, RowUse::gait));
    for (const RowUse use : {RowUse::death, RowUse::idle, RowUse::crouched_gait, RowUse::strike})
        EXPECT_FALSE(suits_row(biped, frames, use)) << static_cast<int>(use);
}

}  // namespace
}  // namespace md3::test
