#include "md3/recovering/character_building.h"

#include <algorithm>

#include "md3/character/gltf_character.h"
#include "md3/format/model_meshes.h"

namespace md3 {
namespace {

std::uint32_t joint_in_mesh(Mesh& mesh, std::size_t joint) {
    const auto index =
        static_cast<std::uint32_t>(std::ranges::find(mesh.joints, joint, &SkinJoint::node) - mesh.joints.begin());
    if (index == mesh.joints.size()) mesh.joints.push_back({joint});
    return index;
}

std::size_t add_material(Character& character, const MaterialBinding& binding) {
    const std::string name = printable(binding.material);
    const auto known = std::ranges::find(character.materials, name, &MeshMaterial::name);
    if (known != character.materials.end()) return static_cast<std::size_t>(known - character.materials.begin());
    const Shading& shading = binding.drawn->shading;
    MeshMaterial material{.name = name, .is_two_sided = shading.sides != Sides::front};
    if (binding.is_invisible()) material.colour.a = 0;
    if (binding.is_invisible() || shading.stages[0].blend.blends()) material.opacity = Opacity::blended;
    if (!binding.is_invisible() && shading.stages[0].alpha_test != AlphaTest::none) material.opacity = Opacity::cut_out;
    if (const ImageUse* use = main_image_use(binding)) {
        material.image = character.images.size();
        character.images.push_back({use->texture.lookup.path(), true, use->texture.lookup.found->read()});
    }
    character.materials.push_back(std::move(material));
    return character.materials.size() - 1;
}

}  // namespace

Character character_with_joints(const JointTree& tree) {
    Character character = start_gltf_character();
    for (const RecoveredJoint& joint : tree.joints) add_joint(character, joint.name, joint.parent, joint.place);
    return character;
}

VertexWeights node_weights(const MovingModel& moving, std::span<const std::size_t> joint_of_piece, const Model& level) {
    VertexWeights all = vertex_weights(moving, level);
    for (PointWeights& weights : all) {
        for (Influence& one : weights)
            one.joint = static_cast<std::uint32_t>(node_of_recovered(joint_of_piece[one.joint]));
    }
    return all;
}

Mesh weighted_mesh_of(const Surface& surface, int frame, std::span<const PointWeights> weights) {
    Mesh mesh = mesh_of(surface, frame);
    mesh.frames.reset();
    for (const PointWeights& own : weights) {
        for (const Influence& one : own)
            mesh.influences.push_back({joint_in_mesh(mesh, one.joint - node_of_recovered(0)), one.weight});
    }
    return mesh;
}

void add_part_meshes(Character& character, const Part& part, int frame, const Transform& space,
                     const VertexWeights& weights) {
    std::span<const PointWeights> left = weights;
    for (std::size_t i = 0; i < part.model()->surfaces.size(); ++i) {
        const Surface& surface = part.model()->surfaces[i];
        Mesh mesh = weighted_mesh_of(surface, frame, left.first(surface.vertex_count()));
        left = left.subspan(surface.vertex_count());
        for (vec3& position : mesh.positions) position = space * position;
        for (vec3& normal : mesh.normals) normal = space.axes * normal;
        if (mesh.triangles.empty()) continue;
        mesh.material = add_material(character, part.levels[0].surfaces.at(i));
        add_skinned_mesh(character, part.name + "_mesh", std::move(mesh));
    }
}

void add_animation_clip(Character& character, const Animation& animation, std::size_t steps,
                        const std::function<std::vector<mat4>(std::size_t)>& skinning_in) {
    std::vector<std::vector<mat4>> frames;
    frames.reserve(steps + 1);
    for (std::size_t step = 0; step < steps; ++step) frames.push_back(skinning_in(step));
    if (animation.loop >= animation.count || steps == 1) frames.push_back(frames[0]);
    add_sampled_clip(character, animation.name, rate_of(animation), frames);
}

}  // namespace md3
