#include "samples/generator/rigged_gltf.h"

#include <tiny_gltf.h>

#include <glm/gtc/quaternion.hpp>
#include <sstream>

#include "md3/core/error.h"
#include "md3/format/binary.h"
#include "md3/import/source_model.h"

namespace samples {
namespace {

struct Joint {
    const char* name;
    Bone own;
    motion::Bone bone;
    std::size_t parent;
};

constexpr std::array joints{
    Joint{"Hips", Bone::pelvis, motion::Bone::hips, 0},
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
};

std::uint8_t joint_of(Bone bone) {
    return static_cast<std::uint8_t>(std::ranges::find(joints, bone, &Joint::own) - joints.begin());
}

vec3 file_direction(const vec3& direction) {
    return {direction.y, direction.z, direction.x};
}

vec3 file_place(const vec3& place) {
    return file_direction(place - vec3(0, 0, floor_z)) / md3::units_per_metre;
}

template <typename T>
int push(std::vector<T>& list, T item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

class RiggedWriter {
public:
    explicit RiggedWriter(const motion::Posture& rest) : rest_(motion::solve(body_, rest)) {
        gltf_.asset.generator = "md3lab's sample generator";
        gltf_.buffers.emplace_back();
        gltf_.defaultScene = push(gltf_.scenes, {});
        gltf_.scenes[0].nodes = {0};
        tinygltf::Skin skin;
        std::vector<glm::mat4> inverse_binds;
        for (std::size_t i = 0; i < joints.size(); ++i) {
            const vec3 offset = on_parent(rest_, i).origin;
            tinygltf::Node node;
            node.name = joints[i].name;
            node.translation = {offset.x, offset.y, offset.z};
            skin.joints.push_back(push(gltf_.nodes, node));
            if (i > 0) gltf_.nodes[joints[i].parent].children.push_back(skin.joints.back());
            inverse_binds.emplace_back(1)[3] = vec4(-in_file(rest_, i).origin, 1);
        }
        skin.inverseBindMatrices = add(inverse_binds, TINYGLTF_TYPE_MAT4);
        gltf_.skins = {skin};
    }

    void add_mesh(const RiggedMesh& rigged) {
        std::vector<vec3> positions, normals;
        std::vector<vec2> coordinates;
        std::vector<std::array<std::uint8_t, 4>> bones;
        std::vector<vec4> weights;
        md3::Bounds bounds;
        for (const Vertex& vertex : rigged.mesh.vertices) {
            const std::array pair{joint_of(vertex.weight.first), joint_of(vertex.weight.second)};
            const float share = pair[0] == pair[1] ? 0 : vertex.weight.share;
            const Transform& first = rest_[joints.at(pair[0]).bone];
            const Transform& second = rest_[joints.at(pair[1]).bone];
            bounds.add(positions.emplace_back(file_place(glm::mix(first * vertex.at, second * vertex.at, share))));
            normals.push_back(
                file_direction(unit(glm::mix(first.axes * vertex.normal, second.axes * vertex.normal, share))));
            coordinates.push_back(vertex.uv);
            bones.push_back({share < 1 ? pair[0] : std::uint8_t{0}, share > 0 ? pair[1] : std::uint8_t{0}});
            weights.emplace_back(1 - share, share, 0, 0);
        }
        std::vector<std::uint32_t> corners;
        for (const auto& [a, b, c] : rigged.mesh.triangles) corners.insert(corners.end(), {a, c, b});

        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = add(positions, TINYGLTF_TYPE_VEC3);
        gltf_.accessors.back().minValues = {bounds.minimum.x, bounds.minimum.y, bounds.minimum.z};
        gltf_.accessors.back().maxValues = {bounds.maximum.x, bounds.maximum.y, bounds.maximum.z};
        primitive.attributes["NORMAL"] = add(normals, TINYGLTF_TYPE_VEC3);
        primitive.attributes["TEXCOORD_0"] = add(coordinates, TINYGLTF_TYPE_VEC2);
        primitive.attributes["JOINTS_0"] = add(bones, TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE);
        primitive.attributes["WEIGHTS_0"] = add(weights, TINYGLTF_TYPE_VEC4);
        primitive.indices = add(corners, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
        primitive.material = add_material(rigged);
        tinygltf::Node node;
        node.name = rigged.mesh.plan.name;
        node.skin = 0;
        node.mesh = push(gltf_.meshes, {});
        gltf_.meshes.back().primitives = {primitive};
        gltf_.scenes[0].nodes.push_back(push(gltf_.nodes, node));
    }

    void add_clip(const motion::Clip& clip) {
        std::vector<float> seconds;
        std::vector<motion::Moves> poses;
        for (int i = 0; i < clip.frames + (clip.loops ? 1 : 0); ++i) {
            seconds.push_back(ratio(i, clip.rate));
            poses.push_back(motion::solve(body_, motion::posture_at(clip, motion::time_of(clip, i))));
        }
        tinygltf::Animation animation;
        animation.name = clip.name;
        tinygltf::AnimationSampler sampler;
        sampler.input = add(seconds, TINYGLTF_TYPE_SCALAR);
        gltf_.accessors.back().minValues = {0};
        gltf_.accessors.back().maxValues = {seconds.back()};
        const auto add_channel = [&](std::size_t joint, const char* path, int values) {
            sampler.output = values;
            tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
            channel.sampler = push(animation.samplers, sampler);
            channel.target_node = static_cast<int>(joint);
            channel.target_path = path;
        };
        for (std::size_t i = 0; i < joints.size(); ++i) {
            std::vector<vec3> places;
            std::vector<vec4> turns;
            for (const motion::Moves& pose : poses) {
                const glm::quat rotation = glm::normalize(glm::quat_cast(on_parent(pose, i).axes));
                places.push_back(on_parent(pose, i).origin);
                turns.emplace_back(rotation.x, rotation.y, rotation.z, rotation.w);
            }
            if (i == 0) add_channel(i, "translation", add(places, TINYGLTF_TYPE_VEC3));
            add_channel(i, "rotation", add(turns, TINYGLTF_TYPE_VEC4));
        }
        gltf_.animations.push_back(animation);
    }

    md3::Bytes bytes() {
        std::ostringstream stream;
        tinygltf::TinyGLTF writer;
        writer.SetImageWriter(nullptr, nullptr);
        if (!writer.WriteGltfSceneToStream(&gltf_, stream, false, true)) md3::fail("the glTF could not be made");
        return std::move(stream).str();
    }

private:
    /// At rest, no joint is turned.
    [[nodiscard]] Transform in_file(const motion::Moves& pose, std::size_t joint) const {
        const motion::Bone bone = joints[joint].bone;
        const mat3 to_file(file_direction({1, 0, 0}), file_direction({0, 1, 0}), file_direction({0, 0, 1}));
        return {file_place(motion::place_of(body_, pose, bone)),
                to_file * pose[bone].axes * glm::transpose(to_file * rest_[bone].axes)};
    }

    [[nodiscard]] Transform on_parent(const motion::Moves& pose, std::size_t joint) const {
        return (joint == 0 ? Transform() : inverse_of(in_file(pose, joints[joint].parent))) * in_file(pose, joint);
    }

    int add_view(const md3::Bytes& bytes) {
        std::vector<unsigned char>& data = gltf_.buffers[0].data;
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        data.insert(data.end(), bytes.begin(), bytes.end());
        data.resize((data.size() + 3) / 4 * 4);
        return push(gltf_.bufferViews, view);
    }

    template <typename T>
    int add(const std::vector<T>& values, int type, int component = TINYGLTF_COMPONENT_TYPE_FLOAT) {
        md3::Bytes bytes;
        md3::append_records<T>(bytes, values);
        tinygltf::Accessor accessor;
        accessor.bufferView = add_view(bytes);
        accessor.count = values.size();
        accessor.type = type;
        accessor.componentType = component;
        return push(gltf_.accessors, accessor);
    }

    int add_material(const RiggedMesh& rigged) {
        tinygltf::Image image;
        image.name = rigged.mesh.plan.name;
        image.mimeType = "image/jpeg";
        image.bufferView = add_view(md3::write_image(rigged.image, "jpg"));
        tinygltf::Texture texture;
        texture.source = push(gltf_.images, image);
        tinygltf::Material material;
        material.name = image.name;
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.baseColorTexture.index = push(gltf_.textures, texture);
        return push(gltf_.materials, material);
    }

    motion::Humanoid body_ = body();
    motion::Moves rest_;
    tinygltf::Model gltf_;
};

}  // namespace

md3::Bytes write_rigged_glb(const std::vector<RiggedMesh>& meshes, const motion::Posture& rest,
                            const std::vector<motion::Clip>& clips) {
    RiggedWriter writer(rest);
    for (const RiggedMesh& mesh : meshes) writer.add_mesh(mesh);
    for (const motion::Clip& clip : clips) writer.add_clip(clip);
    return writer.bytes();
}

}  // namespace samples
