#include "md3/blocks/deform.h"

#include "md3/player/pose.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

/// How much of one frame's difference from another is added.
struct Morph {
    const Geometry* frame;
    float weight;
};

struct Settings {
    Warp warp;
    std::vector<Morph> morphs;
};

void add_frame_at(Settings& settings, const Block& block, const Handle& handle, float value, float sign) {
    const FrameBlend at =
        frames_between((value - handle.low) / (handle.high - handle.low) * static_cast<float>(handle.frames.count - 1));
    for (const auto& [frame, weight] : {std::pair(at.old_frame, 1 - at.blend), {at.frame, at.blend}}) {
        if (weight > 0)
            settings.morphs.push_back(
                {&block.frames[static_cast<unsigned>(handle.frames.first + frame)], sign * weight});
    }
}

Settings accumulate(const Block& block, const HandleValues& values) {
    constexpr float thinnest = 0.02F;
    Settings settings;
    Warp& sum = settings.warp;
    for (const Handle& handle : block.text.handles) {
        const auto set = values.find(handle.name);
        const float value = set == values.end() ? 0 : std::clamp(set->second, handle.low, handle.high);
        if (value == 0) continue;
        sum.scale *= glm::max(glm::mix(vec3(1), handle.warp.scale, value), thinnest);
        sum.turn += value * handle.warp.turn;
        sum.shift += value * handle.warp.shift;
        sum.taper *= std::max(glm::mix(1.0F, handle.warp.taper, value), thinnest);
        sum.bend += value * handle.warp.bend;
        if (handle.frames.count == 0) continue;
        add_frame_at(settings, block, handle, value, 1);
        add_frame_at(settings, block, handle, 0, -1);
    }
    return settings;
}

/// Tapers, bends, scales, turns and shifts, in that order.
class Warper {
public:
    Warper(const Block& block, const Warp& warp)
        : warp_(warp),
          outward_(block.text.outward),
          turn_(axes_of({warp.turn.x, warp.turn.y, warp.turn.z})),
          base_(glm::dot(block.bounds.minimum, glm::abs(outward_))),
          length_(std::max(glm::dot(block.bounds.size(), glm::abs(outward_)), 0.01F)) {}

    [[nodiscard]] const mat3& turn() const { return turn_; }
    [[nodiscard]] vec3 direction(const vec3& vector) const { return turn_ * (warp_.scale * vector); }
    [[nodiscard]] vec3 normal(const vec3& vector) const { return unit(turn_ * (vector / warp_.scale)); }

    [[nodiscard]] mat3 bend_at(const vec3& point) const {
        const float degrees = warp_.bend * share_at(point);
        return degrees == 0 ? mat3(1) : axes_of(outward_.y != 0 ? Angles{.roll = degrees} : Angles{.pitch = degrees});
    }

    [[nodiscard]] vec3 point(const vec3& rest) const {
        const vec3 along = outward_ * glm::dot(rest, outward_);
        const vec3 tapered = along + (rest - along) * glm::mix(1.0F, warp_.taper, share_at(rest));
        return warp_.shift +
               direction(warp_.bend == 0 ? tapered : base_ * outward_ + bend_at(rest) * (tapered - base_ * outward_));
    }

private:
    [[nodiscard]] float share_at(const vec3& point) const {
        return std::clamp((glm::dot(point, outward_) - base_) / length_, 0.0F, 1.0F);
    }

    Warp warp_;
    vec3 outward_;
    mat3 turn_;
    float base_, length_;
};

/// How a joint's placement has moved since the rest pose: as it was modelled, and as it is shaped.
struct Hinge {
    vec3 modelled_from, modelled_to;
    mat3 modelled_turn;
    vec3 shaped_from, shaped_to;
    mat3 shaped_turn;
};

/// A point turns with its hinge. Whatever else the clip does to it is added on top.
vec3 moved(const Warper& warper, const Hinge* hinge, const vec3& rest, const vec3& animated, const vec3& shaped) {
    if (hinge == nullptr) return shaped + warper.direction(animated - rest);
    const vec3 rigid = hinge->modelled_to + hinge->modelled_turn * (rest - hinge->modelled_from);
    return hinge->shaped_to + hinge->shaped_turn * (shaped - hinge->shaped_from) + warper.direction(animated - rigid);
}

}  // namespace

