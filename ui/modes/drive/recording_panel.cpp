#include <fmt/core.h>

#include <cmath>

#include "ui/modes/common/animation_title.h"
#include "ui/modes/common/transport_panel.h"
#include "ui/modes/drive/panels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

/// So that a short drive is not stretched over the whole width.
constexpr std::size_t least_ticks_shown = 1250;

void draw_starts(const Gui& gui, const Driving& driving, const std::vector<md3::Recording::Start>& starts, Rect lane,
                 float ticks_shown) {
    const WithFont small(gui.theme.small);
    const auto x_of = [&](std::size_t tick) {
        return std::round(lane.corner.x + lane.size.x * static_cast<float>(tick) / ticks_shown);
    };
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const float from = x_of(starts[i].tick);
        const float to = x_of(i + 1 < starts.size() ? starts[i + 1].tick : driving.recording->ticks().size());
        if (to == from) continue;
        ImGui::GetWindowDrawList()->AddRectFilled({from, lane.corner.y}, {std::max(to - 1, from + 1), lane.end().y},
                                                  i % 2 == 0 ? colour::control : colour::chosen, em(0.12F));
        const std::string title = animation_title({.name = starts[i].animation});
        if (text_width(title) + em(0.5F) < to - from)
            draw_text({from + em(0.25F), lane.corner.y + (lane.size.y - ImGui::GetFontSize()) / 2}, to - from, title,
                      colour::text);
    }
}

void draw_lanes(Gui& gui, const md3::Figure& figure, Driving& driving, Rect rect) {
    md3::Recording& recording = *driving.recording;
    const auto ticks_shown = static_cast<float>(std::max(recording.ticks().size(), least_ticks_shown));
    ImGui::SetCursorScreenPos(im(rect.corner));
    ImGui::InvisibleButton("tape", im(rect.size));
    name_item(gui, "tape");
    tip("What each part played. Drag to scrub.");
    if (ImGui::IsItemActive()) {
        driving.playing = false;
        recording.seek(
            figure, static_cast<std::size_t>(
                        std::clamp((ImGui::GetMousePos().x - rect.corner.x) / rect.size.x, 0.0F, 1.0F) * ticks_shown));
    }
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(im(rect.corner), im(rect.end()), colour::well, em(0.2F));
    for (const md3::Channel part : {md3::Channel::legs, md3::Channel::torso}) {
        const Rect lane{rect.at({0, part == md3::Channel::legs ? 0.06F : 0.53F}), rect.size * vec2(1, 0.41F)};
        if (part == md3::Channel::torso && !figure.has_torso()) continue;
        draw_text(lane.at({0, 0.5F}) - vec2(em(3.5F), em(0.5F)), em(3), part == md3::Channel::legs ? "Legs" : "Torso",
                  colour::dim, 1);
        draw_starts(gui, driving, recording.starts(part), lane, ticks_shown);
    }
    const float head = static_cast<float>(recording.position()) / ticks_shown;
    draw.AddLine(im(rect.at({head, 0})), im(rect.at({head, 1})),
                 recording.at_end() && driving.playing ? colour::error : colour::text, em(0.15F));
}

}  // namespace

void draw_recording(Gui& gui, const OnShow& on_show, Driving& driving) {
    const Rect whole{of(ImGui::GetCursorScreenPos()), of(ImGui::GetContentRegionAvail())};
    const float controls =
        draw_transport(gui, {"drive.previous", "drive.play", "drive.next"}, driving.playing, driving.speed);
    const auto seconds = [](std::size_t ticks) { return static_cast<double>(ticks) * md3::tick_seconds; };
    if (driving.sparring.bout) return text(fmt::format("Bout {}", driving.sparring.seed), colour::dim);
    const md3::Recording& recording = *driving.recording;
    text(recording.at_end() && driving.playing
             ? fmt::format("Recording, {:.1f} s", seconds(recording.position()))
             : fmt::format("{:.3f} of {:.1f} s", seconds(recording.position()), seconds(recording.ticks().size())),
         colour::dim);
    const vec2 inset(controls + em(4), em(0.2F));
    draw_lanes(gui, on_show.figure(), driving,
               {whole.corner + inset, glm::max(whole.size - inset - vec2(0, em(0.2F)), 1.0F)});
}

}  // namespace ui
