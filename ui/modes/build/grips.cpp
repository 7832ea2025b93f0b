#include "ui/modes/build/grips.h"

#include <fmt/core.h>

#include <cmath>

namespace ui {
namespace {

float to_hundredths(float value) {
    return std::round(value * 100) / 100 + 0.0F;
}

std::optional<std::size_t> selected_limb(const Building& building) {
    if (!building.instance || building.piece() == nullptr) return std::nullopt;
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < building.assembly.placements.size(); ++i) {
        if (building.shown->pieces[building.assembly.placements[i].piece].name == building.selected &&
            (!found || building.twin_selected))
            found = i;
    }
    return found;
}

/// To the value at which the grip is nearest to the mouse, whatever path it takes.
void scrub_handle(const Viewport& viewport, const md3::Block& block, const Grab& grab, vec2 mouse, md3::Piece& piece) {
    constexpr int tries = 100;
    const md3::Handle& handle = block.text.handles[grab.index];
    std::pair<float, float> nearest{std::numeric_limits<float>::max(), 0};
    for (int i = 0; i <= tries; ++i) {
        const float value = piece.values[handle.name] =
            to_hundredths(glm::mix(handle.low, handle.high, static_cast<float>(i) / tries));
        nearest = std::min(
            nearest, {glm::distance(mouse, on_screen(viewport, grab.transform * md3::grip_position(block, piece.values,
                                                                                                   grab.index))),
                      value});
    }
    piece.values[handle.name] = nearest.second;
}

void drag_spine(const Viewport& viewport, const Grab& grab, vec2 mouse, md3::SpinePoint& point) {
    const md3::Ray ray = ray_at(viewport, mouse);
    const vec3 view = viewport.camera.axes()[0];
    const vec3 centre = grab.transform * point.centre;
    // It stays in the middle plane, and so keeps the body symmetrical, unless that plane is seen edge on.
    const vec3 middle = md3::unit(grab.transform.axes[1]);
    const bool in_middle =
        grab.kind == Grab::Kind::centre && point.centre.y == 0 && std::abs(glm::dot(view, middle)) > 0.3F;
    const vec3 normal = in_middle ? middle : view;
    const vec3 hit =
        ray.origin + ray.direction * glm::dot(centre - ray.origin, normal) / glm::dot(ray.direction, normal);
    const vec3 local = glm::clamp(glm::inverse(grab.transform.axes) * (hit - grab.transform.origin), -400.0F, 400.0F);
    if (!md3::is_finite(local)) return;
    if (grab.kind == Grab::Kind::radius) {
        point.radius = to_hundredths(std::clamp(glm::distance(local, point.centre), 0.25F, 128.0F));
    } else {
        point.centre = {to_hundredths(local.x), in_middle ? 0 : to_hundredths(local.y), to_hundredths(local.z)};
    }
}

}  // namespace

std::vector<Grip> grips_of(const Viewport& viewport, const Building& building) {
    const std::optional<std::size_t> selected = selected_limb(building);
    if (!selected) return {};
    const std::size_t placement = *selected;
    const md3::Piece& piece = *building.piece();
    const md3::Shape& shape = building.assembly.shapes[building.assembly.placements[placement].piece];
    const md3::PosedBlock& posed = building.preview->placements[placement];
    const md3::Transform transform = building.instance->transform * posed.transform;
    std::vector<Grip> grips;
    for (std::size_t i = 0; i < shape.block->text.handles.size(); ++i) {
        // A grip goes along with its vertex in a clip.
        const std::size_t vertex = shape.block->grip_vertices[i];
        const md3::Transform moved =
            transform * md3::Transform{posed.geometry.positions[vertex] - shape.rest.positions[vertex]};
        grips.push_back({{Grab::Kind::handle, i, moved},
                         shape.block->text.handles[i].name,
                         on_screen(viewport, moved * md3::grip_position(*shape.block, piece.values, i))});
    }
    for (std::size_t i = 0; i < piece.spine.size(); ++i) {
        const vec3 centre = transform * piece.spine[i].centre;
        const vec3 rim = centre + viewport.camera.axes()[2] * piece.spine[i].radius * glm::length(transform.axes[0]);
        grips.push_back(
            {{Grab::Kind::centre, i, transform}, fmt::format("point {}", i + 1), on_screen(viewport, centre)});
        grips.push_back(
            {{Grab::Kind::radius, i, transform}, fmt::format("radius {}", i + 1), on_screen(viewport, rim)});
    }
    return grips;
}

const Grip* grip_in_use(std::span<const Grip> grips, const std::optional<Grab>& held, vec2 mouse, float reach) {
    const Grip* found = nullptr;
    for (const Grip& grip : grips) {
        const bool is_nearer =
            glm::distance(mouse, grip.at) < (found != nullptr ? glm::distance(mouse, found->at) : reach);
        if (held ? held->kind == grip.grab.kind && held->index == grip.grab.index : is_nearer) found = &grip;
    }
    return found;
}

void drag_grip(Session& session, const Viewport& viewport, Building& building, const Grab& grab, vec2 mouse) {
    const md3::Assembly& assembly = building.assembly;
    const md3::Shape& shape = assembly.shapes[assembly.placements[selected_limb(building).value()].piece];
    edit_piece(session, building, "Reshape", [&](md3::Piece& piece) {
        if (grab.kind == Grab::Kind::handle)
            return scrub_handle(viewport, *shape.block, grab, mouse + grab.offset, piece);
        drag_spine(viewport, grab, mouse + grab.offset, piece.spine.at(grab.index));
    });
}

}  // namespace ui
