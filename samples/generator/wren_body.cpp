#include "samples/generator/anatomy.h"
#include "samples/generator/wren.h"

namespace samples {
namespace {

Ink dark_hide(const Spot& spot) {
    return leather(rgb(0x6C4028), spot);
}

Ink light_hide(const Spot& spot) {
    return leather(rgb(0xB87C48), spot);
}

/// A dashed thread where `distance` is 0.
Ink stitched(const Ink& ink, float distance, float along) {
    return std::abs(distance) < 0.08F && wave(along * 1.4F) > -0.3F ? Ink{rgb(0xECD4A4)} : ink;
}

Ink paint_skirt(const Spot& spot) {
    const float hem = (1 - spot.uv.y) * 8;
    if (within(hem, 0.5F, 1.3F)) return cloth(rgb(0xF4C858), spot);
    const float pleat = 1 - 0.2F * ramp(0.2F, 1, wave(spot.uv.x * 9)) * spot.uv.y;
    const Ink ink = dimmed(cloth(spot.palette.main, spot), pleat);
    return spot.at.x > 0 ? grooved(ink, spot.at.y) : ink;
}

Ink paint_belt(const Spot& spot) {
    const vec2 from_middle(std::abs(spot.at.y), std::abs(spot.at.z - 2.9F));
    const float buckle = glm::max(from_middle.x - 0.4F, from_middle.y);
    if (spot.at.x > 0 && buckle < 1.1F && (buckle > 0.6F || from_middle.y < 0.14F)) return dimmed(brass(spot), 1.15F);
    return stitched(dark_hide(spot), from_middle.y - 0.68F, spot.uv.x * 32);
}

Ink paint_pouch(const Spot& spot) {
    const float flap = spot.at.z - 0.2F - 0.25F * spot.at.x * spot.at.x;
    return studded(grooved(light_hide(spot), flap), {spot.at.x - 0.6F, spot.at.z - 1}, 0.3F);
}

Ink paint_legging(const Spot& spot) {
    return cloth(rgb(0x484660), spot);
}

Ink paint_boot_shaft(const Spot& spot) {
    const float z = spot.at.z;
    if (z > -14.6F) return stitched(light_hide(spot), z + 13.9F, spot.uv.x * 20);
    if (within(z, -18.6F, -17.6F))
        return std::abs(spot.uv.x - 0.72F) < 0.035F ? brass(spot) : dimmed(dark_hide(spot), 0.65F);
    return leather(rgb(0x84502E), spot);
}

Ink paint_boot_foot(const Spot& spot) {
    if (spot.at.z < -23.25F) return leather(rgb(0x3C2A24), spot);
    const Ink ink = spot.at.x > 4.6F ? light_hide(spot) : leather(rgb(0x84502E), spot);
    return stitched(grooved(ink, spot.at.x - 4.6F), spot.at.z + 22.9F, spot.uv.x * 26);
}

Ink paint_tunic(const Spot& spot) {
    const vec3& p = spot.at;
    const float strap = (p.z - 6.6F - 1.05F * p.y) * 0.69F;
    if (std::abs(strap) < 0.85F) {
        if (p.x > 0 && within(p.y + p.z, 6.6F, 8.6F)) return grooved(brass(spot), std::abs(p.y + p.z - 7.6F) - 0.45F);
        return stitched(dark_hide(spot), std::abs(strap) - 0.55F, p.z * 1.4F);
    }
    const float quilt =
        glm::min(std::abs(repeated(spot.uv.x * 30 + p.z, 2.5F)), std::abs(repeated(spot.uv.x * 30 - p.z, 2.5F)));
    const float shadow = 0.7F + 0.3F * ramp(0.85F, 1.4F, std::abs(strap));
    return dimmed(cloth(spot.palette.main, spot), shadow * (0.84F + 0.18F * ramp(0, 0.45F, quilt)));
}

Ink paint_scarf(const Spot& spot) {
    return dimmed(cloth(spot.palette.trim, spot), 0.92F + 0.12F * wave(spot.uv.y * 4 + wave(spot.uv.x) * 0.6F));
}

Ink paint_sleeve(const Spot& spot) {
    if (spot.at.x < 3.9F) return cloth(spot.palette.main, spot);
    if (spot.at.x < 4.6F) return cloth(rgb(0xF4C858), spot);
    return dimmed(cloth(rgb(0xF2E8D4), spot), 0.95F + 0.06F * wave(spot.at.x * 0.7F + wave(spot.uv.x * 2) * 0.3F));
}

Ink paint_glove_cuff(const Spot& spot) {
    if (within(spot.at.x, 13, 13.9F)) return std::abs(spot.uv.x - 0.33F) < 0.05F ? brass(spot) : dark_hide(spot);
    return stitched(light_hide(spot), spot.at.x - 11.1F, spot.uv.x * 15);
}

Ink paint_pauldron(const Spot& spot) {
    return spot.uv.y > 0.68F ? brass(spot) : grooved(steel(spot), (spot.uv.y - 0.66F) * 6);
}

}  // namespace

PartPlan wren_lower() {
    const vec3 waist_oval(0.88F, 1.04F, 1);
    const Shape skirt = lathe({{2.6F, 4.6F}, {0.6F, 5.7F}, {-1.8F, 6.7F}, {-3.9F, 7.3F}, {-3.7F, 6.6F}}, 16);
    const Shape belt = lathe({{4, 0}, {4.1F, 4.7F}, {3.8F, 5.2F}, {2, 5.35F}, {1.6F, 4.8F}}, 16);
    const Shape legging =
        leg_shape({{1, 0}, {0, 1.5F}, {-4.4F, 2.4F}, {-7.6F, 2.4F}, {-10, 2.35F}, {-12.6F, 1.9F}}, 10);
    const Shape shaft =
        leg_shape({{-12.4F, 1.7F}, {-11.7F, 3.1F}, {-14.5F, 2.95F}, {-14.7F, 2.4F}, {-18, 2.2F}, {-21, 2.6F}}, 12);
    // The hem follows the nearer thigh part of the way, so that a raised knee lifts it.
    const Binding draped = [](const vec3& p) {
        const float share = 0.85F * ramp(2.2F, -2, p.z) * ramp(0, 2.2F, std::abs(p.y)) * ramp(-6, 3, p.x);
        return Weight{Bone::waist, p.y > 0 ? Bone::thigh : Bone::right_thigh, share};
    };
    return {
        {"l_skirt", 256, Finish::fabric, true, {{scaled(skirt, waist_oval), paint_skirt, draped}}},
        {"l_legs",
         512,
         Finish::plain,
         false,
         {
             {scaled(belt, waist_oval), paint_belt, rigid(Bone::waist), Copies::one, 1.4F},
             {ball({0.6F, 6.3F, 0.6F}, {1.7F, 1.1F, 1.8F}, 8, 5, 3), paint_pouch, rigid(Bone::waist)},
             {ball({0, 0, -0.3F}, {3.4F, 4.8F, 3.2F}, 8, 4), paint_legging, rigid(Bone::pelvis), Copies::one, 0.4F},
             {legging, paint_legging, knee_binding(), Copies::pair, 0.6F},
             {shaft, paint_boot_shaft, chain_along_z(Bone::shin, {{Bone::foot, -18, -21}}), Copies::pair},
             {boot_shape(2.9F, 2.2F), paint_boot_foot, rigid(Bone::foot), Copies::pair},
         }},
        lower_cape(),
    };
}

PartPlan wren_upper() {
    const Binding chest = rigid(Bone::chest);
    // The bottom is a ball centred on the tag, which leaves no gap however the torso turns.
    const Shape tunic = lathe({{-4.3F, 0},
                               {-3, 3.1F},
                               {0, 4.5F},
                               {3, 4.8F},
                               {6.5F, 5.5F, 0.3F},
                               {9.8F, 5.9F, 0.2F},
                               {12.2F, 4.9F},
                               {13.4F, 0}},
                              14, 2.2F);
    const Shape scarf = warped(lathe({{15, 2}, {15.2F, 3.7F}, {14.1F, 4.8F}, {12.7F, 5}, {11.8F, 4}}, 14),
                               [](vec3 p) { return vec3(p.x, p.y, p.z - 0.16F * p.x); });
    const Shape sleeve = arm_shape(
        {{-2, 0}, {-0.8F, 2}, {2, 2.35F}, {4.6F, 2.15F}, {6, 1.8F}, {7.5F, 1.9F}, {9, 1.7F}, {11.4F, 1.4F}}, 8);
    const Shape cuff = arm_shape({{11, 1.3F}, {10.2F, 2.4F}, {13, 1.85F}, {15.6F, 1.4F}}, 10);
    const Shape pauldron = lathe({{3, 0}, {2.6F, 1.7F}, {1.4F, 2.9F}, {0.1F, 3.35F}, {-0.3F, 3.3F}, {0, 2}}, 12);

    SurfacePlan gear{
        "u_gear",
        256,
        Finish::plain,
        false,
        {
            {cuff, paint_glove_cuff, rigid(Bone::forearm), Copies::pair},
            {ball({4.9F, 0, 12.4F}, {0.7F, 1.15F, 1.15F}, 6, 4), brass, chest},
            {ball(neck_joint, vec3(2.3F), 8, 3), [](const Spot&) { return Ink{rgb(0xE8B490)}; }, rigid(Bone::neck)},
            scabbard(),
        }};
    add_fists(gear.pieces, light_hide, light_hide, 0.95F);
    return {
        {"u_tunic",
         256,
         Finish::plain,
         true,
         {
             {scaled(tunic, {0.84F, 1.02F, 1}), paint_tunic, chain_along_z(Bone::root, {{Bone::chest, 0, 7}}),
              Copies::one, 1.4F},
             {scarf, paint_scarf, chest, Copies::one, 0.8F},
             {sleeve, paint_sleeve, elbow_binding(), Copies::pair, 0.9F},
         }},
        gear,
        {"u_pauldrons",
         128,
         Finish::sheen,
         false,
         {{placed(pauldron, shoulder_joint, {0, 0, -28}), paint_pauldron, chest, Copies::pair}},
         true},
        upper_cape(),
        sword(),
    };
}

}  // namespace samples
