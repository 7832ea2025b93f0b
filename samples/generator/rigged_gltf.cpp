#include "samples/generator/rigged_gltf.h"

#include <fmt/core.h>

#include "md3/character/gltf_character.h"
#include "md3/export/gltf_character_file.h"

namespace samples {
namespace {

struct Joint {
    const char* name;
    Bone own;
    motion::Bone bone;
    std::optional<std::size_t> parent;
    vec3 offset{0};  ///< From the bone.
};

constexpr std::array joints{
    Joint{"Hips", Bone::pelvis, motion::Bone::hips},
    Joint{"Spine", Bone::waist, motion::Bone::waist, 0},
    Joint{"Chest", Bone::chest, motion::Bone::chest, 1},
    Joint{"Head", Bone::neck, motion::Bone::head, 2},
    Joint{"Thigh.L", Bone::thigh, motion::Bone::left_thigh, 0},
    Joint{"Shin.L", Bone::shin, motion::Bone::left_shin, 4},
    Joint{"Foot.L", Bone::foot, motion::Bone::left_foot, 5},
    Joint{"Thigh.R", Bone::right_thigh, motion::Bone::right_thigh, 0},
    Joint{"Shin.R", Bone::right_shin, motion::Bone::right_shin, 7},
    Joint{"Foot.R", Bone::right_foot, motion::Bone::right_foot, 8},
    Joint{"UpperArm.L", Bone::arm, motion::Bone::left_arm, 2},
    Joint{"Forearm.L", Bone::forearm, motion::Bone::left_forearm, 10},
    Joint{"Hand.L", Bone::hand, motion::Bone::left_hand, 11},
    Joint{"UpperArm.R", Bone::right_arm, motion::Bone::right_arm, 2},
    Joint{"Forearm.R", Bone::right_forearm, motion::Bone::right_forearm, 13},
    Joint{"Hand.R", Bone::right_hand, motion::Bone::right_hand, 14},
    Joint{"Cable", Bone::cape_top, motion::Bone::hips, 0, cable_joints[0]},
    Joint{"Cable.1", Bone::cape_middle, motion::Bone::hips, 16, cable_joints[1]},
    Joint{"Plug", Bone::cape_hem, motion::Bone::hips, 17, cable_joints[2]},
};

std::uint32_t joint_of(Bone bone) {
    return static_cast<std::uint32_t>(std::ranges::find(joints, bone, &Joint::own) - joints.begin());
}

md3::Mesh bound_mesh(const Mesh& modelled, const motion::SkinningTransforms& rest) {
    md3::Mesh mesh;
    for (std::size_t i = 0; i < joints.size(); ++i) mesh.joints.push_back({i});
    for (const Vertex& vertex : modelled.vertices) {
        const std::array pair{joint_of(vertex.weight.first), joint_of(vertex.weight.second)};
        const float share = vertex.weight.share;
        const Transform& first = rest[joints.at(pair[0]).bone];
        const Transform& second = rest[joints.at(pair[1]).bone];
        mesh.positions.push_back(glm::mix(first * vertex.at, second * vertex.at, share));
        mesh.normals.push_back(glm::mix(first.axes * vertex.normal, second.axes * vertex.normal, share));
        mesh.uvs.push_back(vertex.uv);
        mesh.influences.insert(mesh.influences.end(), {{pair[0], 1 - share}, {pair[1], share}});
    }
    for (const auto& [a, b, c] : modelled.triangles) mesh.triangles.push_back({a, c, b});
    return mesh;
}

void add_clip(md3::Character& model, const motion::PostureClip& clip, const motion::SkinningTransforms& rest) {
    std::vector<std::vector<md3::mat4>> frames;
    for (int i = 0; i < clip.frames + (clip.loops ? 1 : 0); ++i) {
        const motion::SkinningTransforms pose =
            motion::solve(body(), motion::posture_at(clip, motion::time_of(clip, i)));
        std::ranges::transform(joints, std::back_inserter(frames.emplace_back()), [&](const Joint& joint) {
            return md3::matrix_of(pose[joint.bone] * motion::inverse_of(rest[joint.bone]));
        });
    }
    md3::add_sampled_clip(model, clip.name, static_cast<float>(clip.rate), frames);
}

}  // namespace

md3::Bytes write_rigged_glb(const std::vector<RiggedMesh>& meshes, const motion::Posture& rest,
                            const std::vector<motion::PostureClip>& clips) {
    const motion::SkinningTransforms bound = motion::solve(body(), rest);
    md3::Character model = md3::start_gltf_character();
    for (const Joint& joint : joints)
        md3::add_joint(model, joint.name, joint.parent, bound[joint.bone] * (body().places[joint.bone] + joint.offset));
    for (const RiggedMesh& one : meshes) md3::add_skinned_mesh(model, one.mesh.plan.name, bound_mesh(one.mesh, bound));
    for (const motion::PostureClip& clip : clips) add_clip(model, clip, bound);
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        model.meshes[i].material = i;
        model.materials.push_back({.name = meshes[i].mesh.plan.name, .image = i});
        model.images.push_back({meshes[i].mesh.plan.name, true, md3::write_image(meshes[i].image, "jpg")});
    }
    return md3::write_character_glb(model);
}

std::map<std::string, md3::Bytes> write_bare_obj(const std::vector<RiggedMesh>& meshes, const motion::Posture& posture,
                                                 const std::string& name) {
    const motion::SkinningTransforms posed = motion::solve(body(), posture);
    std::map<std::string, md3::Bytes> files;
    md3::Bytes& obj = files[name + ".obj"] = fmt::format("mtllib {}.mtl\n", name);
    std::size_t first = 1;
    for (const RiggedMesh& one : meshes) {
        const std::string& material = one.mesh.plan.name;
        files[name + ".mtl"] += fmt::format("newmtl {0}\nKd 1 1 1\nmap_Kd {0}.jpg\n", material);
        files[material + ".jpg"] = md3::write_image(one.image, "jpg");
        const md3::Mesh mesh = bound_mesh(one.mesh, posed);
        obj += fmt::format("o {0}\nusemtl {0}\n", material);
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
            const vec3 place = (mesh.positions[i] - vec3(0, 0, motion::floor_z)) / md3::units_per_metre;
            const vec3 normal = md3::unit(mesh.normals[i]);
            obj += fmt::format("v {:.4f} {:.4f} {:.4f}\nvt {:.4f} {:.4f}\nvn {:.2f} {:.2f} {:.2f}\n", place.y, place.z,
                               place.x, mesh.uvs[i].x, 1 - mesh.uvs[i].y, normal.y, normal.z, normal.x);
        }
        for (const auto& [a, b, c] : mesh.triangles)
            obj += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", first + a, first + b, first + c);
        first += mesh.positions.size();
    }
    return files;
}

}  // namespace samples
