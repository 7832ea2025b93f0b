#include "md3/mesh/weighted_vertices.h"

namespace md3 {

PlacedVertex skinned_vertex(const WeightedVertices& vertices, std::size_t vertex, std::span<const mat4> bones) {
    vec3 position(0);
    mat3 m(0);
    for (const auto& [bone, weight, place] : vertices.weights_of(vertex)) {
        position += weight * vec3(bones[bone] * vec4(place, 1));
        m += weight * mat3(bones[bone]);
    }
    if (vertices.normal_rule == NormalRule::cofactors)
        m = {glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])};
    return {position, m * vertices.normals[vertex]};
}

}  // namespace md3
