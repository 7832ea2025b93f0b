#include "md3/compile/cut_mesh.h"

#include <algorithm>
#include <map>
#include "md3/core/disjoint_sets.h"
#include "md3/import/tidying.h"

namespace md3 {
namespace {

NodeWeights strongest(std::vector<Influence> all) {
    std::ranges::stable_sort(all, std::greater{}, &Influence::weight);
    all.resize(NodeWeights().size());
    NodeWeights weights;
    const float sum = all[0].weight + all[1].weight + all[2].weight + all[3].weight;
    for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = {all[i].joint, all[i].weight / sum};
    return weights;
}

CutVertex vertex_of(const Mesh& mesh, std::size_t i) {
    std::vector<Influence> all;
    for (const Influence& one : std::span(mesh.influences).subspan(i * mesh.influences_each(), mesh.influences_each()))
        all.push_back({static_cast<std::uint32_t>(mesh.joints[one.joint].node), one.weight});
    return {mesh.positions[i], mesh.normals[i], mesh.uvs.empty() ? vec2(0) : mesh.uvs[i],
            mesh.colours.empty() ? vec4(1) : mesh.colours[i], strongest(std::move(all))};
}

/// Marks the vertices of each connected piece that one node alone moves. Triangles connect vertices, and so does lying
/// in one place with the same main joint.
void mark_rigid_pieces(CutMeshes& meshes) {
    constexpr float rigid_weight = 0.98F;
    std::vector<CutVertex*> all;
    for (CutMesh& mesh : meshes)
        std::ranges::transform(mesh.vertices, std::back_inserter(all), [](CutVertex& one) { return &one; });
    DisjointSets pieces(all.size());
    std::map<std::pair<PlaceKey, std::uint32_t>, std::size_t> firsts;
    for (std::size_t i = 0; i < all.size(); ++i)
        pieces.join(i, firsts.try_emplace({key_of_place(all[i]->position), all[i]->weights[0].joint}, i).first->second);
    std::size_t first = 0;
    for (const CutMesh& mesh : meshes) {
        for (const auto& [a, b, c] : mesh.triangles) {
            pieces.join(first + a, first + b);
            pieces.join(first + a, first + c);
        }
        first += mesh.vertices.size();
    }
    std::vector<bool> bends(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Influence& main = all[i]->weights[0];
        if (main.weight < rigid_weight || main.joint != all[pieces.find(i)]->weights[0].joint)
            bends[pieces.find(i)] = true;
    }
    for (std::size_t i = 0; i < all.size(); ++i) all[i]->is_rigid = !bends[pieces.find(i)];
}

class MeshSplitter {
public:
    MeshSplitter(const CutMesh& mesh, std::span<const float> sides) : vertices_(mesh.vertices) {
        // A cut that passes close by a vertex goes through it, and leaves no sliver.
        constexpr float close = 0.2F;
        for (const float side : sides) sides_.push_back(std::abs(side) < close ? 0 : side);
    }

    void split(const CutMesh& mesh, Halves& halves) {
        std::array<std::vector<Triangle>, 2> triangles;
        for (const Triangle& triangle : mesh.triangles) {
            std::array<std::vector<std::uint32_t>, 2> outlines;
            for (std::size_t i = 0; i < 3; ++i) {
                const std::uint32_t from = triangle[i];
                const std::uint32_t to = triangle[(i + 1) % 3];
                outlines[half_of(from)].push_back(from);
                if (half_of(from) == half_of(to)) continue;
                const std::uint32_t crossing = half_of(from) == 0 ? crossing_of(from, to) : crossing_of(to, from);
                halves.rim.push_back(vertices_[crossing].position);
                for (std::vector<std::uint32_t>& outline : outlines) outline.push_back(crossing);
            }
            for (std::size_t half = 0; half < 2; ++half) add_fan(triangles[half], outlines[half]);
        }
        halves.below.push_back({mesh.original, vertices_, std::move(triangles[0])});
        halves.above.push_back({mesh.original, vertices_, std::move(triangles[1])});
    }

private:
    [[nodiscard]] std::size_t half_of(std::uint32_t vertex) const { return sides_[vertex] < 0 ? 0 : 1; }

