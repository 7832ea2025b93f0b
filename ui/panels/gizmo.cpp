// Arrows and rings in the viewport, which move and turn the selected tag or the head being fitted.
#include <cmath>
#include <numbers>

#include "md3/edit/heads.h"
#include "md3/view/overlays.h"
#include "ui/editing.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr float share_of_view = 0.14F;
constexpr int ring_points = 48;

/// A tag moves along its part's axes, but turns about its own.
std::optional<md3::Transform> gizmo_transform(const State& state) {
    if (state.panels.inspector_tab != "Tags") return std::nullopt;
    const md3::Figure& figure = state.figure();
    const std::vector<md3::PlacedPart> placed = md3::place_parts(figure, main_pose(state));
    if (state.inspection.joint) {
        if (state.inspection.joint != md3::PartRole::head || !md3::has_fittable_head(figure)) return std::nullopt;
        return placed[static_cast<std::size_t>(figure.part(md3::PartRole::head) - figure.parts.data())].transform;
    }
    const auto tag = selected_tag(state);
    if (!tag || !state.editing.tag_tools) return std::nullopt;
    md3::Transform transform = md3::tag_in_world(*tag->part, placed[tag->index], tag->name);
    if (!state.editing.gizmo_turns) transform.axes = placed[tag->index].transform.axes;
    return md3::is_finite(transform) ? std::optional(transform) : std::nullopt;
}

std::vector<ImVec2> handle_points(const State& state, const md3::Transform& transform, int axis) {
    const float length = share_of_view * md3::view_height_at(state.camera, transform.origin);
    std::vector<ImVec2> points;
    for (int i = 0; i <= ring_points; ++i) {
        const float share = static_cast<float>(i) / ring_points;
        const float angle = 2 * std::numbers::pi_v<float> * share;
        const vec3 ring =
            transform.axes[(axis + 1) % 3] * std::cos(angle) + transform.axes[(axis + 2) % 3] * std::sin(angle);
        points.push_back(im(on_screen(
            state, transform.origin +
                       length * (state.editing.gizmo_turns ? ring : transform.axes[axis] * (0.2F + 0.8F * share)))));
    }
    return points;
}

void apply_drag(State& state, const GizmoDrag& drag) {
    const vec2 mouse = of(ImGui::GetMousePos());
    const vec2 centre = on_screen(state, drag.transform.origin);
    Nudge nudge;
    if (state.editing.gizmo_turns) {
        const auto bearing = [&](vec2 point) {
            return glm::degrees(std::atan2(point.y - centre.y, point.x - centre.x));
        };
        const float side =
            glm::dot(drag.transform.axes[drag.axis], drag.transform.origin - state.camera.eye()) > 0 ? 1 : -1;
        // Pitch, yaw and roll turn about y, z and x.
        nudge.turn[(drag.axis + 2) % 3] = side * md3::arc(bearing(mouse) - bearing(drag.start));
    } else {
        const vec2 per_unit = on_screen(state, drag.transform.origin + drag.transform.axes[drag.axis]) - centre;
        nudge.offset[drag.axis] = glm::dot(mouse - drag.start, per_unit) / std::max(glm::dot(per_unit, per_unit), 1.0F);
    }
    if (nudge != state.editing.nudge) apply_nudge(state, state.editing.nudge = nudge);
}

}  // namespace

bool use_gizmo(State& state) {
    std::optional<GizmoDrag>& drag = state.editing.drag;
    const std::optional<md3::Transform> transform = gizmo_transform(state);
    const bool was_dragging = drag.has_value();
    if (!transform || !ImGui::IsItemActive()) drag.reset();
    if (!transform || !(md3::to_screen(state.camera, state.aspect(), transform->origin).z > 0)) return was_dragging;

    const vec2 mouse = of(ImGui::GetMousePos());
    std::pair<float, int> nearest{em(0.5F), drag ? drag->axis : -1};
    for (int axis = 0; axis < 3 && !drag && ImGui::IsItemHovered(); ++axis) {
        for (const ImVec2& point : handle_points(state, *transform, axis))
            nearest = std::min(nearest, {glm::distance(mouse, of(point)), axis});
    }
    if (!drag && nearest.second >= 0 && ImGui::IsItemActivated() && ImGui::IsMouseDown(0)) {
        drag = {nearest.second, mouse, *transform};
        state.playback.playing = false;
    }
    if (drag) apply_drag(state, *drag);

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (int axis = 0; axis < 3; ++axis) {
        const std::vector<ImVec2> points = handle_points(state, *transform, axis);
        const ImU32 tint =
            axis == nearest.second ? IM_COL32_WHITE : packed(md3::axis_colours[static_cast<std::size_t>(axis)]);
        draw.AddPolyline(points.data(), static_cast<int>(points.size()), tint, 0, em(0.19F));
        if (!state.editing.gizmo_turns) draw.AddCircleFilled(points.back(), em(0.4F), tint);
        state.widgets[fmt::format("gizmo/{}", "xyz"[axis])] = {
            of(points[state.editing.gizmo_turns ? ring_points / 8 : ring_points]) - 1.0F, vec2(2)};
    }
    return was_dragging || drag;
}

}  // namespace ui
