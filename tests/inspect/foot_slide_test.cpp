#include "md3/inspect/foot_slide.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Two feet in turn: planted for `stance` of the cycle, and then swung forward in an arc, under a hip that sways.
Model walker(float speed, int frames, float fps, float stance) {
    Model model{.frames = std::vector<Frame>(static_cast<std::size_t>(frames)),
                .surfaces = {{.uvs = std::vector<vec2>(5)}}};
    const float stride = speed * stance * static_cast<float>(frames) / fps;
    for (int frame = 0; frame < frames; ++frame) {
        for (const float offset : {0.0F, 0.5F}) {
            const float phase = glm::fract(static_cast<float>(frame) / static_cast<float>(frames) + offset);
            const float swing = std::max(phase - stance, 0.0F) / (1 - stance);
            const vec3 foot(stride * (swing > 0 ? swing - 0.5F : 0.5F - phase / stance), 0,
                            -24 + 6 * std::sin(3.14159F * swing));
            for (const float toe : {0.0F, 5.0F})
                model.surfaces[0].vertices.push_back(pack_vertex(foot + vec3(toe, 0, 0), {0, 0, 1}));
        }
        model.surfaces[0].vertices.push_back(pack_vertex({frame % 2, 0, 0}, {0, 0, 1}));
    }
    return model;
}

TEST(FootSlide, APlantedSpeedIsRecovered) {
    for (const auto& [speed, frames, fps, stance] :
         {std::tuple(161.0F, 12, 20.0F, 0.6F), {320, 10, 25, 0.3F}, {40, 16, 10, 0.5F}}) {
        const Animation gait{.count = frames, .loop = frames, .fps = fps};
        const std::optional<float> measured = planted_foot_speed(walker(speed, frames, fps, stance), gait);
        ASSERT_TRUE(measured);
        EXPECT_NEAR(*measured, speed, 0.01 * speed);
        EXPECT_NEAR((FootSlide{&gait, 2 * speed, measured}.matching_fps()), 2 * fps, 0.02 * fps);
    }
}

TEST(FootSlide, StillFeetAndMissingFramesGiveNoSpeed) {
    EXPECT_FALSE(planted_foot_speed(triangle_model("a", 4), {.count = 4, .loop = 4}));
    EXPECT_FALSE(planted_foot_speed(walker(100, 8, 10, 0.5F), {.first = 4, .count = 8}));
}

TEST(FootSlide, EachGaitOfASampleIsMeasured) {
    const auto loaded = load(samples(), {.model = read_model_ref("rivet")});
    const std::vector<FootSlide> slides = measure_foot_slide(loaded->main_figure);
    ASSERT_EQ(slides.size(), 4);
    for (const FootSlide& slide : slides) EXPECT_GT(slide.foot_speed.value_or(0), 20) << slide.animation->name;
    EXPECT_GT(*slides[1].foot_speed, *slides[0].foot_speed);
}

}  // namespace

}  // namespace md3::test
