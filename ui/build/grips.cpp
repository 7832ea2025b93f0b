#include "ui/build/building.h"
#include "ui/build/panels.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

// The grips of the selected piece: one for each handle, or two for each point of a body.
namespace ui {
namespace {

struct Grip {
    Grab grab;
    std::string name;
    vec2 at;
};

float to_hundredths(float value) {
    return std::round(value * 100) / 100 + 0.0F;
}

std::optional<std::size_t> selected_limb(const Building& building) {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < building.assembly.limbs.size(); ++i) {
        if (building.shown->pieces[building.assembly.limbs[i].piece].name == building.selected &&
            (!found || building.twin_selected))
            found = i;
    }
    return found;
}

std::vector<Grip> grips_of(const State& state, std::size_t limb) {
    const Building& building = *state.building;
    const md3::Piece& piece = *building.piece();
    const md3::Shape& shape = building.assembly.shapes[building.assembly.limbs[limb].piece];
    const md3::PosedLimb& posed = building.preview->limbs[limb];
    const md3::Transform transform = building.instance->transform * posed.transform;
    std::vector<Grip> grips;
    for (std::size_t i = 0; i < shape.block->text.handles.size(); ++i) {
        // A grip goes along with its vertex in a clip.
        const std::size_t vertex = shape.block->grip_vertices[i];
        const md3::Transform moved =
            transform * md3::Transform{posed.geometry.positions[vertex] - shape.rest.positions[vertex]};
        grips.push_back({{Grab::Kind::handle, i, moved},
                         shape.block->text.handles[i].name,
                         on_screen(state, moved * md3::grip_position(*shape.block, piece.values, i))});
    }
    for (std::size_t i = 0; i < piece.spine.size(); ++i) {
        const vec3 centre = transform * piece.spine[i].centre;
        const vec3 rim = centre + state.camera.axes()[2] * piece.spine[i].radius * glm::length(transform.axes[0]);
        grips.push_back({{Grab::Kind::centre, i, transform}, fmt::format("point {}", i + 1), on_screen(state, centre)});
        grips.push_back({{Grab::Kind::radius, i, transform}, fmt::format("radius {}", i + 1), on_screen(state, rim)});
    }
    return grips;
}

/// To the value at which the grip is nearest to the mouse, whatever path it takes.
void scrub_handle(const State& state, const md3::Block& block, const Grab& grab, vec2 mouse, md3::Piece& piece) {
    constexpr int tries = 100;
    const md3::Handle& handle = block.text.handles[grab.index];
    std::pair<float, float> nearest{std::numeric_limits<float>::max(), 0};
    for (int i = 0; i <= tries; ++i) {
        const float value = piece.values[handle.name] =
            to_hundredths(glm::mix(handle.low, handle.high, static_cast<float>(i) / tries));
        nearest = std::min(
            nearest, {glm::distance(mouse, on_screen(state, grab.transform *
                                                                md3::grip_position(block, piece.values, grab.index))),
                      value});
    }
    piece.values[handle.name] = nearest.second;
}

void drag_spine(const State& state, const Grab& grab, vec2 mouse, md3::SpinePoint& point) {
    const md3::Ray ray = ray_at(state, mouse);
    const vec3 view = state.camera.axes()[0];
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

void draw_grip(State& state, const Grip& grip, bool lit) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const float radius = em(grip.grab.kind == Grab::Kind::radius ? 0.26F : 0.36F);
    const ImU32 tint = grip.grab.kind == Grab::Kind::centre ? colour::accent : colour::warning;
    draw.AddCircleFilled(im(grip.at), radius + em(0.1F), colour::well);
    draw.AddCircleFilled(im(grip.at), radius, lit ? IM_COL32_WHITE : tint);
    state.widgets[md3::printable("grip/" + grip.name)] = {grip.at - 1.0F, vec2(2)};
    if (!lit) return;
    const vec2 corner = glm::floor(grip.at + vec2(em(0.9F), -em(1.3F)));
    const vec2 size(text_width(md3::printable(grip.name)) + 1, em());
    draw.AddRectFilled(im(corner - em(0.2F)), im(corner + size + em(0.2F)), faded(colour::well, 0.85F), em(0.2F));
    draw_text(corner, size.x, grip.name, colour::text);
}

}  // namespace

bool use_grips(State& state) {
    Building& building = *state.building;
    std::optional<Grab>& grab = building.grab;
    const std::optional<std::size_t> limb =
        building.instance && building.piece() != nullptr ? selected_limb(building) : std::nullopt;
    if (!limb || (grab && grab->kind == Grab::Kind::piece)) return false;

    const vec2 mouse = of(ImGui::GetMousePos());
    const std::vector<Grip> grips = grips_of(state, *limb);
    const Grip* lit = nullptr;
    for (const Grip& grip : grips) {
        const bool is_nearer =
            ImGui::IsItemHovered() &&
            glm::distance(mouse, grip.at) < (lit != nullptr ? glm::distance(mouse, lit->at) : em(0.7F));
        if (grab ? grab->kind == grip.grab.kind && grab->index == grip.grab.index : is_nearer) lit = &grip;
    }
    for (const Grip& grip : grips) draw_grip(state, grip, &grip == lit);
    if (lit == nullptr) return false;
    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(0)) {
        grab = lit->grab;
        grab->offset = lit->at - mouse;
        if (grab->kind != Grab::Kind::handle) building.spine_point = grab->index;
    }
    if (!grab || !ImGui::IsMouseDragging(0, 2)) return grab.has_value();
    edit_piece(state, "Reshape", [&](md3::Piece& piece) {
        if (grab->kind != Grab::Kind::handle)
            return drag_spine(state, *grab, mouse + grab->offset, piece.spine.at(grab->index));
        scrub_handle(state, *building.assembly.shapes[building.assembly.limbs[*limb].piece].block, *grab,
                     mouse + grab->offset, piece);
    });
    return true;
}

}  // namespace ui
