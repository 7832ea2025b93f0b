#include "md3/format/skeletal_model.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/parallel.h"

namespace md3 {
namespace {

NodePose blended_pose(const NodePose& from, const NodePose& to, float blend) {
    return {glm::mix(from.translation, to.translation, blend), glm::slerp(from.rotation, to.rotation, blend),
            glm::mix(from.scale, to.scale, blend)};
}

}  // namespace

ModelFormat format_of_path(std::string_view path) {
    const std::string extension = extension_of(path);
    return extension == "iqm" ? ModelFormat::iqm : extension == "mdr" ? ModelFormat::mdr : ModelFormat::md3;
}

mat4 iqm_matrix_of(const NodePose& pose) {
    const mat3 scale({pose.scale.x, 0, 0}, {0, pose.scale.y, 0}, {0, 0, pose.scale.z});
    return matrix_of(Transform{pose.translation, scale * glm::mat3_cast(pose.rotation)});
}

std::vector<mat4> skinning_matrices(const SkeletalModel& model, int old_frame, int frame, float blend) {
    const std::size_t count = model.joints.size();
    std::vector<mat4> matrices(count + 1, mat4(1));
    const std::size_t stored = model.format == ModelFormat::mdr ? model.bones.size()
                               : model.pose_count == count      ? model.poses.size()
                                                                : 0;
    if (stored == 0) return matrices;
    const auto start = [&](int index) {
        return std::min(static_cast<std::size_t>(std::max(index, 0)) * count, stored - count);
    };
    const std::size_t from = start(old_frame);
    const std::size_t to = start(frame);
    for (std::size_t i = 0; i < count; ++i) {
        const SkeletalJoint& joint = model.joints[i];
        if (model.format == ModelFormat::mdr) {
            matrices[i] = model.bones[from + i] * (1 - blend) + model.bones[to + i] * blend;
            continue;
        }
        matrices[i] =
            iqm_matrix_of(blended_pose(model.poses[from + i], model.poses[to + i], blend)) * joint.inverse_bind;
        if (joint.parent) matrices[i] = matrices[*joint.parent] * model.joints[*joint.parent].bind * matrices[i];
    }
    return matrices;
}

Transform posed_joint(const SkeletalModel& model, std::span<const mat4> skinning, std::size_t joint) {
    const mat4 posed = skinning[joint] * model.joints[joint].bind;
    return {vec3(posed[3]), mat3(posed)};
}

std::optional<std::size_t> joint_named(const SkeletalModel& model, std::string_view name) {
    const auto found = std::ranges::find(model.joints, name, &SkeletalJoint::name);
    return found == model.joints.end() || name.empty()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - model.joints.begin()));
}

void work_out_frames(Model& model) {
    const SkeletalModel& skeletal = *model.skeletal;
    const std::size_t frames = model.frames.size();
    std::size_t vertices = skeletal.tags.size() * sizeof(Tag) / sizeof(PackedVertex);
    for (const Surface& surface : model.surfaces) vertices += surface.vertex_count();
    if (vertices * frames > limit::skeletal_vertices)
        fail("its {} vertices in {} frames are past the limit of {} for their product", vertices, frames,
             limit::skeletal_vertices);
    for (Surface& surface : model.surfaces) surface.vertices.resize(surface.vertex_count() * frames);
    model.tags.resize(skeletal.tags.size() * frames);
    in_parallel(frames, [&](std::size_t frame) {
        const std::vector<mat4> bones =
            skinning_matrices(skeletal, static_cast<int>(frame), static_cast<int>(frame), 1);
        for (std::size_t i = 0; const auto& [name, joint] : skeletal.tags)
            model.tags[frame * skeletal.tags.size() + i++] = {name, posed_joint(skeletal, bones, joint)};
        for (Surface& surface : model.surfaces) {
            for (std::size_t i = 0; i < surface.vertex_count(); ++i) {
                const auto [position, normal] = skinned_vertex(*surface.weighted, i, bones);
                if (is_finite(position + normal))
                    surface.vertices[frame * surface.vertex_count() + i] = pack_vertex(position, normal);
            }
        }
    });
}

void set_box(Frame& frame, const Bounds& box) {
    frame.bounds = box;
    frame.radius = glm::length(glm::max(glm::abs(box.minimum), glm::abs(box.maximum)));
}

Model read_model_as(ModelFormat format, std::string_view bytes) {
    return format == ModelFormat::iqm   ? read_iqm(bytes)
           : format == ModelFormat::mdr ? read_mdr(bytes)
                                        : read_model(bytes);
}

Model with_more_clips(Model model, std::span<const std::shared_ptr<const Model>> others) {
    SkeletalModel skeletal = *model.skeletal;
    if (std::exchange(skeletal.pose_count, skeletal.joints.size()) != skeletal.joints.size()) skeletal.poses.clear();
    for (std::size_t i = skeletal.poses.size(); i < model.frames.size() * skeletal.pose_count; ++i)
        skeletal.poses.push_back(skeletal.joints[i % skeletal.pose_count].pose);
    for (const std::shared_ptr<const Model>& other : others) {
        for (const FrameSequence& animation : other->skeletal->animations)
            skeletal.animations.emplace_back(animation).first += model.frames.size();
        skeletal.poses.insert(skeletal.poses.end(), other->skeletal->poses.begin(), other->skeletal->poses.end());
        model.frames.resize(model.frames.size() + other->frames.size());
    }
    model.skeletal = std::make_shared<const SkeletalModel>(std::move(skeletal));
    work_out_frames(model);
    fit_bounds(model);
    return model;
}

}  // namespace md3
