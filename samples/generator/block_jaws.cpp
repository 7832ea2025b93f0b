#include "samples/generator/block.h"

namespace samples {
namespace {

constexpr float snout_lip_z = -0.7F;

/// The left half of a jaw. Each row has its x, its half width and its height, which is negative for a lower jaw.
Shape snout_shape(const std::vector<vec3>& rows) {
    const std::vector<vec2> section{{0, 1}, {0.45F, 0.92F}, {0.82F, 0.62F}, {1, 0.22F}, {0.9F, 0}, {0, 0.08F}};
    Shape shape{section.size(), {}};
    for (const vec3& row : rows) {
        for (const vec2& at : section) shape.points.emplace_back(row.x, row.y * at.x, snout_lip_z + row.z * at.y);
    }
    return shape;
}

Ink paint_snout(const Spot& spot) {
    const vec3& at = spot.at;
    Ink ink = hide_ink(spot, 0);
    const float chevron = std::abs(repeated(at.x + 0.45F * at.y, 1.6F)) - 0.5F + 0.55F * spot.uv.x * spot.uv.x * 4;
    ink = blended(ink, hide_dark, ramp(0.05F, -0.05F, chevron) * ramp(5.3F, 5, at.x));
    ink = blended(ink, hide_cream, ramp(0.58F, 0.66F, spot.uv.x));
    ink = blended(ink, rgb(0x081C24), ramp(1.15F, 0.85F, oval({at.x, at.y}, {6.35F, 0.7F}, {0.33F, 0.25F})));
    return spot.uv.x > 0.8F ? Ink{rgb(0xA83048) * (1 + 0.12F * wave(at.x * 1.3F)), 0, 0.6F} : ink;
}

Ink paint_chin(const Spot& spot) {
    if (spot.uv.x > 0.8F) {
        const float tongue = ramp(1.05F, 0.9F, oval({spot.at.x, spot.at.y}, {2.2F, 0}, {3.3F, 1}));
        return {glm::mix(rgb(0x8C2038), rgb(0xFF8090) * (0.8F + 0.2F * ramp(0, 0.2F, spot.at.y)), tongue), 0, 0.8F};
    }
    const Ink plates{hide_cream * (1.1F - 0.3F * ramp(0.12F, 0.03F, std::abs(repeated(spot.at.x, 1.1F)))), 0.2F, 0.35F};
    return spot.uv.x > 0.42F ? hide_ink(spot, 0) : plates;
}

BlockForm jaw_form(const BlockPose& pose) {
    const float stretch = 1 + 0.7F * pose.of("length");
    const auto lengthen = [&](vec3 at) { return vec3(at.x > 0 ? at.x * stretch : at.x, at.y, at.z); };
    const vec3 hinge = lengthen({1.2F, 0, -1.3F});
    constexpr float ajar = 7;
    float open = ajar;
    if (pose.name == "rest") open += 3 - 3 * std::cos(2 * pi * pose.amount);
    if (pose.name == "attack") open = 42 * gape(pose.amount);

    const Transform swing = rotation_about(hinge, {open, 0, 0});
    const Shape upper = snout_shape({{-1.5F, 0, 0},
                                     {-1.3F, 2.6F, 3},
                                     {0.3F, 2.85F, 3.3F},
                                     {1.7F, 2.6F, 2.85F},
                                     {3.1F, 2.15F, 2.1F},
                                     {4.5F, 1.85F, 1.7F},
                                     {5.7F, 1.9F, 1.95F},
                                     {6.5F, 1.6F, 1.8F},
                                     {7, 0.95F, 1.15F},
                                     {7.15F, 0, 0.45F}});
    const Shape lower = snout_shape({{-1.2F, 0, 0},
                                     {-0.9F, 2.3F, -1.7F},
                                     {0.7F, 2.55F, -2.1F},
                                     {2.4F, 2.15F, -1.75F},
                                     {4.3F, 1.6F, -1.25F},
                                     {5.7F, 1.5F, -1.2F},
                                     {6.4F, 0.95F, -0.85F},
                                     {6.65F, 0, -0.3F}});
    BlockForm form;
    form.pieces = {{"snout", warped(upper, lengthen), paint_snout, Copies::pair},
                   {"chin", moved(warped(lower, lengthen), swing), paint_chin, Copies::pair}};
    // Each has its x, its y and its length, which is negative if it hangs from the snout.
    const std::vector<vec3> teeth{{2.4F, 2.1F, -0.8F},  {3.5F, 1.8F, -0.9F},  {4.6F, 1.62F, -0.9F},
                                  {5.8F, 1.55F, -1.5F}, {6.7F, 0.6F, -0.85F}, {3, 1.65F, 0.7F},
                                  {4.1F, 1.35F, 0.8F},  {5.2F, 1.25F, 0.9F},  {6.1F, 0.65F, 0.8F}};
    const float grown = std::pow(1.8F, pose.of("teeth"));
    for (const vec3& tooth : teeth) {
        const vec3 root = lengthen({tooth.x, tooth.y, snout_lip_z - std::copysign(0.2F, tooth.z)});
        const vec3 reach = vec3(-0.08F, 0.12F, tooth.z * 1.2F) * grown;
        const Shape shape =
            spike_shape(root, root + reach, (0.22F + 0.14F * std::abs(tooth.z)) * std::pow(grown, 0.3F));
        form.pieces.push_back(
            {tooth.z < 0 ? "snout" : "chin", tooth.z < 0 ? shape : moved(shape, swing), ivory, Copies::pair, 0.3F});
    }
    // The tag is unturned in the rest pose, in which the mouth is ajar.
    form.tag("tag_hinge", {hinge, turn({open - ajar, 0, 0})});
    return form;
}

Ink paint_pincer(const Spot& spot) {
    Ink ink = hide_ink(spot, ramp(5.2F, 4.2F, spot.at.x) * ramp(-0.8F, 0.2F, spot.at.z));
    ink = blended(ink, hide_cream, ramp(-0.5F, -0.85F, spot.normal.z));
    ink = blended(ink, hide_cream, ramp(5.6F, 6.6F, spot.at.x));
    ink = blended(ink, hide_coral, ramp(6.4F, 7.7F, spot.at.x));
    ink.gloss = 0.8F;
    return ink;
}

BlockForm claw_form(const BlockPose& pose) {
    float open = 0;
    vec3 raised(0);
    if (pose.name == "rest") open = 4 * wave(pose.amount);
    if (pose.name == "attack") {
        open = 48 * gape(pose.amount) - 17;
        raised.x = 4 - 16 * gape(pose.amount);
    }
    if (pose.name == "defend") {
        open = -12;
        raised.x = -55 + 3 * wave(pose.amount);
    }
    const vec3 pivot(4.3F, 0, 1);
    const Transform wrist = rotation_about({0.6F, 0, 0}, raised);
    const Transform finger = wrist * rotation_about(pivot, {-open, 0, 0});
    const auto reshape = [&](vec3 at) {
        const float swell = 1 + 0.45F * pose.of("bulk") * ramp(0.8F, 2.6F, at.x) * ramp(8, 4, at.x);
        return vec3(at.x + 0.8F * pose.of("reach") * std::max(0.0F, at.x - pivot.x), at.y * swell, at.z * swell);
    };
    const Shape palm = tube(curved({{0.4F, 0, 0, 0.7F},
                                    {1.5F, 0, 0, 1.15F},
                                    {2.9F, 0, 0, 2.1F},
                                    {4.4F, 0, -0.25F, 1.9F},
                                    {6.1F, 0, -1.1F, 1.05F},
                                    {7.7F, 0, -1.2F, 0.62F},
                                    {9.1F, 0, -0.2F, 0}},
                                   3),
                            12, {0, 0.75F, 0});
    const Shape hook = tube(curved({{3.5F, 0, 0.7F, 0.6F}, {5, 0, 1.5F, 0.95F}, {7.2F, 0, 2, 0.66F}, {9, 0, 1, 0}}, 3),
                            8, {0, 0.8F, 0});
    const Paint dark = [](const Spot& spot) { return enamel(glm::mix(hide_dark, hide_teal, 0.25F), spot); };
    BlockForm form;
    form.pieces = {
        {"socket", along_x(lathe({{-0.65F, 0}, {-0.6F, 1.55F}, {0.3F, 1.45F}, {1, 0.95F}, {1.3F, 0}}, 10)), dark,
         Copies::one, 0.4F},
        {"palm", moved(warped(palm, reshape), wrist), paint_pincer},
        {"finger", moved(warped(hook, reshape), finger), paint_pincer},
    };
    for (const vec2& at : {vec2(6, -0.55F), vec2(6.8F, -0.75F), vec2(7.6F, -0.75F), vec2(6.3F, 1.3F), vec2(7.1F, 1.5F),
                           vec2(7.8F, 1.4F)}) {
        const bool upper = at.y > 0;
        const Shape tooth = spike_shape({at.x, 0, at.y}, {at.x - 0.1F, 0, at.y + (upper ? -0.8F : 0.8F)}, 0.38F);
        form.pieces.push_back({upper ? "finger" : "palm", moved(warped(tooth, reshape), upper ? finger : wrist), ivory,
                               Copies::one, 0.4F});
    }
    form.tag("tag_wrist", wrist * Transform{{0.6F, 0, 0}});
    form.tag("tag_hinge", finger * Transform{reshape(pivot)});
    return form;
}

}  // namespace

BlockPlan jaw_block() {
    return {"jaw",
            'x',
            jaw_form,
            {{"length", {7.1F, 0, 0.1F}, -0.5F, 1, 4},
             {"teeth", {5.7F, 1.7F, -2.3F}, -1, 1, 3},
             {"width", {1.7F, 2.6F, 0}, -0.6F, 1, 0, "scale 1 1.6 1.15"}},
            {"rest", "attack"},
            {"single", "joint tag_hinge moves chin"}};
}

BlockPlan claw_block() {
    return {"claw",
            'x',
            claw_form,
            {{"reach", {9.1F, 0, -0.2F}, -0.5F, 1, 4},
             {"bulk", {3.1F, 0, 2.1F}, -1, 1, 3},
             {"size", {5.6F, 0, -2.2F}, -0.6F, 1, 0, "scale 1.6 1.6 1.6"}},
            {"rest", "attack", "defend"},
            {"joint tag_wrist moves palm tag_hinge", "joint tag_hinge moves finger"}};
}

}  // namespace samples
