#include "samples/generator/face.h"
#include "samples/generator/wren.h"

namespace samples {
namespace {

constexpr vec3 fox_orange{0.96F, 0.48F, 0.14F};
constexpr vec3 fox_cream{1, 0.96F, 0.88F};
constexpr vec3 fox_brown{0.22F, 0.14F, 0.13F};

Piece paired(const Shape& shape, const Paint& paint) {
    return {shape, paint, rigid(Bone::root), Copies::pair};
}

Ink paint_hair(const Spot& spot) {
    return strands(rgb(0xA8552A), spot);
}

Ink paint_ribbon(const Spot& spot) {
    return cloth(spot.palette.trim, spot);
}

Ink paint_plume(const Spot& spot) {
    return strands(glm::mix(spot.palette.trim, vec3(1), 0.45F * ramp(0.55F, 1, spot.uv.y)), spot);
}

Ink paint_helm(const Spot& spot) {
    if (spot.uv.y > 0.83F)
        return studded(brass(spot), {repeated(spot.uv.x, 1.0F / 14) * 36, (spot.uv.y - 0.87F) * 18}, 0.2F);
    const Ink ink = grooved(grooved(steel(spot), (0.82F - spot.uv.y) * 18), spot.at.z - 4.2F);
    if (std::abs(spot.at.y) < 0.7F && spot.at.z > 4.2F) return brass(spot);
    return studded(ink, {repeated(std::atan2(spot.at.y, -spot.at.x) * 6, 2.2F), spot.at.z - 3.4F}, 0.24F);
}

Ink paint_raised_visor(const Spot& spot) {
    const vec2 from_middle = glm::abs(spot.uv - 0.5F);
    if (from_middle.y > 0.33F) return brass(spot);
    const bool slit =
        from_middle.x < 0.2F && from_middle.y < 0.19F && std::abs(repeated(from_middle.x - 0.03F, 0.06F)) < 0.011F;
    return slit ? Ink{rgb(0x1C2030)} : steel(spot);
}

/// A pointed band that has been swung up on its pivots.
Shape raised_visor_shape() {
    const Shape band = sheet(20, 6, [](float u, float v) {
        const float angle = pi * (u - 0.5F);
        const float front = std::cos(angle);
        const float height = 1 - 2 * glm::clamp(v * 1.3F - 0.15F, 0.0F, 1.0F);
        const float tucked = v < 0.01F || v > 0.99F ? 0.88F : 1;
        const float beak = 1.3F * ramp(0.3F, 0, std::abs(u - 0.5F)) * (1 - std::abs(height));
        return vec3((8 * front + beak) * tucked, 7.5F * std::sin(angle) * tucked, height * (0.8F + 1.2F * front));
    });
    return placed(band, {0, 0, 6.6F}, {-36, 0, 0});
}

Ink fur(const vec3& colour, const Spot& spot) {
    return {colour * (1.05F + 0.04F * noise(spot.at * vec3(1, 1, 3))), 0.06F, 0.25F};
}

Ink paint_fox_face(const Spot& spot) {
    const vec2 at(std::abs(spot.at.y), spot.at.z);
    if (spot.at.x > 1) {
        if (const auto eye = eye_ink(spot, {2.75F, 7}, rgb(0xD89420))) return *eye;
        if (on_stroke(at, {2.5F, 9.45F}, {0.85F, 0.3F}, -0.2F)) return fur(fox_cream, spot);
    }
    const float bib = 4.3F + 0.22F * at.x - at.y + 0.12F * wave(at.x * 0.9F) - 3 * ramp(0, -5, spot.at.x);
    return fur(glm::mix(fox_orange, fox_cream, ramp(-0.15F, 0.15F, bib)), spot);
}

Ink paint_muzzle(const Spot& spot) {
    const vec3& p = spot.at;
    const float smile = p.z - 3.3F - 0.045F * (p.x - 8.2F) * (p.x - 8.2F);
    if (std::abs(smile) < 0.1F && p.x > 5.2F) return {fox_brown};
    return fur(glm::mix(fox_cream, fox_orange, ramp(4.5F, 4.8F, p.z)), spot);
}

Ink paint_fox_ear(const Spot& spot) {
    const float inner = ramp(0.17F, 0.12F, std::abs(spot.uv.x - 0.5F)) * ramp(0.82F, 0.72F, spot.uv.y);
    const vec3 outer = glm::mix(fox_orange, fox_brown, ramp(0.58F, 0.68F, spot.uv.y));
    const vec3 lining = glm::mix(rgb(0xE89C88), fox_cream, ramp(0.03F, 0.11F, std::abs(spot.uv.x - 0.5F)));
    return fur(glm::mix(outer, lining, inner), spot);
}

}  // namespace

PartPlan wren_head() {
    const Shape cap =
        lathe({{6.9F, 0}, {6.5F, 2.3F}, {5.3F, 4.4F}, {3.3F, 6}, {0.8F, 6.8F}, {-1.2F, 6.6F}, {-1.7F, 5.4F}}, 22);
    const Shape band = lathe({{1.9F, 6.4F}, {1.7F, 6.85F}, {0.5F, 7.1F}, {0.2F, 6.6F}}, 22);
    const Shape tail = tube(curved({{-4.6F, 0, 10.8F, 1},
                                    {-7, 0, 13.2F, 1.7F},
                                    {-9.6F, 0, 12.2F, 2.2F},
                                    {-10.4F, 0, 8.4F, 1.5F},
                                    {-11.8F, 0, 5.6F, 0}},
                                   3),
                            10, {0, 1, 0});
    const Shape tie =
        placed(lathe({{-0.6F, 1}, {-0.4F, 1.6F}, {0.4F, 1.7F}, {0.6F, 1.2F}}, 10), {-5.6F, 0, 12}, {-42, 0, 0});
    const Shape ear = placed(ball(vec3(0), {0.95F, 0.6F, 1.35F}, 8, 6), {0.9F, 6.35F, 5.3F}, {-10, -25, -12});
    return {
        wren_face("h_face"),
        {"h_hair",
         256,
         Finish::plain,
         false,
         {
             {placed(cap, {-0.1F, 0, 6.7F}, {-44, 0, 0}), paint_hair},
             {tail, paint_hair},
             {lock_shape({3, 1.6F, 12.6F}, {5.3F, -0.7F, 10.9F}, {5.6F, -2.9F, 8.7F}, 1.7F), paint_hair},
             {lock_shape({2.4F, -0.6F, 12.7F}, {4.2F, -3.5F, 10.7F}, {4.1F, -5.3F, 7.6F}, 1.7F), paint_hair},
             {lock_shape({3, 1.4F, 12.6F}, {5.3F, 1.5F, 10.9F}, {6.1F, 0.5F, 8.6F}, 1.3F), paint_hair},
             {lock_shape({2.6F, 1.6F, 12.6F}, {4.2F, 3.7F, 10.7F}, {4.3F, 5.1F, 8}, 1.6F), paint_hair},
             paired(lock_shape({1.6F, 4.6F, 11}, {2.4F, 6, 7.6F}, {3, 5.9F, 3.4F}, 1.25F), paint_hair),
             paired(lock_shape({-2, 5.4F, 8}, {-2, 5.8F, 4.4F}, {-1.2F, 6.2F, 1.6F}, 1.6F), paint_hair),
             paired(ear, paint_skin),
         }},
        {"h_ribbon",
         128,
         Finish::plain,
         true,
         {
             {placed(band, {-0.1F, 0, 6.7F}, {-52, 0, 0}), paint_ribbon},
             {tie, paint_ribbon},
             {lock_shape({0, 6.6F, 9}, {-1.8F, 7.2F, 12.4F}, {-4.6F, 6.4F, 15.6F}, 1.15F), paint_plume},
         }},
    };
}

PartPlan knight_head() {
    const Shape helm = lathe({{-7.1F, 0},
                              {-6.7F, 2.4F},
                              {-5.4F, 4.6F},
                              {-3.2F, 6.3F},
                              {-0.4F, 7.05F},
                              {2, 6.9F},
                              {3.5F, 6.4F},
                              {3.7F, 6.65F},
                              {4.5F, 6.3F},
                              {4.5F, 5.3F}},
                             24);
    const Shape pivot = along_y(lathe({{0, 1.5F}, {0.8F, 1.35F}, {1.2F, 0.7F}, {1.3F, 0}}, 10), {0, 6.9F, 6.6F});
    const auto feather = [](float y, float size) {
        const Shape arc = tube(curved({{0, 0, 0, 0.5F},
                                       {-1, y * 0.4F, 2.8F, 1.4F},
                                       {-4.4F, y, 3.6F, 1.9F},
                                       {-7.8F, y * 1.4F, 0.8F, 1.5F},
                                       {-8.8F, y * 1.5F, -3.6F, 0}},
                                      3),
                               8, {0, 0.7F, 0});
        return placed(scaled(arc, vec3(size)), {-1.2F, 0, 13.8F});
    };
    return {
        wren_face("h_knight_face"),
        {"h_helm",
         512,
         Finish::sheen,
         false,
         {
             {placed(along_x(helm), {0, 0, 6.6F}, {4, 0, 0}), paint_helm},
             {raised_visor_shape(), paint_raised_visor},
             paired(pivot, brass),
             {placed(lathe({{0, 1.3F}, {0.9F, 0.8F}, {1.6F, 1}, {1.6F, 0}}, 10), {-1.2F, 0, 13.1F}), brass},
             {lock_shape({3.6F, 1.8F, 11.4F}, {5.4F, -0.4F, 10}, {5.7F, -2.2F, 8.6F}, 1.4F), paint_hair},
             {lock_shape({3.6F, 1.4F, 11.4F}, {4.9F, 2.6F, 10}, {4.8F, 4.2F, 8.4F}, 1.2F), paint_hair},
         }},
        {"h_plume", 128, Finish::plain, true, {{feather(0, 1), paint_plume}, paired(feather(1.8F, 0.8F), paint_plume)}},
    };
}

PartPlan fox_head() {
    const Shape skull = warped(skull_shape({0, 0, 6.4F}, {5.7F, 6, 5.6F}),
                               [](vec3 p) { return vec3(p.x, p.y * (1 + 0.2F * ramp(8.5F, 3.5F, p.z)), p.z); });
    const Shape muzzle =
        lathe({{3, 2.9F}, {5, 2.35F}, {6.8F, 1.75F}, {8.3F, 1.35F, 0.1F}, {9.2F, 0.85F, 0.2F}, {9.5F, 0, 0.25F}}, 16);
    const Shape ear =
        warped(lathe({{-1, 1.9F}, {1, 2.5F}, {2.8F, 2.25F}, {4.6F, 1.4F}, {6, 0.55F}, {6.6F, 0}}, 14), [](vec3 p) {
            return vec3(p.x > 0 ? 0.45F * std::abs(p.y) - 0.2F * p.x : 0.45F * std::abs(p.y) + 0.75F * p.x, p.y, p.z);
        });
    const auto cream = [](const Spot& spot) { return fur(fox_cream, spot); };
    const auto orange = [](const Spot& spot) { return fur(fox_orange, spot); };
    const auto tuft = [](const vec3& root, const vec3& tip, float radius) {
        return tube(
            curved({{root, radius}, {glm::mix(root, tip, 0.55F) - vec3(0, 0, 0.3F), radius * 0.7F}, {tip, 0}}, 2), 8,
            {0.75F, 0, 0});
    };
    return {
        {"h_fox", 512, Finish::plain, false, {{skull, paint_fox_face}}},
        {"h_fox_fur",
         256,
         Finish::plain,
         false,
         {
             {along_x(scaled(muzzle, {0.85F, 1.1F, 1}), {0, 0, 4}), paint_muzzle, rigid(Bone::root), Copies::one, 1.6F},
             {ball({9.2F, 0, 4.75F}, {0.8F, 0.95F, 0.68F}, 10, 6),
              [](const Spot&) {
                  return Ink{fox_brown * 0.6F, 1};
              }},
             paired(placed(ear, {-0.4F, 3.5F, 10.2F}, {0, 14, -20}), paint_fox_ear),
             paired(tuft({1, 5, 4.8F}, {-0.2F, 9.4F, 5}, 1.8F), cream),
             paired(tuft({1, 4.6F, 3.4F}, {0, 8.4F, 2.2F}, 1.6F), cream),
             {lock_shape({0.6F, 0, 11.4F}, {2.4F, 0.2F, 12.1F}, {4.2F, 0.6F, 12.9F}, 1.1F), orange},
         }},
    };
}

}  // namespace samples
