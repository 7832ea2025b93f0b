#include "samples/generator/skeleton.h"

#include <utility>

namespace samples {
namespace {

/// Of both legs, or both arms.
constexpr int limb_bones = 6;

template <typename AnyBone>
AnyBone bone_after(AnyBone bone, int steps) {
    return static_cast<AnyBone>(static_cast<int>(bone) + steps);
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

/// With soles, a back and a chest, on which it rests instead of sinking into the floor.
motion::SkinningTransforms solved(const motion::Posture& posture) {
    motion::Humanoid humanoid = body();
    for (const motion::Limb& leg : motion::both_legs) {
        for (const vec2& corner : {vec2(7.2F, 0), vec2(-3.2F, 0), vec2(2, 3.2F), vec2(2, -3.2F)})
            humanoid.hulls[leg.end].emplace_back(vec2(humanoid.places[leg.end]) + corner, floor_z);
    }
    humanoid.hulls[motion::Bone::hips] = {{-6, 0, 10}, {5, 0, 10}};
    return motion::solve(humanoid, posture);
}

/// A wave runs down the chain, and grows on its way.
void solve_cape(Skeleton& skeleton, const vec2& cloth, float cape_phase) {
    Transform parent = skeleton[Bone::waist];
    for (int link = 0; link < 3; ++link) {
        const auto depth = static_cast<float>(link);
        const float phase = cape_phase - 0.27F * depth;
        const float size = cloth.y * (0.45F + 0.75F * depth);
        const float lift = cloth.x * (link == 0 ? 0.72F : 0.2F);
        const vec3 angles(lift + size * wave(2 * phase), 0.7F * size * wave(phase), 0.3F * size * wave(phase + 0.3F));
        parent = parent * rotation_about({-5.5F - depth, 0, 3 - 5.5F * depth}, angles);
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

Skeleton solve_legs(const motion::Posture& posture, float cape_phase) {
    const motion::SkinningTransforms skinning = solved(posture);
    Skeleton skeleton;
    skeleton[Bone::pelvis] = skinning[motion::Bone::hips];
    skeleton[Bone::waist] = skinning[motion::Bone::waist];
    for (int i = 0; i < limb_bones; ++i)
        skeleton[bone_after(Bone::thigh, i)] = skinning[bone_after(motion::Bone::left_thigh, i)];
    solve_cape(skeleton, posture.cloth, cape_phase);
    return skeleton;
}

Skeleton solve_torso(const motion::Posture& posture, const Sword& sword) {
    const motion::SkinningTransforms skinning = solved(posture);
    const auto on_waist = [&](motion::Bone bone) {
        return inverse_of(skinning[motion::Bone::waist] * Transform{waist_joint}) * skinning[bone] *
               Transform{waist_joint};
    };
    Skeleton skeleton;
    skeleton[Bone::chest] = on_waist(motion::Bone::chest);
    skeleton[Bone::neck] = on_waist(motion::Bone::head);
    for (int i = 0; i < limb_bones; ++i)
        skeleton[bone_after(Bone::arm, i)] = on_waist(bone_after(motion::Bone::left_arm, i));
    const Transform in_hand{modelled_grip, turn({sword.twirl, 0, 0}) * turn({0, sword.twist, 0})};
    skeleton[Bone::sword] = sword.is_drawn ? skeleton[Bone::hand] * in_hand
                                           : skeleton[Bone::chest] * Transform{sheath_origin, turn(sheath_angles)};
    return skeleton;
}

Transform torso_place(const Skeleton& legs) {
    return legs[Bone::waist] * Transform{waist_joint};
}

}  // namespace samples
