#include "samples/generator/face.h"

namespace samples {
namespace {

Ink paint_face(const Spot& spot) {
    Ink ink = paint_skin(spot);
    if (spot.at.x < 1) return ink;
    if (const auto eye = eye_ink(spot, {2.6F, 6}, rgb(0x2C9C74))) return *eye;
    const vec2 at(std::abs(spot.at.y), spot.at.z);
    if (on_stroke({at.x, at.y - 0.1F * (at.x - 2.7F)}, {2.7F, 8.45F}, {1.15F, 0.22F}, -0.2F)) return {rgb(0x6C3418)};
    if (on_stroke({spot.at.y, at.y - 0.07F * spot.at.y}, {0, 2.7F}, {1.45F, 0.17F}, 0.26F)) return {rgb(0x94382C)};
    ink.colour = glm::mix(ink.colour, rgb(0xFF8C7C), 0.55F * ramp(1.2F, 0.1F, oval(at, {3.7F, 3.8F}, {1.4F, 0.9F})));
    for (const vec2& freckle : {vec2(2.6F, 3.9F), vec2(3.3F, 3.6F), vec2(3.7F, 4.05F)}) {
        if (glm::distance(at, freckle) < 0.11F) ink.colour *= vec3(0.84F, 0.7F, 0.6F);
    }
    return ink;
}

}  // namespace

std::optional<Ink> eye_ink(const Spot& spot, const vec2& centre, const vec3& iris) {
    const vec2 at = vec2(std::abs(spot.at.y), spot.at.z) - centre;
    const vec3 lash = rgb(0x2A1818);
    // Eyes glow a little, so that baked shadow does not dull them.
    const auto clear = [](const vec3& colour) { return Ink{colour * 1.2F, 0, 0.7F}; };
    if (oval(at, {0, 0}, {1.3F, 1.5F}) > 1) {
        const bool lid = oval(at, {0.08F, 0.2F}, {1.44F, 1.6F}) < 1 ||
                         on_stroke({at.x, at.y - 0.7F * (at.x - 1.35F)}, {1.35F, 0.95F}, {0.55F, 0.26F}, 0);
        return lid ? std::optional(Ink{lash}) : std::nullopt;
    }
    // Both glints are on the same side, as from one light.
    const vec2 unmirrored((at.x + 0.15F) * std::copysign(1.0F, spot.at.y), at.y);
    if (oval(unmirrored, {0.36F, 0.55F}, {0.33F, 0.36F}) < 1 || oval(unmirrored, {-0.36F, -0.55F}, {0.15F, 0.15F}) < 1)
        return clear(vec3(1.05F));
    const float distance = oval(at, {-0.15F, 0}, {0.98F, 1.26F});
    if (distance < 0.54F) return clear(lash * 0.5F);
    if (distance < 0.88F) return clear(iris * (0.85F - 0.45F * at.y));
    if (distance < 1) return clear(iris * 0.3F);
    return clear(glm::mix(vec3(1), rgb(0xB8C0D4), ramp(0.3F, 1.5F, at.y)));
}

bool on_stroke(const vec2& at, const vec2& middle, const vec2& half_size, float curve) {
    const vec2 offset = at - middle;
    return oval({offset.x, offset.y - curve * offset.x * offset.x}, {0, 0}, half_size) < 1;
}

Shape skull_shape(const vec3& centre, const vec3& radii) {
    return sheet(28, 18, [&](float u, float v) {
        const float around = 2 * pi * (u - 0.5F) + 0.55F * wave(u);
        const float down = pi * v;
        return centre + radii * vec3(std::sin(down) * vec2(std::cos(around), std::sin(around)), std::cos(down));
    });
}

Ink paint_skin(const Spot& /*spot*/) {
    // A little glow stands in for the light that scatters under skin.
    return {rgb(0xFFCFA8) * 1.1F, 0.08F, 0.45F};
}

SurfacePlan wren_face(const std::string& name) {
    const Shape skull = warped(skull_shape({0.3F, 0, 6.5F}, {5.7F, 6, 6}), [](vec3 p) {
        const float cheeks = ramp(7.5F, 2, p.z);
        return vec3(p.x * (1 + 0.1F * cheeks) + 0.35F * cheeks, p.y * (1 + 0.1F * cheeks), p.z);
    });
    const auto nose = [](const Spot& spot) {
        Ink ink = paint_skin(spot);
        ink.colour *= vec3(1, 0.9F, 0.88F);
        return ink;
    };
    return {name,
            512,
            Finish::plain,
            false,
            {{skull, paint_face}, {ball({6.15F, 0, 4.35F}, {0.65F, 0.62F, 0.5F}, 8, 6), nose}}};
}

Shape lock_shape(const vec3& root, const vec3& middle, const vec3& tip, float width) {
    const vec3 outward = unit(middle - vec3(0, 0, 6.5F));
    return tube(curved({{root, width * 0.55F}, {middle, width}, {tip, 0}}, 3), 6, outward * 0.5F);
}

Ink strands(const vec3& colour, const Spot& spot) {
    const vec2 round(wave(spot.uv.x), wave(spot.uv.x + 0.25F));
    return {colour * (1 + 0.13F * noise({round * 4.0F, spot.uv.y * 1.5F})), 0.22F};
}

}  // namespace samples
