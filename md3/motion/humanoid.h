#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>
#include "md3/core/geometry.h"

namespace md3::motion {

inline constexpr float floor_z = -24;

/// Each bone is listed after its parent, and a limb's three bones are consecutive. The waist is no joint of a
/// character, but where its torso hangs on its legs.
enum class Bone : std::uint8_t {
    hips,
    waist,
    spine,
    chest,
    neck,
    head,
    left_thigh,
    left_shin,
    left_foot,
    right_thigh,
    right_shin,
    right_foot,
    left_arm,
    left_forearm,
    left_hand,
    right_arm,
    right_forearm,
    right_hand
};

inline constexpr std::array<std::string_view, 18> bone_names{
    "hips",       "waist",        "spine",     "chest",       "neck",          "head",
    "left-thigh", "left-shin",    "left-foot", "right-thigh", "right-shin",    "right-foot",
    "left-arm",   "left-forearm", "left-hand", "right-arm",   "right-forearm", "right-hand"};

inline constexpr auto all_bones = [] {
    std::array<Bone, bone_names.size()> bones{};
    for (std::size_t i = 0; i < bones.size(); ++i) bones[i] = static_cast<Bone>(i);
    return bones;
}();

template <typename T>
struct PerBone {
    std::array<T, bone_names.size()> all{};

    T& operator[](Bone bone) { return all[static_cast<std::size_t>(bone)]; }
    const T& operator[](Bone bone) const { return all[static_cast<std::size_t>(bone)]; }
    bool operator==(const PerBone&) const = default;
};

struct Limb {
    Bone upper, lower, end;
    std::size_t index;  ///< 0 on the left, and 1 on the right.

    [[nodiscard]] constexpr float side() const { return index == 0 ? 1 : -1; }
    [[nodiscard]] constexpr bool is_arm() const { return upper >= Bone::left_arm; }
};

inline constexpr Limb left_leg{Bone::left_thigh, Bone::left_shin, Bone::left_foot, 0};
inline constexpr Limb right_leg{Bone::right_thigh, Bone::right_shin, Bone::right_foot, 1};
inline constexpr Limb left_arm{Bone::left_arm, Bone::left_forearm, Bone::left_hand, 0};
inline constexpr Limb right_arm{Bone::right_arm, Bone::right_forearm, Bone::right_hand, 1};
inline constexpr std::array both_legs{left_leg, right_leg};
inline constexpr std::array both_arms{left_arm, right_arm};
inline constexpr std::array all_limbs{left_leg, right_leg, left_arm, right_arm};

/// A body at rest in the game's space, standing on the floor and facing along x.
struct Humanoid {
    PerBone<vec3> places;              ///< Joint positions. The hips lie midway between the thighs.
    PerBone<bool> is_missing;          ///< A missing joint has a position, but never bends.
    PerBone<Angles> turns;             ///< Rest rotations. A hand's x is along its fingers, and z toward its thumb.
    std::array<vec3, 2> grips{};       ///< The middle of each fist.
    float ankle_z = 0;                 ///< The height of an ankle whose foot is flat on the floor.
    PerBone<std::vector<vec3>> hulls;  ///< The outermost of the vertices that each bone moves.
};

/// For each bone, the transform that takes a point from the rest pose to the present pose.
using SkinningTransforms = PerBone<Transform>;

std::string_view name_of(Bone bone);
/// The hips are their own parent.
Bone parent_of(Bone bone);
bool is_in_legs(Bone bone);
/// Whether `top` is that bone or one of its ancestors.
bool hangs_from(Bone bone, Bone top);

/// The limb's outermost bone that is not missing.
Bone last_bone_of(const Humanoid& body, const Limb& limb);
/// The length from the hip to the ankle, or from the shoulder to the middle of the fist.
float length_of(const Humanoid& body, const Limb& limb);
vec3 place_of(const Humanoid& body, const SkinningTransforms& skinning, Bone bone);
mat3 axes_of(const Humanoid& body, const SkinningTransforms& skinning, Bone bone);
/// The position and axes of a weapon in that hand.
Transform grip_of(const Humanoid& body, const SkinningTransforms& skinning, const Limb& arm);

/// The height of a bone's lowest point; very high if it has no hull.
float lowest_of(const Humanoid& body, const SkinningTransforms& skinning, Bone bone);
/// Returns the rest rotations that hold by convention where no mesh shows them. The hips and the chest face squarely
/// between their limbs. A hand goes on from its forearm with the thumb forward, or up if the arm points forward.
PerBone<Angles> usual_rest_rotations(const PerBone<vec3>& places);

/// Those of the points that lie farthest in one of 26 directions.
std::vector<vec3> hull_of(std::span<const vec3> points);

/// These two convert pitch, yaw and roll in degrees, held as a vector so that they can be interpolated.
mat3 rotation_of(const vec3& angles);
vec3 angles_in(const mat3& axes);
Transform inverse_of(const Transform& transform);
/// The transform that rotates about the point `from`, and then takes that point to `to`.
Transform transform_between(const vec3& from, const vec3& to, const mat3& turn);
inline Transform rotation_about(const vec3& point, const mat3& turn) {
    return transform_between(point, point, turn);
}
/// The smallest rotation that takes one direction to the other.
mat3 rotation_between(const vec3& from, const vec3& to);
mat3 partial_rotation(const mat3& turn, float share);
/// The signed angle in radians from one direction to another, about a unit axis.
float angle_about(const vec3& axis, const vec3& from, const vec3& to);

}  // namespace md3::motion
