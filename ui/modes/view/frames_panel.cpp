#include <fmt/core.h>

#include <cmath>

#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_change(Gui& gui, OnShow& on_show, Guides& guides, const char* what, const std::optional<md3::Change>& change,
                 const char* unit) {
    if (!change) return;
    const Id id(what);
    const bool clicked = row(fmt::format("{} {:.2f}{}", what, change->amount, unit), false,
                             fmt::format("{}, frame {}", change->name, change->frame));
    name_item(gui, fmt::format("change/{}", what));
    tip(fmt::format("{} of {}. Click to go to that frame.", change->name, change->part));
    const md3::Part* part = on_show.figure().part(change->part);
    if (!clicked || part == nullptr) return;
    if (part->is_animated()) md3::show_frame(on_show.playback, on_show.figure(), md3::lane_of(*part), change->frame);
    guides.show_ghost = true;
}

void draw_comparison(Gui& gui, Session& session, Guides& guides) {
    if (!session.checks.before) {
        const WithFont small(gui.theme.small);
        return wrapped("Export a model again to compare the two versions.", colour::dim);
    }
    const md3::Difference& difference = session.checks.difference;
    command_checkbox(gui, "review.ghost");
    draw_change(gui, session, guides, "Tag moved", difference.tag_move, "");
    draw_change(gui, session, guides, "Tag turned", difference.tag_turn, "°");
    draw_change(gui, session, guides, "Vertex moved", difference.vertex_move, "");
    for (const std::string& remark : difference.remarks) wrapped(remark, colour::dim);
    if (!difference.tag_move && !difference.tag_turn && !difference.vertex_move && difference.remarks.empty())
        wrapped("No tag or vertex has moved.", colour::dim);
}

void draw_range_tools(Gui& gui, OnShow& on_show, TableTools& table_tools) {
    if (on_show.figure().has_torso()) {
        field_name("Part", 6);
        if (const auto clicked = segmented(gui, "part", std::array{"Legs", "Torso"},
                                           on_show.selection.channel == md3::Channel::torso ? 1 : 0)) {
            on_show.selection.channel = *clicked == 1 ? md3::Channel::torso : md3::Channel::legs;
            on_show.selection.range.reset();
        }
    }
    const md3::FrameRange range = edited_range(on_show);
    glm::ivec2 ends(range.first, range.end() - 1);
    field_name("From, to", 6);
    if (ImGui::DragInt2("##range", &ends.x, 0.1F, 0, std::numeric_limits<short>::max(), "%d",
                        ImGuiSliderFlags_AlwaysClamp))
        on_show.selection.range = {ends.x, std::max(ends.y - ends.x, 0) + 1};
    name_item(gui, "range/ends");
    wrapped(
        "The part's own frame numbers. Pick an animation, or drag along the timeline's thin strip. The table and the "
        "detail levels follow.",
        colour::dim);
    command_row(gui, {{"frames.copy", "Copy to end"}, {"frames.delete", "Delete"}, {"frames.reverse", "Reverse"}});
    command_button(gui, "frames.resample", "Resample to", std::floor(room_left() / 2));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::DragInt("##resample", &table_tools.resample_to, 0.1F, 1, 1024, "%d frames", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "range/resample");
    ImGui::Separator();
    command_button(gui, "edit.detail_levels", nullptr, -1);
}

}  // namespace

void draw_frames_panel(Gui& gui, Session& session, Viewing& viewing) {
    field_name("Onion skins", 6);
    tip(command_named(*gui.commands, "review.onion_skins").help);
    constexpr std::array counts{"None", "±1", "±2", "±3"};
    if (const auto clicked = segmented(gui, "onion", counts, static_cast<std::size_t>(viewing.guides.onion_skins)))
        viewing.guides.onion_skins = static_cast<int>(*clicked);
    draw_comparison(gui, session, viewing.guides);
    tabs(gui, {"Table", "Header", "Ranges"}, viewing.frames_tab);
    switch (viewing.frames_tab) {
    case FramesTab::table: return draw_table(gui, session, viewing.table_tools);
    case FramesTab::header: return draw_table_header(gui, session, viewing);
    case FramesTab::ranges: return draw_range_tools(gui, session, viewing.table_tools);
    }
}

}  // namespace ui
