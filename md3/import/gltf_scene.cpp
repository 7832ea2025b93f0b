#include "md3/import/gltf_scene.h"

#include <numeric>
#include <set>
#include "md3/import/gltf_materials.h"

namespace md3 {
namespace {

std::uint32_t index_of_number(float number) {
    constexpr float largest = 4e9F;
    return static_cast<std::uint32_t>(number >= 0 && number < largest ? number : largest);
}

std::vector<Triangle> triangles_of(std::span<const float> corners, int mode) {
    std::vector<Triangle> triangles;
    const auto add = [&](std::size_t a, std::size_t b, std::size_t c) {
        const Triangle triangle{index_of_number(corners[a]), index_of_number(corners[b]), index_of_number(corners[c])};
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[0] != triangle[2])
            triangles.push_back(triangle);
    };
    for (std::size_t i = 0; i + 2 < corners.size(); i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        const std::size_t odd = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? i % 2 : 0;
        add(mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i, i + 1 + odd, i + 2 - odd);
    }
    return triangles;
}

Node node_of(const tinygltf::Node& stored, std::optional<std::size_t> parent) {
    const vec4 turn = gltf_vector(stored.rotation, vec4(0, 0, 0, 1));
    Node node{.name = stored.name,
              .parent = parent,
              .rest = {gltf_vector(stored.translation, vec3(0)),
                       {turn.w, turn.x, turn.y, turn.z},
                       gltf_vector(stored.scale, vec3(1))}};
    node.matrix = matrix_of(node.rest);
    if (stored.matrix.size() != 16) return node;
    for (std::size_t i = 0; i < 4; ++i)
        node.matrix[static_cast<int>(i)] = gltf_vector(std::span(stored.matrix).subspan(4 * i), vec4(0));
    node.rest = pose_of_matrix(node.matrix);
    return node;
}

class GltfScene {
public:
    explicit GltfScene(const tinygltf::Model& gltf) : gltf_(gltf), numbers_(gltf.nodes.size()) {}

    SourceModel read() && {
        source_.generator = gltf_.asset.generator;
        if (gltf_.extensions.contains("VRM")) source_.space.front = Direction::minus_z;
        add_nodes();
        add_roles();
        require_few_enough_vertices();
        mappings_ = add_gltf_materials(source_, gltf_);
        for (std::size_t node = 0; node < order_.size(); ++node)
            naming(fmt::format("mesh '{}'", order_[node]->name), [&] { add_meshes(node); });
        for (const tinygltf::Animation& clip : gltf_.animations) {
            try {
                source_.clips.push_back(clip_of(clip));
            } catch (const Error& error) {
                source_.warnings.push_back(clip_left_out(clip.name, error.what()));
            }
        }
        return std::move(source_);
    }

private:
    /// Nodes outside the scene are kept without their meshes, since a joint may be among them.
    void add_nodes() {
        require_at_most(gltf_.nodes.size(), limit::source_nodes, "nodes and joints");
        std::vector<bool> is_child(gltf_.nodes.size());
        for (const tinygltf::Node& node : gltf_.nodes) {
            for (const int child : node.children) {
                const std::string& name = naming(fmt::format("node '{}'", node.name),
                                                 [&] { return gltf_item(gltf_.nodes, child, "node").name; });
                if (is_child[static_cast<std::size_t>(child)])
                    fail("node {} ('{}') has two parents, or lies in a cycle", child, name);
                is_child[static_cast<std::size_t>(child)] = true;
            }
        }
        for (const int root : gltf_.scenes.empty()
                                  ? std::vector<int>()
                                  : gltf_item(gltf_.scenes, std::max(gltf_.defaultScene, 0), "scene").nodes) {
            naming("the scene", [&] { gltf_item(gltf_.nodes, root, "node"); });
            if (!is_child[static_cast<std::size_t>(root)]) add_tree(static_cast<std::size_t>(root));
        }
        shown_ = order_.empty() ? gltf_.nodes.size() : order_.size();
        for (std::size_t i = 0; i < is_child.size(); ++i) {
            if (!is_child[i]) add_tree(i);
        }
        for (std::size_t i = 0; i < numbers_.size(); ++i) {
            if (!numbers_[i]) fail("node {} ('{}') lies in or under a cycle of nodes", i, gltf_.nodes[i].name);
        }
    }

    void add_tree(std::size_t root) {
        std::vector<std::pair<std::size_t, std::optional<std::size_t>>> due{{root, std::nullopt}};
        while (!due.empty() && !numbers_[due.back().first]) {
            const auto [index, parent] = due.back();
            due.pop_back();
            const tinygltf::Node& node = gltf_.nodes[index];
            numbers_[index] = order_.size();
            order_.push_back(&node);
            source_.skeleton.push_back(node_of(node, parent));
            for (std::size_t i = node.children.size(); i-- > 0;) due.emplace_back(node.children[i], numbers_[index]);
        }
    }

