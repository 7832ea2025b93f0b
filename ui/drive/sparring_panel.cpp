#include "ui/commands/command.h"
#include "ui/drive/driving.h"
#include "ui/drive/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr std::array<ImU32, 2> team_tints{colour::error, colour::accent};

/// Returns whether its size was changed.
bool draw_team(State& state, md3::Team team) {
    Sparring& sparring = state.driving->sparring;
    const auto index = static_cast<std::size_t>(team);
    const std::string name(md3::team_names[index]);
    const Id id(index);
    text(team == md3::Team::red ? "Red" : "Blue", team_tints[index]);
    ImGui::SameLine(em(2.9F));
    if (row(sparring.models[index].empty() ? "The player on show" : sparring.models[index], false, "Change…"))
        run(state, "spar.choose_" + name);
    name_item(state, "spar.choose_" + name);
    field_name("", 3);
    const bool changed = ImGui::SliderInt("##size", &sparring.sizes[index], 1, md3::largest_team, "%d in the team",
                                          ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "spar/" + name);
    return changed;
}

void draw_score(State& state, const md3::Bout& bout) {
    const int red = md3::standing(bout, md3::Team::red);
    const int blue = md3::standing(bout, md3::Team::blue);
    const double seconds = static_cast<double>(bout.decided_at.value_or(bout.now)) / 1000;
    if (!bout.decided_at)
        return heading(state, fmt::format("{} red and {} blue stand, at {:.0f} s", red, blue, seconds));
    heading(state, fmt::format("{} after {:.1f} s",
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

void draw_sparring_panel(State& state) {
    Sparring& sparring = state.driving->sparring;
    command_button(state, "spar.toggle", sparring.bout ? "Stop sparring" : "Start sparring", {}, -1);
    bool changed = draw_team(state, md3::Team::red);
    changed |= draw_team(state, md3::Team::blue);
    field_name("Seed", 3);
    changed |= whole_number_input("##seed", {&sparring.seed, 1});
    tip("The same seed always gives the same bout. The next one follows by itself.");
    sparring.seed = std::clamp(sparring.seed, 0, 1000000);
    if (changed) run(state, "spar.restart");
    command_row(state,
                {{"spar.usual_rules", "Built-in rules"}, {"spar.choose_rules", "File…"}, {"spar.copy_rules", "Copy…"}});
    if (!sparring.rules_file.empty()) elided(sparring.rules_file, colour::dim);
    ImGui::Separator();
    if (!sparring.bout)
        return placeholder(
            "Two teams fight by a list of rules. Judge team colours at a distance, or watch every transition "
            "hands-free.");
    draw_score(state, *sparring.bout);
    draw_rules(sparring);
}

}  // namespace ui
