#pragma once

#include <array>
#include <span>
#include <vector>

#include "md3/mesh/mesh.h"
#include "md3/motion/humanoid.h"

namespace md3 {

/// The joints that a skeleton from a shape has besides the humanoid's, if the shape shows what they move.
inline constexpr std::array<std::string_view, 12> extra_joint_names{
    "left_toes",   "right_toes",    "left_thumb",      "left_fingers",    "left_fingers_2", "left_fingers_3",
    "right_thumb", "right_fingers", "right_fingers_2", "right_fingers_3", "cape",           "cape_2"};

/// The number of a joint in such a skeleton. The humanoid's bones come first, and then the extra joints.
constexpr std::size_t joint_number(motion::Bone bone) {
    return static_cast<std::size_t>(bone);
}

/// The weight of each joint on one point.
struct JointShares {
    std::array<float, motion::all_bones.size() + extra_joint_names.size()> all{};

    float& operator[](motion::Bone bone) { return all[joint_number(bone)]; }
    float operator[](motion::Bone bone) const { return all[joint_number(bone)]; }
};

/// Takes that part of the point from all joints, and gives it to this one.
void give_to_joint(JointShares& shares, std::size_t joint, float part);

/// The vertices of all meshes, one after another, and their weights.
struct BoundSurface {
    std::vector<vec3> points;
    std::vector<Triangle> triangles;
    std::vector<float> areas;
    std::vector<std::size_t> pieces;  ///< For each point, one that stands for its connected piece.
    std::vector<JointShares> shares;
};

/// The result has no shares yet.
BoundSurface surface_of(std::span<const Mesh> meshes);

/// Returns for each point one that stands for its piece, counting only the edges that lie below that height.
std::vector<std::size_t> pieces_below(const BoundSurface& surface, float z);

}  // namespace md3
