#include <fmt/core.h>

#include "md3/core/game_path.h"
#include "ui/modes/common/viewport_panel.h"
#include "ui/modes/view/picking.h"
#include "ui/session/checking.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

std::string name_of_finding(const md3::Finding& finding) {
    return fmt::format("{}/{}{}{}", finding.code, md3::file_name_of(finding.file), finding.subject.empty() ? "" : "/",
                       finding.subject);
}

void draw_finding(Gui& gui, Session& session, Viewing& viewing, const md3::Finding& finding) {
    const std::string name = name_of_finding(finding);
    const bool selected = viewing.finding == name;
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
        const WithFont small(gui.theme.small);
        const float code_width = text_width(finding.code) + em(0.4F);
        if (last_item().size.x + code_width + em(1.2F) < width)
            draw_text({corner.x, last_item().corner.y + em(0.1F)}, width - em(0.4F), finding.code, colour::dim, 1);
        wrapped(finding.message);
        wrapped(finding.fix, colour::good);
    }
    const float text_height = ImGui::GetCursorScreenPos().y - corner.y;
    const bool mends = !finding.remedy.empty() && toggle_button(finding.remedy.c_str(), true);
    if (!finding.remedy.empty()) name_item(gui, "remedy/" + name);
    ImGui::Unindent(em(0.6F));
    const float height = ImGui::GetCursorScreenPos().y - corner.y;

    ImGui::SetCursorScreenPos(im(corner));
    const bool clicked = ImGui::InvisibleButton("finding", {width, text_height});
    name_item(gui, "finding/" + name);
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
    if (mends) mend(session, finding);
    if (!clicked) return;
    viewing.finding = name;
    show_finding(gui, session, finding);
}

}  // namespace

void draw_problems_panel(Gui& gui, Session& session, Viewing& viewing) {
    if (!session.checks.findings) return placeholder("Checking…");
    const std::vector<md3::Finding>& findings = *session.checks.findings;
    ImGui::Checkbox("Notes", &viewing.show_notes);
    name_item(gui, "problems/notes");
    tip("Notes are harmless");
    ImGui::SameLine(0, em());
    elided(md3::tally(findings), colour::dim);
    ImGui::BeginChild("findings");
    if (problem_count(session) == 0) {
        wrapped(session.figure().player ? "No errors or warnings, in any skin or head." : "No errors or warnings.",
                colour::good);
        wrapped("Each file that you save is checked again.", colour::dim);
    }
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const Id id(i);
        if (findings[i].severity != md3::Severity::note || viewing.show_notes)
            draw_finding(gui, session, viewing, findings[i]);
    }
    ImGui::EndChild();
}

}  // namespace ui
