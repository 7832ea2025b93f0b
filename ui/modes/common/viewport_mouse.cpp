#include "ui/modes/common/viewport_mouse.h"

#include <cmath>
#include <utility>

#include "ui/widgets/layout.h"

namespace ui {

void viewport_button(Gui& gui, const Viewport& viewport) {
    ImGui::SetCursorScreenPos(im(viewport.rect.corner));
    ImGui::InvisibleButton(
        "scene", im(viewport.rect.size),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    name_item(gui, "viewport");
}

std::optional<vec2> dragged(const Rect& area) {
    const bool dragging = ImGui::IsMouseDragging(0, 3) || ImGui::IsMouseDragging(1, 0) || ImGui::IsMouseDragging(2, 0);
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || !dragging) return std::nullopt;
    return of(ImGui::GetIO().MouseDelta) / area.size.y;
}

bool move_camera(const Rect& area, md3::Camera& camera, bool pans) {
    constexpr float zoom_per_notch = 0.87F;
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) md3::zoom(camera, std::pow(zoom_per_notch, io.MouseWheel));
    const std::optional<vec2> moved = dragged(area);
    if (!moved) return false;
    if (io.KeyCtrl) {
        md3::zoom(camera, std::exp2(4 * moved->y));
    } else if (pans && (io.KeyShift || io.MouseDown[1])) {
        md3::pan(camera, *moved);
    } else {
        md3::orbit(camera, vec2(-moved->x, moved->y) * degrees_per_height);
        return true;
    }
    return false;
}

void move_own_camera(Viewport& viewport) {
    if (move_camera(viewport.rect, viewport.camera) && std::exchange(viewport.orbit_ends_ortho, false))
        viewport.camera.orthographic = false;
}

bool was_clicked() {
    return ImGui::IsItemHovered() && ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(0) &&
           ImGui::GetIO().MouseDragMaxDistanceSqr[0] < 9;
}

}  // namespace ui
