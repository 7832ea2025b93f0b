#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "md3/motion/humanoid.h"

namespace md3 {

/// A part of the surface that the user has given to a bone.
struct BoundArea {
    motion::Bone bone = motion::Bone::hips;
    vec3 place{0};
    std::optional<float> radius;  ///< Without one, it is the whole loose piece that is nearest to that place.

    bool operator==(const BoundArea&) const = default;
};

/// What a user has said about a character that is rigged by its shape. Places are in the markers' space: the game's,
/// with the meshes 56 units high and standing on the middle of its floor. So they outlast a new export at any scale.
struct ShapeChoices {
    bool rigs_anew = false;  ///< It is rigged by its shape even if it has a skeleton, or does not look like a figure.
    std::map<motion::Bone, vec3> markers;  ///< Joints that are put in place of the guess.
    std::vector<BoundArea> areas;          ///< A later one wins.

    bool operator==(const ShapeChoices&) const = default;
};

/// How a character was rigged by its shape.
struct ShapeReport {
    mat4 markers_to_player{1};
    motion::PerBone<vec3> markers;
    std::vector<std::string> doubts;  ///< What could not be seen, and was only assumed.
};

}  // namespace md3