    [[nodiscard]] std::size_t node_number(int index) const { return *gltf_item(numbers_, index, "node"); }

    /// Version 0 of VRM lists its bones, and version 1 maps their names.
    void add_roles() {
        for (const auto& [extension, value] : gltf_.extensions) {
            if (extension != "VRM" && extension != "VRMC_vrm") continue;
            const tinygltf::Value& bones = gltf_member(gltf_member(value, "humanoid"), "humanBones");
            for (const std::string& role : bones.Keys()) add_role(bones.Get(role), role);
            for (int i = 0; i < static_cast<int>(bones.ArrayLen()); ++i)
                add_role(bones.Get(i), gltf_member(bones.Get(i), "bone").Get<std::string>());
        }
    }

    void add_role(const tinygltf::Value& bone, const std::string& role) {
        const tinygltf::Value& node = gltf_member(bone, "node");
        if (node.IsInt() && node.GetNumberAsInt() >= 0)
            naming(fmt::format("the VRM's bone '{}'", role),
                   [&] { source_.skeleton[node_number(node.GetNumberAsInt())].role = role; });
    }

    [[nodiscard]] const tinygltf::Mesh* mesh_of(std::size_t node) const {
        return node < shown_ && order_[node]->mesh >= 0 ? &gltf_item(gltf_.meshes, order_[node]->mesh, "mesh")
                                                        : nullptr;
    }

    void require_few_enough_vertices() const {
        std::size_t vertices = 0;
        std::size_t corners = 0;
        for (std::size_t node = 0; node < order_.size(); ++node) {
            const tinygltf::Mesh* mesh = mesh_of(node);
            // Primitives often share one list of vertices.
            std::set<int> lists;
            for (const tinygltf::Primitive& primitive :
                 mesh != nullptr ? std::span(mesh->primitives) : std::span<const tinygltf::Primitive>()) {
                if (!primitive.attributes.contains("POSITION")) continue;
                const int positions = primitive.attributes.at("POSITION");
                const auto count_of = [&](int accessor) {
                    return std::min<std::size_t>(gltf_item(gltf_.accessors, accessor, "accessor").count, 1ULL << 40U);
                };
                if (lists.insert(positions).second) vertices += count_of(positions);
                corners += count_of(primitive.indices >= 0 ? primitive.indices : positions);
                require_at_most(vertices, limit::source_vertices, "vertices");
                require_at_most(corners / 3, limit::source_triangles, "triangles");
            }
        }
    }

    template <typename T>
    std::vector<T> attribute(const std::map<std::string, int>& attributes, const std::string& name) {
        return attributes.contains(name) ? naming(name, [&] { return accessors_.values<T>(attributes.at(name)); })
                                         : std::vector<T>();
    }

    void add_skin(Mesh& mesh, const tinygltf::Skin& skin, const std::map<std::string, int>& attributes) {
        require_at_most(skin.joints.size(), limit::source_joints, "joints in one skin");
        const std::vector<mat4> binds = skin.inverseBindMatrices >= 0
                                            ? accessors_.values<mat4>(skin.inverseBindMatrices)
                                            : std::vector(skin.joints.size(), mat4(1));
        if (binds.size() < skin.joints.size()) fail("its skin has fewer bind matrices than joints");
        for (std::size_t i = 0; i < skin.joints.size(); ++i)
            mesh.joints.push_back({node_number(skin.joints[i]), binds[i]});
        std::size_t sets = 0;
        while (attributes.contains(fmt::format("JOINTS_{}", sets))) ++sets;
        require_at_most(4 * sets * mesh.positions.size(), limit::source_numbers, "weights");
        mesh.influences.resize(4 * sets * mesh.positions.size());
        for (std::size_t set = 0; set < sets; ++set) {
            const std::vector<vec4> joints = attribute<vec4>(attributes, fmt::format("JOINTS_{}", set));
            const std::vector<vec4> weights = attribute<vec4>(attributes, fmt::format("WEIGHTS_{}", set));
            if (joints.size() != mesh.positions.size() || weights.size() != joints.size())
                fail("its weights do not match its vertices");
            for (std::size_t i = 0; i < 4 * joints.size(); ++i) {
                const float weight = weights[i / 4][static_cast<int>(i % 4)];
                if (weight != 0)
                    mesh.influences[4 * (i / 4 * sets + set) + i % 4] = {
                        index_of_number(joints[i / 4][static_cast<int>(i % 4)]), weight};
            }
        }
    }

