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

ModelSpace overridden(const ModelSpace& usual, const SpaceOverrides& chosen) {
    ModelSpace space{chosen.up.value_or(usual.up), chosen.front.value_or(usual.front),
                     chosen.scale.value_or(usual.scale)};
    if (glm::dot(vector_of(space.up), vector_of(space.front)) != 0 && !(chosen.up && chosen.front)) {
        if (chosen.up) space.front = space.up == Direction::z ? Direction::minus_y : Direction::z;
        if (chosen.up == Direction::minus_z) space.front = Direction::y;
        if (chosen.front)
            space.up = space.front == Direction::z || space.front == Direction::minus_z ? Direction::y : Direction::z;
    }
    return space;
}

}  // namespace md3
