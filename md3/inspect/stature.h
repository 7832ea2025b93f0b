// How a player stands and which way it faces, from its meshes alone.
#pragma once

#include "md3/player/figure.h"

namespace md3 {

/// The frame in which a part stands still.
int rest_frame(const Figure& figure, const Part& part);

struct Stature {
    Bounds body;             ///< Of legs, torso and head at rest.
    std::optional<vec3> up;  ///< From the middle of the legs to the neck, if the torso has a mesh.
};

/// The figure must have a torso, and the models of all three parts.
Stature stature_of(const Figure& figure);

/// The yaw toward which the legs run and walk. None if their strides do not clearly say.
std::optional<float> stride_direction(const Figure& figure);

}  // namespace md3
