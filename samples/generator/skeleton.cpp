#include "samples/generator/skeleton.h"

#include <algorithm>
#include <utility>

namespace samples {
namespace {

constexpr vec3 to_right_side{1, -1, 1};

Bone bone_after(Bone bone, int steps) {
    return static_cast<Bone>(static_cast<int>(bone) + steps);
}

Binding chain_along(int axis, Bone first, std::vector<Handover> rest) {
    return [axis, first, rest = std::move(rest)](const vec3& point) {
        Weight weight{first, first, 1};
        for (const Handover& next : rest) {
            if (weight.share < 1) break;
            weight = {weight.second, next.bone, ramp(next.from, next.to, point[axis])};
        }
        return weight;
    };
}

Limb blend_limb(const Limb& a, const Limb& b, float t) {
    return {glm::mix(a.at, b.at, t), glm::mix(a.angles, b.angles, t), glm::mix(a.bend, b.bend, t)};
}

Transform bone_place(const vec3& origin, const vec3& along, const vec3& hinge) {
    return {origin, mat3(along, hinge, glm::cross(along, hinge))};
}

/// Two bones of one length in a straight line, as they were modelled.
struct StraightLimb {
    Bone first = Bone::root;
    vec3 joint{0};
    vec3 along{0};
    vec3 bend{0};
    float length = 0;
};

/// Two-bone inverse kinematics. The limb stops short of a goal that is out of reach.
void reach(Skeleton& skeleton, const StraightLimb& limb, const Transform& parent, const Limb& goal) {
    const vec3 start = parent * limb.joint;
    const vec3 heading = unit(goal.at - start);
    const float half = std::min(glm::distance(start, goal.at) / 2, limb.length * 0.998F);
    const vec3 hinge = unit(glm::cross(heading, goal.bend));
    const float bulge = std::sqrt(limb.length * limb.length - half * half);
    const vec3 middle = start + heading * half + glm::cross(hinge, heading) * bulge;
    const vec3 end = start + heading * (2 * half);

    const auto unmodelled = [&](float bones) {
        const vec3 joint = limb.joint + limb.along * (limb.length * bones);
        return inverse_of(bone_place(joint, limb.along, glm::cross(limb.along, limb.bend)));
    };
    skeleton[limb.first] = bone_place(start, unit(middle - start), hinge) * unmodelled(0);
    skeleton[bone_after(limb.first, 1)] = bone_place(middle, unit(end - middle), hinge) * unmodelled(1);
    skeleton[bone_after(limb.first, 2)] =
        Transform{end, turn(goal.angles)} * Transform{-(limb.joint + limb.along * (2 * limb.length))};
}

void solve_leg(Skeleton& skeleton, Bone thigh, const vec3& hip, Limb goal) {
    // A tipped foot rests on its toe or heel instead of sinking.
    const float sole = floor_z - ankle_z;
    for (const vec3& corner : {vec3(7.2F, 0, sole), vec3(-3.2F, 0, sole), vec3(2, 3.2F, sole), vec3(2, -3.2F, sole)}) {
        goal.at.z = std::max(goal.at.z, floor_z - (turn(goal.angles) * corner).z);
    }
    reach(skeleton, {thigh, hip, {0, 0, -1}, {1, 0, 0}, leg_bone}, skeleton[Bone::pelvis], goal);
}

void solve_arm(Skeleton& skeleton, Bone arm, const vec3& shoulder, Limb goal) {
    goal.at -= turn(goal.angles)[0] * wrist_to_grip;
    reach(skeleton, {arm, shoulder, {1, 0, 0}, {0, 0, -1}, arm_bone}, skeleton[Bone::chest], goal);
}

/// A wave runs down the chain, and grows on its way.
void solve_cape(Skeleton& skeleton, const LegsPose& pose) {
    Transform parent = skeleton[Bone::waist];
    for (int link = 0; link < 3; ++link) {
        const auto depth = static_cast<float>(link);
        const float phase = pose.cape_phase - 0.27F * depth;
        const float size = pose.cape_flutter * (0.45F + 0.75F * depth);
        const float lift = pose.cape_lift * (link == 0 ? 0.72F : 0.2F);
        const vec3 angles(lift + size * wave(2 * phase), 0.7F * size * wave(phase), 0.3F * size * wave(phase + 0.3F));
        parent = parent * turn_about({-5.5F - depth, 0, 3 - 5.5F * depth}, angles);
        skeleton[bone_after(Bone::cape_top, link)] = parent;
    }
}

}  // namespace

Bone twin_of(Bone bone) {
    const bool left = (bone >= Bone::thigh && bone <= Bone::foot) || (bone >= Bone::arm && bone <= Bone::hand);
    return left ? bone_after(bone, 3) : bone;
}

Binding rigid(Bone bone) {
    return chain_along(0, bone, {});
}

Binding chain_along_x(Bone first, std::vector<Handover> rest) {
    return chain_along(0, first, std::move(rest));
}

Binding chain_along_z(Bone first, std::vector<Handover> rest) {
    return chain_along(2, first, std::move(rest));
}

LegsPose blend(const LegsPose& a, const LegsPose& b, float t) {
    return {glm::mix(a.pelvis, b.pelvis, t),
            glm::mix(a.pelvis_angles, b.pelvis_angles, t),
            glm::mix(a.waist_angles, b.waist_angles, t),
            blend_limb(a.left, b.left, t),
            blend_limb(a.right, b.right, t),
            glm::mix(a.heading, b.heading, t),
            glm::mix(a.cape_lift, b.cape_lift, t),
            glm::mix(a.cape_flutter, b.cape_flutter, t),
            glm::mix(a.cape_phase, b.cape_phase, t)};
}

TorsoPose blend(const TorsoPose& a, const TorsoPose& b, float t) {
    return {glm::mix(a.chest_angles, b.chest_angles, t),
            glm::mix(a.head_angles, b.head_angles, t),
            blend_limb(a.left, b.left, t),
            blend_limb(a.right, b.right, t),
            glm::mix(a.sword_drawn, b.sword_drawn, t),
            glm::mix(a.sword_twirl, b.sword_twirl, t),
            glm::mix(a.sword_twist, b.sword_twist, t)};
}

Skeleton solve(const LegsPose& pose) {
    Skeleton skeleton;
    skeleton[Bone::pelvis] = {pose.pelvis, turn(pose.pelvis_angles)};
    skeleton[Bone::waist] = skeleton[Bone::pelvis] * turn_about(waist_joint, pose.waist_angles);
    solve_leg(skeleton, Bone::thigh, hip_joint, pose.left);
    solve_leg(skeleton, Bone::right_thigh, hip_joint * to_right_side, pose.right);
    solve_cape(skeleton, pose);
    const Transform heading{vec3(0), turn({0, pose.heading, 0})};
    for (Transform& move : skeleton.moves) move = heading * move;
    return skeleton;
}

Skeleton solve(const TorsoPose& pose) {
    Skeleton skeleton;
    skeleton[Bone::chest] = {vec3(0), turn(pose.chest_angles)};
    skeleton[Bone::neck] =
        Transform{skeleton[Bone::chest] * neck_joint, turn(pose.head_angles)} * Transform{-neck_joint};
    solve_arm(skeleton, Bone::arm, shoulder_joint, pose.left);
    solve_arm(skeleton, Bone::right_arm, shoulder_joint * to_right_side, pose.right);
    const Transform in_hand{modelled_grip, turn({pose.sword_twirl, 0, 0}) * turn({0, pose.sword_twist, 0})};
    skeleton[Bone::sword] = pose.sword_drawn > 0.999F
                                ? skeleton[Bone::hand] * in_hand
                                : skeleton[Bone::chest] * Transform{sheath_origin, turn(sheath_angles)};
    return skeleton;
}

Transform torso_place(const Skeleton& legs) {
    return legs[Bone::waist] * Transform{waist_joint};
}

}  // namespace samples
