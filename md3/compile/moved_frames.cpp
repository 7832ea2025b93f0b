#include "md3/compile/moved_frames.h"

#include <algorithm>

namespace md3 {
namespace {

/// Returns for each node the matrix that takes a point of the original frame to the new one, in the part's own space.
std::vector<mat4> changes_in(const RecoveredPlayer& player, BodyHalf half, const MovedFrame& frame) {
    const mat4 out_of_part =
        glm::inverse(matrix_of(into_recovered_half(player, frame.from != nullptr ? *frame.from : BodyFrame(), half)));
    const mat4 into_part = matrix_of(into_recovered_half(player, *frame.to, half));
    std::vector<mat4> changes;
    changes.reserve(frame.to->nodes.size());
    for (std::size_t node = 0; node < frame.to->nodes.size(); ++node)
        changes.push_back(into_part * frame.to->nodes[node] *
                          (frame.from != nullptr ? glm::inverse(frame.from->nodes[node]) : mat4(1)) * out_of_part);
    return changes;
}

PackedVertex moved_vertex(const PackedVertex& vertex, const PointWeights& weights, std::span<const mat4> changes) {
    mat4 change(0);
    for (const auto& [node, weight] : weights) change += changes[node] * weight;
    return pack_vertex(change * vec4(position_of(vertex), 1), mat3(change) * normal_of(vertex));
}

void fit_frame_bounds(Frame& frame, const Bounds& bounds) {
    if (bounds.empty()) return;
    frame.bounds = bounds;
    frame.origin = bounds.centre();
    frame.radius = glm::length(bounds.size()) / 2;
}

}  // namespace

Transform into_recovered_half(const RecoveredPlayer& player, const BodyFrame& frame, BodyHalf half) {
    return half == BodyHalf::legs ? Transform() : motion::inverse_of(frame.bones[Bone::waist] * player.parts[1].space);
}

Model with_moved_frames(const RecoveredPlayer& player, BodyHalf half, std::size_t level,
                        std::span<const MovedFrame> frames) {
    const auto index = static_cast<std::size_t>(half);
    const Part& part = player.figure().parts[index];
    const Model& original = *part.levels[level].model;
    Model model{original.name, original.flags};
    for (const Surface& surface : original.surfaces)
        model.surfaces.push_back({surface.name, surface.flags, surface.shaders, surface.triangles, surface.uvs});

    for (const MovedFrame& frame : frames) {
        const std::vector<mat4> changes = frame.to != nullptr ? changes_in(player, half, frame) : std::vector<mat4>();
        auto weights = player.parts[index].weights[level].begin();
        for (std::size_t i = 0; i < model.surfaces.size(); ++i) {
            for (const PackedVertex& vertex : original.surfaces[i].frame(frame.original))
                model.surfaces[i].vertices.push_back(changes.empty() ? vertex
                                                                     : moved_vertex(vertex, *weights++, changes));
        }
        for (Tag tag : original.tags_of(frame.original)) {
            // A detail level may list its tags in another order.
            const Tag* finest = find_tag(*part.model(), 0, tag.name.text());
            if (!changes.empty() && finest != nullptr) {
                const mat4& change =
                    changes[player.parts[index]
                                .tag_nodes[static_cast<std::size_t>(finest - part.model()->tags.data())]];
                tag.transform = Transform{change[3], mat3(change)} * tag.transform;
            }
            model.tags.push_back(tag);
        }
        Frame& stored = model.frames.emplace_back(
            original.frames[static_cast<std::size_t>(std::min(frame.original, original.frame_count() - 1))]);
        if (!changes.empty()) fit_frame_bounds(stored, measure_bounds(model, model.frame_count() - 1));
    }
    return model;
}

}  // namespace md3
