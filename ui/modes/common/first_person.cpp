#include "ui/modes/common/first_person.h"

#include <algorithm>

#include "ui/session/loading.h"
#include "ui/session/outfit.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

/// With empty hands there would be nothing to see.
void take_up_a_weapon(Session& session) {
    if (!session.display.first_person || session.figure().weapon) return;
    const std::vector<std::string>& weapons = session.loaded->catalogue.weapons;
    if (session.figure().player && !weapons.empty())
        return hold_weapon(session,
                           md3::by_name(md3::contains_name(weapons, "machinegun") ? "machinegun" : weapons[0]));
    session.request.outfit.whole_weapon = true;
    load(session);
}

}  // namespace

CommandList first_person_commands(Session& session, Viewport& viewport) {
    return {toggle(session.display.first_person, {.id = "view.first_person",
                                                  .title = "First person",
                                                  .menu = "-View",
                                                  .shortcut = "E",
                                                  .help = "The weapon as its holder sees it",
                                                  .run = [&session] { take_up_a_weapon(session); }}),
            toggle(viewport.shows_crosshair,
                   {.id = "view.crosshair", .title = "Crosshair in first person", .menu = "View"})};
}

void draw_screen(Viewport& viewport) {
    const Rect room = viewport.rect;
    Rect& screen = viewport.rect;
    if (viewport.screen_shape > 0) {
        screen.size = glm::max(glm::round(glm::min(room.size, vec2(room.size.y * viewport.screen_shape,
                                                                   room.size.x / viewport.screen_shape))),
                               1.0F);
        screen.corner += glm::floor((room.size - screen.size) / 2.0F);
    }
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const bool has_side_bars = screen.size.x < room.size.x;
    draw.AddRectFilled(im(room.corner), im(screen.at(has_side_bars ? vec2(0, 1) : vec2(1, 0))), IM_COL32_BLACK);
    draw.AddRectFilled(im(screen.at(has_side_bars ? vec2(1, 0) : vec2(0, 1))), im(room.end()), IM_COL32_BLACK);
    if (!viewport.shows_crosshair) return;
    const vec2 middle = glm::floor(screen.at({0.5F, 0.5F}));
    for (const vec2 way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
        draw.AddLine(im(middle + way * em(0.15F)), im(middle + way * em(0.65F)), faded(IM_COL32_BLACK, 0.5F), em(0.2F));
        draw.AddLine(im(middle + way * em(0.2F)), im(middle + way * em(0.6F)), IM_COL32_WHITE, em() / 14);
    }
}

void draw_screen_options(Gui& gui, OnShow& on_show, Viewport& viewport) {
    constexpr std::array shapes{4.0F / 3, 5.0F / 4, 16.0F / 10, 16.0F / 9, 21.0F / 9, 0.0F};
    constexpr int narrowest = 60;
    constexpr int widest = 140;
    field_name("View", 4.2F);
    ImGui::SetNextItemWidth(room_left() - em(11.5F));
    slider("##fov", on_show.display.game_fov, narrowest, widest, "%d° wide");
    name_item(gui, "screen/fov");
    tip("The game's cg_fov, by default 90. Past that, the game lowers the weapon.");
    ImGui::SameLine();
    command_checkbox(gui, "view.crosshair", "Crosshair");
    same_line_at_right(em(4));
    if (ImGui::Button("Leave", {em(4), 0})) run(*gui.commands, "view.first_person");
    field_name("Screen", 4.2F);
    const auto current = static_cast<std::size_t>(std::ranges::find(shapes, viewport.screen_shape) - shapes.begin());
    if (const auto clicked =
            segmented(gui, "screen", std::array{"4:3", "5:4", "16:10", "16:9", "21:9", "Fill"}, current))
        viewport.screen_shape = shapes.at(*clicked);
}

}  // namespace ui
