#include "samples/generator/block.h"

namespace samples {
namespace {

constexpr int horn_steps = 33;
constexpr int crown_points = 5;
constexpr float crown_radius = 4.3F;

Ink paint_horn(const Spot& spot) {
    const float along = spot.uv.y;
    Ink ink{glm::mix(rgb(0x9A6238), rgb(0xF6DFAE), ramp(0, 0.55F, along)), 0.5F};
    ink = blended(ink, rgb(0xFFFBEE), ramp(0.6F, 0.95F, along));
    const float groove = ramp(0.2F, 1, -wave(along * horn_steps / 3 - 0.25F)) * ramp(0.95F, 0.6F, along);
    return dimmed(blended(ink, rgb(0x6A3F22), 0.5F * groove), 1 + 0.06F * noise({spot.uv.x * 30, along * 5, 0}));
}

BlockForm horn_form(const BlockPose& pose) {
    const float curl = 68 + 105 * pose.of("curl");
    const std::vector<Transform> spine =
        curling_spine({0, 0, -0.6F}, 8.1F, horn_steps, [&](float t) { return (12 - curl * t) * ramp(0, 0.45F, t); });
    std::vector<vec4> knots;
    for (std::size_t i = 0; i < spine.size(); ++i) {
        const float t = ratio(i, horn_steps);
        const float ridge = i % 3 == 0 ? 1 - 0.1F * ramp(0.9F, 0.6F, t) : 1;
        knots.emplace_back(spine[i].origin, 1.5F * std::pow(1 - t, 0.72F) * ridge);
    }
    BlockForm form;
    form.pieces = {
        {"horn", tube(knots, 10, {0, 0.9F, 0}), paint_horn},
        {"horn", lathe({{-0.7F, 0}, {-0.6F, 1.8F}, {0.05F, 1.85F}, {0.4F, 1.6F}, {0.45F, 1.1F}}, 12),
         [](const Spot& spot) { return leather(rgb(0x70452A), spot); }, Copies::one, 0.5F},
    };
    form.tag("tag_tip", spine.back());
    return form;
}

Ink crown_gold(const Spot& spot) {
    const float streak = 0.5F + 0.5F * wave(spot.at.x * 0.22F + spot.at.z * 0.12F);
    return {glm::mix(rgb(0xF0A824), rgb(0xFFE27A), streak), 0.9F, 0.25F};
}

Ink paint_crown_band(const Spot& spot) {
    const Ink gold = crown_gold(spot);
    const float z = spot.at.z;
    const float round = std::atan2(spot.at.y, spot.at.x) * crown_radius;
    const float period = 2 * pi * crown_radius / crown_points;
    if (std::abs(z + 1.5F) < 0.07F || std::abs(z + 0.05F) < 0.07F) return blended(gold, rgb(0x8A5010), 0.8F);
    const vec2 gem(repeated(round - period / 2, period), z + 0.78F);
    const float diamond = std::abs(gem.x) / 0.6F + std::abs(gem.y) / 0.45F;
    if (diamond < 1) return {rgb(0x20C890) * (1 + gem.y), 0.8F, 0.4F};
    const float setting = oval({repeated(round, period), z}, {0, -0.7F}, {0.85F, 0.92F});
    if (diamond < 1.3F || setting < 1) return blended(gold, rgb(0x8A5010), 0.7F);
    return blended(gold, rgb(0xC07818), within(z, -1.5F, 0) ? 0.4F : 0);
}

Paint crown_jewel(const vec3& colour) {
    return [colour](const Spot& spot) { return Ink{colour + 0.45F * ramp(0.2F, 0.9F, spot.normal.z), 1, 0.4F}; };
}

/// The origin is the top of the head, so the band hangs below it, where a head is as wide.
BlockForm crown_form(const BlockPose& pose) {
    const float height = 2.7F + (pose.of("spikes") > 0 ? 3 : 1.5F) * pose.of("spikes");
    const float flare = 0.5F + 1.4F * pose.of("flare");
    const auto rim = [&](float peak) {
        return vec2(crown_radius + flare * (0.1F + 0.9F * peak), glm::mix(0.35F, height, peak));
    };
    const Shape band = sheet(3 * crown_points, 5, [&](float u, float v) {
        const float peak = std::pow(std::abs(std::fmod(u * crown_points, 2.0F) - 1), 1.7F);
        const std::vector<vec2> section{{crown_radius - 0.45F, -2.2F},
                                        {crown_radius + 0.15F, -2.05F},
                                        {crown_radius, -1.5F},
                                        {crown_radius, -0.05F},
                                        rim(peak),
                                        {crown_radius - 0.45F, -0.3F}};
        const vec2 at = section[static_cast<std::size_t>(std::lround(v * 5))];
        return vec3(at.x * std::cos(pi * u), at.x * std::sin(pi * u), at.y);
    });
    const Paint velvet = [](const Spot& spot) { return dimmed(cloth(rgb(0xC01E48), spot), 1.1F); };
    BlockForm form;
    form.pieces = {
        {"crown", band, paint_crown_band, Copies::pair, 1.6F},
        {"crown", lathe({{-1.5F, 0}, {-2.15F, 4.15F}, {0.6F, 3.7F}, {1.8F, 2.2F}, {2.1F, 0}}, 10), velvet, Copies::one,
         0.3F},
        {"crown", ball({0, 0, 2.55F}, vec3(0.65F), 6, 3), crown_gold},
    };
    for (int i = 0; 2 * i < crown_points; ++i) {
        const Transform transform{vec3(0), turn({0, 360 * ratio(i, crown_points), 0})};
        const Copies copies = i == 0 ? Copies::one : Copies::pair;
        const Shape jewel = along_x(lathe({{-0.1F, 0.75F}, {0.45F, 0}}, 6), {crown_radius, 0, -0.7F});
        form.pieces.push_back(
            {"crown", moved(jewel, transform), crown_jewel(rgb(i == 1 ? 0x2860F0 : 0xE81838)), copies});
        form.pieces.push_back({"crown", moved(ball({rim(1).x, 0, rim(1).y}, vec3(0.42F), 5, 3), transform),
                               crown_jewel(rgb(0xF4ECE0)), copies});
    }
    form.tag("tag_top", {{0, 0, 3.1F}});
    return form;
}

Ink paint_antenna_bulb(const Spot& spot) {
    const Ink ink{glm::mix(rgb(0xFF7A28), rgb(0xFFF490), ramp(0.9F, 0.1F, spot.uv.y)) * 1.2F, 0.8F, 0.7F};
    return dimmed(ink, 1 - 0.14F * ramp(0.5F, 1, wave(spot.uv.x * 6)) * ramp(0.1F, 0.4F, spot.uv.y));
}

BlockForm antenna_form(const BlockPose& pose) {
    constexpr int steps = 14;
    const float sway = pose.name == "rest" ? 1 : 0;
    const float time = pose.of("rest");
    const std::vector<Transform> spine = curling_spine(vec3(0), 7.5F + 7 * pose.of("length"), steps, [&](float t) {
        return (38 + 90 * pose.of("droop")) * t * t + sway * 14 * t * wave(time - 0.2F * t);
    });
    std::vector<vec4> knots;
    for (std::size_t i = 0; i < spine.size(); ++i) {
        knots.emplace_back(spine[i].origin, 0.2F + 0.2F * ramp(0.9F, 0, ratio(i, steps)));
    }
    const Paint stalk = [](const Spot& spot) {
        return blended(hide_ink(spot, 0), hide_dark, ramp(0.1F, 0.5F, wave(spot.uv.y * 7)));
    };
    const Paint dark = [](const Spot& spot) { return enamel(glm::mix(hide_dark, hide_teal, 0.35F), spot); };
    const float size = 1.05F * std::pow(1.8F, pose.of("bulb"));
    const Shape cup = lathe({{-0.6F, 0.18F}, {-0.1F, 0.35F * size}, {0.3F * size, 0.68F * size}}, 8);
    BlockForm form;
    form.pieces = {
        {"antenna", tube(knots, 6, {0, 1, 0}), stalk},
        {"antenna", lathe({{-0.55F, 0}, {-0.5F, 1.1F}, {0.1F, 1}, {0.55F, 0.58F}, {1.1F, 0.3F}}, 10), dark},
        {"antenna", moved(cup, spine.back()), dark},
        {"antenna", moved(ball({0, 0, size}, vec3(size), 12, 8), spine.back()), paint_antenna_bulb},
    };
    form.tag("tag_tip", spine.back() * Transform{{0, 0, 2 * size}});
    return form;
}

}  // namespace

BlockPlan horn_block() {
    return {"horn",
            'z',
            horn_form,
            {{"curl", {-2.8F, 0, 6.6F}, -1, 1, 5},
             {"length", {0, 0, 4.4F}, -0.5F, 1, 0, "scale 1.3 1 1.8"},
             {"width", {0, 1.2F, 1.6F}, -0.6F, 1, 0, "scale 1.6 1.7 1"}}};
}

BlockPlan crown_block() {
    return {"crown",
            'z',
            crown_form,
            {{"spikes", {4.8F, 0, 2.7F}, -1, 1, 3},
             {"flare", {1.5F, 4.6F, 2.7F}, -1, 1, 3},
             {"width", {0, -4.3F, -1.2F}, -0.6F, 1, 0, "scale 1.4 1.4 1"}},
            {},
            {"single"}};
}

BlockPlan antenna_block() {
    return {"antenna",
            'z',
            antenna_form,
            {{"length", {0.6F, 0, 5.2F}, -0.5F, 1, 4},
             {"droop", {2.9F, 0, 8.8F}, -1, 1, 5},
             {"bulb", {2.1F, 1.1F, 7.7F}, -1, 1, 3}},
            {"rest"}};
}

}  // namespace samples
