#include "samples/generator/rivet.h"

namespace samples {
namespace {

constexpr float screen_z = 6.5F;

Ink paint_robot_helmet(const Spot& spot) {
    const vec3& p = spot.at;
    const float side = std::abs(p.y);
    if (p.z < 1.9F) return gunmetal(spot);
    if (p.x < 0 && side < 2.6F && within(p.z, 3.4F, 6.2F) && std::abs(repeated(p.z - 4.8F, 0.9F)) < 0.2F) {
        return dimmed(gunmetal(spot), 0.7F);
    }
    const bool crest = side < 1.7F && p.z > 7.4F;
    Ink ink = enamel(crest ? spot.palette.trim : spot.palette.main, spot);
    if (p.z > 7.4F) ink = grooved(ink, side - 1.7F);
    if (p.x < 0) ink = grooved(ink, p.z - 7.4F);
    if (p.z > 10) ink = studded(ink, {side - 2.6F, repeated(p.x, 2.2F)}, 0.26F);
    return ink;
}

Ink paint_screen(const Spot& spot) {
    const vec2 at(std::abs(spot.at.y), spot.at.z - screen_z);
    // The cheeks push up into the eyes, which is what makes them smile.
    const float eye = glm::max(oval(at, {2.35F, 0.6F}, {1.2F, 1.7F}), 2 - oval(at, {2.35F, -1.9F}, {1.9F, 1.25F}));
    const float lip = at.y + 2.15F - 0.3F * at.x * at.x;
    const float mouth = glm::length(vec2(glm::max(0.0F, at.x - 1.1F), lip)) / 0.22F;
    const float lines = 0.93F + 0.07F * wave(at.y * 2.5F);
    if (oval({spot.at.y - std::copysign(2.35F, spot.at.y), at.y}, {0.35F, 1.25F}, {0.38F, 0.45F}) < 1)
        return lamp(vec3(1));
    if (eye < 1 || mouth < 1) return lamp(rivet_lamp * lines);
    const float halo = 0.3F * ramp(1.6F, 0.9F, eye) + 0.2F * ramp(3, 1, mouth);
    return {glm::mix(rgb(0x0C1626), rivet_lamp * 0.8F, halo), 0.1F};
}

Ink paint_ear_cup(const Spot& spot) {
    const float radius = oval({spot.at.x, spot.at.z}, {-0.4F, 6.6F}, {1, 1});
    if (radius < 0.9F) return steel(spot);
    if (radius < 1.35F) return lamp(rivet_lamp);
    if (radius < 1.75F) return gunmetal(spot);
    return enamel(spot.palette.trim, spot);
}

/// A rounded rectangle that faces forward and wraps a little round the helmet.
Shape screen_shape(const std::vector<Ring>& rings) {
    return warped(along_x(scaled(lathe(rings, 32, 3.2F), {3.5F, 5.2F, 1})),
                  [](vec3 p) { return vec3(p.x - 0.036F * p.y * p.y - 0.03F * p.z * p.z, p.y, p.z + screen_z); });
}

}  // namespace

PartPlan rivet_head() {
    const Shape bezel =
        screen_shape({{4.6F, 1.17F}, {6.5F, 1.17F}, {7.05F, 1.13F}, {7.2F, 1.06F}, {7.05F, 1}, {6.6F, 0.97F}});
    const Shape glass =
        screen_shape({{6.7F, 1}, {6.95F, 0.85F}, {7.1F, 0.65F}, {7.2F, 0.42F}, {7.25F, 0.2F}, {7.26F, 0}});
    const Shape ear =
        along_y(lathe({{0, 2.9F}, {1.3F, 2.85F}, {1.9F, 2.4F}, {2, 1.7F}, {2.05F, 0.9F}, {2.4F, 0.6F}, {2.5F, 0}}, 18),
                {-0.4F, 6.1F, 6.6F});
    const Shape aerial =
        tube({{-0.6F, 7.3F, 8.8F, 0.5F}, {-0.8F, 7.45F, 10.4F, 0.24F}, {-1.3F, 7.8F, 14, 0.17F}}, 6, {1, 0, 0});
    const Shape fin = tube(
        curved(
            {{4.8F, 0, 10.8F, 0}, {2.6F, 0, 12, 1.2F}, {-1.5F, 0, 12.4F, 1.6F}, {-5, 0, 10.6F, 1.3F}, {-6.2F, 0, 8, 0}},
            3),
        8, {0, 0.4F, 0});
    const auto trim = [](const Spot& spot) { return enamel(spot.palette.trim, spot); };
    return {
        {"h_helmet",
         512,
         Finish::lamps,
         true,
         {
             {ball({0, 0, 6.8F}, {6.2F, 6.9F, 5.9F}, 24, 14, 2.6F), paint_robot_helmet},
             {ear, paint_ear_cup, rigid(Bone::root), Copies::pair},
             {fin, trim},
             {aerial, steel},
             {ball({-1.35F, 7.85F, 14.4F}, vec3(0.8F), 8, 6), [](const Spot&) { return lamp(rgb(0xFFC040)); }},
         }},
        {"h_bezel", 128, Finish::sheen, false, {{bezel, steel}}},
        {"h_visor", 256, Finish::visor, false, {{glass, paint_screen}}},
    };
}

}  // namespace samples
