#include "md3/export/gltf.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "md3/content/main_image.h"
#include "md3/core/error.h"
#include "md3/core/parallel.h"
#include "md3/export/gltf_file.h"
#include "md3/format/export_notes.h"
#include "md3/import/source_model.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

/// From the game's space to the file's.
struct FileSpace {
    mat3 turn;
    float scale;
};

FileSpace space_for(GltfForm form) {
    if (form == GltfForm::metres) return {glm::transpose(rotation_to_game({})), 1 / units_per_metre};
    return {glm::transpose(rotation_to_game({Direction::y, Direction::x})), 1};
}

/// glTF's nodes cannot be skewed, so the axes are made square about the first.
struct NodeTransform {
    vec3 translation{0};
    vec4 rotation{0, 0, 0, 1};
    bool mirrored = false;
};

NodeTransform node_transform(const Transform& transform, const FileSpace& space) {
    if (!is_finite(transform)) return {};
    const mat3 axes = space.turn * transform.axes * glm::transpose(space.turn);
    const vec3 x = unit(axes[0]);
    const vec3 z = unit(glm::cross(x, axes[1]));
    const glm::quat turn =
        z == vec3(0) ? glm::quat(1, 0, 0, 0) : glm::normalize(glm::quat_cast(mat3(x, glm::cross(z, x), z)));
    return {space.turn * transform.origin * space.scale, {turn.x, turn.y, turn.z, turn.w}, glm::determinant(axes) < 0};
}

std::vector<std::string> table_lines(const Figure& figure) {
    std::vector<std::string> lines;
    if (!figure.config) return lines;
    for (const ConfigKeyword& keyword : figure.config->keywords) {
        std::string& line = lines.emplace_back(keyword.word.text);
        for (const Token& value : keyword.values) line += ' ' + value.text;
    }
    for (std::size_t i = 0; i < figure.config->rows.size(); ++i) {
        const AnimationRow& row = figure.config->rows[i];
        const std::string numbers = fmt::format("{} {} {} {}", row.first, row.count, row.loop, row.fps);
        const auto animation = std::ranges::find(figure.animations, i, &Animation::row);
        const std::string name = animation != figure.animations.end() ? animation->name : name_in_comment(row.comment);
        lines.push_back(row.name.empty() ? fmt::format("{} // {}", numbers, name)
                                         : fmt::format("{} {}", row.name, numbers));
    }
    return lines;
}

class GltfWriter {
public:
    GltfWriter(const Figure& figure, const FigurePose& pose, GltfForm form)
        : figure_(figure),
          space_(space_for(form)),
          placed_(place_parts(figure, pose)),
          nodes_(figure.parts.size()),
          notes_{form == GltfForm::metres, figure.game->id, table_lines(figure)} {
        for (std::size_t i = 0; i < figure.parts.size(); ++i) {
            if (placed_[i].shown) add_part(i);
        }
        for (const Animation& animation : figure.animations) {
            if (!animation.stand_in && animation.count > 0) add_clip(animation);
        }
        for (std::size_t first = 0; add_tags_clip(first);) first += frames_in_tags_clip;
        int parent = -1;
        for (const std::string& note : write_export_notes(notes_)) {
            const int node = add_node(note, {}, parent);
            if (parent < 0) parent = node;
        }
    }

    Bytes bytes() {
        add_images();
        return std::move(file_).bytes();
    }

private:
    struct PartNodes {
        int node = -1;
        bool morphs = false;
        std::map<std::string, int> tags;
    };

    int add_texture(const Texture& texture, const MaterialRecord* record) {
        const auto [entry, is_new] = textures_.try_emplace(&texture);
        if (!is_new) return entry->second;
        tinygltf::Texture added;
        added.source = push(images_, {&texture, record});
        return entry->second = push(gltf_.textures, added);
    }

    void add_images() {
        std::vector<Bytes> files(images_.size());
        in_parallel(files.size(),
                    [&](std::size_t i) { files[i] = portable_image(*images_[i].first, images_[i].second); });
        for (Bytes& file : files) file_.add_image(std::exchange(file, {}));
    }

    int add_material(const MaterialBinding& binding) {
        const auto [entry, is_new] = materials_.try_emplace(binding.drawn.get());
        if (!is_new) return entry->second;
        const std::vector<Stage>& stages = binding.drawn->shading.stages;

        tinygltf::Material material;
        material.name = printable(binding.material);
        material.doubleSided = binding.drawn->shading.sides != Sides::front;
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.emissiveFactor = {0, 0, 0};
        if (stages[0].blend.blends()) material.alphaMode = "BLEND";
        if (stages[0].alpha_test != AlphaTest::none) material.alphaMode = "MASK";
        if (const Texture* texture = main_image(*binding.drawn).get())
            material.pbrMetallicRoughness.baseColorTexture.index = add_texture(*texture, binding.record.get());
        return entry->second = push(gltf_.materials, material);
    }

