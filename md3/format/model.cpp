#include "md3/format/model.h"

#include <cmath>

#include "md3/core/error.h"
#include "md3/core/limits.h"

namespace md3 {

int Surface::frame_count() const {
    return uvs.empty() ? 0 : static_cast<int>(vertices.size() / uvs.size());
}

std::span<const PackedVertex> Surface::frame(int index) const {
    if (vertices.empty()) return {};
    const auto shown = static_cast<std::size_t>(std::clamp(index, 0, frame_count() - 1));
    return std::span(vertices).subspan(shown * vertex_count(), vertex_count());
}

std::span<const Tag> Model::tags_of(int frame) const {
    if (tags.empty()) return {};
    const auto shown = static_cast<std::size_t>(std::clamp(frame, 0, frame_count() - 1));
    return std::span(tags).subspan(shown * tag_count(), tag_count());
}

const Tag* find_tag(const Model& model, int frame, std::string_view name) {
    for (const Tag& tag : model.tags_of(frame)) {
        if (tag.name.text() == name) return &tag;
    }
    return nullptr;
}

std::vector<std::string> tag_names(const Model& model) {
    std::vector<std::string> names;
    for (const Tag& tag : model.tags_of(0)) {
        if (find_tag(model, 0, tag.name.text()) == &tag) names.emplace_back(tag.name.text());
    }
    return names;
}

std::string skin_name_of(const Surface& surface) {
    std::string name = lower(surface.name.text());
    if (!surface.weighted && name.size() > 2 && name[name.size() - 2] == '_') name.resize(name.size() - 2);
    return name;
}

bool is_too_large(const Surface& surface, const SurfaceLimits& limits) {
    return surface.vertex_count() > limits.vertices || surface.triangles.size() > limits.triangles;
}

std::size_t triangle_count(const Model& model) {
    std::size_t count = 0;
    for (const Surface& surface : model.surfaces) count += surface.triangles.size();
    return count;
}

Bounds measure_bounds(const Model& model, int frame) {
    Bounds bounds;
    for (const Surface& surface : model.surfaces) {
        for (const PackedVertex& vertex : surface.frame(frame)) {
            const vec3 position = position_of(vertex);
            bounds.minimum = glm::min(bounds.minimum, position);
            bounds.maximum = glm::max(bounds.maximum, position);
        }
    }
    return bounds;
}

void fit_bounds(Model& model) {
    int index = 0;
    for (Frame& frame : model.frames) {
        frame.bounds = measure_bounds(model, index++);
        if (frame.bounds.empty()) frame.bounds.add(vec3(0));
        frame.origin = vec3(0);
        frame.radius = glm::length(glm::max(-frame.bounds.minimum, frame.bounds.maximum));
    }
}

void require_stored_name(std::string_view name) {
    if (name.empty() || name.size() > game_limit::path_bytes)
        fail("a name needs 1 to 63 bytes, and '{}' has {}", name, name.size());
}

}  // namespace md3
