#include "md3/motion/humanoid.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace md3::motion {

std::string_view name_of(Bone bone) {
    return bone_names[static_cast<std::size_t>(bone)];
}

Bone parent_of(Bone bone) {
    for (const Limb& limb : all_limbs) {
        if (bone == limb.upper) return limb.is_arm() ? Bone::chest : Bone::hips;
    }
    return bone == Bone::hips ? bone : static_cast<Bone>(static_cast<int>(bone) - 1);
}

bool is_in_legs(Bone bone) {
    return bone == Bone::hips || (bone >= Bone::left_thigh && bone <= Bone::right_foot);
}

bool hangs_from(Bone bone, Bone top) {
    return bone == top || (bone != Bone::hips && hangs_from(parent_of(bone), top));
}

Bone last_bone_of(const Humanoid& body, const Limb& limb) {
    return !body.is_missing[limb.end] ? limb.end : body.is_missing[limb.lower] ? limb.upper : limb.lower;
}

float length_of(const Humanoid& body, const Limb& limb) {
    const vec3& end = body.places[limb.end];
    return std::max(glm::distance(body.places[limb.upper], body.places[limb.lower]) +
                        glm::distance(body.places[limb.lower], end) +
                        (limb.is_arm() ? glm::distance(end, body.grips[limb.index]) : 0),
                    0.1F);
}

vec3 place_of(const Humanoid& body, const SkinningTransforms& skinning, Bone bone) {
    return skinning[bone] * body.places[bone];
}

mat3 axes_of(const Humanoid& body, const SkinningTransforms& skinning, Bone bone) {
    return skinning[bone].axes * md3::axes_of(body.turns[bone]);
}

Transform grip_of(const Humanoid& body, const SkinningTransforms& skinning, const Limb& arm) {
    return {skinning[arm.end] * body.grips[arm.index], axes_of(body, skinning, arm.end)};
}

float lowest_of(const Humanoid& body, const SkinningTransforms& skinning, Bone bone) {
    float lowest = 1e6F;
    for (const vec3& point : body.hulls[bone]) lowest = std::min(lowest, (skinning[bone] * point).z);
    return lowest;
}

PerBone<Angles> usual_rest_rotations(const PerBone<vec3>& places) {
    constexpr float forward_cosine = 0.8F;
    const auto facing_between = [&](Bone left, Bone right) {
        const vec3 leftward = places[left] - places[right];
        return Angles{.yaw = glm::degrees(std::atan2(-leftward.x, leftward.y))};
    };
    PerBone<Angles> rotations;
    rotations[Bone::hips] = facing_between(Bone::left_thigh, Bone::right_thigh);
    rotations[Bone::chest] = facing_between(Bone::left_arm, Bone::right_arm);
    for (const Limb& arm : both_arms) {
        const vec3 along = unit(places[arm.end] - places[arm.lower]);
        const vec3 toward = along.x > forward_cosine ? vec3(0, 0, 1) : vec3(1, 0, 0);
        const vec3 thumb = unit(toward - along * glm::dot(toward, along));
        rotations[arm.end] = angles_of(mat3(along, glm::cross(thumb, along), thumb));
    }
    return rotations;
}

std::vector<vec3> hull_of(std::span<const vec3> points) {
    std::vector<vec3> hull;
    for (int i = 0; i < 27 && !points.empty(); ++i) {
        const vec3 direction(glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1);
        if (direction == vec3(0)) continue;
        const vec3 farthest =
            std::ranges::max(points, {}, [&](const vec3& point) { return glm::dot(point, direction); });
        if (std::ranges::count(hull, farthest) == 0) hull.push_back(farthest);
    }
    return hull;
}

mat3 rotation_of(const vec3& angles) {
    return md3::axes_of({angles.x, angles.y, angles.z});
}

vec3 angles_in(const mat3& axes) {
    const Angles angles = angles_of(axes);
    return {angles.pitch, angles.yaw, angles.roll};
}

Transform inverse_of(const Transform& transform) {
    const mat3 back = glm::inverse(transform.axes);
    return {-(back * transform.origin), back};
}

Transform transform_between(const vec3& from, const vec3& to, const mat3& turn) {
    return {to - turn * from, turn};
}

mat3 rotation_between(const vec3& from, const vec3& to) {
    return unit(from) == vec3(0) || unit(to) == vec3(0) ? mat3(1) : glm::mat3_cast(glm::quat(unit(from), unit(to)));
}

mat3 partial_rotation(const mat3& turn, float share) {
    return glm::mat3_cast(glm::normalize(glm::slerp(glm::quat(1, 0, 0, 0), glm::quat_cast(turn), share)));
}

float angle_about(const vec3& axis, const vec3& from, const vec3& to) {
    return std::atan2(glm::dot(glm::cross(from, to), axis),
                      glm::dot(from, to) - glm::dot(from, axis) * glm::dot(to, axis));
}

}  // namespace md3::motion
