
#include "md3/export/gltf_character_file.h"
#include "md3/export/gltf_file.h"
#include "md3/import/source_model.h"

namespace md3 {
namespace {

/// The place of each node in the one skin that all meshes share.
using SkinSlots = std::map<std::size_t, std::uint16_t>;

SkinSlots add_skin(GltfFile& file, const Character& model) {
    std::map<std::size_t, mat4> binds;
    for (const Mesh& mesh : model.meshes) {
        for (const SkinJoint& joint : mesh.joints) binds[joint.node] = joint.inverse_bind;
    }
    SkinSlots slots;
    if (binds.empty()) return slots;
    require_at_most(binds.size(), std::numeric_limits<std::uint16_t>::max(), "joints");
    tinygltf::Skin skin;
    std::vector<mat4> matrices;
    for (const auto& [node, matrix] : binds) {
        slots[node] = static_cast<std::uint16_t>(push(skin.joints, static_cast<int>(node)));
        matrices.push_back(matrix);
    }
    skin.inverseBindMatrices = file.add_accessor(matrices, TINYGLTF_TYPE_MAT4, TINYGLTF_COMPONENT_TYPE_FLOAT);
    file.model.skins = {skin};
    return slots;
}

void add_weights(GltfFile& file, tinygltf::Primitive& primitive, const Mesh& mesh, const SkinSlots& skin) {
    std::vector<std::array<std::uint16_t, 4>> joints(mesh.positions.size());
    std::vector<vec4> weights(mesh.positions.size(), vec4(0));
    const std::size_t each = mesh.influences_each();
    for (std::size_t i = 0; i < joints.size(); ++i) {
        // A joint may be named twice, which glTF forbids.
        std::map<std::uint16_t, float> own;
        for (const Influence& one : std::span(mesh.influences).subspan(i * each, std::min<std::size_t>(each, 4))) {
            if (one.weight > 0) own[skin.at(mesh.joints[one.joint].node)] += one.weight;
        }
        for (int k = 0; const auto& [slot, weight] : own) {
            joints[i][static_cast<std::size_t>(k)] = slot;
            weights[i][k++] = weight;
        }
        weights[i] /= glm::dot(weights[i], vec4(1));
    }
    primitive.attributes["JOINTS_0"] = file.add_accessor(
        joints, TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, TINYGLTF_TARGET_ARRAY_BUFFER);
    primitive.attributes["WEIGHTS_0"] = file.add_floats(weights, TINYGLTF_TARGET_ARRAY_BUFFER);
}

void add_character_mesh(GltfFile& file, const Mesh& mesh, const SkinSlots& skin) {
    tinygltf::Primitive primitive = file.add_triangles(mesh.triangles);
    primitive.material = static_cast<int>(mesh.material);
    std::vector<vec3> normals = mesh.normals;
    std::ranges::replace(normals, vec3(0), vec3(0, 1, 0));
    primitive.attributes["POSITION"] = file.add_floats(mesh.positions, TINYGLTF_TARGET_ARRAY_BUFFER);
    primitive.attributes["NORMAL"] = file.add_floats(normals, TINYGLTF_TARGET_ARRAY_BUFFER);
    const tinygltf::Material& material = file.model.materials[mesh.material];
    std::vector<vec2> uvs = mesh.uvs;
    if (material.pbrMetallicRoughness.baseColorTexture.index >= 0 || material.emissiveTexture.index >= 0)
        uvs.resize(mesh.positions.size(), vec2(0));
    if (!uvs.empty()) primitive.attributes["TEXCOORD_0"] = file.add_floats(uvs, TINYGLTF_TARGET_ARRAY_BUFFER);
    if (!mesh.colours.empty())
        primitive.attributes["COLOR_0"] = file.add_floats(mesh.colours, TINYGLTF_TARGET_ARRAY_BUFFER);
    add_weights(file, primitive, mesh, skin);
    tinygltf::Node& node = file.model.nodes[mesh.node];
    if (node.mesh < 0) node.mesh = push(file.model.meshes, {});
    node.skin = 0;
    file.model.meshes[static_cast<std::size_t>(node.mesh)].name = node.name;
    file.model.meshes[static_cast<std::size_t>(node.mesh)].primitives.push_back(primitive);
}

void add_character_materials(GltfFile& file, const Character& model) {
    std::vector<int> textures;
    for (const MeshImage& image : model.images) {
        tinygltf::Texture texture;
        if (!image.bytes.empty()) texture.source = file.add_image(image.bytes, image.name);
        textures.push_back(image.bytes.empty() ? -1 : push(file.model.textures, texture));
    }
    for (const MeshMaterial& own : model.materials) {
        tinygltf::Material& material = file.model.materials.emplace_back();
        const vec4 colour = glm::clamp(own.colour, 0.0F, 1.0F);
        const vec3 glow = glm::clamp(own.glow, 0.0F, 1.0F);
        material.name = printable(own.name);
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.baseColorFactor = {colour.r, colour.g, colour.b, colour.a};
        material.pbrMetallicRoughness.baseColorTexture.index = own.image ? textures[*own.image] : -1;
        material.emissiveFactor = {glow.r, glow.g, glow.b};
        material.emissiveTexture.index = own.glow_image ? textures[*own.glow_image] : -1;
        material.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}[static_cast<std::size_t>(own.opacity)];
        if (own.opacity == Opacity::cut_out) material.alphaCutoff = own.cutoff;
        material.doubleSided = own.is_two_sided;
        if (!own.is_unlit) continue;
        file.model.extensionsUsed = {"KHR_materials_unlit"};
        material.extensions["KHR_materials_unlit"] = tinygltf::Value(tinygltf::Value::Object());
    }
}

void add_character_clip(GltfFile& file, const Clip& clip) {
    tinygltf::Animation animation;
    animation.name = clip.name;
    const int times = file.add_floats(clip.tracks.at(0).times);
    for (const Track& track : clip.tracks) {
        const int values =
            file.add_accessor(track.values, static_cast<int>(track.width()), TINYGLTF_COMPONENT_TYPE_FLOAT);
        file.model.accessors.back().count = track.times.size();
        add_channel(animation, times, values, static_cast<int>(track.node),
                    std::array{"translation", "rotation", "scale"}.at(static_cast<std::size_t>(track.property)));
    }
    file.model.animations.push_back(std::move(animation));
}

}  // namespace

Bytes write_character_glb(const Character& model) {
    GltfFile file("md3lab's skinned export");
    for (const Node& own : model.skeleton) {
        tinygltf::Node node;
        node.name = printable(own.name);
        if (own.parent) node.translation = {own.rest.translation.x, own.rest.translation.y, own.rest.translation.z};
        file.add_node(node, own.parent ? static_cast<int>(*own.parent) : -1);
    }
    add_character_materials(file, model);
    const SkinSlots skin = add_skin(file, model);
    for (const Mesh& mesh : model.meshes) add_character_mesh(file, mesh, skin);
    for (const Clip& clip : model.clips) add_character_clip(file, clip);
    return std::move(file).bytes();
}

}  // namespace md3
