#pragma once

#include <vector>

#include "md3/format/model.h"
#include "samples/generator/part.h"

namespace samples {

struct Vertex {
    vec3 at{0};
    vec3 normal{0};
    vec2 uv{0};
    Weight weight;
};

/// A piece unfolded onto its rectangle of the image.
struct Patch {
    Piece piece;
    std::vector<vec3> normals;
    std::vector<float> row_v;  ///< Rows are spaced by their distance, so that the paint is evenly fine.
    vec2 extent{0};            ///< In model units.
    glm::ivec2 corner{0};      ///< In texels, like `size`, and without the margin.
    glm::ivec2 size{0};
};

/// Texels painted round each patch, so that filtering does not pick up its neighbours.
inline constexpr int patch_margin = 4;

struct Mesh {
    SurfacePlan plan;
    std::vector<Patch> patches;
    std::vector<Vertex> vertices;
    std::vector<md3::Triangle> triangles;
};

std::vector<Mesh> build_meshes(const PartPlan& part);

/// The position and normal at a place on the patch.
Vertex vertex_at(const Patch& patch, const vec2& uv);

}  // namespace samples
