#include "md3/compile/caps.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numbers>
#include <numeric>
#include <set>
#include "md3/core/disjoint_sets.h"
#include "md3/mesh/skinning.h"

namespace md3 {
namespace {

struct OpenEdge {
    std::size_t mesh;
    std::uint32_t from, to;
};

struct OpenRing {
    std::vector<OpenEdge> edges;
    vec3 centre{0};
    float radius = 0;  ///< Half the smaller side of its box, as seen from above.
};

/// Finds the edges that only one triangle has, and groups those that are connected.
std::vector<OpenRing> open_rings(const CutMeshes& meshes, const std::function<bool(const vec3&)>& is_wanted) {
    std::map<PlaceKey, std::size_t> places;
    std::map<std::pair<std::size_t, std::size_t>, OpenEdge> edges;
    for (std::size_t k = 0; k < meshes.size(); ++k) {
        const auto number = [&](std::uint32_t vertex) {
            return places.try_emplace(key_of_place(meshes[k].vertices[vertex].position), places.size()).first->second;
        };
        for (const Triangle& triangle : meshes[k].triangles) {
            for (std::size_t i = 0; i < 3; ++i) {
                const OpenEdge edge{k, triangle[i], triangle[(i + 1) % 3]};
                if (!is_wanted(meshes[k].vertices[edge.from].position) ||
                    !is_wanted(meshes[k].vertices[edge.to].position))
                    continue;
                const std::pair ends{number(edge.from), number(edge.to)};
                if (ends.first != ends.second && edges.erase({ends.second, ends.first}) == 0) edges.emplace(ends, edge);
            }
        }
    }
    DisjointSets groups(places.size());
    for (const auto& [ends, edge] : edges) groups.join(ends.first, ends.second);
    std::map<std::size_t, OpenRing> by_group;
    for (const auto& [ends, edge] : edges) by_group[groups.find(ends.first)].edges.push_back(edge);
    std::vector<OpenRing> rings;
    rings.reserve(by_group.size());
    for (auto& [group, ring] : by_group) rings.push_back(std::move(ring));
    return rings;
}

/// Whether the ring encloses the point, as seen from above. The edge of a cape does not.
bool goes_round(const CutMeshes& meshes, const OpenRing& ring, const vec3& point) {
    constexpr float nearly_whole_turn = 1.7F * std::numbers::pi_v<float>;
    float angle = 0;
    for (const auto& [mesh, from, to] : ring.edges) {
        const vec2 a(meshes[mesh].vertices[from].position - point);
        const vec2 b(meshes[mesh].vertices[to].position - point);
        angle += std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b));
    }
    return std::abs(angle) > nearly_whole_turn;
}

void measure_ring(const CutMeshes& meshes, OpenRing& ring) {
    Bounds box;
    for (const OpenEdge& edge : ring.edges) box.add(meshes[edge.mesh].vertices[edge.from].position);
    ring.centre = box.centre();
    ring.radius = std::min(box.size().x, box.size().y) / 2;
}

void add_dome(CutMeshes& meshes, const OpenRing& ring, std::uint32_t node, float way) {
    constexpr float height_share_of_radius = 0.85F;
    constexpr float shoulder_share_of_width = 0.75F;
    constexpr float shoulder_share_of_height = 0.6F;
    constexpr float highest_units = 4.5F;
    const vec3 up(0, 0, way);
    const vec3 rise = up * std::min(height_share_of_radius * ring.radius, highest_units);
    for (const OpenEdge& edge : ring.edges) {
        CutMesh& mesh = meshes[edge.mesh];
        const auto add = [&](std::uint32_t rim, float width, float height) {
            CutVertex vertex = mesh.vertices[rim];
            vertex.position = glm::mix(ring.centre, vertex.position, width) + rise * height;
            vertex.normal = unit(vertex.normal * width + up * height);
            vertex.weights = {{{node, 1}}};
            mesh.vertices.push_back(vertex);
            return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
        };
        const std::array corners{add(edge.from, shoulder_share_of_width, shoulder_share_of_height),
                                 add(edge.to, shoulder_share_of_width, shoulder_share_of_height), add(edge.from, 0, 1)};
        mesh.triangles.insert(mesh.triangles.end(), {{edge.to, edge.from, corners[0]},
                                                     {edge.to, corners[0], corners[1]},
                                                     {corners[1], corners[0], corners[2]}});
    }
}

