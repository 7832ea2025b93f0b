#include "md3/import/tidying.h"

#include <map>
#include <numeric>
#include <set>
#include "md3/core/error.h"
#include "md3/core/parallel.h"
#include "md3/mesh/skinning.h"

namespace md3 {
namespace {

/// Gives each triangle vertices of its own with its face's normal, as glTF demands for a mesh without normals.
void make_flat(Mesh& mesh) {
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

/// Sorts each vertex's weights and makes them add up to 1. A vertex without any stays with the mesh's own node.
void normalise_weights(Mesh& mesh) {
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
    std::vector<MeshImage> images;
    std::vector<std::size_t> numbers;
    std::map<std::string, std::size_t> files;
    for (MeshImage& image : source.images) {
        numbers.push_back(image.is_embedded ? images.size()
                                            : files.try_emplace(image.name, images.size()).first->second);
        if (numbers.back() == images.size()) images.push_back(std::move(image));
    }
    source.images = std::move(images);
    for (MeshMaterial& material : source.materials) {
        for (auto* image : {&material.image, &material.glow_image, &material.opacity_image}) {
            if (*image) *image = numbers[**image];
        }
    }
    // If an embedded image has the same name as a file, it is the one that is renamed, since the other's name is its
    // path.
    for (MeshImage& image : source.images) {
        if (image.is_embedded && files.contains(image.name)) image.name += " (embedded)";
    }
}

/// Under a mirrored node, Blender mirrors a skin's vertices and leaves their order for the node to reverse, as glTF
/// allows. md3lab places a skin by its joints alone, so it reverses the order here, unless the normals say otherwise.
void undo_mirrored_winding(Mesh& mesh, const Pose& rest) {
    if (mesh.influences.empty() || glm::determinant(mat3(rest.matrices[mesh.node])) >= 0 ||
        is_mirrored(mesh, rest, mat4(1)))
        return;
    double agreement = 0;
    for (const auto& [a, b, c] : mesh.normals.empty() ? std::span<Triangle>() : mesh.triangles)
        agreement += glm::dot(glm::cross(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]),
                              mesh.normals[a]);
    if (agreement > 0) return;
    flip_triangles(mesh.triangles);
}

}  // namespace

void require_tidy(const SourceModel& source) {
    validate(source);
    for (const Mesh& mesh : source.meshes) {
        if (mesh.triangles.empty() || mesh.normals.empty()) fail("a mesh has no triangles or no normals");
    }
}

void tidy_source(SourceModel& source) {
    drop_unsound_clips(source);
    validate(source);
    merge_images_of_one_file(source);
    make_names_unique(source.skeleton, "node");
    make_names_unique(source.clips, "clip");
    make_names_unique(source.materials, "material");
    make_names_unique(source.images, "image");
    std::erase_if(source.meshes, [](const Mesh& mesh) { return mesh.triangles.empty(); });
    const Pose rest = pose_skeleton(source.skeleton, {});
    in_parallel(source.meshes.size(), [&](std::size_t i) {
        Mesh& mesh = source.meshes[i];
        normalise_weights(mesh);
        undo_mirrored_winding(mesh, rest);
        if (std::ranges::all_of(mesh.normals, [](const vec3& normal) { return normal == vec3(0); })) make_flat(mesh);
        weld(mesh);
    });
}

}  // namespace md3