    static void add_fan(std::vector<Triangle>& triangles, std::span<const std::uint32_t> outline) {
        for (std::size_t i = 2; i < outline.size(); ++i) {
            if (outline[0] != outline[i - 1] && outline[0] != outline[i] && outline[i - 1] != outline[i])
                triangles.push_back({outline[0], outline[i - 1], outline[i]});
        }
    }

    std::uint32_t crossing_of(std::uint32_t below, std::uint32_t above) {
        if (sides_[above] == 0) return above;
        const auto [entry, is_new] = crossings_.try_emplace({below, above}, vertices_.size());
        if (!is_new) return entry->second;
        const CutVertex a = vertices_[below];
        const CutVertex b = vertices_[above];
        const float t = sides_[below] / (sides_[below] - sides_[above]);
        vertices_.push_back({glm::mix(a.position, b.position, t), unit(glm::mix(a.normal, b.normal, t)),
                             glm::mix(a.uv, b.uv, t), a.colour == b.colour ? a.colour : glm::mix(a.colour, b.colour, t),
                             mix_weights(a.weights, b.weights, t)});
        return entry->second;
    }

    std::vector<CutVertex> vertices_;
    std::vector<float> sides_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> crossings_;
};

}  // namespace

PlaceKey key_of_place(const vec3& position) {
    const glm::ivec3 steps(glm::round(glm::clamp(is_finite(position) ? position : vec3(0), -1e5F, 1e5F) * 1024.0F));
    return {steps.x, steps.y, steps.z};
}

NodeWeights mix_weights(const NodeWeights& a, const NodeWeights& b, float share) {
    std::vector<Influence> all;
    for (const Influence& one : a) all.push_back({one.joint, one.weight * (1 - share)});
    for (const Influence& one : b) {
        const auto same = std::ranges::find(all, one.joint, &Influence::joint);
        (same != all.end() ? *same : all.emplace_back(Influence{one.joint})).weight += one.weight * share;
    }
    return strongest(std::move(all));
}

CutMeshes cut_meshes_of(std::span<const Mesh> meshes) {
    CutMeshes all;
    for (const Mesh& mesh : meshes) {
        CutMesh& cut = all.emplace_back(CutMesh{.original = &mesh, .triangles = mesh.triangles});
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) cut.vertices.push_back(vertex_of(mesh, i));
    }
    mark_rigid_pieces(all);
    return all;
}

std::vector<Mesh> source_meshes_of(const CutMeshes& meshes) {
    std::vector<Mesh> all;
    for (const CutMesh& cut : meshes) {
        if (cut.triangles.empty()) continue;
        Mesh& mesh = all.emplace_back(Mesh{cut.original->node, cut.original->material, cut.triangles});
        std::map<std::uint32_t, std::uint32_t> joints;
        for (const CutVertex& vertex : cut.vertices) {
            mesh.positions.push_back(vertex.position);
            mesh.normals.push_back(vertex.normal);
            if (!cut.original->uvs.empty()) mesh.uvs.push_back(vertex.uv);
            if (!cut.original->colours.empty()) mesh.colours.push_back(vertex.colour);
            for (const Influence& one : vertex.weights) {
                const auto [entry, is_new] = joints.try_emplace(one.joint, mesh.joints.size());
                if (is_new) mesh.joints.push_back({one.joint});
                mesh.influences.push_back({entry->second, one.weight});
            }
        }
        weld(mesh);
    }
    return all;
}

Halves split_meshes(const CutMeshes& meshes, std::span<const float> sides) {
    Halves halves;
    for (const CutMesh& mesh : meshes) {
        MeshSplitter(mesh, sides.first(mesh.vertices.size())).split(mesh, halves);
        sides = sides.subspan(mesh.vertices.size());
    }
    return halves;
}

}  // namespace md3
