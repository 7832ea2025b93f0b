#include "samples/generator/anatomy.h"
#include "samples/generator/rivet.h"

namespace samples {
namespace {

Ink ribbed_hose(float along) {
    return {rgb(0x4C566A) * (0.55F + 0.65F * std::abs(wave(along / 2.0F))), 0.25F};
}

Ink paint_leg_hose(const Spot& spot) {
    return ribbed_hose(spot.at.z);
}

Ink paint_arm_hose(const Spot& spot) {
    return ribbed_hose(spot.at.x);
}

Ink paint_robot_hips(const Spot& spot) {
    const vec3& p = spot.at;
    if (p.z > 0.9F) {
        const float buckle = oval({p.y, p.z}, {0, 2.1F}, {1.5F, 1.05F});
        if (p.x > 0 && buckle < 1) return buckle < 0.62F ? lamp(rivet_lamp) : steel(spot);
        return studded(gunmetal(spot), {repeated(spot.uv.x, 0.1F) * 34, p.z - 2.1F}, 0.33F);
    }
    const float edge = std::abs(p.y) - 2.6F - 0.3F * p.z;
    return grooved(enamel(edge < 0 ? spot.palette.trim : spot.palette.main, spot), edge);
}

Ink paint_thigh_plate(const Spot& spot) {
    const Ink ink = grooved(enamel(spot.palette.main, spot), spot.at.z + 5.6F);
    return studded(ink, {(spot.uv.x - 0.75F) * 18, spot.at.z + 3.6F}, 0.4F);
}

Ink paint_knee_cap(const Spot& spot) {
    const float hub = oval({spot.at.x, spot.at.z}, {0.4F, -leg_bone}, {1, 1});
    if (hub < 1.2F) return grooved(steel(spot), hub - 0.5F);
    return grooved(enamel(spot.palette.trim, spot), hub - 1.25F);
}

Ink paint_greave(const Spot& spot) {
    const vec3& p = spot.at;
    if (p.z < -18.3F) return grooved(enamel(spot.palette.trim, spot), p.z + 18.35F);
    if (std::abs(spot.uv.x - 0.75F) < 0.045F && within(p.z, -17, -14.2F) &&
        std::abs(repeated(p.z + 15.6F, 1)) < 0.24F) {
        return lamp(rivet_lamp);
    }
    const Ink ink = grooved(enamel(spot.palette.main, spot), (std::abs(spot.uv.x - 0.5F) - 0.12F) * 20);
    return studded(grooved(ink, p.z + 18.35F), {repeated(spot.uv.x - 0.5F, 0.14F) * 22, p.z + 17.6F}, 0.22F);
}

Ink paint_robot_foot(const Spot& spot) {
    const vec3& p = spot.at;
    if (p.z < -23.1F) return dimmed(gunmetal(spot), std::abs(repeated(p.x, 1.4F)) < 0.2F ? 0.55F : 1);
    const Ink ink = enamel(p.x > 4.2F ? spot.palette.trim : spot.palette.main, spot);
    return grooved(grooved(ink, p.x - 4.2F), p.z + 23.05F);
}

Ink paint_robot_chest(const Spot& spot) {
    const vec3& p = spot.at;
    const vec2 front(std::abs(p.y), p.z);
    if (p.z < 3.7F) return grooved(enamel(spot.palette.trim, spot), p.z - 3.7F);
    const float yoke = p.z - (p.x > 0 ? 9.6F + 0.36F * front.x : 11);
    Ink ink = grooved(enamel(yoke > 0 ? spot.palette.trim : spot.palette.main, spot), yoke);
    if (p.x > 0 && within(front.x, 3.2F, 5) && within(p.z, 6.6F, 9) && std::abs(repeated(p.z - 7.8F, 0.8F)) < 0.17F) {
        return dimmed(gunmetal(spot), 0.7F);
    }
    ink = grooved(grooved(ink, p.z - 3.7F), p.x + 0.5F);
    return studded(ink, {repeated(spot.uv.x - 0.5F, 1.0F / 14) * 34, p.z - 4.6F}, 0.24F);
}

Ink paint_core(const Spot& spot) {
    const float radius = oval({spot.at.y, spot.at.z}, {0, 8.4F}, {1, 1});
    if (radius > 1.6F) return steel(spot);
    if (radius > 1.4F) return gunmetal(spot);
    return lamp(glm::mix(rivet_lamp * 0.75F, vec3(0.95F, 1, 1), ramp(1.2F, 0.2F, radius)));
}

Ink paint_tank(const Spot& spot) {
    const float z = spot.at.z;
    if (z < 3.9F) return spot.uv.y < 0.09F ? lamp(rivet_lamp) : gunmetal(spot);
    if (within(z, 6.4F, 9.4F) && std::abs(repeated(spot.uv.x, 1)) < 0.035F) return lamp(rivet_lamp);
    if (within(z, 4.8F, 5.7F)) return steel(spot);
    return grooved(enamel(z > 10.3F ? spot.palette.trim : spot.palette.main, spot), z - 10.3F);
}

Ink paint_shoulder_shell(const Spot& spot) {
    const float out = spot.at.y - shoulder_joint.y;
    const float hub = oval({spot.at.x, spot.at.z}, {0, shoulder_joint.z}, {1, 1});
    if (out > 0 && hub < 1) return grooved(steel(spot), hub - 0.95F);
    const bool stripe = within(out, 1.3F, 2.2F);
    return grooved(enamel(stripe ? spot.palette.main : spot.palette.trim, spot), std::abs(out - 1.75F) - 0.45F);
}

Ink paint_gauntlet(const Spot& spot) {
    const float x = spot.at.x;
    if (x > 14.75F) return gunmetal(spot);
    if (within(x, 10.2F, 12.2F) && std::abs(spot.uv.x - 0.25F) < 0.03F) return lamp(rivet_lamp);
    return grooved(enamel(x > 13 ? spot.palette.trim : spot.palette.main, spot), x - 13);
}

}  // namespace

PartPlan rivet_lower() {
    const Shape hips = lathe(
        {{-3.8F, 0}, {-3.2F, 2.2F}, {-1.3F, 4.3F}, {0.7F, 5.1F}, {1.1F, 5.6F}, {3.1F, 5.6F}, {3.7F, 4.9F}, {3.7F, 0}},
        16, 2.3F);
    const Shape thigh =
        leg_shape({{0.6F, 0}, {-0.4F, 2.3F}, {-2.4F, 3.05F}, {-5.2F, 2.9F}, {-6.8F, 2.5F}, {-7, 1.4F}}, 12);
    const Shape greave = leg_shape(
        {{-11.6F, 1.4F}, {-12, 2.5F}, {-14, 2.95F}, {-17, 3.45F}, {-19.4F, 3.75F}, {-20.1F, 3.4F}, {-20, 1}}, 14);
    const Shape knee = along_y(ball(vec3(0), {2.5F, 2.5F, 2.35F}, 10, 6, 2.2F), {0.4F, hip_joint.y, -leg_bone});
    const Shape hose = leg_shape({{-6, 1.8F}, {-8.4F, 1.8F}, {-11.6F, 1.8F}, {-13, 1.8F}}, 8);
    return {
        {"l_armour",
         512,
         Finish::lamps,
         true,
         {
             {scaled(hips, {0.86F, 1.04F, 1}), paint_robot_hips, hips_binding()},
             {thigh, paint_thigh_plate, rigid(Bone::thigh), Copies::pair},
             {knee, paint_knee_cap, rigid(Bone::shin), Copies::pair},
             {greave, paint_greave, rigid(Bone::shin), Copies::pair},
             {boot_shape(3.5F, 2.6F), paint_robot_foot, rigid(Bone::foot), Copies::pair},
         }},
        {"l_joints", 64, Finish::plain, false, {{hose, paint_leg_hose, knee_binding(), Copies::pair}}},
    };
}

PartPlan rivet_upper() {
    const Binding chest = rigid(Bone::chest);
    const Shape barrel = lathe({{2.4F, 0},
                                {2.2F, 4},
                                {2.9F, 4.9F},
                                {5, 5.7F},
                                {8, 6.4F, 0.3F},
                                {10.6F, 6.3F, 0.2F},
                                {12.4F, 5.2F},
                                {13.3F, 3.4F},
                                {13.4F, 0}},
                               18, 2.4F);
    const Shape core = along_x(lathe({{0, 2.35F}, {0.95F, 2.15F}, {1.05F, 1.6F}, {1.3F, 0}}, 14), {4.9F, 0, 8.4F});
    const Shape tank =
        lathe({{3, 0}, {1.9F, 1.7F}, {3.6F, 1.2F}, {4.4F, 2.2F}, {10.4F, 2.25F}, {12, 1.6F}, {12.7F, 0}}, 10);
    const Shape shoulder = along_y(ball(vec3(0), {3.3F, 3.3F, 3.1F}, 12, 7), shoulder_joint + vec3(0, 0.4F, 0.2F));
    const Shape gauntlet =
        arm_shape({{7.6F, 0}, {8.3F, 1.7F}, {10.4F, 2.3F}, {13.6F, 2.65F}, {14.7F, 2.45F}, {14.9F, 0.8F}}, 12);
    const Shape hose = arm_shape({{1.5F, 1.6F}, {5.6F, 1.55F}, {7.5F, 1.75F}, {9.2F, 1.5F}}, 8);

    SurfacePlan arms{"u_arms",
                     256,
                     Finish::lamps,
                     true,
                     {
                         {shoulder, paint_shoulder_shell, rigid(Bone::arm), Copies::pair, 1.3F},
                         {gauntlet, paint_gauntlet, rigid(Bone::forearm), Copies::pair, 1.3F},
                     }};
    add_fists(arms.pieces, gunmetal, steel, 1.08F);
    return {
        {"u_torso",
         512,
         Finish::lamps,
         true,
         {
             {scaled(barrel, {0.82F, 1, 1}), paint_robot_chest, chest},
             {core, paint_core, chest, Copies::one, 1.3F},
             {placed(tank, {-6.3F, 2.5F, 0}), paint_tank, chest, Copies::pair},
         }},
        arms,
        // Balls centred on the tags, which leave no gap however the parts turn.
        {"u_joints",
         128,
         Finish::plain,
         false,
         {
             {ball(vec3(0), {4.2F, 4.5F, 4.3F}, 12, 6), paint_leg_hose},
             {ball(neck_joint, vec3(2.9F), 10, 4), paint_leg_hose, rigid(Bone::neck)},
             {hose, paint_arm_hose, elbow_binding(), Copies::pair},
         }},
    };
}

}  // namespace samples
