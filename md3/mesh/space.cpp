#include "md3/mesh/space.h"

#include "md3/core/error.h"

namespace md3 {

vec3 vector_of(Direction direction) {
    vec3 vector(0);
    vector[static_cast<int>(direction) / 2] = static_cast<int>(direction) % 2 == 0 ? 1 : -1;
    return vector;
}

mat3 rotation_to_game(const ModelSpace& space) {
    const vec3 front = vector_of(space.front);
    const vec3 up = vector_of(space.up);
    if (glm::dot(front, up) != 0)
        fail("up is {} and front is {}, which lie along one axis", direction_names[static_cast<std::size_t>(space.up)],
             direction_names[static_cast<std::size_t>(space.front)]);
    return glm::transpose(mat3(front, glm::cross(up, front), up));
}

mat4 matrix_to_game(const ModelSpace& space, const vec3& offset) {
    mat4 matrix(rotation_to_game(space) * space.scale);
    matrix[3] = vec4(offset, 1);
    return matrix;
}

}  // namespace md3
