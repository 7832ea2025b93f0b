#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "md3/format/model.h"
#include "md3/scene/scene.h"

// Posing on the CPU, for tags, picking and checks. Drawing does the same in the vertex shader.
namespace md3 {

/// If either frame does not exist, the game shows frame 0.
FrameBlend mesh_frames(const Model& model, const FrameBlend& frames);

/// Blended linearly, with each axis then normalised alone. An IQM's is any joint, and keeps its scale. A missing tag is
/// the model's own origin and axes.
Transform blended_tag(const Model& model, std::string_view tag, const FrameBlend& frames);

std::vector<vec3> posed_vertices(const Surface& surface, const FrameBlend& frames, const Transform& transform = {});

std::vector<vec3> posed_vertices(const Mesh& mesh, const FrameBlend& frames, const Transform& transform = {});

/// Returns the box round all instances' vertices, in the world.
Bounds scene_bounds(const Scene& scene);

/// Returns the vertices of the surfaces that are drawn, in the world. Those that are not finite are left out.
std::vector<vec3> drawn_points(const Scene& scene);

struct Hit {
    std::size_t instance = 0;
    std::size_t surface = 0;
    std::size_t triangle = 0;
    float distance = 0;
};

/// The nearest triangle on the ray, among the surfaces that the scene draws or fills.
std::optional<Hit> pick(const Scene& scene, const Ray& ray);

}  // namespace md3