/// Adds an octahedron that has the paint of that vertex.
void add_knob(Mesh& mesh, std::uint32_t painted_like, const BallJoint& joint) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    std::vector<std::uint32_t> vertices(first + 6, painted_like);
    std::iota(vertices.begin(), vertices.begin() + first, 0U);
    keep_vertices(mesh, vertices);
    const std::size_t each = mesh.influences_each();
    for (std::uint32_t i = 0; i < 6; ++i) {
        mesh.normals[first + i] = mat3(i < 3 ? 1.0F : -1.0F)[static_cast<int>(i % 3)];
        mesh.positions[first + i] = joint.centre + mesh.normals[first + i];
        std::fill_n(&mesh.influences[(first + i) * each], each, Influence());
        mesh.influences[(first + i) * each] = {static_cast<std::uint32_t>(mesh.joints.size()), 1};
    }
    mesh.joints.push_back({joint.node});
    for (std::uint32_t octant = 0; octant < 8; ++octant) {
        Triangle triangle{first + (octant & 1U) * 3, first + 1 + (octant >> 1U & 1U) * 3,
                          first + 2 + (octant >> 2U) * 3};
        if (std::popcount(octant) % 2 == 1) std::swap(triangle[1], triangle[2]);
        mesh.triangles.push_back(triangle);
    }
}

}  // namespace

void attach_tag(std::span<Mesh* const> meshes, const BallJoint& joint) {
    constexpr float tagged_weight = 0.9F;
    constexpr std::size_t nearest_count = 8;
    std::vector<std::tuple<float, std::size_t, std::uint32_t>> vertices;
    for (std::size_t k = 0; k < meshes.size(); ++k) {
        for (std::uint32_t i = 0; i < meshes[k]->positions.size(); ++i)
            vertices.emplace_back(glm::distance(meshes[k]->positions[i], joint.centre), k, i);
    }
    std::ranges::sort(vertices);
    vertices.resize(std::min(vertices.size(), nearest_count));
    for (const auto& [distance, k, i] : vertices) {
        const Mesh& mesh = *meshes[k];
        if (joint.is_cut && main_node_of(mesh, i) == joint.node &&
            mesh.influences[i * mesh.influences_each()].weight > tagged_weight)
            return;
    }
    if (!vertices.empty()) add_knob(*meshes[std::get<1>(vertices[0])], std::get<2>(vertices[0]), joint);
}

void close_joint(CutMeshes& meshes, const BallJoint& joint, std::span<const vec3> cut_rim, float way) {
    constexpr float reach_units = 12;
    std::set<PlaceKey> rim;
    for (const vec3& point : cut_rim) rim.insert(key_of_place(point));
    std::vector<OpenRing> rings =
        open_rings(meshes, [&](const vec3& point) { return glm::distance(point, joint.centre) < 2 * reach_units; });
    for (OpenRing& ring : rings) measure_ring(meshes, ring);
    std::erase_if(rings, [&](const OpenRing& ring) { return !goes_round(meshes, ring, ring.centre); });
    std::ranges::stable_sort(
        rings, {}, [&](const OpenRing& ring) { return glm::distance(ring.centre, joint.centre) + ring.radius; });
    bool is_closed = false;
    for (const OpenRing& ring : rings) {
        const bool is_cut = std::ranges::any_of(ring.edges, [&](const OpenEdge& edge) {
            return rim.contains(key_of_place(meshes[edge.mesh].vertices[edge.from].position));
        });
        const bool is_round_joint =
            goes_round(meshes, ring, joint.centre) && glm::distance(ring.centre, joint.centre) < reach_units / 2;
        if (is_cut || (is_round_joint && !is_closed)) add_dome(meshes, ring, joint.node, way);
        is_closed = is_closed || is_round_joint;
    }
}

}  // namespace md3
