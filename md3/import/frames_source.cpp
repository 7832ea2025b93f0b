#include "md3/import/frames_source.h"

#include "md3/character/gltf_character.h"
#include "md3/core/error.h"
#include "md3/format/model_meshes.h"
#include "md3/import/iqm_source.h"
#include "md3/mesh/morph_frames.h"
#include "md3/mesh/skinning.h"
#include "md3/motion/humanoid.h"
#include "md3/recovering/character_building.h"

namespace md3 {
namespace {

/// Quake 2 numbers the frames of its second death from "death201", so a run also ends where the numbers leap.
std::vector<Animation> runs_of_frames(const Model& model) {
    std::vector<Animation> named = animations_by_frame_name(model, Channel::legs);
    if (named.size() == 1) return named;
    const auto number_of = [&](int frame) {
        const std::string_view name = model.frames[static_cast<std::size_t>(frame)].name.text();
        return leading_float(name.substr(name.find_last_not_of("0123456789") + 1));
    };
    std::vector<Animation> runs;
    for (const Animation& run : std::span(named).subspan(1)) {
        constexpr float least_leap = 50;
        for (int frame = run.first, part = 0; frame < run.first + run.count; ++frame) {
            if (frame == run.first || number_of(frame) > number_of(frame - 1) + least_leap)
                runs.push_back({.name = ++part == 1 ? run.name : fmt::format("{}_{}", run.name, part),
                                .first = frame,
                                .count = 0});
            ++runs.back().count;
        }
    }
    // Quake's bodies may fall apart as they die.
    for (Animation& run : runs) run.channel = contains_ignoring_case(run.name, "death") ? Channel::both : Channel::legs;
    return runs;
}

/// The mesh's `joints` are given by their numbers.
MorphTarget what_bones_miss(const Mesh& mesh, std::span<const PackedVertex> frame, std::span<const mat4> skinning) {
    MorphTarget target;
    for (std::size_t i = 0; i < frame.size(); ++i) {
        mat4 blended(0);
        for (const auto& [joint, weight] :
             std::span(mesh.influences).subspan(i * mesh.influences_each(), mesh.influences_each()))
            blended += skinning[mesh.joints[joint].node] * weight;
        constexpr float least_volume = 0.05F;
        const bool has_inverse = glm::determinant(blended) > least_volume;
        target.positions.push_back(
            has_inverse ? vec3(glm::inverse(blended) * vec4(position_of(frame[i]), 1)) - mesh.positions[i] : vec3(0));
    }
    return target;
}

}  // namespace

SourceModel source_of_frames(Model model, float fps) {
    std::erase_if(model.surfaces, [](const Surface& surface) { return surface.triangles.empty(); });
    std::vector<Animation> animations = runs_of_frames(model);
    const int rest = std::ranges::max(animations, {}, [](const Animation& one) {
                         return one.name.starts_with("stand") || one.name.starts_with("idle");
                     }).first;
    Progress progress;
    const MovingModel moving = take_apart(model, rest, animations, {}, progress, 1);
    const JointTree tree = tree_of_figure(moving);
    SourceModel source{character_with_joints(tree)};
    const VertexWeights weights = node_weights(moving, tree.joint_of_piece[0], model);
    std::vector<std::vector<mat4>> skinning(model.frames.size());
    for (std::size_t frame = 0; frame < skinning.size(); ++frame) {
        for (const RecoveredJoint& joint : tree.joints)
            skinning[frame].push_back(matrix_of(moving.motion_in(joint.piece, static_cast<int>(frame))));
    }

    std::span<const PointWeights> left = weights;
    for (const Surface& surface : model.surfaces) {
        Mesh mesh = weighted_mesh_of(surface, rest, left.first(surface.vertex_count()));
        left = left.subspan(surface.vertex_count());
        mesh.material = material_named(source, surface.shaders.at(0).name.text());
        for (std::size_t frame = 0; frame < skinning.size(); ++frame)
            mesh.targets.push_back(what_bones_miss(mesh, surface.frame(static_cast<int>(frame)), skinning[frame]));
        add_skinned_mesh(source, "body", std::move(mesh));
    }
    if (source.meshes.empty()) fail("it has no triangles");
    source.skeleton.back().weights.resize(skinning.size());
    for (const Animation& animation : model.frames.size() > 1 ? animations : std::vector<Animation>()) {
        const FrameSequence run{printable(animation.name), static_cast<std::size_t>(animation.first),
                                static_cast<std::size_t>(animation.count), fps};
        add_sampled_clip(source, run.name, fps, std::span(skinning).subspan(run.first, run.count));
        source.clips.back().tracks.push_back(
            clip_of_targets(run, source.skeleton.size() - 1, skinning.size()).tracks[0]);
    }
    // A glTF character stands on its origin, and these have theirs at the hips.
    Node& root = source.skeleton[0];
    root.rest.translation.y = motion::floor_z / units_per_metre;
    root.matrix = matrix_of(root.rest);
    return source;
}

}  // namespace md3
