#include <algorithm>

#include "md3/core/game_path.h"
#include "md3/edit/remedies.h"
#include "ui/commands/command.h"
#include "ui/editing.h"
#include "ui/inspection.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

ImU32 colour_of(md3::Severity severity) {
    return std::array{colour::error, colour::warning, colour::dim}[static_cast<std::size_t>(severity)];
}

std::string name_of_finding(const md3::Finding& finding) {
    return fmt::format("{}/{}{}{}", finding.code, md3::file_name_of(finding.file), finding.subject.empty() ? "" : "/",
                       finding.subject);
}

void draw_finding(State& state, const md3::Finding& finding) {
    const std::string name = name_of_finding(finding);
    const bool selected = state.panels.finding == name;
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const float width = room_left();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.ChannelsSplit(2);
    draw.ChannelsSetCurrent(1);
    ImGui::Dummy({1, 0});
    ImGui::Indent(em(0.6F));
    elided(
        fmt::format("{}{}", md3::file_name_of(finding.file), finding.line > 0 ? fmt::format(":{}", finding.line) : ""),
        colour_of(finding.severity));
    {
        const WithFont small(state.theme.small);
        const float code_width = text_width(finding.code) + em(0.4F);
        if (last_item().size.x + code_width + em(1.2F) < width)
            draw_text({corner.x, last_item().corner.y + em(0.1F)}, width - em(0.4F), finding.code, colour::dim, 1);
        wrapped(finding.message);
        wrapped(finding.fix, colour::good);
    }
    const float text_height = ImGui::GetCursorScreenPos().y - corner.y;
    const bool mends = !finding.remedy.empty() && toggle_button(finding.remedy.c_str(), true);
    if (!finding.remedy.empty()) name_item(state, "remedy/" + name);
    ImGui::Unindent(em(0.6F));
    const float height = ImGui::GetCursorScreenPos().y - corner.y;

    ImGui::SetCursorScreenPos(im(corner));
    const bool clicked = ImGui::InvisibleButton("finding", {width, text_height});
    name_item(state, "finding/" + name);
    tip(fmt::format("{}: {}\n{}\nClick to see it in the viewport.", md3::name_of(finding.severity), finding.code,
                    finding.file));
    draw.ChannelsSetCurrent(0);
    const ImU32 idle = ImGui::IsItemHovered() ? colour::control : colour::well;
    draw.AddRectFilled(im(corner), im(corner + vec2(width, height)), selected ? faded(colour::chosen, 0.55F) : idle,
                       em(0.25F));
    draw.AddRectFilled(im(corner), im(corner + vec2(em(0.18F), height)), colour_of(finding.severity));
    draw.ChannelsMerge();
    ImGui::SetCursorScreenPos(im(corner + vec2(0, height)));
    ImGui::Dummy({1, 0});
    // Until the check has caught up, a second click would mend what is mended, and so undo an inversion.
    if (mends && !state.loader.is_busy() && !state.background.is_busy("check"))
        edit(state, finding.remedy, [&](md3::Editor& editor) { md3::apply_remedy(editor, finding); });
    if (!clicked) return;
    state.panels.finding = name;
    show_culprit(state, finding);
}

}  // namespace

std::size_t problem_count(const State& state) {
    const auto& findings = state.inspection.findings;
    return findings ? findings->size() - static_cast<std::size_t>(std::ranges::count(*findings, md3::Severity::note,
                                                                                     &md3::Finding::severity))
                    : 0;
}

void draw_problems_panel(State& state) {
    if (!state.inspection.findings) return placeholder("Checking…");
    const std::vector<md3::Finding>& findings = *state.inspection.findings;
    ImGui::Checkbox("Notes", &state.panels.show_notes);
    name_item(state, "problems/notes");
    tip("Notes are harmless");
    ImGui::SameLine(0, em());
    elided(md3::tally(findings), colour::dim);
    ImGui::BeginChild("findings");
    if (problem_count(state) == 0) {
        wrapped(state.figure().player ? "No errors or warnings, in any skin or head." : "No errors or warnings.",
                colour::good);
        wrapped("Each file that you save is checked again.", colour::dim);
    }
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const Id id(i);
        if (findings[i].severity != md3::Severity::note || state.panels.show_notes) draw_finding(state, findings[i]);
    }
    ImGui::EndChild();
}

}  // namespace ui
