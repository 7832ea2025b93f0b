#include <fmt/core.h>

#include "ui/modes/common/animation_title.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

using md3::Channel;

void draw_animations(Gui& gui, OnShow& on_show, const char* title, Channel channel) {
    const md3::Figure& figure = on_show.figure();
    const Channel part = channel == Channel::torso ? Channel::torso : Channel::legs;
    const std::string lane = part == Channel::torso ? "torso" : "legs";
    const auto is_listed = [&](const md3::Animation& animation) {
        return animation.channel == channel && !animation.stand_in;
    };
    if (std::ranges::none_of(figure.animations, is_listed)) return;
    const Id list(title);
    heading(gui, title);
    for (std::size_t i = 0; i < figure.animations.size(); ++i) {
        const md3::Animation& animation = figure.animations[i];
        if (!is_listed(animation)) continue;
        const Id id(i);
        const bool selected =
            on_show.playback.lane(part).animation == animation.name && !on_show.playback.lane(part).raw_frame;
        const bool clicked =
            row(animation_title(animation), selected,
                figure.has_torso() ? "" : md3::counted(static_cast<std::size_t>(animation.count), "frame"));
        name_item(gui, fmt::format("{}/{}", lane, animation.name));
        tip(fmt::format("{}\nFrames {} to {}{}, {:g} a second{}", animation.name, animation.first,
                        animation.first + animation.count - 1, animation.backward ? " backward" : "", animation.fps,
                        animation.loop > 0 ? ", looping" : ""));
        if (clicked) select_animation(on_show, part, animation.name);
    }
}

}  // namespace

void draw_pose_panel(Gui& gui, Session& session, Viewing& /*unused*/) {
    const md3::Figure& figure = session.figure();
    // The lists scroll by themselves, so that the look stays within reach in a low window.
    const float below = em() + (figure.player ? look_height(figure) : 0) + files_section_height(gui, session.figure());
    ImGui::BeginChild("animations", {0, std::max(ImGui::GetContentRegionAvail().y - below, em(8))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, em(0.2F)});
    if (!figure.has_torso()) {
        draw_animations(gui, session, "Animations", Channel::legs);
    } else if (ImGui::BeginTable("lists", 2)) {
        ImGui::TableNextColumn();
        draw_animations(gui, session, "Legs", Channel::legs);
        ImGui::TableNextColumn();
        draw_animations(gui, session, "Torso", Channel::torso);
        ImGui::Spacing();
        draw_animations(gui, session, "Both", Channel::both);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::Separator();
    if (figure.player) draw_look(gui, session);
    draw_files_section(gui, session);
}

}  // namespace ui
