#include "md3/character/row_fitting.h"
#include "ui/modes/animate/handle_drag.h"
#include "ui/modes/animate/key_edits.h"
#include "ui/modes/animate/panels.h"
#include "ui/modes/common/bone_labels.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// The handles that are drawn over the character, and the mouse on them.
namespace ui {
namespace {

constexpr float ring_radius = 2.4F;

bool is_in_edited_row(const Animating& animating, const md3::PoseHandle& handle) {
    return md3::moves_bone(md3::channel_of_row(animating.importing.row), handle.bone);
}

/// Null unless the chosen handle has one.
const ShownHandle* ringed(const Animating& animating, std::span<const ShownHandle> handles) {
    const md3::PoseHandle& chosen = animating.handle;
    const auto found = std::ranges::find(handles, chosen, &ShownHandle::handle);
    return found != handles.end() && md3::can_turn(chosen) && is_in_edited_row(animating, chosen) ? &*found : nullptr;
}

struct Pointed {
    const ShownHandle* handle = nullptr;
    bool at_ring = false;
    std::optional<int> axis;
};

/// The tips of the arrows along which a handle can be moved, outside its ring. An axis that points at the viewer has
/// none.
std::vector<std::pair<int, vec2>> arrow_tips(const ShownHandle& shown) {
    constexpr float arrow_length = 3.9F;
    constexpr float least_share_seen = 0.3F;
    if (!shown.handle.joint.empty() || !md3::motion::can_move(shown.handle.bone)) return {};
    const float longest =
        std::max({glm::length(shown.axes[0]), glm::length(shown.axes[1]), glm::length(shown.axes[2])});
    std::vector<std::pair<int, vec2>> tips;
    for (int axis = 0; const vec2& step : shown.axes) {
        if (glm::length(step) > least_share_seen * longest)
            tips.emplace_back(axis, shown.point + glm::normalize(step) * em(arrow_length));
        ++axis;
    }
    return tips;
}

void draw_arrows(Gui& gui, const ShownHandle& shown, std::optional<int> lit) {
    constexpr std::array<ImU32, 3> tints{IM_COL32(235, 90, 80, 255), IM_COL32(110, 205, 90, 255),
                                         IM_COL32(90, 150, 255, 255)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [axis, tip_place] : arrow_tips(shown)) {
        const ImU32 tint = tints[static_cast<std::size_t>(axis)];
        const vec2 along = glm::normalize(tip_place - shown.point) * em(axis == lit ? 0.55F : 0.4F);
        const vec2 aside = vec2(-along.y, along.x) * 0.8F;
        list.AddLine(im(shown.point), im(tip_place), tint, em(0.09F));
        list.AddTriangleFilled(im(tip_place + along), im(tip_place - along + aside), im(tip_place - along - aside),
                               tint);
        gui.items[fmt::format("axis/{}", "xyz"[axis])] = {tip_place};
    }
}

Pointed pointed_at(const Animating& animating, std::span<const ShownHandle> handles) {
    const vec2 mouse = of(ImGui::GetMousePos());
    if (!ImGui::IsItemHovered()) return {};
    if (const ShownHandle* handle = handle_near(handles, mouse, em(0.75F))) return {handle};
    const ShownHandle* chosen = ringed(animating, handles);
    for (const auto& [axis, tip_place] :
         chosen != nullptr ? arrow_tips(*chosen) : std::vector<std::pair<int, vec2>>()) {
        if (glm::distance(tip_place, mouse) < em(0.7F)) return {chosen, false, axis};
    }
    const bool is_on_ring =
        chosen != nullptr && std::abs(glm::distance(chosen->point, mouse) - em(ring_radius)) < em(0.35F);
    return {is_on_ring ? chosen : nullptr, is_on_ring};
}

void draw_handle(const ShownHandle& shown, bool is_lit, float alpha) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const md3::PoseHandle& handle = shown.handle;
    const bool is_joint = !handle.joint.empty();
    const ImU32 tint = faded(is_lit ? colour::accent : is_joint ? colour::text : tint_of(handle.bone), alpha);
    const ImU32 outline = faded(IM_COL32_BLACK, alpha);
    if (is_joint || handle.bone == md3::Bone::head) list.AddLine(im(shown.pivot), im(shown.point), tint, em(0.09F));
    const float radius = em(is_joint ? 0.2F : md3::can_turn(handle) ? 0.42F : 0.34F) * (is_lit ? 1.2F : 1);
    // An elbow or a knee is a diamond.
    const int corners = md3::can_turn(handle) ? 20 : 4;
    list.AddCircleFilled(im(shown.point), radius + em(0.11F), outline, corners);
    list.AddCircleFilled(im(shown.point), radius, tint, corners);
}

}  // namespace

