#include <algorithm>
#include <array>

#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

void draw_inspector(State& state) {
    const std::span<const InspectorTab> inspector_tabs = parts_of(state.mode).tabs;
    std::vector<std::string> labels;
    for (const InspectorTab& tab : inspector_tabs) {
        const std::size_t count = tab.draw == draw_problems_panel ? problem_count(state) : 0;
        labels.push_back(count > 0 ? fmt::format("{} ({})", tab.name, count) : tab.name);
    }
    tabs(state, labels, state.panels.inspector_tab);
    for (const InspectorTab& tab : inspector_tabs) {
        if (state.panels.inspector_tab != tab.name) continue;
        ImGui::BeginChild(tab.name);
        tab.draw(state);
        ImGui::EndChild();
        break;
    }
}

struct Region {
    const char* name;
    Rect rect;
    ImU32 background;
    vec2 padding;
    void (*draw)(State&);
};

void draw_region(State& state, const Region& region) {
    ImGui::SetCursorScreenPos(im(region.rect.corner));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, region.background);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(region.padding));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 0);
    begin_padded_child(region.name, im(region.rect.size),
                       ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    if (region.draw != nullptr) draw_guarded(state, region.draw);
    ImGui::EndChild();
}

void draw_regions(State& state, Rect whole) {
    Settings& settings = state.settings;
    const ModeParts& parts = parts_of(state.mode);
    const float scale = state.theme.scale;
    const float gap = std::round(4 * scale);
    const float status = ImGui::GetFrameHeight() + em(0.2F);
    const float timeline = state.loaded ? timeline_height() : 0;
    const float toolbar = ImGui::GetFrameHeight() + em(0.6F);
    // The side panels give way in a small window, so that the model keeps most of it.
    const float left = std::round(
        std::min(settings.library_width * scale, whole.size.x * (whole.size.x < 1200 * scale ? 0.21F : 0.35F)));
    const float right = std::round(
        std::min(settings.inspector_width * scale, whole.size.x * (whole.size.x < 1200 * scale ? 0.32F : 0.42F)));
    const float middle = whole.size.x - left - right - 2 * gap;
    const float height = whole.size.y - status - timeline - gap;
    const auto at = [&](float x, float y, float width, float tall) {
        return Rect{whole.corner + vec2(x, y), glm::max(vec2(width, tall), 1.0F)};
    };
    const auto if_open = [&](void (*draw)(State&)) { return state.loaded ? draw : nullptr; };
    const vec2 padding(em(0.6F), em(0.3F));

    state.viewport = at(left + gap, toolbar, middle, height - toolbar);
    const Rect left_gap = at(left, 0, gap, height);
    const Rect right_gap = at(left + gap + middle, 0, gap, height);
    const Rect lower_gap = at(0, height, whole.size.x, gap);
    for (const Rect& rect : {left_gap, right_gap, lower_gap})
        ImGui::GetWindowDrawList()->AddRectFilled(im(rect.corner), im(rect.end()), colour::bar);
    if (const float moved = splitter(state, "library", left_gap, 0); moved != 0)
        settings.library_width = std::max((left + moved) / scale, 170.0F);
    if (const float moved = splitter(state, "inspector", right_gap, 0); moved != 0)
        settings.inspector_width = std::max((right - moved) / scale, 310.0F);

    // The viewport comes last, so that it shows what the other panels changed in this very frame.
    for (const Region& region :
         {Region{"library", at(0, 0, left, height), colour::panel, padding, if_open(parts.library)},
          Region{"inspector", at(whole.size.x - right, 0, right, height), colour::panel, padding,
                 if_open(draw_inspector)},
          Region{"toolbar", at(left + gap, 0, middle, toolbar), colour::panel, padding, if_open(parts.toolbar)},
          Region{"timeline",
                 at(0, height + gap, whole.size.x, timeline),
                 colour::panel,
                 {padding.x, em(0.45F)},
                 if_open(parts.timeline)},
          Region{"status", at(0, whole.size.y - status, whole.size.x, status), colour::bar, padding, draw_status_bar},
          Region{"viewport", state.viewport, state.loaded ? 0 : colour::well, vec2(0), draw_viewport}}) {
        draw_region(state, region);
    }
}

}  // namespace

float splitter(State& state, const char* name, Rect rect, int axis) {
    const Id id(name);
    ImGui::SetCursorScreenPos(im(rect.corner));
    ImGui::InvisibleButton("splitter", im(rect.size));
    name_item(state, fmt::format("splitter/{}", name));
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return 0;
    ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(im(rect.corner), im(rect.end()), faded(colour::accent, 0.6F));
    return ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1)
               ? std::round((of(ImGui::GetMousePos()) - rect.at({0.5F, 0.5F}))[axis])
               : 0;
}

void draw_window(State& state) {
    state.widgets.clear();
    state.textures_shown.clear();
    if (!ImGui::IsAnyItemActive()) {
        ++state.editing.gesture;
        state.editing.nudge = {};
    }
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("md3lab", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    const vec2 size = of(ImGui::GetIO().DisplaySize);
    const float menu_height = ImGui::GetFrameHeight() + em(0.25F);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ImGui::GetStyle().FramePadding.x, (menu_height - em()) / 2});
    ImGui::BeginChild("menus", {size.x, menu_height}, false, ImGuiWindowFlags_MenuBar);
    ImGui::PopStyleVar();
    draw_guarded(state, draw_menu_bar);
    ImGui::EndChild();
    draw_regions(state, {{0, menu_height}, size - vec2(0, menu_height)});
    draw_guarded(state, draw_dialog);
    ImGui::End();
}

}  // namespace ui
