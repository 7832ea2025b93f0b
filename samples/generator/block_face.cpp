#include "samples/generator/block.h"

namespace samples {
namespace {

constexpr float eyeball_radius = 1.4F;

Ink paint_eyeball(const Spot& spot) {
    const vec2 at(spot.at.y, spot.at.z);
    const float out = spot.normal.x > 0 ? glm::length(at) : 2;
    Ink ink{glm::mix(vec3(1.22F), rgb(0xE0C8C4), ramp(0.95F, 1.5F, out)), 0, 0.85F};
    const float fibre = 0.1F * noise(unit({at, 0}) * 7.0F);
    const vec3 iris = glm::mix(rgb(0xFFD83C), rgb(0xE87410), ramp(0.35F, 0.8F, out + 0.3F * at.y)) * (1.2F + fibre);
    if (out < 0.82F) ink.colour = glm::mix(iris, rgb(0x50200A), ramp(0.7F, 0.8F, out));
    if (out < 1 && oval(at, {0, 0}, {0.33F, 0.46F}) < 1) ink.colour = rgb(0x0C0C16);
    if (out < 1 && oval(at, {0.27F, 0.3F}, vec2(0.15F)) < 1) ink.colour = vec3(1.25F);
    return ink;
}

/// A shell round the y axis, between two angles above the line of sight. Its edge, at `from`, has a lip.
Shape eyelid_shape(float radius, float from, float to, int steps) {
    return sheet(8, steps + 1, [=](float u, float v) {
        const float row = std::round(v * static_cast<float>(steps + 1));
        const float angle = glm::radians(glm::mix(from, to, std::max(0.0F, ratio(row - 1, steps))));
        const float ring = std::sin(pi * u) * (row == 0 ? 1.25F : radius);
        return vec3(ring * std::cos(angle), radius * std::cos(pi * u), ring * std::sin(angle));
    });
}

Ink paint_eyelid(const Spot& spot) {
    return blended(hide_ink(spot, 0), hide_dark * 0.7F, ramp(0.15F, 0.07F, spot.uv.y));
}

BlockForm eye_form(const BlockPose& pose) {
    const float stalk = 4.5F * pose.of("stalk");
    const vec3 centre(0.7F + stalk, 0, 0);
    const float time = pose.of("rest");
    float shut = 72 * ramp(0.58F, 0.75F, time) * ramp(0.92F, 0.75F, time);
    if (pose.name == "attack") shut = 30 + 3 * wave(pose.amount);
    const Transform lid{centre, turn({shut, 0, 0})};
    const float neck = glm::mix(1.5F, 0.6F, pose.of("stalk"));
    const Shape socket = lathe({{-0.65F, 0},
                                {-0.6F, 1.95F},
                                {-0.05F + 0.03F * stalk, 1.8F - 0.08F * stalk},
                                {0.2F + 0.22F * stalk, neck + 0.12F},
                                {0.3F + 0.65F * stalk, neck},
                                {0.35F + 0.9F * stalk, 1.1F}},
                               12);
    const Shape eyeball =
        lathe({{1, 0}, {0.95F, 0.31F}, {0.81F, 0.59F}, {0.59F, 0.81F}, {0.31F, 0.95F}, {-0.2F, 0.98F}}, 14);
    BlockForm form;
    form.pieces = {
        {"eye", along_x(scaled(eyeball, vec3(eyeball_radius)), centre), paint_eyeball, Copies::one, 2.2F},
        {"eye", along_x(socket), [](const Spot& spot) { return blended(hide_ink(spot, 0), hide_dark, 0.3F); },
         Copies::one, 0.5F},
        {"eye", placed(eyelid_shape(1.5F, -36, -280, 9), centre), paint_eyelid},
        {"lid", moved(eyelid_shape(1.62F, 38 - 24 * pose.of("squint"), 175, 6), lid), paint_eyelid},
    };
    form.tag("tag_lid", lid);
    return form;
}

Ink paint_nose(const Spot& spot) {
    Ink ink{rgb(0xF6BC94) * (1.04F + 0.02F * noise(spot.at * 3.0F)), 0.35F, 0.15F};
    ink = blended(ink, rgb(0xF4806C), 0.7F * ramp(1.7F, 0.2F, glm::distance(spot.at, vec3(2.5F, 0, -0.5F))));
    ink = blended(ink, rgb(0xB87048), 0.6F * ramp(0.5F, 0.7F, noise(spot.at * 5.0F)) * ramp(-0.3F, 0.3F, spot.at.z));
    const float nostril = oval({spot.at.x, std::abs(spot.at.y)}, {0.95F, 0.8F}, {0.45F, 0.33F});
    return blended(ink, rgb(0x48180F), spot.at.z < -0.8F ? ramp(1.2F, 0.75F, nostril) : 0);
}

BlockForm nose_form(const BlockPose& pose) {
    // Each row has its height, its reach and its half width.
    const std::vector<vec4> rows = curved({{2.3F, -0.6F, 0, 0},
                                           {1.7F, 0.55F, 0.6F, 0},
                                           {0.6F, 1.45F, 0.78F, 0},
                                           {-0.2F, 2.45F, 1.05F, 0},
                                           {-1, 2.35F, 1, 0},
                                           {-1.4F, 0.6F, 0, 0}},
                                          3);
    const Shape bridge = sheet(14, static_cast<int>(rows.size()) - 1, [&](float u, float v) {
        const vec4& row = rows[static_cast<std::size_t>(std::lround(v * static_cast<float>(rows.size() - 1)))];
        const float back = glm::mix(-0.7F, row.y, ramp(0.85F, 1, v) + ramp(0.05F, 0, v));
        return vec3(glm::mix(back, row.y, 0.5F - 0.5F * std::cos(2 * pi * u)), row.z * wave(u), row.x);
    });
    const float flare = pose.of("flare");
    const Shape wing =
        ball({0.55F, 0.85F + 0.35F * flare, -0.7F}, vec3(1.1F, 0.72F, 0.66F) * (1 + 0.25F * flare), 9, 6);
    const auto reshape = [&](vec3 at) {
        const float out = std::max(0.0F, at.x - 0.4F);
        const float hump = 0.55F * ramp(-0.4F, 0.7F, at.z) * ramp(2.2F, 0.9F, at.z) * ramp(-0.2F, 1.1F, at.x);
        return at + vec3(out * 1.4F * pose.of("length"), 0, 0) +
               vec3(hump, 0, hump - 0.2F * out * out) * pose.of("hook");
    };
    BlockForm form;
    form.pieces = {{"nose", warped(bridge, reshape), paint_nose},
                   {"nose", warped(wing, reshape), paint_nose, Copies::pair}};
    return form;
}

Ink paint_ear(const Spot& spot) {
    const float inside =
        ramp(0.2F, 0.15F, std::abs(spot.uv.x - 0.25F)) * ramp(0.9F, 0.75F, spot.uv.y) * ramp(0.14F, 0.26F, spot.uv.y);
    const float streak = noise({spot.uv.x * 45, spot.uv.y * 7, 0});
    Ink fur{rgb(0xEC8434) * (1 + 0.09F * streak), 0.08F};
    fur = blended(fur, rgb(0x40241C), ramp(0.72F, 0.82F, spot.uv.y + 0.04F * streak));
    const float deep = ramp(0.15F, 0.04F, std::abs(spot.uv.x - 0.25F) + 0.02F * streak);
    return blended(fur, glm::mix(rgb(0xFFF4E0), rgb(0xF08C90), deep) * 1.1F, inside);
}

BlockForm ear_form(const BlockPose& pose) {
    constexpr int steps = 16;
    const float droop = pose.of("droop");
    const std::vector<Transform> spine = curling_spine({-0.7F, 0, -0.6F}, 6.3F, steps, [&](float t) {
        return 22 + 40 * ramp(0.4F, 0, t) + (droop > 0 ? 120.0F : 45.0F) * droop * ramp(0.15F, 0.9F, t);
    });
    const Shape leaf = sheet(16, steps, [&](float u, float v) {
        const float width = (1.6F + 0.75F * pose.of("width") * ramp(0, 0.4F, v)) *
                            std::pow(std::max(0.0F, std::sin(pi * std::pow(v, 0.7F))), 0.4F + 0.55F * v);
        // The front is pressed into the back, which leaves a cup with a rounded rim.
        const float side = wave(u);
        const float depth = side > 0 ? 0.3F * side - 0.75F * side * side : 0.8F * side;
        const vec3 section = turn({0, -48, 0}) * vec3(depth + 0.25F, std::cos(2 * pi * u), 0) * width;
        return spine[static_cast<std::size_t>(std::lround(v * steps))] * section;
    });
    BlockForm form;
    form.pieces = {{"ear", placed(leaf, vec3(0), {0, 90, 0}), paint_ear}};
    return form;
}

}  // namespace

BlockPlan eye_block() {
    return {"eye",
            'x',
            eye_form,
            {{"stalk", {2.1F, 0, -0.2F}, 0, 1, 2},
             {"squint", {1.9F, 0, 1.1F}, -1, 1, 3},
             {"size", {0.7F, 1.6F, 0}, -0.5F, 1, 0, "scale 1.8 1.8 1.8"}},
            {"rest", "attack"},
            {"joint tag_lid moves lid"},
            false};
}

BlockPlan nose_block() {
    return {"nose",
            'x',
            nose_form,
            {{"length", {2.5F, 0, -0.7F}, -0.5F, 1, 4},
             {"hook", {1.1F, 0, 1}, -0.5F, 1, 4},
             {"flare", {0.6F, 1.6F, -0.7F}, -1, 1, 3}},
            {},
            {"single"}};
}

BlockPlan ear_block() {
    return {"ear",
            'y',
            ear_form,
            {{"droop", {0, 2.3F, 4.8F}, -1, 1, 5},
             {"length", {0, 1.6F, 3.1F}, -0.5F, 1, 0, "scale 1 1.3 1.8"},
             {"width", {1.3F, 0, 1.4F}, -1, 1, 3}}};
}

}  // namespace samples
