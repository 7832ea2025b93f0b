// Which files were tried for each part, and which won.
#include "md3/core/game_path.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

std::string head_reason(const md3::Figure& figure, const md3::Lookup& head) {
    const std::string_view name = md3::file_name_of(head.path());
    if (!head.found) return fmt::format("No head: {} is missing.", name);
    std::vector<std::string> missed;
    for (std::size_t i = 0; i + 1 < head.tried.size(); ++i) missed.emplace_back(md3::file_name_of(head.tried[i]));
    if (!missed.empty()) return fmt::format("Head: {}, because there is no {}.", name, md3::join(missed, " or "));
    if (md3::starts_ignoring_case(name, "head_") && !figure.outfit.head.is_md3()) {
        return fmt::format("Head: {}, because the skin brings its own.", name);
    }
    return fmt::format("Head: {} of {}.", name, md3::file_name_of(md3::folder_of(head.path())));
}

std::string summary(const md3::Figure& figure) {
    const md3::Part* head = figure.part(md3::PartRole::head);
    return head != nullptr ? head_reason(figure, head->model().lookup) : figure.parts[0].model().lookup.path();
}

void draw_lookup(const State& state, std::string_view purpose, const md3::Lookup& lookup,
                 const std::string& error = {}) {
    ImGui::Spacing();
    text(purpose);
    const WithFont small(state.theme.small);
    ImGui::Indent(em(0.8F));
    for (std::size_t i = 0; i < lookup.tried.size(); ++i) {
        const bool won = lookup.found && i + 1 == lookup.tried.size();
        elided(won ? lookup.path() : lookup.tried[i], won ? colour::good : colour::dim);
        ImGui::SameLine();
        elided(won ? "from " + lookup.found->source->name() : "not there", colour::dim);
    }
    if (lookup.rescue != md3::Rescue::none)
        wrapped(fmt::format("Rescued: {}.", md3::describe(lookup.rescue)), colour::warning);
    if (!error.empty()) wrapped(error, colour::error);
    ImGui::Unindent(em(0.8F));
}

bool draw_all_lookups(State& state) {
    if (!state.loaded) return false;
    const md3::Figure& figure = state.figure();
    wrapped("The game tries these names in order, and the first that exists wins.", colour::dim);
    ImGui::BeginChild("lookups", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.6F), em(0.15F)});
    for (const md3::Part& part : figure.parts) {
        draw_lookup(state, part.name, part.model().lookup, part.model().error);
        if (part.skin) draw_lookup(state, part.name + "'s skin", part.skin->lookup, part.skin->error);
    }
    if (figure.player) {
        draw_lookup(state, "animations", figure.config.lookup, figure.config.error);
        draw_lookup(state, "icon", figure.icon);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    return dialog_buttons(state, {"Close"}) < 0;
}

}  // namespace

float files_section_height(const State& state) {
    const float button = ImGui::GetFrameHeightWithSpacing();
    const WithFont small(state.theme.small);
    return ImGui::CalcTextSize(md3::printable(summary(state.figure())).c_str(), nullptr, false, room_left()).y + button;
}

void draw_files_section(State& state) {
    {
        const WithFont small(state.theme.small);
        wrapped(summary(state.figure()), colour::dim);
    }
    if (ImGui::Button("Which files were tried…", {-1, 0})) {
        state.dialog = std::make_unique<Dialog>(Dialog{"Which files were tried", {48, 36}, draw_all_lookups});
    }
    name_item(state, "files_tried");
}

}  // namespace ui