bool drag_handles(Dialogue& dialogue, const Viewport& viewport, Animating& animating, const AnimatedPlayer& player) {
    const vec2 mouse = of(ImGui::GetMousePos());
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(0) && !io.KeyShift && !io.KeyCtrl) {
        const std::vector<ShownHandle> handles = shown_handles(viewport, player, animating);
        if (const Pointed pointed = pointed_at(animating, handles); pointed.handle != nullptr) {
            choose_handle(animating, pointed.handle->handle);
            animating.drag = {pointed.at_ring, mouse, posing_at_play_head(animating).change, pointed.axis};
        }
    }
    const ShownHalf& half = player.half(half_of(animating.handle));
    if (!animating.drag) return false;
    const bool can_pose = edited_row(animating) != nullptr && !half.frames.empty();
    if (can_pose && io.MouseDragMaxDistanceSqr[0] >= 9)
        follow_mouse(dialogue, animating, viewport, half.to_world, mouse);
    if (!can_pose || !ImGui::IsItemActive()) animating.drag.reset();
    return true;
}

void draw_handles(Gui& gui, const Viewport& viewport, const Animating& animating, const AnimatedPlayer& player) {
    const std::vector<ShownHandle> handles = shown_handles(viewport, player, animating);
    const std::optional<HandleDrag>& drag = animating.drag;
    const Pointed pointed = drag ? Pointed() : pointed_at(animating, handles);
    if (const ShownHandle* chosen = ringed(animating, handles); chosen != nullptr && (!drag || drag->turns)) {
        const float thickness = em(pointed.at_ring || drag ? 0.2F : 0.1F);
        ImGui::GetWindowDrawList()->AddCircle(im(chosen->point), em(ring_radius), faded(IM_COL32_BLACK, 0.5F), 48,
                                              thickness + 2);
        ImGui::GetWindowDrawList()->AddCircle(im(chosen->point), em(ring_radius), colour::accent, 48, thickness);
        gui.items["ring"] = {chosen->point + vec2(em(ring_radius), 0)};
    }
    if (const ShownHandle* chosen = ringed(animating, handles); chosen != nullptr && (!drag || drag->axis))
        draw_arrows(gui, *chosen, drag ? drag->axis : pointed.axis);
    for (const ShownHandle& shown : handles) {
        const bool is_own = is_in_edited_row(animating, shown.handle);
        const bool is_pointed = &shown == pointed.handle;
        draw_handle(shown, is_pointed || (is_own && shown.handle == animating.handle),
                    is_own || is_pointed ? 1 : 0.35F);
        gui.items[(shown.handle.joint.empty() ? "handle/" : "joint/") + md3::printable(title_of(shown.handle))] = {
            shown.point};
    }
    if (pointed.handle == nullptr) return;
    const md3::PoseHandle& handle = pointed.handle->handle;
    tip(pointed.at_ring ? "Drag round to turn it"
        : pointed.axis  ? "Drag to move it along this axis alone"
        : is_in_edited_row(animating, handle)
            ? title_of(handle)
            : fmt::format("{}, in {}", title_of(handle), row_in(animating, half_of(handle))->report.name));
}

}  // namespace ui
