#pragma once

#include <functional>
#include <vector>

#include "samples/generator/mesh.h"

namespace samples {

/// A square orthographic view, and the nearest depth drawn at each of its pixels.
struct View {
    Transform to_pixels;  ///< Gives x to the right and y down in pixels, and z toward the eye in model units.
    int size = 0;
    std::vector<float> depths;
};

/// Is given a pixel and what it now shows.
using Plot = std::function<void(int x, int y, const Vertex& seen)>;

View make_view(const vec3& toward_eye, const vec3& centre, float radius, int size);
void draw(View& view, const Mesh& mesh, const Plot& plot = {});

/// How far a point lies behind what was drawn. Negative in front of it.
float depth_behind(const View& view, const vec3& point);

}  // namespace samples
