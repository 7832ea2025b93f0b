#include "md3/import/tidying.h"

#include <map>
#include <memory_resource>
#include <numeric>
#include <set>
#include <unordered_map>
#include "md3/core/error.h"
#include "md3/core/parallel.h"
#include "md3/format/binary.h"
#include "md3/import/source_pose.h"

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
    add(mesh.uvs);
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

/// An image in a file goes by its path, so those that name one file become one.
void merge_images_of_one_file(SourceModel& source) {
    std::vector<SourceImage> images;
    std::vector<std::size_t> numbers;
    std::map<std::string, std::size_t> files;
    for (SourceImage& image : source.images) {
        numbers.push_back(image.is_embedded ? images.size()
                                            : files.try_emplace(image.name, images.size()).first->second);
        if (numbers.back() == images.size()) images.push_back(std::move(image));
    }
    source.images = std::move(images);
    for (SourceMaterial& material : source.materials) {
        for (auto* image : {&material.image, &material.glow_image, &material.opacity_image}) {
            if (*image) *image = numbers[**image];
        }
    }
    // An embedded image must give way to a path, which would no longer lead to its file.
    for (SourceImage& image : source.images) {
        if (image.is_embedded && files.contains(image.name)) image.name += " (embedded)";
    }
}

/// Under a mirrored node, Blender mirrors a skin's vertices and leaves their order for the node to reverse, as glTF
/// allows. md3lab places a skin by its joints alone, so it reverses the order here, unless the normals say otherwise.
void undo_mirrored_winding(SourceMesh& mesh, const SourcePose& rest) {
    if (mesh.influences.empty() || glm::determinant(mat3(rest.matrices[mesh.node])) >= 0 ||
        is_mirrored(mesh, rest, mat4(1)))
        return;
    double agreement = 0;
    for (const auto& [a, b, c] : mesh.normals.empty() ? std::span<Triangle>() : mesh.triangles)
        agreement += glm::dot(glm::cross(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]),
                              mesh.normals[a]);
    if (agreement > 0) return;
    for (Triangle& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
}

}  // namespace

void keep_vertices(SourceMesh& mesh, std::span<const std::uint32_t> kept) {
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

void require_tidy(const SourceModel& source) {
    validate(source);
    for (const SourceMesh& mesh : source.meshes) {
        if (mesh.triangles.empty() || mesh.normals.empty()) fail("a mesh has no triangles or no normals");
    }
}

void tidy_source(SourceModel& source) {
    drop_unsound_clips(source);
    validate(source);
    merge_images_of_one_file(source);
    make_names_unique(source.nodes, "node");
    make_names_unique(source.clips, "clip");
    make_names_unique(source.materials, "material");
    make_names_unique(source.images, "image");
    std::erase_if(source.meshes, [](const SourceMesh& mesh) { return mesh.triangles.empty(); });
    const SourcePose rest = pose_source(source, {});
    in_parallel(source.meshes.size(), [&](std::size_t i) {
        SourceMesh& mesh = source.meshes[i];
        normalise_weights(mesh);
        undo_mirrored_winding(mesh, rest);
        if (std::ranges::all_of(mesh.normals, [](const vec3& normal) { return normal == vec3(0); })) make_flat(mesh);
        weld(mesh);
    });
}

}  // namespace md3
