#include <fmt/core.h>

#include "ui/modes/build/building.h"
#include "ui/modes/build/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_gait_panel(Gui& gui, Session& session, Building& building) {
    const md3::Assembly& assembly = building.assembly;
    command_button(gui, "rig.stand", nullptr, -1);
    if (assembly.legs.empty() || building.shown != building.rig || !building.preview)
        return placeholder("Put legs on the rig, and they will share one stride.");
    command_row(gui, {{"rig.gait_even", "Even"}, {"rig.gait_trot", "Trot"}, {"rig.gait_wave", "Wave"}});
    wrapped("How far into the stride each leg starts:", colour::dim);

    std::vector<float> phases;
    bool moved = false;
    for (const std::size_t leg : assembly.legs) {
        const Id id(leg);
        const md3::Placement& placement = assembly.placements[leg];
        field_name(fmt::format("{}, {}", building.rig.pieces[placement.piece].name.substr(0, 7),
                               building.preview->placements[leg].transform.origin.y < 0 ? "right" : "left"),
                   6);
        moved |= slider("##phase", phases.emplace_back(placement.phase), 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
        name_item(gui, fmt::format("gait/{}", phases.size()));
    }
    if (moved) edit_rig(session, building, "Change the gait", [&](md3::Rig& rig) { rig.gait = phases; });
}

}  // namespace ui
