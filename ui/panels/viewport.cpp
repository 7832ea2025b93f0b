#include <algorithm>
#include <cmath>
#include <utility>

#include "md3/export/lettering.h"
#include "ui/commands/command.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr float degrees_per_height = 240;
constexpr float zoom_per_notch = 0.87F;

void select_under_mouse(State& state) {
    const auto hit = surface_at(state, of(ImGui::GetMousePos()));
    run(state, "surface.select", hit ? hit->first : "");
    if (hit) state.editing.triangle = hit->second;
}

/// In heights of the viewport.
std::optional<vec2> dragged(const State& state) {
    const bool dragging = ImGui::IsMouseDragging(0, 3) || ImGui::IsMouseDragging(1, 0) || ImGui::IsMouseDragging(2, 0);
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || !dragging) return std::nullopt;
    return of(ImGui::GetIO().MouseDelta) / state.viewport.size.y;
}

void take_mouse(State& state) {
    const ImGuiIO& io = ImGui::GetIO();
    if (const auto moved = dragged(state); moved && io.KeyCtrl && io.MouseDown[0]) {
        // The head follows the mouse from whichever side it is seen.
        md3::Look& look = state.playback.look;
        const float side = std::cos(glm::radians(state.camera.yaw)) < 0 ? 1 : -1;
        look = {md3::arc(look.yaw + side * moved->x * degrees_per_height),
                std::clamp(look.pitch + moved->y * degrees_per_height, -88.0F, 88.0F)};
        return;
    }
    move_camera(state, state.camera);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) run(state, "camera.frame");
    if (was_clicked()) select_under_mouse(state);
}

void draw_labels(const State& state) {
    const WithFont small(state.theme.small);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const float height = ImGui::GetFontSize();
    for (const md3::PlacedLabel& label : md3::place_labels(state.posed.scene, state.viewport.size, height * 1.05F)) {
        const vec2 size(text_width(label.text), height);
        const vec2 corner = glm::floor(state.viewport.corner + label.at - size * vec2(label.centred ? 0.5F : 0, 0.5F));
        const vec2 margin(em(0.25F), em(0.06F));
        if (!label.centred)
            draw.AddLine(im(state.viewport.corner + label.anchor), im(corner + vec2(-margin.x, height / 2)),
                         faded(colour::text, 0.5F));
        draw.AddRectFilled(im(corner - margin), im(corner + size + margin), faded(colour::well, 0.78F), em(0.2F));
        draw_text(corner, size.x + 1, label.text, colour::text);
    }
}

void draw_banners(const State& state) {
    constexpr std::size_t most = 4;
    constexpr std::size_t longest = 500;
    std::vector<std::pair<std::string, ImU32>> banners;
    if (state.notice.is_error) banners.emplace_back(state.notice.text, colour::error);
    for (const std::string& failure : state.mode_failures) banners.emplace_back(failure, colour::error);
    if (state.loaded) {
        for (std::string& failure : md3::load_failures(state.figure()))
            banners.emplace_back(std::move(failure), colour::error);
        const md3::Part* head = state.figure().part(md3::PartRole::head);
        if (!state.figure().outfit.head.empty() && head != nullptr && head->model() &&
            md3::triangle_count(*head->model()) < 3)
            banners.emplace_back("This head has next to no mesh: its player's real head is part of its body.",
                                 colour::warning);
        for (const auto& [path, cause] : state.loaded->held_assets.stale) {
            banners.emplace_back(fmt::format("Stale: showing the last good {}, since {}", path, cause),
                                 colour::warning);
        }
        for (const auto& [copy, image] : state.editing.painted) {
            if (!image.problem.empty())
                banners.emplace_back(fmt::format("Stale: keeping the last good copy of {}, since {}",
                                                 md3::utf8_of(image.source), image.problem),
                                     colour::warning);
        }
        for (const md3::Unreadable& archive : state.loaded->content.unreadable)
            banners.emplace_back(fmt::format("{}: {}", archive.name, archive.cause), colour::warning);
    }
    if (banners.size() > most)
        banners.insert(banners.erase(banners.begin() + most - 1, banners.end()), {"…and more", colour::dim});
    const WithFont small(state.theme.small);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    vec2 corner = state.viewport.corner + em(0.5F);
    for (const auto& [words, tint] : banners) {
        const std::string shown = md3::printable(abridged(words, longest));
        const vec2 margin(em(0.5F), em(0.25F));
        const float wrap = state.viewport.size.x - em(2);
        const vec2 size = of(ImGui::CalcTextSize(shown.c_str(), nullptr, false, wrap)) + 2.0F * margin;
        draw.AddRectFilled(im(corner), im(corner + size), faded(colour::well, 0.9F), em(0.25F));
        draw.AddText(nullptr, 0, im(corner + margin), tint, shown.c_str(), nullptr, wrap);
        corner.y += size.y + em(0.25F);
    }
}