    /// Positions and normals, less those of `base` if there is one.
    std::array<std::vector<vec3>, 2> shape_of(const Surface& surface, const FrameBlend& frames,
                                              const std::array<std::vector<vec3>, 2>* base) const {
        std::array shape{posed_vertices(surface, frames, {vec3(0), space_.turn * space_.scale}), std::vector<vec3>()};
        for (const PackedVertex& vertex : surface.frame(frames.blend < 0.5F ? frames.old_frame : frames.frame))
            shape[1].push_back(space_.turn * normal_of(vertex));
        for (std::size_t kind = 0; kind < 2 && base != nullptr; ++kind)
            std::ranges::transform(shape[kind], (*base)[kind], shape[kind].begin(), std::minus{});
        return shape;
    }

    tinygltf::Primitive primitive_of(const Surface& surface, const MaterialBinding& binding, const FrameBlend& rest,
                                     int targets) {
        const auto attributes = [&](const std::array<std::vector<vec3>, 2>& shape) {
            return std::map<std::string, int>{{"POSITION", file_.add_floats(shape[0], TINYGLTF_TARGET_ARRAY_BUFFER)},
                                              {"NORMAL", file_.add_floats(shape[1], TINYGLTF_TARGET_ARRAY_BUFFER)}};
        };
        const auto base = shape_of(surface, rest, nullptr);
        std::vector<vec2> uvs = surface.uvs;
        std::ranges::replace_if(
            uvs, [](const vec2& st) { return !is_finite(vec3(st, 0)); }, vec2(0));
        std::vector<Triangle> triangles = surface.triangles;
        for (Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);  // glTF's front is counter-clockwise.

        tinygltf::Primitive primitive = file_.add_triangles(triangles);
        primitive.material = add_material(binding);
        primitive.attributes = attributes(base);
        primitive.attributes["TEXCOORD_0"] = file_.add_floats(uvs, TINYGLTF_TARGET_ARRAY_BUFFER);
        for (int frame = 0; frame < targets; ++frame)
            primitive.targets.push_back(attributes(shape_of(surface, {frame, frame, 1}, &base)));
        return primitive;
    }

    int add_node(const std::string& name, const Transform& transform, int parent) {
        const auto [translation, rotation, mirrored] = node_transform(transform, space_);
        tinygltf::Node node;
        node.name = printable(name);
        node.translation = {translation.x, translation.y, translation.z};
        node.rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
        if (mirrored) node.scale = {1, 1, -1};
        return file_.add_node(node, parent);
    }

    void add_part(std::size_t index) {
        const Part& part = figure_.parts[index];
        const PlacedPart& placed = placed_[index];
        int parent = -1;
        if (part.parent) {
            const PartNodes& above = nodes_[*part.parent];
            parent = above.tags.contains(part.tag) ? above.tags.at(part.tag) : above.node;
        }
        PartNodes& own = nodes_[index] = {
            add_node(part.name, {part.parent ? vec3(0) : placed.transform.origin, placed.turn}, parent)};
        if (!part.model()) return;
        const Model& model = *part.model();
        for (const std::string& tag : tag_names(model))
            own.tags[tag] =
                add_node(fmt::format("{}/{}", part.name, tag), blended_tag(model, tag, placed.frames), own.node);

        const int targets = (part.role == PartRole::legs || part.role == PartRole::torso) && model.frame_count() > 1
                                ? model.frame_count()
                                : 0;
        tinygltf::Mesh mesh;
        mesh.name = printable(part.name);
        mesh.weights.resize(static_cast<std::size_t>(targets));
        NotedPart& noted = notes_.parts[part.name] = {std::max(targets, 1)};
        for (std::size_t i = 0; i < model.surfaces.size(); ++i) {
            const MaterialBinding& binding = part.levels[0].surfaces[i];
            if (binding.is_invisible() || model.surfaces[i].triangles.empty()) continue;
            mesh.primitives.push_back(
                primitive_of(model.surfaces[i], binding, mesh_frames(model, placed.frames), targets));
            noted.surfaces.push_back({std::string(model.surfaces[i].name.text()), mesh.primitives.back().material});
        }
        if (mesh.primitives.empty()) return;
        own.morphs = targets > 0;
        tinygltf::Value::Array names;
        for (const Frame& frame : std::span(model.frames).first(static_cast<std::size_t>(targets)))
            names.emplace_back(frame.name.text().empty() ? fmt::format("frame{}", names.size())
                                                         : printable(frame.name.text()));
        if (own.morphs) mesh.extras = tinygltf::Value(tinygltf::Value::Object{{"targetNames", tinygltf::Value(names)}});
        gltf_.nodes[static_cast<std::size_t>(own.node)].mesh = push(gltf_.meshes, mesh);
    }

