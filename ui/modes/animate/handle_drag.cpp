#include "ui/modes/animate/handle_drag.h"

#include "ui/modes/animate/key_edits.h"

namespace ui {

std::vector<ShownHandle> shown_handles(const Viewport& viewport, const AnimatedPlayer& player,
                                       const Animating& animating) {
    const md3::Biped& biped = biped_of(animating);
    std::vector<md3::PoseHandle> handles;
    if (animating.shows_joints) handles = md3::joint_handles(biped);
    std::ranges::move(md3::bone_handles(biped), std::back_inserter(handles));
    std::vector<ShownHandle> shown;
    for (const md3::PoseHandle& handle : handles) {
        const ShownHalf& half = player.half(half_of(handle));
        if (half.frames.empty()) continue;
        const md3::BodyFrame& frame = half.frames[half.frame];
        const vec3 place = half.to_world * md3::handle_place(biped, frame, handle);
        if (md3::to_screen(viewport.camera, viewport.aspect(), place).z <= 0) continue;
        shown.push_back({handle, on_screen(viewport, place),
                         on_screen(viewport, half.to_world * md3::handle_pivot(biped, frame, handle).origin)});
        for (int axis = 0; axis < 3; ++axis)
            shown.back().axes[static_cast<std::size_t>(axis)] =
                on_screen(viewport, place + md3::mat3(1)[axis]) - shown.back().point;
    }
    return shown;
}

const ShownHandle* handle_near(std::span<const ShownHandle> handles, vec2 mouse, float reach) {
    const ShownHandle* nearest = nullptr;
    for (const ShownHandle& one : handles) {
        const float distance = glm::distance(one.point, mouse) * (one.handle.joint.empty() ? 1 : 1.6F);
        if (!(distance < reach)) continue;
        reach = distance;
        nearest = &one;
    }
    return nearest;
}

void follow_mouse(Dialogue& dialogue, Animating& animating, const Viewport& viewport, const md3::Transform& to_world,
                  vec2 mouse) {
    const HandleDrag& drag = *animating.drag;
    const md3::PoseHandle& handle = animating.handle;
    const md3::Transform from_world = md3::motion::inverse_of(to_world);
    const vec3 sight = viewport.camera.axes()[0];
    edit_pose(dialogue, animating, "Pose " + md3::lower(title_of(handle)), [&](md3::Posing& posing) {
        posing.change = drag.before;
        const md3::BodyFrame frame = posing.frame();
        const vec3 place = to_world * md3::handle_place(posing.biped, frame, handle);
        const auto beside_handle = [&](vec2 point) {
            const md3::Ray ray = ray_at(viewport, point);
            return ray.origin + ray.direction * (glm::dot(place - ray.origin, sight) / glm::dot(ray.direction, sight));
        };
        const vec3 from = beside_handle(drag.start);
        const vec3 to = beside_handle(mouse);
        if (drag.axis) {
            const vec3 axis = md3::mat3(1)[*drag.axis];
            const vec2 step = on_screen(viewport, place + axis) - on_screen(viewport, place);
            const float units = glm::dot(mouse - drag.start, step) / std::max(glm::dot(step, step), 0.01F);
            return drag_handle(posing, handle, from_world * (place + axis * units));
        }
        if (!drag.turns) return drag_handle(posing, handle, from_world * (place + to - from));
        turn_handle(posing, handle,
                    md3::motion::rotation_between(from_world.axes * (from - place), from_world.axes * (to - place)));
    });
}

}  // namespace ui