void draw_welcome(State& state) {
    const float width = em(22);
    const vec2 corner = state.viewport.at({0.5F, 0.4F}) - vec2(width / 2, 0);
    draw_text(corner, width, "Drop a player's folder, an MD3 or a pk3 here.", colour::dim, 0.5F);
    ImGui::SetCursorScreenPos(im(corner + vec2(em(1.8F), em(2))));
    command_button(state, "file.open", nullptr, {}, em(9));
    ImGui::SameLine();
    command_button(state, "file.samples", nullptr, {}, em(9));
}

}  // namespace

void viewport_button(State& state) {
    ImGui::SetCursorScreenPos(im(state.viewport.corner));
    ImGui::InvisibleButton(
        "scene", im(state.viewport.size),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    name_item(state, "viewport");
}

void move_camera(State& state, md3::Camera& camera, bool pans) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) md3::zoom(camera, std::pow(zoom_per_notch, io.MouseWheel));
    const std::optional<vec2> moved = dragged(state);
    if (!moved) return;
    if (io.KeyCtrl) {
        md3::zoom(camera, std::exp2(4 * moved->y));
    } else if (pans && (io.KeyShift || io.MouseDown[1])) {
        md3::pan(camera, *moved);
    } else {
        md3::orbit(camera, vec2(-moved->x, moved->y) * degrees_per_height);
        if (&camera == &state.camera && std::exchange(state.panels.orbit_ends_ortho, false))
            camera.orthographic = false;
    }
}

bool was_clicked() {
    return ImGui::IsItemHovered() && ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(0) &&
           ImGui::GetIO().MouseDragMaxDistanceSqr[0] < 9;
}

std::string use_model_viewport(State& state) {
    viewport_button(state);
    if (!use_gizmo(state)) take_mouse(state);
    state.posed = md3::pose_scene(*state.loaded, state.display, timeline_poser(state), state.camera, state.aspect(),
                                  state.playback.now);
    add_guides(state);
    return fmt::format("{}{}", camera_hint, state.figure().player ? " · Ctrl+drag moves the look" : "");
}

void draw_viewport(State& state) {
    state.portrait.reset();
    if (!state.loaded) {
        draw_welcome(state);
        return draw_banners(state);
    }
    if (std::exchange(state.panels.frame_when_laid_out, false)) frame_scene(state);
    const std::string hint = parts_of(state.mode).viewport(state);
    state.staged = state.loaded;
    draw_labels(state);
    draw_banners(state);

    const WithFont small(state.theme.small);
    const Rect& view = state.viewport;
    const vec2 corner = view.at({0, 1}) + vec2(em(0.6F), -em(1.3F));
    const float width = std::min(text_width(hint) + 1, view.size.x - em(1.2F));
    if (!hint.empty())
        ImGui::GetWindowDrawList()->AddRectFilled(im(corner - vec2(em(0.3F), em(0.08F))),
                                                  im(corner + vec2(width + em(0.3F), em(0.98F))),
                                                  faded(colour::well, 0.6F), em(0.2F));
    draw_text(corner, width, hint, faded(colour::text, 0.7F));
    if (state.panels.show_portrait && state.mode == Mode::view && state.figure().part(md3::PartRole::head) != nullptr) {
        const Rect inset{view.end() - vec2(em(8), em(9)), vec2(em(7.5F))};
        ImGui::GetWindowDrawList()->AddRect(im(inset.corner - 1.0F), im(inset.end() + 1.0F), colour::hovered);
        state.portrait = inset;
    }
}

}  // namespace ui
