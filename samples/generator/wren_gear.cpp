#include "samples/generator/wren.h"

namespace samples {
namespace {

constexpr int cape_strips = 12;

float cape_fold(float u) {
    return wave(3 * u + 0.25F);
}

/// A point on an arc round the back, folded more deeply the lower it is.
vec3 cape_point(float u, float z, const vec2& radii, float fold_depth) {
    const float angle = glm::radians(124 * (u - 0.5F));
    const vec2 out = radii - fold_depth * cape_fold(u);
    return {-out.x * std::cos(angle), out.y * std::sin(angle), z};
}

Ink cape_cloth(const Spot& spot, float from_edge) {
    const float fold = 0.92F - 0.1F * cape_fold(spot.uv.x);
    return dimmed(cloth(within(from_edge, 0.35F, 0.95F) ? rgb(0xF8CC58) : spot.palette.trim, spot), fold);
}

Ink paint_cape_top(const Spot& spot) {
    return cape_cloth(spot, (0.5F - std::abs(spot.uv.x - 0.5F)) * 16);
}

Ink paint_cape_tail(const Spot& spot) {
    const vec2 at(std::abs(spot.uv.x - 0.5F) * 19, (1 - spot.uv.y) * 19);
    const vec2 star = glm::abs(at - vec2(0, 7.5F)) / vec2(3, 3.8F);
    if (std::sqrt(star.x) + std::sqrt(star.y) < 1.1F && glm::max(star.x, star.y) < 1.1F) return cape_cloth(spot, 0.5F);
    if (std::abs(repeated(at.x, 1.6F)) + std::abs(at.y - 2) < 0.5F && at.x < 7.4F) return cape_cloth(spot, 0.5F);
    return cape_cloth(spot, glm::min(at.y, (0.5F - std::abs(spot.uv.x - 0.5F)) * 16));
}

Ink paint_scabbard(const Spot& spot) {
    const bool fitting = spot.uv.y < 0.14F || spot.uv.y > 0.84F || within(spot.uv.y, 0.42F, 0.47F);
    return fitting ? brass(spot) : leather(rgb(0x54301F), spot);
}

Ink paint_blade(const Spot& spot) {
    const float glint = 0.1F * wave((spot.at.z + spot.at.y * 1.5F) / 7);
    if (std::abs(spot.at.y) < 0.22F && spot.at.z < 13) return {rgb(0x8494B0), 0.5F};
    return {rgb(spot.at.y > 0 ? 0xF4FAFF : 0xBCCADC) * (1.05F + glint), 0.8F};
}

Ink paint_hilt(const Spot& spot) {
    if (spot.at.z < -1.9F) return brass(spot);
    return dimmed(leather(rgb(0x7C3028), spot), 0.85F + 0.2F * wave(spot.at.z * 1.6F + spot.uv.x));
}

}  // namespace

SurfacePlan upper_cape() {
    const Shape shape = sheet(cape_strips, 5, [](float u, float v) {
        const float flare = std::sqrt(ramp(0, 0.45F, v));
        return cape_point(u, 13.6F - 14.6F * v * (0.5F + 0.5F * v), glm::mix(vec2(4, 4.2F), vec2(5.8F, 7.2F), flare),
                          0.3F * v);
    });
    return {"u_cape",
            128,
            Finish::fabric,
            true,
            {{shape, paint_cape_top, chain_along_z(Bone::root, {{Bone::chest, 0, 7}})}},
            true};
}

SurfacePlan lower_cape() {
    const Shape shape = sheet(cape_strips, 7, [](float u, float v) {
        const float hem = 19 - 9 * (u - 0.5F) * (u - 0.5F);
        const float flare = v * (1.5F - 0.5F * v);
        return cape_point(u, 4.6F - hem * v, glm::mix(vec2(5.3F, 6.6F), vec2(9.6F, 11), flare), 0.3F + 0.7F * v);
    });
    const Binding binding = chain_along_z(
        Bone::waist, {{Bone::cape_top, 4.4F, 1.5F}, {Bone::cape_middle, 0, -5}, {Bone::cape_hem, -5.5F, -10.5F}});
    return {"l_cape", 256, Finish::fabric, true, {{shape, paint_cape_tail, binding}}, true};
}

Piece scabbard() {
    const Shape shape =
        scaled(lathe({{2.6F, 0}, {2.6F, 1.65F}, {4, 1.5F}, {14.5F, 1.4F}, {17.8F, 0}}, 6), {0.5F, 1, 1});
    return {placed(shape, sheath_origin, sheath_angles), paint_scabbard, rigid(Bone::chest)};
}

SurfacePlan sword() {
    const Binding bone = rigid(Bone::sword);
    const Shape blade = scaled(lathe({{2.2F, 1.05F}, {13.8F, 1.1F}, {16.8F, 0}}, 4), {0.3F, 1, 1});
    const Shape guard = tube(
        {{0, -3.3F, 2.9F, 0}, {0, -2.7F, 2.4F, 0.55F}, {0, 0, 2.1F, 0.7F}, {0, 2.7F, 2.4F, 0.55F}, {0, 3.3F, 2.9F, 0}},
        5, {1, 0, 0});
    const Shape hilt = lathe({{-3.5F, 0}, {-3.1F, 0.85F}, {-2.4F, 0.85F}, {-1.9F, 0.5F}, {2, 0.55F}}, 6);
    return {"u_sword",
            128,
            Finish::sheen,
            false,
            {{blade, paint_blade, bone}, {guard, brass, bone}, {hilt, paint_hilt, bone}},
            true};
}

}  // namespace samples
