// The animation table and its header.
#include <algorithm>
#include <utility>

#include "md3/edit/table.h"
#include "ui/commands/command.h"
#include "ui/editing.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr int largest_frame = 99999;
constexpr float table_label_width = 6;

bool drag_whole(State& state, const char* name, int& value, int least, const char* format = "%d") {
    const Id id(name);
    const bool changed =
        ImGui::DragInt("##number", &value, 0.1F, least, largest_frame, format, ImGuiSliderFlags_AlwaysClamp);
    name_item(state, name);
    return changed;
}

int line_of(const md3::TableRow& row) {
    return row.written.row.numbers[0].span.line;
}

void draw_row_numbers(State& state, const md3::TableRow& row) {
    const md3::Figure& figure = state.figure();
    const md3::Animation& animation = row.animation;
    // While a number is dragged, the loaded table lags behind it.
    md3::RowNumbers& numbers = state.editing.row;
    if (!ImGui::IsAnyItemActive()) numbers = md3::numbers_of(row.written.row);
    int count = std::abs(std::max(numbers.count, -largest_frame));
    bool backward = numbers.count < 0;
    heading(state, animation.name);
    same_line_at_right(text_width("Backward") + ImGui::GetFrameHeight() + em(0.4F));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    bool changed = ImGui::Checkbox("Backward", &backward);
    ImGui::PopStyleVar();
    ImGui::PushItemWidth(std::floor((room_left() - 3 * em(0.2F)) / 4));
    const auto next = [](const char* help) {
        tip(help);
        ImGui::SameLine(0, em(0.2F));
    };
    changed |= drag_whole(state, "row/first", numbers.first, 0, "first %d");
    next(
        "As the file numbers it. Drag, or double-click to type; or drag the blue range on the timeline.\nThe first "
        "frames of LEGS_WALKCR and TORSO_GESTURE together place all the legs' rows.");
    changed |= drag_whole(state, "row/count", count, 1, "count %d");
    next("How many frames it has");
    changed |= drag_whole(state, "row/loop", numbers.loop, 0, "loop %d");
    next("How many of its last frames repeat");
    changed |= ImGui::DragFloat("##rate", &numbers.fps, 0.1F, 1, 1000,
                                row.written.row.numbers[3].empty() && !ImGui::IsAnyItemActive() ? "%g fps?" : "%g fps",
                                ImGuiSliderFlags_AlwaysClamp);
    name_item(state, "row/fps");
    ImGui::PopItemWidth();
    numbers.count = backward ? -count : count;
    if (!row.written.fault.empty()) {
        changed |= ImGui::Button(fmt::format("Write these four on line {}", line_of(row)).c_str(), {-1, 0});
        name_item(state, "row/mend");
    }
    if (changed)
        edit_live(state, "Change " + animation.name,
                  [&](md3::Editor& editor) { md3::set_table_row(editor, figure, animation.row.value_or(0), numbers); });
}

void draw_cells(vec2 corner, float width, const std::array<std::string, 5>& cells, ImU32 tint) {
    const float each = em(2.25F);
    for (std::size_t i = 0; i < cells.size(); ++i)
        draw_text(corner + vec2(width - each * static_cast<float>(cells.size() - i), 0), each, cells[i], tint, 1);
}

void pick_row(State& state, const md3::Animation& animation) {
    run(state, animation.channel == md3::Channel::torso ? "animation.torso" : "animation.legs", animation.name);
}

void draw_slip(State& state, std::span<const md3::TableRow> rows, const md3::Slip& slip) {
    const auto bad = std::ranges::find(rows, slip.line, line_of);
    const bool has_row = bad != rows.end() && !bad->written.fault.empty();
    const WithFont small(state.theme.small);
    wrapped(has_row ? fmt::format("Line {}, {}, {}. The game misreads every row from there on.", slip.line,
                                  bad->animation.name, bad->written.fault)
                    : fmt::format("Line {} is no row, but the game takes it for numbers. Put // before it.", slip.line),
            colour::error);
    name_item(state, "table/fault");
    if (has_row && std::exchange(state.editing.faulty_line, slip.line) != slip.line) pick_row(state, bad->animation);
}

