#include "md3/import/tidying.h"

#include <map>
#include <memory_resource>
#include <numeric>
#include <set>
#include <unordered_map>
#include "md3/core/parallel.h"
#include "md3/format/binary.h"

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

/// As glTF demands of a mesh without normals.
void make_flat(SourceMesh& mesh) {
    std::vector<std::uint32_t> corners;
    std::vector<vec3> normals;
    for (Triangle& triangle : mesh.triangles) {
        const vec3& first = mesh.positions[triangle[0]];
        normals.insert(normals.end(), 3,
                       unit(glm::cross(mesh.positions[triangle[1]] - first, mesh.positions[triangle[2]] - first)));
        for (std::uint32_t& corner : triangle) {
            corners.push_back(corner);
            corner = static_cast<std::uint32_t>(corners.size() - 1);
        }
    }
    mesh.normals.clear();
    for (MorphTarget& target : mesh.targets) target.normals.clear();
    keep_vertices(mesh, corners);
    mesh.normals = std::move(normals);
}

/// A vertex without weights stays with the mesh's own node.
void normalise_weights(SourceMesh& mesh) {
    const std::size_t each = mesh.influences_each();
    const auto own_node = static_cast<std::uint32_t>(mesh.joints.size());
    for (std::size_t at = 0; at < mesh.influences.size(); at += each) {
        const std::span own(&mesh.influences[at], each);
        float sum = 0;
        for (Influence& influence : own) sum += influence.weight = std::max(influence.weight, 0.0F);
        for (Influence& influence : own)
            influence = influence.weight > 0 ? Influence{influence.joint, influence.weight / sum} : Influence();
        std::ranges::stable_sort(own, std::greater{}, &Influence::weight);
        if (sum > 0) continue;
        mesh.joints.resize(own_node + 1, {mesh.node});
        own[0] = {own_node, 1};
    }
}

void append_attributes(Bytes& bytes, const SourceMesh& mesh, std::size_t vertex) {
    const auto add = [&](const auto& values) {
        if (!values.empty()) append_record(bytes, values[vertex] + 0.0F);  // The sum makes 0 of -0.
    };
    add(mesh.positions);
    add(mesh.normals);
    add(mesh.coordinates);
    add(mesh.colours);
    append_records(bytes, std::span(mesh.influences).subspan(vertex * mesh.influences_each(), mesh.influences_each()));
    for (const MorphTarget& target : mesh.targets) {
        add(target.positions);
        add(target.normals);
    }
}

template <typename T>
void make_names_unique(std::vector<T>& items, std::string_view kind) {
    std::set<std::string> taken;
    std::map<std::string, int> copies;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string own = items[i].name.empty() ? fmt::format("{}{}", kind, i + 1) : printable(items[i].name);
        items[i].name = own;
        while (!taken.insert(items[i].name).second) items[i].name = fmt::format("{}.{:03}", own, ++copies[own]);
    }
}

}  // namespace

void keep_vertices(SourceMesh& mesh, std::span<const std::uint32_t> kept) {
    keep_these(mesh.influences, kept, mesh.influences_each());
    keep_these(mesh.positions, kept);
    keep_these(mesh.normals, kept);
    keep_these(mesh.coordinates, kept);
    keep_these(mesh.colours, kept);
    for (MorphTarget& target : mesh.targets) {
        keep_these(target.positions, kept);
        keep_these(target.normals, kept);
    }
}

void weld(SourceMesh& mesh) {
    const std::size_t count = mesh.positions.size();
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<std::pmr::string, std::uint32_t> numbers(count, &memory);
    std::vector<std::optional<std::uint32_t>> renumbered(count);
    Bytes attributes;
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

void tidy_source(SourceModel& source) {
    make_names_unique(source.nodes, "node");
    make_names_unique(source.clips, "clip");
    make_names_unique(source.materials, "material");
    make_names_unique(source.images, "image");
    std::erase_if(source.meshes, [](const SourceMesh& mesh) { return mesh.triangles.empty(); });
    in_parallel(source.meshes.size(), [&](std::size_t i) {
        SourceMesh& mesh = source.meshes[i];
        normalise_weights(mesh);
        if (std::ranges::all_of(mesh.normals, [](const vec3& normal) { return normal == vec3(0); })) make_flat(mesh);
        weld(mesh);
    });
}

}  // namespace md3
