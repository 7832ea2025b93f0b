#pragma once

#include <optional>
#include <string>

#include "samples/generator/part.h"

namespace samples {

/// The left or right eye, if it covers the spot. `centre` is the left one's y and z.
std::optional<Ink> eye_ink(const Spot& spot, const vec2& centre, const vec3& iris);

/// Whether `at` lies on a stroke that bends by `curve` and thins toward its ends.
bool on_stroke(const vec2& at, const vec2& middle, const vec2& half_size, float curve);

/// A ball with most of its columns, and so of its texels, on the front.
Shape skull_shape(const vec3& centre, const vec3& radii);

/// Wren's face, with its nose.
SurfacePlan wren_face(const std::string& name);
Ink paint_skin(const Spot& spot);

/// A pointed lock of hair, fur or feathers that lies flat against a head.
Shape lock_shape(const vec3& root, const vec3& middle, const vec3& tip, float width);
Ink strands(const vec3& colour, const Spot& spot);

}  // namespace samples
