#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "md3/mesh/mesh.h"
#include "md3/scene/camera.h"
#include "md3/scene/material.h"

// One picture as plain data: all that the renderer knows.
namespace md3 {

using Milliseconds = std::int64_t;

struct FrameBlend {
    int old_frame = 0;
    int frame = 0;
    float blend = 1;  ///< The weight of `frame`.

    bool operator==(const FrameBlend&) const = default;
};

struct SurfaceDraw {
    std::size_t surface = 0;  ///< An index into the instance's meshes.
    std::shared_ptr<const Material> material;
    int order = 0;  ///< Among materials of one sort, those requested earlier are drawn earlier.
};

/// The light that falls on one instance. Its strengths are in the game's levels, from 0 to 255.
struct Light {
    vec3 ambient{182};
    vec3 directed{150};
    float yaw = 30;  ///< This and `elevation` say in degrees where the directed light comes from.
    float elevation = 45;
    float ceiling = 255;  ///< The most that the two strengths add up to, which is twice as high with overbright.

    bool operator==(const Light&) const = default;
};

/// A model that is placed in the world. Its meshes are immutable, since the GPU keeps its copy by their identity. They
/// are drawn in their vertex frames if they have any, and otherwise at their positions.
struct Instance {
    std::shared_ptr<const MeshList> meshes;
    std::vector<SurfaceDraw> surfaces;
    FrameBlend frames;
    Transform transform;
    vec4 colour{1};
    Light light;
    bool is_in_front = false;  ///< It is drawn over all other instances, as the weapon is in first person.
    std::vector<mat4> bones;   ///< The skinning matrices for meshes that have weighted vertices.
};

/// A surface drawn once more, in one colour.
struct Mark {
    enum class Kind { fill, ghost, wire, normals };  ///< A ghost is a fill that cannot be picked.
    Kind kind = Kind::fill;
    std::size_t instance = 0;
    std::size_t surface = 0;
    vec4 colour{1};
};

struct Line {
    vec3 from{0};
    vec3 to{0};
    vec4 colour{1};
    float width = 1;  ///< In pixels.
    bool on_top = false;
};

/// Text is drawn by whoever shows the picture, in its own font.
struct Label {
    vec3 position{0};
    std::string text;
    bool centred = false;
};

/// A vertex of a map, laid out as the GPU reads it.
struct MapVertex {
    vec3 position{0};
    Pixel colour{255, 255, 255, 255};
    vec2 st{0}, lightmap_st{0};
    vec3 normal{0, 0, 1};
    std::uint32_t quad_edges = 0;  ///< See `quad_edges_of`.
};

/// Those triangles of a map that are in view and share a material.
struct MapDraw {
    std::shared_ptr<const std::vector<MapVertex>> vertices;  ///< The GPU keeps its copy by their identity.
    std::shared_ptr<const Material> material;
    int order = 0;
    std::vector<Triangle> triangles;
    bool is_sky = false;  ///< It lies behind everything else.
};

struct Scene {
    std::vector<Instance> instances;
    std::vector<Mark> marks;
    std::vector<Line> lines;
    std::vector<Label> labels;
    Camera camera;
    vec3 background{0};
    Milliseconds time = 0;
    int picmip = 0;
    std::vector<MapDraw> map_draws;
};

}  // namespace md3
