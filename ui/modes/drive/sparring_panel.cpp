#include <fmt/core.h>

#include "ui/modes/drive/driving.h"
#include "ui/modes/drive/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr std::array<ImU32, 2> team_tints{colour::error, colour::accent};

/// Returns whether its size was changed.
bool draw_team(Gui& gui, Sparring& sparring, md3::Team team) {
    const auto index = static_cast<std::size_t>(team);
    const std::string name(md3::team_names[index]);
    const Id id(index);
    text(team == md3::Team::red ? "Red" : "Blue", team_tints[index]);
    ImGui::SameLine(em(2.9F));
    if (row(sparring.models[index].empty() ? "The player on show" : sparring.models[index].text(), false, "Change…"))
        run(*gui.commands, "spar.choose_" + name);
    name_item(gui, "spar.choose_" + name);
    field_name("", 3);
    const bool changed =
        slider("##size", sparring.sizes[index], 1, md3::largest_team, "%d in the team", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "spar/" + name);
    return changed;
}

void draw_score(const Gui& gui, const md3::Bout& bout) {
    const int red = md3::standing(bout, md3::Team::red);
    const int blue = md3::standing(bout, md3::Team::blue);
    const double seconds = static_cast<double>(bout.decided_at.value_or(bout.now)) / 1000;
    if (!bout.decided_at) return heading(gui, fmt::format("{} red and {} blue stand, at {:.0f} s", red, blue, seconds));
    heading(gui, fmt::format("{} after {:.1f} s",
                             red == blue  ? "A draw"
                             : red > blue ? "Red wins"
                                          : "Blue wins",
                             seconds));
}

void draw_rules(const Sparring& sparring) {
    for (std::size_t i = 0; i < sparring.rules->size(); ++i) {
        const auto followers = std::ranges::count_if(
            sparring.bout->fighters, [&](const md3::Fighter& one) { return one.health > 0 && one.rule == i; });
        text(followers > 0 ? std::to_string(followers) : "", colour::accent);
        ImGui::SameLine(em(1.6F));
        wrapped((*sparring.rules)[i].text, followers > 0 ? colour::text : colour::dim);
    }
}

}  // namespace

void draw_sparring_panel(Gui& gui, Session& /*unused*/, Driving& driving) {
    Sparring& sparring = driving.sparring;
    command_button(gui, "spar.toggle", sparring.bout ? "Stop sparring" : "Start sparring", -1);
    bool changed = draw_team(gui, driving.sparring, md3::Team::red);
    changed |= draw_team(gui, driving.sparring, md3::Team::blue);
    field_name("Seed", 3);
    changed |= whole_number_input("##seed", {&sparring.seed, 1});
    tip("The same seed always gives the same bout. The next one follows by itself.");
    sparring.seed = std::clamp(sparring.seed, 0, 1000000);
    if (changed) run(*gui.commands, "spar.restart");
    command_row(gui,
                {{"spar.usual_rules", "Built-in rules"}, {"spar.choose_rules", "File…"}, {"spar.copy_rules", "Copy…"}});
    if (!sparring.rules_file.empty()) elided(sparring.rules_file, colour::dim);
    ImGui::Separator();
    if (!sparring.bout)
        return placeholder(
            "Two teams fight by a list of rules. Judge team colours at a distance, or watch every transition "
            "hands-free.");
    draw_score(gui, *sparring.bout);
    draw_rules(sparring);
}

}  // namespace ui