void draw_rows(State& state, std::span<const md3::TableRow> rows, const std::string& current) {
    const WithFont small(state.theme.small);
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
        if (row("", animation.name == current)) pick_row(state, animation);
        name_item(state, "row/" + animation.name);
        if (!written.fault.empty()) tip(fmt::format("Line {} {}", numbers.numbers[0].span.line, written.fault));
        if (animation.name == current && std::exchange(state.editing.row_in_view, current) != current)
            state.panels.revealed = "row/" + current;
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

void set_words(State& state, const char* word, const std::optional<std::vector<std::string>>& values) {
    edit_live(state, fmt::format("Change {}", word),
              [&](md3::Editor& editor) { md3::set_keyword(editor, state.figure(), word, values); });
}

void draw_word_keyword(State& state, const char* title, const char* word, std::initializer_list<const char*> choices) {
    const md3::ConfigKeyword* keyword = md3::find_keyword(*state.figure().config, word);
    const std::string current =
        keyword != nullptr ? md3::replaced(md3::printable(keyword->values[0].text), "#", "_") : "";
    const Id id(word);
    field_name(title, table_label_width);
    if (!ImGui::BeginCombo("##choice", current.c_str())) return name_item(state, fmt::format("keyword/{}", word));
    for (const char* choice : choices) {
        if (ImGui::Selectable(choice, current == choice)) set_words(state, word, std::vector<std::string>{choice});
    }
    ImGui::EndCombo();
}

void draw_number_keyword(State& state, const char* title, const char* word, int count, float usual) {
    const md3::ConfigKeyword* keyword = md3::find_keyword(*state.figure().config, word);
    vec3& values = state.editing.keyword_values[word];
    for (int i = 0; i < count && !ImGui::IsAnyItemActive(); ++i)
        values[i] = keyword != nullptr ? md3::leading_float(keyword->values[static_cast<std::size_t>(i)].text) : usual;
    const Id id(word);
    field_name(title, table_label_width);
    const bool changed =
        ImGui::DragScalarN("##numbers", ImGuiDataType_Float, &values.x, count, 0.02F, nullptr, nullptr, "%.2f");
    name_item(state, fmt::format("keyword/{}", word));
    std::vector<std::string> words{fmt::format("{:g}", values.x), fmt::format("{:g}", values.y),
                                   fmt::format("{:g}", values.z)};
    words.resize(static_cast<std::size_t>(count));
    if (changed) set_words(state, word, words);
    if (changed && md3::starts_ignoring_case(word, "head")) state.panels.show_portrait = true;
}

}  // namespace

void draw_table(State& state) {
    const md3::Figure& figure = state.figure();
    if (!figure.player) return placeholder("A single model has no table: its animations come from its frames' names.");
    if (!figure.config || figure.config->rows.empty()) {
        placeholder(
            "This player has no animation table. A new one takes its rows from the frames' names where it can.");
        return command_button(state, "table.new", nullptr, {}, -1);
    }
    const std::vector<md3::TableRow> rows = md3::table_rows(figure);
    if (figure.config->slip) draw_slip(state, rows, *figure.config->slip);
    const std::string& current = md3::animation_of(state.playback, figure, md3::lane_of(edited_part(state))).name;
    const auto chosen = std::ranges::find(rows, current, [](const md3::TableRow& one) { return one.animation.name; });
    if (chosen != rows.end()) {
        draw_row_numbers(state, *chosen);
    } else {
        wrapped(fmt::format("{} has no row of its own. Pick one below.", current), colour::dim);
    }
    draw_rows(state, rows, current);
    command_row(state, {{"table.add_row", "Add a row…"}, {"table.remove_row", "Remove the last"}});
}

void draw_table_header(State& state) {
    const md3::Figure& figure = state.figure();
    if (!figure.config) return placeholder("There is no animation.cfg.");
    draw_word_keyword(state, "Sex", "sex", {"m", "f", "n"});
    draw_word_keyword(state, "Footsteps", "footsteps", {"normal", "boot", "flesh", "mech", "energy"});
    draw_number_keyword(state, "Head offset", "headoffset", 3, 0);
    if (figure.game->knows_keyword("headscale")) {
        draw_number_keyword(state, "Head scale", "headscale", 1, 1);
        draw_number_keyword(state, "Menu scale", "menumodelscale", 1, 1);
        draw_number_keyword(state, "Menu offset", "menumodeloffset", 3, 0);
    }
    for (const auto& [word, label] : {std::pair("fixedlegs", "fixedlegs: they turn with the torso"),
                                      std::pair("fixedtorso", "fixedtorso: it does not pitch")}) {
        bool on = md3::find_keyword(*figure.config, word) != nullptr;
        if (ImGui::Checkbox(label, &on))
            set_words(state, word, on ? std::optional(std::vector<std::string>()) : std::nullopt);
        name_item(state, fmt::format("keyword/{}", word));
    }
}

}  // namespace ui
