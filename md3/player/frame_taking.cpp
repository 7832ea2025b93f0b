#include "md3/player/frame_taking.h"

#include <algorithm>
#include <cmath>

namespace md3 {
namespace {

Transform blended_transform(const Transform& from, const Transform& to, float blend) {
    Transform transform{glm::mix(from.origin, to.origin, blend), unit_axes(from.axes * (1 - blend) + to.axes * blend)};
    for (int i = 0; i < 3; ++i)
        transform.axes[i] *= std::lerp(glm::length(from.axes[i]), glm::length(to.axes[i]), blend);
    return transform;
}

}  // namespace

void take_frames(Model& model, std::span<const FrameBlend> wanted) {
    const Model source = model;
    model.skeletal.reset();
    model.coarser.clear();
    model.frames.clear();
    model.tags.clear();
    for (Surface& surface : model.surfaces) surface.vertices.clear();
    for (const auto& [old_frame, frame, blend] : wanted) {
        Frame& stored = model.frames.emplace_back(source.frames[static_cast<std::size_t>(old_frame)]);
        for (Tag tag : source.tags_of(old_frame)) {
            const Tag* next = find_tag(source, frame, tag.name.text());
            if (blend != 0 && next != nullptr) tag.transform = blended_transform(tag.transform, next->transform, blend);
            model.tags.push_back(tag);
        }
        for (std::size_t i = 0; i < model.surfaces.size(); ++i) {
            const auto from = source.surfaces[i].frame(old_frame);
            const auto to = source.surfaces[i].frame(frame);
            for (std::size_t v = 0; v < from.size(); ++v) {
                model.surfaces[i].vertices.push_back(
                    blend == 0 ? from[v]
                               : pack_vertex(glm::mix(position_of(from[v]), position_of(to[v]), blend),
                                             glm::mix(normal_of(from[v]), normal_of(to[v]), blend)));
            }
        }
        if (blend == 0) continue;
        const Frame& next = source.frames[static_cast<std::size_t>(frame)];
        stored.bounds.add(next.bounds.minimum);
        stored.bounds.add(next.bounds.maximum);
        stored.radius = std::max(stored.radius, next.radius + glm::distance(stored.origin, next.origin));
    }
}

}  // namespace md3
