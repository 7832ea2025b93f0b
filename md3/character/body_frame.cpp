#include "md3/character/body_frame.h"

namespace md3 {
namespace {

/// Returns the transform, without any scale or skew, that rotates as the matrix does and takes `place` to the same
/// point.
Transform rigid_at(const mat4& matrix, const vec3& place) {
    return motion::transform_between(place, matrix * vec4(place, 1), glm::mat3_cast(pose_of_matrix(matrix).rotation));
}

}  // namespace

BodyFrame frame_of(const Biped& biped, const motion::SkinningTransforms& bones) {
    BodyFrame frame{bones};
    for (std::size_t i = 0; i < biped.bones.size(); ++i)
        frame.nodes.push_back(matrix_of(bones[biped.bones[i]] * biped.curls[i]));
    return frame;
}

BodyFrame frame_at(const Biped& biped, const ClipMoment& moment) {
    BodyFrame frame{.nodes = pose_skeleton(biped.skeleton.nodes, moment).matrices};
    for (std::size_t i = 0; i < frame.nodes.size(); ++i)
        frame.nodes[i] = biped.to_game * frame.nodes[i] * biped.inverse_rest_matrices[i];
    for (const Bone bone : motion::all_bones) {
        const std::optional<std::size_t> node = biped.joints[bone == Bone::waist ? Bone::spine : bone];
        frame.bones[bone] =
            node ? rigid_at(frame.nodes[*node], biped.body.places[bone]) : frame.bones[motion::parent_of(bone)];
    }
    return frame;
}

void carry(BodyFrame& frame, const Transform& move) {
    for (Transform& bone : frame.bones.all) bone = move * bone;
    for (mat4& node : frame.nodes) node = matrix_of(move) * node;
}

void repose(const Biped& biped, BodyFrame& frame, const motion::SkinningTransforms& bones) {
    motion::PerBone<mat4> changes;
    for (const Bone bone : motion::all_bones)
        changes[bone] = matrix_of(bones[bone] * motion::inverse_of(frame.bones[bone]));
    for (std::size_t i = 0; i < frame.nodes.size(); ++i) frame.nodes[i] = changes[biped.bones[i]] * frame.nodes[i];
    frame.bones = bones;
}

void stiffen(const Biped& biped, BodyFrame& frame, Bone bone, const Transform& move) {
    frame.bones[bone] = move;
    for (std::size_t i = 0; i < frame.nodes.size(); ++i) {
        if (biped.bones[i] == bone) frame.nodes[i] = matrix_of(move * biped.curls[i]);
    }
}

void close_loop(const Biped& biped, std::vector<BodyFrame>& frames) {
    const BodyFrame last = frames.back();
    frames.pop_back();
    for (std::size_t k = 1; k < frames.size(); ++k) {
        const float share = static_cast<float>(k) / static_cast<float>(frames.size());
        for (std::size_t i = 0; i < last.nodes.size(); ++i)
            frames[k].nodes[i] += (frames[0].nodes[i] - last.nodes[i]) * share;
        for (const Bone bone : motion::all_bones)
            frames[k].bones[bone] =
                rigid_at(matrix_of(frames[k].bones[bone]) +
                             (matrix_of(frames[0].bones[bone]) - matrix_of(last.bones[bone])) * share,
                         biped.body.places[bone]);
    }
}

float lowest_in(const Biped& biped, const BodyFrame& frame, bool of_legs) {
    std::optional<float> lowest;
    for (std::size_t i = 0; i < frame.nodes.size(); ++i) {
        if (of_legs && !motion::is_in_legs(biped.bones[i])) continue;
        for (const vec3& point : biped.hulls[i])
            lowest = std::min(lowest.value_or(1e6F), (frame.nodes[i] * vec4(point, 1)).z);
    }
    return lowest.value_or(motion::floor_z);
}

Pose skinning_pose_of(const BodyFrame& frame) {
    Pose pose{frame.nodes};
    pose.matrices.insert(pose.matrices.end(),
                         {matrix_of(frame.bones[Bone::waist]), matrix_of(frame.bones[Bone::head])});
    pose.weights.resize(pose.matrices.size());
    return pose;
}

}  // namespace md3
