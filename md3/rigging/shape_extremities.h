#pragma once

#include <vector>

#include "md3/rigging/bound_surface.h"
#include "md3/rigging/shape_joints.h"

// Each of these finds joints beyond the humanoid's in a surface that is bound to that, and gives them their weights.
namespace md3 {

/// One of `extra_joint_names`. Joints are given by their numbers.
struct ExtraJoint {
    std::size_t number = 0;
    std::size_t parent = 0;
    vec3 place{0};
};

/// What hangs free behind the legs, as a cape or a tail does.
void add_cape(BoundSurface& surface, const ShapeJoints& joints, std::vector<ExtraJoint>& extras);

/// The front of each foot that is long enough to bend, and the fingers of each hand that is flat and has a thumb.
void add_toes_and_fingers(BoundSurface& surface, const ShapeJoints& joints, std::vector<ExtraJoint>& extras);

}  // namespace md3