    void add_motion(tinygltf::Animation& clip, int times, const Model& model, const PartNodes& nodes,
                    const std::vector<FrameBlend>& keys) {
        std::vector<float> weights(keys.size() * model.frames.size());
        for (std::size_t key = 0; key < keys.size(); ++key)
            weights[key * model.frames.size() + static_cast<std::size_t>(mesh_frames(model, keys[key]).frame)] = 1;
        if (nodes.morphs) add_channel(clip, times, file_.add_floats(weights), nodes.node, "weights");
        add_tag_motion(clip, times, model, nodes, keys);
    }

    void add_tag_motion(tinygltf::Animation& clip, int times, const Model& model, const PartNodes& nodes,
                        const std::vector<FrameBlend>& keys) {
        for (const auto& [tag, node] : nodes.tags) {
            std::vector<vec3> translations;
            std::vector<vec4> rotations;
            for (const FrameBlend& key : keys) {
                const NodeTransform transform = node_transform(blended_tag(model, tag, key), space_);
                translations.push_back(transform.translation);
                rotations.push_back(!rotations.empty() && glm::dot(rotations.back(), transform.rotation) < 0
                                        ? -transform.rotation
                                        : transform.rotation);
            }
            add_channel(clip, times, file_.add_floats(translations), node, "translation");
            add_channel(clip, times, file_.add_floats(rotations), node, "rotation");
        }
    }

    void add_clip(const Animation& animation) {
        constexpr int most_keys = 4096;
        if (animation.count > most_keys)
            fail("{} has {} frames, and the limit for a glTF's clip is 4,096. Correct its count", animation.name,
                 animation.count);
        std::vector<float> seconds;
        std::vector<FrameBlend> keys;
        for (int step = 0; step < animation.count + (animation.loop > 0 ? 1 : 0); ++step) {
            seconds.push_back(static_cast<float>(step * animation.frame_time()) / 1000);
            keys.push_back({animation.frame_at(step), animation.frame_at(step), 1});
        }
        tinygltf::Animation clip;
        clip.name = printable(animation.name);
        for (std::size_t i = 0; i < figure_.parts.size(); ++i) {
            const Part& part = figure_.parts[i];
            const bool moves = (part.role == PartRole::legs && animation.moves(Channel::legs)) ||
                               (part.role == PartRole::torso && animation.moves(Channel::torso));
            if (moves && part.model() && (nodes_[i].morphs || !nodes_[i].tags.empty()))
                add_motion(clip, file_.add_floats(seconds), *part.model(), nodes_[i], keys);
        }
        if (!clip.channels.empty()) gltf_.animations.push_back(std::move(clip));
    }

    /// Returns whether any tag has such a frame.
    bool add_tags_clip(std::size_t first) {
        tinygltf::Animation clip;
        clip.name = tags_clip_of(first);
        for (std::size_t i = 0; i < figure_.parts.size(); ++i) {
            const Part& part = figure_.parts[i];
            if (!part.is_animated() || nodes_[i].tags.empty() || part.model()->frame_count() < 2) continue;
            std::vector<float> seconds;
            std::vector<FrameBlend> keys;
            for (std::size_t frame = first; frame < std::min(first + frames_in_tags_clip, part.model()->frames.size());
                 ++frame) {
                seconds.insert(seconds.end(), {tags_time_of(frame), tags_time_of(frame) + seconds_held});
                keys.insert(keys.end(), 2, {static_cast<int>(frame), static_cast<int>(frame), 1});
            }
            if (!keys.empty()) add_tag_motion(clip, file_.add_floats(seconds), *part.model(), nodes_[i], keys);
        }
        if (clip.channels.empty()) return false;
        gltf_.animations.push_back(std::move(clip));
        return true;
    }

    const Figure& figure_;
    FileSpace space_;
    std::vector<PlacedPart> placed_;
    std::vector<PartNodes> nodes_;
    ExportNotes notes_;
    GltfFile file_{"md3lab"};
    tinygltf::Model& gltf_ = file_.model;
    std::map<const Texture*, int> textures_;
    std::vector<std::pair<const Texture*, const MaterialRecord*>> images_;
    std::map<const Material*, int> materials_;
};

}  // namespace

Bytes write_glb(const Figure& figure, const FigurePose& pose, GltfForm form) {
    return GltfWriter(figure, pose, form).bytes();
}

}  // namespace md3
