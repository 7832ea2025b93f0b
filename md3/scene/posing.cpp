#include "md3/scene/posing.h"
#include "md3/format/skeletal_model.h"

#include <cmath>

namespace md3 {
namespace {

std::optional<float> distance_to_triangle(const Ray& ray, const vec3& a, const vec3& b, const vec3& c) {
    const mat3 basis(b - a, c - a, -ray.direction);
    if (std::abs(glm::determinant(basis)) < 1e-9F) return std::nullopt;
    const vec3 solved = glm::inverse(basis) * (ray.origin - a);
    const bool inside = solved.x >= 0 && solved.y >= 0 && solved.x + solved.y <= 1 && solved.z > 0;
    return inside ? std::optional(solved.z) : std::nullopt;
}

std::vector<vec3> blended_vertices(std::span<const PackedVertex> from, std::span<const PackedVertex> to, float blend,
                                   const Transform& transform) {
    std::vector<vec3> positions(from.size());
    for (std::size_t i = 0; i < positions.size(); ++i)
        positions[i] = transform * glm::mix(position_of(from[i]), position_of(to[i]), blend);
    return positions;
}

}  // namespace

FrameBlend mesh_frames(const Model& model, const FrameBlend& frames) {
    const auto exists = [&](int frame) { return frame >= 0 && frame < model.frame_count(); };
    return exists(frames.old_frame) && exists(frames.frame) ? frames : FrameBlend{};
}

Transform blended_tag(const Model& model, std::string_view tag, const FrameBlend& frames) {
    if (const SkeletalModel* iqm = model.skeletal.get(); iqm != nullptr && iqm->format == ModelFormat::iqm) {
        const std::optional<std::size_t> joint = joint_named(*iqm, tag);
        return joint ? posed_joint(*iqm, skinning_matrices(*iqm, frames.old_frame, frames.frame, frames.blend), *joint)
                     : Transform();
    }
    const Tag* from = find_tag(model, frames.old_frame, tag);
    const Tag* to = find_tag(model, frames.frame, tag);
    if (from == nullptr || to == nullptr) return {};
    return {glm::mix(from->transform.origin, to->transform.origin, frames.blend),
            unit_axes(from->transform.axes * (1 - frames.blend) + to->transform.axes * frames.blend)};
}

std::vector<vec3> posed_vertices(const Surface& surface, const FrameBlend& frames, const Transform& transform) {
    return blended_vertices(surface.frame(frames.old_frame), surface.frame(frames.frame), frames.blend, transform);
}

std::vector<vec3> posed_vertices(const Mesh& mesh, const FrameBlend& frames, const Transform& transform) {
    if (mesh.frames)
        return blended_vertices(mesh.frames->at(frames.old_frame), mesh.frames->at(frames.frame), frames.blend,
                                transform);
    std::vector<vec3> positions = mesh.positions;
    for (vec3& position : positions) position = transform * position;
    return positions;
}

Bounds scene_bounds(const Scene& scene) {
    Bounds bounds;
    for (const Instance& instance : scene.instances) {
        for (const Mesh& surface : *instance.meshes) {
            for (const vec3& position : posed_vertices(surface, instance.frames, instance.transform))
                bounds.add(position);
        }
    }
    return bounds;
}

std::vector<vec3> drawn_points(const Scene& scene) {
    std::vector<vec3> points;
    for (const Instance& instance : scene.instances) {
        for (const SurfaceDraw& draw : instance.surfaces) {
            for (const vec3& point :
                 posed_vertices((*instance.meshes)[draw.surface], instance.frames, instance.transform)) {
                if (is_finite(point)) points.push_back(point);
            }
        }
    }
    return points;
}

std::optional<Hit> pick(const Scene& scene, const Ray& ray) {
    std::optional<Hit> nearest;
    const auto try_surface = [&](std::size_t index, std::size_t surface_index) {
        const Instance& instance = scene.instances[index];
        const Mesh& surface = (*instance.meshes)[surface_index];
        const std::vector<vec3> at = posed_vertices(surface, instance.frames, instance.transform);
        for (std::size_t i = 0; i < surface.triangles.size(); ++i) {
            const auto [a, b, c] = surface.triangles[i];
            const auto distance = distance_to_triangle(ray, at[a], at[b], at[c]);
            if (distance && (!nearest || *distance < nearest->distance))
                nearest = Hit{index, surface_index, i, *distance};
        }
    };
    for (std::size_t i = 0; i < scene.instances.size(); ++i) {
        for (const SurfaceDraw& draw : scene.instances[i].surfaces) try_surface(i, draw.surface);
    }
    for (const Mark& mark : scene.marks) {
        if (mark.kind == Mark::Kind::fill) try_surface(mark.instance, mark.surface);
    }
    return nearest;
}

}  // namespace md3
