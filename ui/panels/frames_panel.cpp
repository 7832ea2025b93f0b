#include "ui/commands/command.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

void draw_change(State& state, const char* what, const std::optional<md3::Change>& change, const char* unit) {
    if (!change) return;
    const Id id(what);
    const bool clicked = row(fmt::format("{} {:.2f}{}", what, change->amount, unit), false,
                             fmt::format("{}, frame {}", change->name, change->frame));
    name_item(state, fmt::format("change/{}", what));
    tip(fmt::format("{} of {}. Click to go to that frame.", change->name, change->part));
    const md3::Part* part = state.figure().part(change->part);
    if (!clicked || part == nullptr) return;
    if (part->role == md3::PartRole::legs || part->role == md3::PartRole::torso)
        md3::show_frame(state.playback, state.figure(), md3::lane_of(*part), change->frame);
    state.inspection.show_ghost = true;
}

void draw_comparison(State& state) {
    if (!state.inspection.before) {
        const WithFont small(state.theme.small);
        return wrapped("Export a model again to compare the two versions.", colour::dim);
    }
    const md3::Difference& difference = state.inspection.difference;
    command_checkbox(state, "review.ghost");
    draw_change(state, "Tag moved", difference.tag_move, "");
    draw_change(state, "Tag turned", difference.tag_turn, "°");
    draw_change(state, "Vertex moved", difference.vertex_move, "");
    for (const std::string& remark : difference.remarks) wrapped(remark, colour::dim);
    if (!difference.tag_move && !difference.tag_turn && !difference.vertex_move && difference.remarks.empty())
        wrapped("No tag or vertex has moved.", colour::dim);
}

}  // namespace

void draw_frames_panel(State& state) {
    field_name("Onion skins", 6);
    tip(command_named("review.onion_skins").help);
    constexpr std::array counts{"None", "±1", "±2", "±3"};
    if (const auto clicked = segmented(state, "onion", counts, static_cast<std::size_t>(state.inspection.onion_skins)))
        state.inspection.onion_skins = static_cast<int>(*clicked);
    draw_comparison(state);
    std::string& tab = state.editing.frames_tab;
    tabs(state, std::array<std::string, 3>{"Table", "Header", "Ranges"}, tab);
    if (tab == "Table") draw_table(state);
    if (tab == "Header") draw_table_header(state);
    if (tab == "Ranges") draw_range_tools(state);
}

}  // namespace ui
