#include "ui/shell/window_layout.h"

#include <cmath>

#include "ui/dialogs/dialog.h"
#include "ui/modes/common/viewport_panel.h"
#include "ui/shell/menu_bar.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/welcome_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_viewport(Shell& shell) {
    shell.viewport.inset.reset();
    if (!shell.session.loaded) {
        draw_welcome(shell.gui, shell.viewport);
        return draw_banners(shell.gui, shell.viewport, banners_of(shell.session, {}));
    }
    const std::string hint = shell.mode().draw_viewport();
    shell.viewport.posed_from = shell.session.loaded;
    shell.session.levels_shown = levels_drawn(shell.viewport.posed);
    draw_labels(shell.gui, shell.viewport);
    draw_banners(shell.gui, shell.viewport, banners_of(shell.session, shell.mode().failures(), shell.mode().banners()));
    draw_hint(shell.gui, shell.viewport, hint);
}

struct Region {
    const char* name;
    Rect rect;
    ImU32 background;
    vec2 padding;
    Then draw;
};

void draw_region(Dialogue& dialogue, const Region& region) {
    ImGui::SetCursorScreenPos(im(region.rect.corner));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, region.background);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(region.padding));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 0);
    begin_padded_child(region.name, im(region.rect.size),
                       ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    if (region.draw) draw_guarded(dialogue.notice, region.draw);
    ImGui::EndChild();
}

void draw_regions(Shell& shell, Rect whole) {
    Settings& settings = shell.session.settings;

    const float scale = shell.gui.theme.scale;
    const float gap = std::round(4 * scale);
    const float status = ImGui::GetFrameHeight() + em(0.2F);
    const float timeline = shell.session.loaded ? em(shell.current().info.timeline_lines) : 0;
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
    const auto if_open = [&](void (Mode::*draw)()) {
        return shell.session.loaded ? [&shell, draw] { (shell.mode().*draw)(); } : Then();
    };
    const vec2 padding(em(0.6F), em(0.3F));

    const float pane = shell.session.loaded ? std::round(shell.mode().pane_height(height - toolbar)) : 0;
    const float welcome = welcome_height(shell, middle - 2 * padding.x);
    shell.viewport.rect = at(left + gap, toolbar + welcome, middle, height - toolbar - welcome - pane);
    const Rect left_gap = at(left, 0, gap, height);
    const Rect right_gap = at(left + gap + middle, 0, gap, height);
    const Rect lower_gap = at(0, height, whole.size.x, gap);
    for (const Rect& rect : {left_gap, right_gap, lower_gap})
        ImGui::GetWindowDrawList()->AddRectFilled(im(rect.corner), im(rect.end()), colour::bar);
    if (const float moved = splitter(shell.gui, "library", left_gap, Axis::x); moved != 0)
        settings.library_width = std::max((left + moved) / scale, 170.0F);
    if (const float moved = splitter(shell.gui, "inspector", right_gap, Axis::x); moved != 0)
        settings.inspector_width = std::max((right - moved) / scale, 310.0F);

    if (welcome > 0)
        draw_region(shell.session, {"welcome", at(left + gap, toolbar, middle, welcome), faded(colour::chosen, 0.35F),
                                    padding, [&] { draw_welcome_strip(shell); }});
    if (pane > 0)
        draw_region(shell.session, {"pane", at(left + gap, height - pane, middle, pane), colour::panel, padding,
                                    if_open(&Mode::draw_pane)});
    // The viewport comes last, so that it shows what the other panels changed in this very frame.
    for (const Region& region :
         {Region{"library", at(0, 0, left, height), colour::panel, padding, if_open(&Mode::draw_library)},
          Region{"inspector", at(whole.size.x - right, 0, right, height), colour::panel, padding,
                 if_open(&Mode::draw_inspector)},
          Region{"toolbar", at(left + gap, 0, middle, toolbar), colour::panel, padding, if_open(&Mode::draw_toolbar)},
          Region{"timeline",
                 at(0, height + gap, whole.size.x, timeline),
                 colour::panel,
                 {padding.x, em(0.45F)},
                 if_open(&Mode::draw_timeline)},
          Region{"status", at(0, whole.size.y - status, whole.size.x, status), colour::bar, padding,
                 [&] { draw_status_bar(shell); }},
          Region{"viewport", shell.viewport.rect, shell.session.loaded ? 0 : colour::well, vec2(0),
                 [&] { draw_viewport(shell); }}}) {
        draw_region(shell.session, region);
    }
}

}  // namespace

void draw_window(Shell& shell) {
    shell.gui.items.clear();
    shell.gui.textures_shown.clear();
    if (!ImGui::IsAnyItemActive()) ++shell.session.gesture;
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
    draw_guarded(shell.session.notice, [&] { draw_menu_bar(shell); });
    ImGui::EndChild();
    draw_regions(shell, {{0, menu_height}, size - vec2(0, menu_height)});
    draw_guarded(shell.session.notice, [&] { draw_dialog(shell.gui, shell.session); });
    ImGui::End();
}

}  // namespace ui
