#include "md3/compile/caps.h"

#include <bit>
#include <map>
#include <numbers>
#include <set>
#include "md3/core/disjoint_sets.h"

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

}  // namespace

void add_knob(CutMeshes& meshes, const BallJoint& joint) {
    CutMesh* owner = nullptr;
    CutVertex nearest;
    for (CutMesh& mesh : meshes) {
        for (const Triangle& triangle : mesh.triangles) {
            const CutVertex& vertex = mesh.vertices[triangle[0]];
            if (owner == nullptr ||
                glm::distance(vertex.position, joint.centre) < glm::distance(nearest.position, joint.centre))
                std::tie(owner, nearest) = std::tuple(&mesh, vertex);
        }
    }
    if (owner == nullptr) return;
    const auto first = static_cast<std::uint32_t>(owner->vertices.size());
    for (int i = 0; i < 6; ++i) {
        const vec3 way = mat3(i < 3 ? 1.0F : -1.0F)[i % 3];
        owner->vertices.push_back({joint.centre + way, way, nearest.uv, nearest.colour, {{{joint.node, 1}}}});
    }
    for (std::uint32_t octant = 0; octant < 8; ++octant) {
        Triangle triangle{first + (octant & 1U) * 3, first + 1 + (octant >> 1U & 1U) * 3,
                          first + 2 + (octant >> 2U) * 3};
        if (std::popcount(octant) % 2 == 1) std::swap(triangle[1], triangle[2]);
        owner->triangles.push_back(triangle);
    }
}

void close_joint(CutMeshes& meshes, const BallJoint& joint, float way) {
    constexpr float reach_units = 12;
    std::set<PlaceKey> rim;
    for (const vec3& point : joint.rim) rim.insert(key_of_place(point));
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