Shape shape_block(std::shared_ptr<const Block> block, const HandleValues& values) {
    const auto [warp, morphs] = accumulate(*block, values);
    const Warper warper(*block, warp);
    const Geometry& modelled = block->frames[0];
    Shape shape{std::move(block), warp, modelled};
    Geometry& rest = shape.rest;
    for (const auto& [frame, weight] : morphs) {
        for (std::size_t i = 0; i < rest.positions.size(); ++i) {
            rest.positions[i] += weight * frame->positions[i];
            rest.normals[i] += weight * frame->normals[i];
        }
        for (std::size_t i = 0; i < rest.tags.size(); ++i)
            rest.tags[i] = {rest.tags[i].origin + weight * frame->tags[i].origin,
                            rest.tags[i].axes + weight * frame->tags[i].axes};
    }
    for (std::size_t i = 0; i < rest.positions.size(); ++i) {
        rest.normals[i] =
            warper.normal(warp.bend == 0 ? rest.normals[i] : warper.bend_at(rest.positions[i]) * rest.normals[i]);
        rest.positions[i] = warper.point(rest.positions[i]);
    }
    for (std::size_t i = 0; i < rest.tags.size(); ++i) {
        shape.tag_twists.push_back(
            morphs.empty() ? mat3(1) : glm::transpose(unit_axes(modelled.tags[i].axes)) * unit_axes(rest.tags[i].axes));
        rest.tags[i].origin = warper.point(rest.tags[i].origin);
    }
    return shape;
}

vec3 grip_position(const Block& block, const HandleValues& values, std::size_t handle) {
    const auto [warp, morphs] = accumulate(block, values);
    vec3 grip = block.text.handles[handle].grip;
    for (const auto& [frame, weight] : morphs) grip += weight * frame->positions[block.grip_vertices[handle]];
    return Warper(block, warp).point(grip);
}

Geometry animate(const Shape& shape, const FrameBlend& frames) {
    const Block& block = *shape.block;
    const Warper warper(block, shape.warp);
    const Geometry& rest = block.frames[0];
    const FrameBlend valid = mesh_frames(block.model(), frames);
    const Geometry& from = block.frames[static_cast<std::size_t>(valid.old_frame)];
    const Geometry& to = block.frames[static_cast<std::size_t>(valid.frame)];
    const auto tag_now = [&](std::size_t i) {
        if (valid.old_frame == valid.frame) return from.tags[i];
        return Transform{glm::mix(from.tags[i].origin, to.tags[i].origin, valid.blend),
                         unit_axes(from.tags[i].axes * (1 - valid.blend) + to.tags[i].axes * valid.blend)};
    };

    std::vector<Hinge> hinges;
    hinges.reserve(block.joint_tags.size());
    const auto hinge = [&](int joint) { return joint < 0 ? nullptr : &hinges[static_cast<std::size_t>(joint)]; };
    const auto tag_origin = [&](std::size_t i) {
        return moved(warper, hinge(block.tag_joints[i]), rest.tags[i].origin, tag_now(i).origin,
                     shape.rest.tags[i].origin);
    };
    for (const std::size_t tag : block.joint_tags) {
        const mat3 turn = unit_axes(tag_now(tag).axes) * glm::transpose(unit_axes(rest.tags[tag].axes));
        hinges.push_back({rest.tags[tag].origin, tag_now(tag).origin, turn, shape.rest.tags[tag].origin,
                          tag_origin(tag), warper.turn() * turn * glm::transpose(warper.turn())});
    }

    Geometry posed = shape.rest;
    for (std::size_t i = 0; i < posed.tags.size(); ++i)
        posed.tags[i] = {tag_origin(i),
                         warper.turn() * warper.bend_at(rest.tags[i].origin) * tag_now(i).axes * shape.tag_twists[i]};
    if (valid.old_frame == 0 && valid.frame == 0) return posed;
    for (std::size_t i = 0; i < posed.positions.size(); ++i) {
        const Hinge* own = hinge(block.vertex_joints[i]);
        posed.positions[i] = moved(warper, own, rest.positions[i],
                                   glm::mix(from.positions[i], to.positions[i], valid.blend), posed.positions[i]);
        vec3& normal = posed.normals[i];
        normal = own != nullptr ? own->shaped_turn * normal
                                : unit(normal + warper.normal(glm::mix(from.normals[i], to.normals[i], valid.blend)) -
                                       warper.normal(rest.normals[i]));
    }
    return posed;
}

}  // namespace md3
