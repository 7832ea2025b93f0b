#include "ui/modes/view/gizmo.h"

#include <cmath>
#include <numbers>

#include "md3/edit/heads.h"
#include "ui/session/posing.h"
#include "ui/session/selection.h"

namespace ui {

std::optional<md3::Transform> gizmo_transform(const OnShow& on_show, const Viewing& viewing) {
    if (viewing.tab != ViewTab::tags) return std::nullopt;
    const md3::Figure& figure = on_show.figure();
    const std::vector<md3::PlacedPart> placed = md3::place_parts(figure, main_pose(on_show));
    if (viewing.seam_view.joint) {
        if (viewing.seam_view.joint != md3::PartRole::head || !md3::has_fittable_head(figure)) return std::nullopt;
        return placed[static_cast<std::size_t>(figure.part(md3::PartRole::head) - figure.parts.data())].transform;
    }
    const auto tag = selected_tag(on_show);
    if (!tag || !viewing.tag_tools.is_editing) return std::nullopt;
    md3::Transform transform = md3::tag_in_world(*tag->part, placed[tag->index], tag->name);
    if (!viewing.tag_tools.gizmo_turns) transform.axes = placed[tag->index].transform.axes;
    return md3::is_finite(transform) ? std::optional(transform) : std::nullopt;
}

std::vector<vec2> handle_points(const Viewport& viewport, const md3::Transform& transform, bool turns, int axis) {
    constexpr float share_of_view = 0.14F;
    constexpr int ring_points = 48;
    const float length = share_of_view * md3::view_height_at(viewport.camera, transform.origin);
    std::vector<vec2> points;
    for (int i = 0; i <= ring_points; ++i) {
        const float share = static_cast<float>(i) / ring_points;
        const float angle = 2 * std::numbers::pi_v<float> * share;
        const vec3 ring =
            transform.axes[(axis + 1) % 3] * std::cos(angle) + transform.axes[(axis + 2) % 3] * std::sin(angle);
        points.push_back(on_screen(
            viewport, transform.origin + length * (turns ? ring : transform.axes[axis] * (0.2F + 0.8F * share))));
    }
    return points;
}

std::optional<int> handle_at(const Viewport& viewport, const md3::Transform& transform, bool turns, vec2 mouse,
                             float reach) {
    std::optional<int> nearest;
    for (int axis = 0; axis < 3; ++axis) {
        for (const vec2 point : handle_points(viewport, transform, turns, axis)) {
            if (glm::distance(mouse, point) >= reach) continue;
            reach = glm::distance(mouse, point);
            nearest = axis;
        }
    }
    return nearest;
}

Nudge nudge_of(const Viewport& viewport, const GizmoDrag& drag, bool turns, vec2 mouse) {
    const vec2 centre = on_screen(viewport, drag.transform.origin);
    Nudge nudge;
    if (turns) {
        const auto bearing = [&](vec2 point) {
            return glm::degrees(std::atan2(point.y - centre.y, point.x - centre.x));
        };
        const float side =
            glm::dot(drag.transform.axes[drag.axis], drag.transform.origin - viewport.camera.eye()) > 0 ? 1 : -1;
        // Pitch, yaw and roll turn about y, z and x.
        nudge.turn[(drag.axis + 2) % 3] = side * md3::arc(bearing(mouse) - bearing(drag.start));
    } else {
        const vec2 per_unit = on_screen(viewport, drag.transform.origin + drag.transform.axes[drag.axis]) - centre;
        nudge.offset[drag.axis] = glm::dot(mouse - drag.start, per_unit) / std::max(glm::dot(per_unit, per_unit), 1.0F);
    }
    return nudge;
}

}  // namespace ui
