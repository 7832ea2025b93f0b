#include "md3/check/grouping.h"
#include "md3/core/game_path.h"
#include "ui/modes/common/viewport_panel.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/picking.h"
#include "ui/modes/view/problem_list.h"
#include "ui/session/mending.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

#include <fmt/core.h>

namespace ui {
namespace {

using Findings = std::span<const md3::Finding* const>;

/// What a click has asked for. It is done after the drawing, since it may change the list.
struct Clicks {
    std::optional<md3::Finding> shown;
    std::vector<md3::Finding> mended;
};

std::string place_of(const md3::Finding& finding, bool with_folder) {
    const std::string_view folder = with_folder ? md3::file_name_of(md3::folder_of(finding.file)) : "";
    return md3::path_in(folder, md3::file_name_of(finding.file)) +
           (finding.line > 0 ? fmt::format(":{}", finding.line) : "");
}

void draw_buttons(Gui& gui, ProblemList& list, Findings group, bool can_fold, Clicks& clicks) {
    const md3::Remedy& remedy = group.front()->remedy;
    const std::string name = name_of_finding(*group.front());
    const bool is_open = list.opened.contains(name);
    if (remedy) {
        const auto count =
            std::ranges::count(group, remedy.kind, [](const md3::Finding* one) { return one->remedy.kind; });
        const bool asks = remedy.kind == md3::Remedy::Kind::repack;
        const std::string label = fmt::format("{}{}{}{}", remedy.takes_judgement ? "Preview: " : "", remedy.title,
                                              asks ? "…" : "", count > 1 ? fmt::format(" ({})", count) : "");
        if (toggle_button(label.c_str(), !remedy.takes_judgement)) clicks.mended = mended_together(group);
        name_item(gui, "remedy/" + name);
        if (remedy.takes_judgement) tip("This takes judgement: you see it first, and can keep it or take it back");
    }
    if (!can_fold) return;
    if (remedy) same_line_if_room(em(7));
    if (toggle_button(is_open ? "Fold them###fold" : "Show each###fold", false)) flip(list.opened, name);
    name_item(gui, "group/" + name);
}

/// The first finding stands for the whole group.
void draw_card(Gui& gui, ProblemList& list, Findings group, bool can_fold, Clicks& clicks) {
    const md3::Finding& finding = *group.front();
    const std::string name = name_of_finding(finding);
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const float width = room_left();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.ChannelsSplit(2);
    draw.ChannelsSetCurrent(1);
    ImGui::Dummy({1, 0});
    ImGui::Indent(em(0.6F));
    elided(
        place_of(finding, list.whole_folder) + (group.size() > 1 ? fmt::format(" and {} more", group.size() - 1) : ""),
        colour_of(finding.severity));
    {
        const WithFont small(gui.theme.small);
        const float code_width = text_width(finding.code) + em(0.4F);
        if (last_item().size.x + code_width + em(1.2F) < width)
            draw_text({corner.x, last_item().corner.y + em(0.1F)}, width - em(0.4F), finding.code, colour::dim, 1);
        wrapped(finding.message, colour::text, em(0.4F));
        wrapped(finding.fix, colour::good, em(0.4F));
    }
    const float text_height = ImGui::GetCursorScreenPos().y - corner.y;
    draw_buttons(gui, list, group, can_fold, clicks);
    ImGui::Unindent(em(0.6F));
    const float height = ImGui::GetCursorScreenPos().y - corner.y;

    ImGui::SetCursorScreenPos(im(corner));
    if (ImGui::InvisibleButton("finding", {width, text_height})) clicks.shown = finding;
    name_item(gui, "finding/" + name);
    tip(fmt::format("{}: {}\n{}\nClick to see it.", md3::name_of(finding.severity), finding.code, finding.file));
    draw.ChannelsSetCurrent(0);
    const ImU32 idle = ImGui::IsItemHovered() ? colour::control : colour::well;
    draw.AddRectFilled(im(corner), im(corner + vec2(width, height)),
                       list.clicked == finding.file + name ? faded(colour::chosen, 0.55F) : idle, em(0.25F));
    draw.AddRectFilled(im(corner), im(corner + vec2(em(0.18F), height)), colour_of(finding.severity));
    draw.ChannelsMerge();
    ImGui::SetCursorScreenPos(im(corner + vec2(0, height)));
    ImGui::Dummy({1, 0});
}

void draw_groups(Gui& gui, ProblemList& list, std::span<const md3::Finding> findings, Clicks& clicks) {
    constexpr std::size_t cards_at_a_time = 100;
    const auto notes =
        static_cast<std::size_t>(std::ranges::count(findings, md3::Severity::note, &md3::Finding::severity));
    std::size_t cards = 0;
    bool is_in_notes = false;
    for (const Findings group : md3::group_findings(findings)) {
        if (group.front()->severity == md3::Severity::note && !std::exchange(is_in_notes, true)) {
            const std::string label =
                fmt::format("{} {}###notes", list.show_notes ? "Fold" : "Show", md3::counted(notes, "harmless note"));
            if (toggle_button(label.c_str(), false, -1)) list.show_notes = !list.show_notes;
            name_item(gui, "problems/notes");
            if (!list.show_notes) return;
        }
        const bool is_open = list.opened.contains(name_of_finding(*group.front()));
        for (std::size_t i = 0; i < (is_open ? group.size() : 1); ++i) {
            if (++cards > cards_at_a_time * list.pages) {
                if (toggle_button("Show more", false, -1)) ++list.pages;
                return;
            }
            const Id id(cards);
            draw_card(gui, list, is_open ? group.subspan(i, 1) : group, i == 0 && group.size() > 1, clicks);
        }
    }
}

}  // namespace

void draw_problems_panel(Gui& gui, Session& session, Viewing& viewing) {
    ProblemList& list = viewing.problems;
    const std::array scopes{session.figure().player ? "This player" : "This model", "Whole folder"};
    if (const auto clicked = segmented(gui, "problems", scopes, list.whole_folder ? 1 : 0))
        list.whole_folder = *clicked == 1;
    if (!session.checks.findings) return placeholder("Checking…");
    const std::span<const md3::Finding> findings = listed_findings(session, list);
    const bool is_whole = !list.whole_folder || !session.surveyor.is_busy();
    ImGui::AlignTextToFramePadding();
    text(is_whole ? md3::tally(findings) : "Checking…", colour::dim);
    buttons_at_right(gui, {{"problems.mend_all", "Mend all"}});

    ImGui::BeginChild("findings");
    if (is_whole && (findings.empty() || findings.front().severity == md3::Severity::note)) {
        wrapped(session.figure().player ? "No errors or warnings, in any skin or head." : "No errors or warnings.",
                colour::good);
        wrapped("Each file that you save is checked again.", colour::dim);
    }
    Clicks clicks;
    draw_groups(gui, list, findings, clicks);
    ImGui::EndChild();
    if (!clicks.mended.empty()) mend(session, clicks.mended);
    if (clicks.shown) show_finding(gui, session, viewing, *clicks.shown);
}

}  // namespace ui
