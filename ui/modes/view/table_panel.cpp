#include <fmt/core.h>

#include <cmath>

#include "ui/modes/view/panels.h"
#include "ui/modes/view/table_edits.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr int largest_frame = 99999;

bool drag_whole(Gui& gui, const char* name, int& value, int least, const char* format = "%d") {
    const Id id(name);
    const bool changed =
        ImGui::DragInt("##number", &value, 0.1F, least, largest_frame, format, ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, name);
    return changed;
}

int line_of(const md3::TableRow& row) {
    return row.written.row.numbers[0].span.line;
}

void draw_row_numbers(Gui& gui, Session& session, TableTools& table_tools, const md3::TableRow& row) {
    const md3::Animation& animation = row.animation;
    // While a number is dragged, the loaded table lags behind it.
    md3::RowNumbers& numbers = table_tools.row;
    if (!ImGui::IsAnyItemActive()) numbers = md3::numbers_of(row.written.row);
    int count = std::abs(std::max(numbers.count, -largest_frame));
    bool backward = numbers.count < 0;
    heading(gui, animation.name);
    same_line_at_right(text_width("Backward") + ImGui::GetFrameHeight() + em(0.4F));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    bool changed = checkbox("Backward", backward);
    ImGui::PopStyleVar();
    ImGui::PushItemWidth(std::floor((room_left() - 3 * em(0.2F)) / 4));
    const auto next = [](const char* help) {
        tip(help);
        ImGui::SameLine(0, em(0.2F));
    };
    changed |= drag_whole(gui, "row/first", numbers.first, 0, "first %d");
    next(
        "As the file numbers it. Drag, or double-click to type; or drag the blue range on the timeline.\nThe first "
        "frames of LEGS_WALKCR and TORSO_GESTURE together place all the legs' rows.");
    changed |= drag_whole(gui, "row/count", count, 1, "count %d");
    next("How many frames it has");
    changed |= drag_whole(gui, "row/loop", numbers.loop, 0, "loop %d");
    next("How many of its last frames repeat");
    changed |= ImGui::DragFloat("##rate", &numbers.fps, 0.1F, 1, 1000,
                                row.written.row.numbers[3].empty() && !ImGui::IsAnyItemActive() ? "%g fps?" : "%g fps",
                                ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "row/fps");
    ImGui::PopItemWidth();
    numbers.count = backward ? -count : count;
    if (!row.written.fault.empty()) {
        changed |= ImGui::Button(fmt::format("Write these four on line {}", line_of(row)).c_str(), {-1, 0});
        name_item(gui, "row/mend");
    }
    if (changed) set_row_numbers(session, animation, numbers);
}

void draw_cells(vec2 corner, float width, const std::array<std::string, 5>& cells, ImU32 tint) {
    const float each = em(2.25F);
    for (std::size_t i = 0; i < cells.size(); ++i)
        draw_text(corner + vec2(width - each * static_cast<float>(cells.size() - i), 0), each, cells[i], tint, 1);
}

void pick_row(OnShow& on_show, const md3::Animation& animation) {
    select_animation(on_show, animation.channel == md3::Channel::torso ? md3::Channel::torso : md3::Channel::legs,
                     animation.name);
}

void draw_slip(Gui& gui, OnShow& on_show, TableTools& table_tools, std::span<const md3::TableRow> rows,
               const md3::Slip& slip) {
    const auto bad = std::ranges::find(rows, slip.line, line_of);
    const bool has_row = bad != rows.end() && !bad->written.fault.empty();
    const WithFont small(gui.theme.small);
    wrapped(has_row ? fmt::format("Line {}, {}, {}. The game misreads every row from there on.", slip.line,
                                  bad->animation.name, bad->written.fault)
                    : fmt::format("Line {} is no row, but the game takes it for numbers. Put // before it.", slip.line),
            colour::error);
    name_item(gui, "table/fault");
    if (has_row && std::exchange(table_tools.faulty_line, slip.line) != slip.line) pick_row(on_show, bad->animation);
}

void draw_rows(Gui& gui, OnShow& on_show, TableTools& table_tools, std::span<const md3::TableRow> rows,
               const std::string& current) {
    const WithFont small(gui.theme.small);
    draw_cells(of(ImGui::GetCursorScreenPos()), room_left() - ImGui::GetStyle().ScrollbarSize - em(0.2F),
               {"first", "own", "count", "loop", "fps"}, colour::dim);
    ImGui::Dummy({room_left(), ImGui::GetFontSize()});
    tip("'first' is the number in the file, and 'own' the frame in the part's own model: lower.md3 lacks the torso's "
        "frames.");
    ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing() - em(0.2F)}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    for (std::size_t i = 0; const auto& [animation, written] : rows) {
        const Id id(i++);
        const md3::AnimationRow& numbers = written.row;
        const vec2 corner = of(ImGui::GetCursorScreenPos());
        const float width = room_left() - em(0.2F);
        if (row("", animation.name == current)) pick_row(on_show, animation);
        name_item(gui, "row/" + animation.name);
        if (!written.fault.empty()) tip(fmt::format("Line {} {}", numbers.numbers[0].span.line, written.fault));
        if (animation.name == current && std::exchange(table_tools.row_in_view, current) != current)
            gui.revealed = "row/" + current;
        const ImU32 tint = written.fault.empty() ? colour::text : colour::error;
        const auto cell = [&](std::size_t column, double value) {
            return md3::is_number(numbers.numbers[column]) ? fmt::format("{:g}", value) : "?";
        };
        draw_text(corner + vec2(em(0.2F), 0), width - em(10.6F), animation.name, tint);
        draw_cells(corner, width,
                   {cell(0, numbers.first), cell(0, animation.first), cell(1, numbers.count), cell(2, numbers.loop),
                    cell(3, numbers.fps)},
                   tint);
    }
    ImGui::EndChild();
}

}  // namespace

void draw_table(Gui& gui, Session& session, TableTools& table_tools) {
    const md3::Figure& figure = session.figure();
    if (!figure.player) return placeholder("A single model has no table: its animations come from its frames' names.");
    if (!figure.config || figure.config->rows.empty()) {
        placeholder(
            "This player has no animation table. A new one takes its rows from the frames' names where it can.");
        return command_button(gui, "table.new", nullptr, -1);
    }
    const std::vector<md3::TableRow> rows = md3::table_rows(figure);
    if (figure.config->slip) draw_slip(gui, session, table_tools, rows, *figure.config->slip);
    const std::string& current = md3::animation_of(session.playback, figure, md3::lane_of(edited_part(session))).name;
    const auto chosen = std::ranges::find(rows, current, [](const md3::TableRow& one) { return one.animation.name; });
    if (chosen != rows.end()) {
        draw_row_numbers(gui, session, table_tools, *chosen);
    } else {
        wrapped(fmt::format("{} has no row of its own. Pick one below.", current), colour::dim);
    }
    draw_rows(gui, session, table_tools, rows, current);
    command_row(gui, {{"table.add_row", "Add a row…"}, {"table.remove_row", "Remove the last"}});
}

}  // namespace ui
