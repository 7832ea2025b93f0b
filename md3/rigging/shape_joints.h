#pragma once

#include <string>
#include <vector>

#include "md3/motion/humanoid.h"
#include "md3/rigging/voxel_body.h"

namespace md3 {

/// The humanoid's joints, as the shape of a body suggests them.
struct ShapeJoints {
    motion::PerBone<vec3> places;
    std::array<vec3, 2> fingertips{};
    bool has_legs = false;  ///< There is a gap between two of them.
    bool has_arms = false;  ///< Both stand off from the trunk.
    bool has_neck = false;  ///< It is thinner than the head.

    [[nodiscard]] int signs_of_figure() const {
        return static_cast<int>(has_legs) + static_cast<int>(has_arms) + static_cast<int>(has_neck);
    }
};

/// The body stands along z with its sides along y, in the game's space. What cannot be seen gets the usual proportions.
ShapeJoints joints_of_shape(const VoxelBody& body);

/// Whether the feet of a body with those joints plainly point toward -x.
bool faces_backward(const VoxelBody& body, const ShapeJoints& joints);

}  // namespace md3
