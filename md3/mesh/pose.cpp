#include "md3/mesh/pose.h"

#include <span>

namespace md3 {

Pose pose_skeleton(const Skeleton& skeleton, const ClipMoment& moment) {
    Pose pose;
    for (const Node& node : skeleton) pose.weights.push_back(node.weights);
    std::vector<std::optional<NodePose>> moved(skeleton.size());
    for (const Track& track : moment.clip != nullptr ? std::span(moment.clip->tracks) : std::span<const Track>()) {
        if (track.property == Track::Property::weights) {
            pose.weights[track.node] = sample_track(track, moment.seconds);
            continue;
        }
        if (!moved[track.node]) moved[track.node] = skeleton[track.node].rest;
        apply_track(track, moment.seconds, *moved[track.node]);
    }
    for (std::size_t i = 0; i < moved.size(); ++i) {
        const Node& node = skeleton[i];
        const mat4 local = moved[i] ? matrix_of(*moved[i]) : node.matrix;
        pose.matrices.push_back(node.parent ? pose.matrices[*node.parent] * local : local);
    }
    return pose;
}

}  // namespace md3
