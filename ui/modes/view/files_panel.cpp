#include <fmt/core.h>

#include "md3/core/game_path.h"
#include "ui/dialogs/buttons.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

// Which files were tried for each part, and which won.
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

void draw_lookup(const Gui& gui, std::string_view purpose, const md3::Lookup& lookup, const std::string& error = {}) {
    ImGui::Spacing();
    text(purpose);
    const WithFont small(gui.theme.small);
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

bool draw_all_lookups(Gui& gui, const OnShow& on_show) {
    if (!on_show.loaded) return false;
    const md3::Figure& figure = on_show.figure();
    wrapped("The game tries these names in order, and the first that exists wins.", colour::dim);
    ImGui::BeginChild("lookups", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.6F), em(0.15F)});
    for (const md3::Part& part : figure.parts) {
        draw_lookup(gui, part.name, part.model().lookup, part.model().error);
        if (part.skin) draw_lookup(gui, part.name + "'s skin", part.skin->lookup, part.skin->error);
    }
    if (figure.player) {
        draw_lookup(gui, "animations", figure.config.lookup, figure.config.error);
        draw_lookup(gui, "icon", figure.icon);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    return dialog_buttons(gui, {"Close"}) < 0;
}

}  // namespace

float files_section_height(const Gui& gui, const md3::Figure& figure) {
    const float button = ImGui::GetFrameHeightWithSpacing();
    const WithFont small(gui.theme.small);
    return ImGui::CalcTextSize(md3::printable(summary(figure)).c_str(), nullptr, false, room_left()).y + button;
}

void draw_files_section(Gui& gui, Session& session) {
    {
        const WithFont small(gui.theme.small);
        wrapped(summary(session.figure()), colour::dim);
    }
    if (ImGui::Button("Which files were tried…", {-1, 0})) {
        ask(session,
            Form{"Which files were tried", {48, 36}, [&gui, &session] { return draw_all_lookups(gui, session); }});
    }
    name_item(gui, "files_tried");
}

}  // namespace ui
