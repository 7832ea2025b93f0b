#include <fmt/core.h>

#include <cmath>

#include "ui/modes/common/animation_title.h"
#include "ui/modes/drive/driving.h"
#include "ui/modes/drive/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_speed_bar(const char* name, float speed, float fastest, ImU32 tint) {
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const Rect bar{corner + vec2(em(3.6F), em(0.25F)), {room_left() - em(6), em(0.5F)}};
    draw_text(corner, em(3.5F), name, colour::dim);
    ImGui::GetWindowDrawList()->AddRectFilled(im(bar.corner), im(bar.at({speed / fastest, 1})), tint, em(0.15F));
    draw_text(corner, room_left(), fmt::format("{:.0f}", speed), colour::text, 1);
    ImGui::Dummy({1, em(0.8F)});
}

void draw_matching_rate(Gui& gui, Session& session, const md3::FootSlide& slide) {
    const md3::Animation& animation = *slide.animation;
    const std::string label = fmt::format("{} {:.0f} fps", animation.row ? "Use" : "Needs", slide.matching_fps());
    same_line_at_right(em(7));
    if (!animation.row) return text(label);
    if (ImGui::Button(label.c_str(), {em(7), 0})) match_rate(session, slide);
    name_item(gui, "drive.match_rate/" + animation.name);
    tip("Sets this row's rate in animation.cfg, as an edit that you can undo");
}

void draw_slide(Gui& gui, Session& session, Driving& driving, const md3::FootSlide& slide) {
    constexpr float unseen_slide = 0.1F;
    constexpr float highest_offered_rate = 40;
    const md3::Animation& animation = *slide.animation;
    const bool playing = driving.recording->character().clocks[0].clock.animation == animation.name;
    ImGui::Separator();
    heading(gui, animation_title(animation) + (playing ? "  ·  playing" : ""));
    if (!slide.foot_speed) return wrapped("No foot stays on the floor for two frames.", colour::dim);

    const float share = *slide.foot_speed / slide.ground_speed;
    const bool matches = std::abs(share - 1) < unseen_slide;
    const float fastest = std::max(*slide.foot_speed, 320.0F);
    draw_speed_bar("Ground", slide.ground_speed, fastest, colour::hovered);
    draw_speed_bar("Foot", *slide.foot_speed, fastest, matches ? colour::good : colour::warning);
    ImGui::AlignTextToFramePadding();
    text(matches ? fmt::format("It grips at {:g} fps.", animation.fps)
                 : fmt::format("{:.0f}% at {:g} fps", 100 * share, animation.fps),
         colour::dim);
    if (matches) return;
    const std::string caution = md3::rate_caution(slide);
    if (caution.empty() || slide.matching_fps() <= highest_offered_rate) draw_matching_rate(gui, session, slide);
    const WithFont small(gui.theme.small);
    if (!caution.empty()) wrapped(caution, colour::warning);
}

}  // namespace

void draw_feet_panel(Gui& gui, Session& session, Driving& driving) {
    if (driving.slides.empty()) return placeholder("This model has no walk or run whose feet could be measured.");
    wrapped("A foot slides unless it moves back as fast as the ground passes. Speeds are in units a second.",
            colour::dim);
    text(fmt::format("Ground speed now: {:.0f}",
                     glm::length(vec2(driving.recording->character().mover.travel.velocity))));
    command_row(gui, {{"drive.fit_strides", "Fit the strides in Animate"}});
    for (std::size_t i = 0; i < driving.slides.size(); ++i) {
        const Id id(i);
        draw_slide(gui, session, driving, driving.slides[i]);
    }
}

}  // namespace ui
