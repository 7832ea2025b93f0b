#include "md3/mesh/mesh.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <memory_resource>
#include <unordered_map>

namespace md3 {
namespace {

template <typename T>
void keep_these(std::vector<T>& values, std::span<const std::uint32_t> kept, std::size_t each = 1) {
    if (values.empty()) return;
    std::vector<T> chosen;
    chosen.reserve(kept.size() * each);
    for (const std::uint32_t index : kept) std::copy_n(&values[index * each], each, std::back_inserter(chosen));
    values = std::move(chosen);
}

/// Appends all that tells one vertex from another, as bytes.
void append_attributes(std::string& bytes, const Mesh& mesh, std::size_t vertex) {
    const auto append = [&](const auto& value) { bytes.append(reinterpret_cast<const char*>(&value), sizeof(value)); };
    const auto add = [&](const auto& values) {
        if (!values.empty()) append(values[vertex] + 0.0F);  // Adding 0 turns -0 into 0, whose bytes differ.
    };
    add(mesh.positions);
    add(mesh.normals);
    add(mesh.uvs);
    add(mesh.colours);
    const std::size_t each = mesh.influences_each();
    for (const Influence& influence : std::span(mesh.influences).subspan(vertex * each, each)) append(influence);
    for (const MorphTarget& target : mesh.targets) {
        add(target.positions);
        add(target.normals);
    }
    for (int frame = 0; mesh.frames && frame < mesh.frames->count(); ++frame) append(mesh.frames->at(frame)[vertex]);
}

PackedFrames frames_of_vertices(const PackedFrames& frames, std::span<const std::uint32_t> kept) {
    std::vector<PackedVertex> vertices;
    vertices.reserve(kept.size() * static_cast<std::size_t>(frames.count()));
    for (int frame = 0; frame < frames.count(); ++frame) {
        const std::span<const PackedVertex> all = frames.at(frame);
        for (const std::uint32_t vertex : kept) vertices.push_back(all[vertex]);
    }
    return {std::make_shared<const std::vector<PackedVertex>>(std::move(vertices)), kept.size()};
}

}  // namespace

std::size_t triangle_count(std::span<const Mesh> meshes) {
    std::size_t count = 0;
    for (const Mesh& mesh : meshes) count += mesh.triangles.size();
    return count;
}

Bounds bounds_of(std::span<const Mesh> meshes) {
    Bounds bounds;
    for (const Mesh& mesh : meshes) {
        for (const vec3& position : mesh.positions) bounds.add(position);
    }
    return bounds;
}

std::vector<std::uint32_t> first_of_equal_positions(std::span<const vec3> positions) {
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::map<std::array<std::uint32_t, 3>, std::uint32_t> firsts(&memory);
    std::vector<std::uint32_t> numbers;
    for (const vec3& position : positions) {
        const glm::uvec3 bits = glm::floatBitsToUint(position + 0.0F);
        numbers.push_back(firsts.try_emplace({bits.x, bits.y, bits.z}, numbers.size()).first->second);
    }
    return numbers;
}

void flip_triangles(std::span<Triangle> triangles) {
    for (Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);
}

void keep_vertices(Mesh& mesh, std::span<const std::uint32_t> kept) {
    assert(kept.empty() || std::ranges::max(kept) < mesh.vertex_count());
    if (mesh.frames) mesh.frames = frames_of_vertices(*mesh.frames, kept);
    keep_these(mesh.influences, kept, mesh.influences_each());
    keep_these(mesh.positions, kept);
    keep_these(mesh.normals, kept);
    keep_these(mesh.uvs, kept);
    keep_these(mesh.colours, kept);
    for (MorphTarget& target : mesh.targets) {
        keep_these(target.positions, kept);
        keep_these(target.normals, kept);
    }
}

void weld(Mesh& mesh) {
    const std::size_t count = mesh.vertex_count();
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<std::pmr::string, std::uint32_t> numbers(count, &memory);
    std::vector<std::optional<std::uint32_t>> renumbered(count);
    std::string attributes;
    std::vector<std::uint32_t> kept;
    for (Triangle& triangle : mesh.triangles) {
        for (std::uint32_t& corner : triangle) {
            if (!renumbered[corner]) {
                attributes.clear();
                append_attributes(attributes, mesh, corner);
                const auto [entry, is_new] = numbers.try_emplace(std::pmr::string(attributes, &memory), kept.size());
                if (is_new) kept.push_back(corner);
                renumbered[corner] = entry->second;
            }
            corner = *renumbered[corner];
        }
    }
    keep_vertices(mesh, kept);
}

}  // namespace md3
