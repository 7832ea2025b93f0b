#include <fmt/core.h>

#include "md3/inspect/tag_motion.h"
#include "md3/view/guides.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_seam_section(Gui& gui, Session& session, Viewing& viewing) {
    if (!viewing.seam_view.seam) {
        placeholder("There is no seam here: one of the two parts is missing, or shows no surface.");
        if (viewing.seam_view.joint == md3::PartRole::head) draw_head_tools(gui, session, viewing);
        return;
    }
    const md3::Figure& figure = session.figure();
    const auto& [parent, child] = viewing.seam_view.seam->sides;
    const bool open = viewing.seam_view.gap >= md3::visible_gap;
    ImGui::Spacing();
    {
        const WithFont bold(gui.theme.bold);
        text(open ? fmt::format("A gap of {:.2f} units in this pose", viewing.seam_view.gap) : "Closed in this pose",
             open ? colour::warning : colour::good);
    }
    if (parent.rim.empty() && child.rim.empty()) {
        wrapped("Neither part has an open edge here, so there is a gap only where they do not touch.", colour::dim);
    } else {
        wrapped(fmt::format("The open rim of {} is drawn in blue, and that of {} in orange. The seam is closed while "
                            "one lies inside the other part.",
                            figure.parts[parent.part].name, figure.parts[child.part].name),
                colour::dim);
    }
    command_button(gui, "seam.search", "Find the worst pose", -1);
    if (const auto& worst = viewing.seam_view.worst; worst && worst->width < md3::visible_gap) {
        wrapped("It stays closed in every animation and look that was tried.", colour::good);
    } else if (worst) {
        wrapped(fmt::format("The widest gap is {:.2f} units:", worst->width), colour::warning);
        wrapped(fmt::format(
            "legs in frame {} {}\ntorso in frame {} {}\nlooking at yaw {:.0f}°, pitch {:.0f}°", worst->legs_frame,
            md3::animation_at(figure.animations, md3::Channel::legs, worst->legs_frame), worst->torso_frame,
            md3::animation_at(figure.animations, md3::Channel::torso, worst->torso_frame), worst->look.yaw,
            worst->look.pitch));
    }
    ImGui::Separator();
    if (viewing.seam_view.joint == md3::PartRole::head) draw_head_tools(gui, session, viewing);
    draw_look(gui, session);
}

}  // namespace ui