    void add_paint(Mesh& mesh, const tinygltf::Primitive& primitive) {
        const std::map<std::string, int>& attributes = primitive.attributes;
        if (primitive.material >= 0) gltf_item(gltf_.materials, primitive.material, "material");
        mesh.material = primitive.material >= 0 ? static_cast<std::size_t>(primitive.material) : gltf_.materials.size();
        const ImageMapping& mapping = mappings_[mesh.material];
        mesh.uvs = attribute<vec2>(attributes, fmt::format("TEXCOORD_{}", mapping.coordinate_set));
        for (vec2& point : mesh.uvs) point = mapping.transform * vec3(point, 1);
        if (!mapping.uses_vertex_colours) return;
        if (attributes.contains("COLOR_0") && accessors_.width(attributes.at("COLOR_0")) == 3) {
            for (const vec3& colour : attribute<vec3>(attributes, "COLOR_0")) mesh.colours.emplace_back(colour, 1);
        } else {
            mesh.colours = attribute<vec4>(attributes, "COLOR_0");
        }
    }

    void add_primitive(std::size_t node, const tinygltf::Primitive& primitive, const tinygltf::Value& target_names) {
        Mesh mesh{.node = node,
                  .positions = attribute<vec3>(primitive.attributes, "POSITION"),
                  .normals = attribute<vec3>(primitive.attributes, "NORMAL")};
        if (mesh.positions.empty()) return;
        std::vector<float> corners = primitive.indices >= 0 ? accessors_.values<float>(primitive.indices)
                                                            : std::vector<float>(mesh.positions.size());
        if (primitive.indices < 0) std::iota(corners.begin(), corners.end(), 0.0F);
        mesh.triangles = triangles_of(corners, primitive.mode < 0 ? TINYGLTF_MODE_TRIANGLES : primitive.mode);
        add_paint(mesh, primitive);
        if (order_[node]->skin >= 0)
            add_skin(mesh, gltf_item(gltf_.skins, order_[node]->skin, "skin"), primitive.attributes);
        for (const std::map<std::string, int>& target : primitive.targets) {
            const std::size_t index = mesh.targets.size();
            mesh.targets.push_back({index < target_names.ArrayLen()
                                        ? target_names.Get<tinygltf::Value::Array>()[index].Get<std::string>()
                                        : "",
                                    attribute<vec3>(target, "POSITION"), attribute<vec3>(target, "NORMAL")});
        }
        source_.meshes.push_back(std::move(mesh));
    }

    void add_meshes(std::size_t node) {
        const tinygltf::Mesh* mesh = mesh_of(node);
        if (mesh == nullptr) return;
        Node& own = source_.skeleton[node];
        if (own.name.empty()) own.name = mesh->name;
        for (const double weight : order_[node]->weights.empty() ? mesh->weights : order_[node]->weights)
            own.weights.push_back(static_cast<float>(std::clamp(weight, -1e30, 1e30)));
        if (order_[node]->extensions.contains("EXT_mesh_gpu_instancing"))
            source_.warnings.push_back(
                fmt::format("'{}' is there only once, since md3lab does not read EXT_mesh_gpu_instancing", own.name));
        for (const tinygltf::Primitive& primitive : mesh->primitives) {
            if (primitive.mode >= 0 && primitive.mode < TINYGLTF_MODE_TRIANGLES) {
                source_.warnings.push_back(fmt::format("the points and lines of '{}' are left out", own.name));
            } else {
                add_primitive(node, primitive, gltf_member(mesh->extras, "targetNames"));
            }
        }
    }

    Clip clip_of(const tinygltf::Animation& stored) {
        constexpr std::array<std::string_view, 4> properties{"translation", "rotation", "scale", "weights"};
        Clip clip{stored.name};
        for (const tinygltf::AnimationChannel& channel : stored.channels) {
            const auto* property = std::ranges::find(properties, channel.target_path);
            if (channel.target_node < 0 || property == properties.end()) {
                source_.warnings.push_back(
                    fmt::format("the clip '{}' goes without a channel that moves no node", stored.name));
                continue;
            }
            const tinygltf::AnimationSampler& sampler = gltf_item(stored.samplers, channel.sampler, "sampler");
            using Keys = Track::Keys;
            const Keys keys = sampler.interpolation == "STEP"          ? Keys::step
                              : sampler.interpolation == "CUBICSPLINE" ? Keys::cubic
                                                                       : Keys::linear;
            const Track& track = clip.tracks.emplace_back(
                Track{node_number(channel.target_node), static_cast<Track::Property>(property - properties.begin()),
                      keys, accessors_.values<float>(sampler.input), accessors_.numbers(sampler.output)});
            if (!track.times.empty()) clip.seconds = std::max(clip.seconds, track.times.back());
        }
        return clip;
    }

    const tinygltf::Model& gltf_;
    GltfAccessors accessors_{gltf_};
    std::vector<std::optional<std::size_t>> numbers_;  ///< For each of the file's nodes, its index in the skeleton.
    std::vector<const tinygltf::Node*> order_;         ///< For each node of the skeleton, the file's node.
    std::size_t shown_ = 0;  ///< How many of the skeleton's first nodes are in the file's scene.
    std::vector<ImageMapping> mappings_;
    SourceModel source_;
};

}  // namespace

SourceModel source_of_gltf(const tinygltf::Model& gltf) {
    return GltfScene(gltf).read();
}

}  // namespace md3
