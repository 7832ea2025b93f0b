#pragma once

#include "md3/drive/course.h"

namespace md3 {

/// A course as something to draw. Make it once, since the renderer keeps meshes by their identity.
struct Scenery {
    std::vector<Instance> instances;
    std::vector<Label> labels;
    Instance shadow;
};

Scenery make_scenery(const Course& course);

/// Puts the course and its sky round what is in the scene.
void add_scenery(Scene& scene, const Scenery& scenery);
/// A soft blob on the floor under an origin, which shows how high it is.
void add_shadow(Scene& scene, const Scenery& scenery, const Course& course, const vec3& origin);

}  // namespace md3
