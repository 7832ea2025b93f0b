#include "samples/generator/anatomy.h"

namespace samples {

Shape leg_shape(const std::vector<Ring>& rings, int sides) {
    return placed(lathe(rings, sides), hip_joint);
}

Shape arm_shape(const std::vector<Ring>& rings, int sides) {
    return along_x(lathe(rings, sides), shoulder_joint);
}

Shape boot_shape(float width, float squareness) {
    const Shape round = lathe({{0, 0, 0.37F},
                               {0, 0.93F, 0.37F},
                               {0.5F, 1, 0.37F},
                               {1.7F, 0.98F, 0.37F},
                               {3, 0.84F, 0.32F},
                               {4.1F, 0.55F, 0.14F},
                               {5, 0, 0}},
                              14, squareness);
    return placed(scaled(round, {5.3F, width, 1}), {0, hip_joint.y, floor_z});
}

void add_fists(std::vector<Piece>& pieces, const Paint& back, const Paint& fingers, float size) {
    const auto add = [&](const Shape& shape, const Paint& paint) {
        pieces.push_back({placed(scaled(shape, vec3(size)), modelled_grip), paint, rigid(Bone::hand), Copies::pair});
    };
    add(ball({-0.9F, 0.45F, 0}, {1.9F, 1.55F, 1.95F}, 8, 5, 2.5F), back);
    for (const float z : {-1.15F, 0.0F, 1.15F}) {
        add(tube({{-0.2F, 1.2F, z, 0.7F},
                  {1.25F, 1, z, 0.78F},
                  {1.55F, -0.4F, z, 0.76F},
                  {0.6F, -1.25F, z, 0.68F},
                  {0, -1.3F, z, 0}},
                 5, {0, 0, 1}),
            fingers);
    }
    add(tube({{-1.7F, 0, 0.9F, 0.9F}, {-0.9F, -1.1F, 1.6F, 0.8F}, {0.4F, -1.2F, 1.9F, 0.65F}, {0.95F, -1, 1.9F, 0}}, 5,
             {0, 0, 1}),
        fingers);
}

Binding hips_binding() {
    return chain_along_z(Bone::waist, {{Bone::pelvis, 0.5F, -2}});
}

Binding knee_binding() {
    return chain_along_z(Bone::thigh, {{Bone::shin, 1.5F - leg_bone, -1.5F - leg_bone}});
}

Binding elbow_binding() {
    return chain_along_x(Bone::arm, {{Bone::forearm, arm_bone - 1.5F, arm_bone + 1.5F}});
}

}  // namespace samples
