#include "md3/compile/rigged_packing.h"

#include "md3/format/model_meshes.h"
#include "md3/motion/humanoid.h"
#include "md3/recovering/moving_model.h"

namespace md3 {
namespace {

/// Its name is the one by which skins know the MD3's surface, since the other formats drop no ending.
RiggedSurface rigged_surface_of(const Surface& surface, int frame) {
    RiggedSurface rigged{Name(skin_name_of(surface)), surface.shaders.empty() ? Name() : surface.shaders[0].name,
                         mesh_of(surface, frame)};
    rigged.mesh.frames.reset();
    return rigged;
}

/// Its strongest influences become those of the bones that have their nodes' numbers.
void add_rigged_vertex(Mesh& mesh, const Mesh& from, std::size_t vertex) {
    mesh.positions.push_back(from.positions[vertex]);
    mesh.normals.push_back(from.normals[vertex]);
    const auto own = std::span(from.influences)
                         .subspan(vertex * from.influences_each(), std::min(from.influences_each(), rigged_influences));
    float sum = 0;
    for (const Influence& one : own) sum += one.weight;
    for (const Influence& one : own)
        mesh.influences.push_back({static_cast<std::uint32_t>(from.joints[one.joint].node), one.weight / sum});
    mesh.influences.resize(rigged_influences * mesh.positions.size());
}

}  // namespace

RiggedModel rigged_as_planned(const PlannedModel& planned, const Model& packed, const SurfaceLimits& limits) {
    const PlannedSkeleton& skeleton = planned.skeleton.value();
    const PosedFrame& bind = skeleton.bind;
    RiggedModel model{packed.name, packed.frames, packed.tags, skeleton.bones};
    for (std::size_t frame = 0; frame < planned.frames.count; ++frame) {
        const PosedFrame posed = planned.frames.frame(frame);
        for (std::size_t node = 0; node < model.bones.size(); ++node) {
            const mat4 skinning = posed.source_to_game * posed.pose.matrices[node] *
                                  glm::inverse(bind.source_to_game * bind.pose.matrices[node]);
            model.bones[node].skinning.push_back(is_finite(Transform{skinning[3], mat3(skinning)}) ? skinning
                                                                                                   : mat4(1));
        }
    }
    for (const std::vector<PaintedMesh>& level : planned.levels) {
        MeshList at_rest;
        for (const PaintedMesh& one : level) at_rest.push_back(mesh_at_rest(one.mesh, bind.pose, bind.source_to_game));
        const SurfaceLayout layout = lay_out_surfaces(level, bind, limits);
        std::vector<RiggedSurface>& surfaces = model.levels.emplace_back();
        for (std::size_t i = 0; i < layout.surfaces.size(); ++i) {
            Mesh& mesh = surfaces.emplace_back(rigged_surface_of(layout.surfaces[i], 0)).mesh;
            for (const auto [number, vertex] : layout.origins[i]) add_rigged_vertex(mesh, at_rest[number], vertex);
        }
    }
    return model;
}

RiggedModel rigged_from_frames(std::span<const Model> levels, std::span<const Animation> animations,
                               Progress& progress) {
    const Model& finest = levels[0];
    const std::array whole{Animation{.count = finest.frame_count()}};
    if (animations.empty()) animations = whole;
    // The limbs are least bent as a player stands.
    const int rest = frames_in_order(
        std::ranges::max(animations, {},
                         [](const Animation& one) {
                             return std::pair(one.name.ends_with("_IDLE") || one.name.ends_with("_STAND"), one.loop);
                         }),
        finest)[0];
    const MovingModel moving = take_apart(finest, rest, animations, {}, progress, 0);
    RiggedModel model{finest.name, finest.frames, finest.tags, std::vector<RiggedBone>(moving.still + 1)};
    std::vector<vec4> sums(model.bones.size(), vec4(0));
    for (const Model& level : levels) {
        const std::vector<PointWeights> weights = vertex_weights(moving, level);
        auto next = weights.begin();
        std::vector<RiggedSurface>& surfaces = model.levels.emplace_back();
        for (const Surface& surface : level.surfaces) {
            Mesh& mesh = surfaces.emplace_back(rigged_surface_of(surface, rest)).mesh;
            for (const vec3& position : mesh.positions) {
                for (const Influence& one : *next++)
                    sums[mesh.influences.emplace_back(one).joint] += vec4(position, 1) * one.weight;
            }
        }
    }
    for (std::size_t i = 0; RiggedBone & bone : model.bones) {
        bone = {.name = fmt::format("bone_{}", i + 1), .place = vec3(sums[i]) / std::max(sums[i].w, 1e-6F)};
        for (int frame = 0; frame < finest.frame_count(); ++frame)
            bone.skinning.push_back(
                matrix_of(moving.motion_in(i, std::ranges::binary_search(moving.frames, frame) ? frame : rest)));
        ++i;
    }
    return model;
}

Bytes write_rigged(ModelFormat format, RiggedModel model, std::span<const Animation> animations) {
    limit_bones(model);
    for (const Animation& one : animations) {
        if (!one.stand_in && !one.backward && one.first >= 0 && one.count > 0 &&
            one.first + one.count <= std::ssize(model.frames))
            model.animations.push_back({one.name, static_cast<std::size_t>(one.first),
                                        static_cast<std::size_t>(one.count), one.fps, one.loop > 0});
    }
    return format == ModelFormat::iqm ? write_iqm(model) : write_mdr(model);
}

}  // namespace md3
