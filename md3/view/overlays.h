#pragma once

#include "md3/view/posed_scene.h"

namespace md3 {

/// Red, green and blue, for x, y and z.
inline constexpr std::array<vec4, 3> axis_colours{vec4(0.96F, 0.3F, 0.3F, 1), vec4(0.45F, 0.85F, 0.3F, 1),
                                                  vec4(0.35F, 0.55F, 1, 1)};

bool is_hidden(const Display& display, const InstanceSource& origin, std::size_t surface);
bool is_selected(const Display& display, const InstanceSource& origin, std::size_t surface);

void add_box(Scene& scene, const Bounds& box, const Transform& transform, const vec4& colour);

/// The game's box for the posture that the legs' frame belongs to.
void add_collision_box(Scene& scene, const Figure& figure, const FigurePose& pose);

/// The grid, tags, wireframe, normals, stored bounds, invisible surfaces and the selection.
void add_overlays(PosedScene& posed, const Display& display);

}  // namespace md3
