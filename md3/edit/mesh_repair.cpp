#include "md3/edit/mesh_repair.h"

#include "md3/inspect/facing.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace md3 {
namespace {

std::vector<int> all_frames_of(const Surface& surface) {
    std::vector<int> frames(static_cast<std::size_t>(surface.frame_count()));
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

Facing whole_facing(const Surface& surface) {
    return facing_of(surface, all_frames_of(surface));
}

void turn_normals(Surface& surface, const mat3& turn) {
    for (PackedVertex& vertex : surface.vertices) vertex.normal = pack_vertex({}, turn * normal_of(vertex)).normal;
}

void work_out_normals(std::span<PackedVertex> vertices, std::span<const Triangle> triangles) {
    std::vector<vec3> own(vertices.size(), vec3(0));
    for (const auto& [a, b, c] : triangles) {
        const vec3 normal = area_normal(position_of(vertices[a]), position_of(vertices[b]), position_of(vertices[c]));
        for (const std::uint32_t corner : {a, b, c}) own[corner] += normal;
    }
    // Vertices are also split along the seams of the image, which must not show in the light.
    std::map<std::array<std::int16_t, 3>, std::vector<std::size_t>> together;
    for (std::size_t i = 0; i < vertices.size(); ++i) together[vertices[i].position].push_back(i);
    constexpr std::size_t most_in_one_place = 64;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const std::vector<std::size_t>& others = together[vertices[i].position];
        vec3 sum = own[i];
        for (const std::size_t other : std::span(others).first(std::min(others.size(), most_in_one_place))) {
            if (other != i && glm::dot(unit(own[other]), unit(own[i])) > 0.5F) sum += own[other];
        }
        vertices[i].normal = pack_vertex({}, sum).normal;
    }
}

}  // namespace

void reverse_winding(Surface& surface) {
    for (Triangle& triangle : surface.triangles) std::swap(triangle[0], triangle[2]);
    if (agreement(whole_facing(surface)) < -0.5F) turn_normals(surface, mat3(-1));
}

void mend_normals(Surface& surface) {
    const std::optional<mat3> turn = normals_correction(whole_facing(surface));
    if (turn && !has_frozen_normals(surface, all_frames_of(surface))) return turn_normals(surface, *turn);
    for (std::size_t first = 0; first < surface.vertices.size(); first += surface.vertex_count())
        work_out_normals(std::span(surface.vertices).subspan(first, surface.vertex_count()), surface.triangles);
}

void blend_frame(Surface& surface, int frame, const FrameBlend& from) {
    if (frame >= surface.frame_count()) return;
    for (std::size_t i = 0; i < surface.vertex_count(); ++i) {
        const PackedVertex a = surface.frame(from.old_frame)[i];
        const PackedVertex b = surface.frame(from.frame)[i];
        surface.vertices[static_cast<std::size_t>(frame) * surface.vertex_count() + i] = pack_vertex(
            glm::mix(position_of(a), position_of(b), from.blend), glm::mix(normal_of(a), normal_of(b), from.blend));
    }
}

}  // namespace md3
