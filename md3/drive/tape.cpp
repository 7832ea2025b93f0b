#include "md3/drive/tape.h"

#include <fmt/format.h>
#include <utility>

#include "md3/core/error.h"
#include "md3/core/parse.h"
#include "md3/format/text_file.h"

namespace md3 {
namespace {

constexpr std::size_t ticks_between_snapshots = 500;
constexpr std::string_view control_columns = "time_ms,forward,right,up,yaw,pitch,walk,attack,gesture,weapon";

void read_cell(Controls& controls, std::string_view column, std::string_view cell) {
    constexpr std::array<std::pair<std::string_view, int Controls::*>, 3> pushes{
        {{"forward", &Controls::forward}, {"right", &Controls::right}, {"up", &Controls::up}}};
    constexpr std::array<std::pair<std::string_view, bool Controls::*>, 6> buttons{{{"walk", &Controls::walk},
                                                                                    {"attack", &Controls::attack},
                                                                                    {"gesture", &Controls::gesture},
                                                                                    {"hit", &Controls::hit},
                                                                                    {"die", &Controls::die},
                                                                                    {"respawn", &Controls::respawn}}};
    constexpr double widest_angle = 1e6;
    for (const auto& [name, push] : pushes) {
        if (column == name) controls.*push = parse_whole(cell, -full_push, full_push);
    }
    for (const auto& [name, button] : buttons) {
        if (column == name) controls.*button = parse_whole(cell, 0, 1) == 1;
    }
    if (column == "yaw") controls.view.yaw = static_cast<float>(parse_number(cell, -widest_angle, widest_angle));
    if (column == "pitch") controls.view.pitch = static_cast<float>(parse_number(cell, -widest_angle, widest_angle));
    if (column == "weapon") controls.weapon = parse_whole(cell, 1, weapons.size());
    if (column == "order") controls.order = cell.substr(cell.starts_with('\'') ? 1 : 0);
}

std::vector<std::string> cells_of(std::string_view line, char separator) {
    std::vector<std::string> cells = split(std::string(line) + separator, separator);
    for (std::string& cell : cells) cell = std::string(trimmed(replaced(cell, "\"", "")));
    return cells;
}

std::string control_cells(const Controls& controls, std::size_t index) {
    return fmt::format("{},{},{},{},{},{},{:d},{:d},{:d},{}", static_cast<Milliseconds>(index + 1) * tick_length,
                       controls.forward, controls.right, controls.up, controls.view.yaw, controls.view.pitch,
                       controls.walk, controls.attack, controls.gesture, controls.weapon);
}

}  // namespace

std::vector<Controls> read_controls(std::string_view bytes) {
    const std::string text = read_plain_text(bytes);
    const std::string header = lower(text.substr(0, text.find('\n')));
    // A spreadsheet may have saved it with semicolons or tabs.
    const char separator = (header + ',')[(header + ',').find_first_of(",;\t")];
    const std::vector<std::string> columns = cells_of(header, separator);
    if (std::ranges::none_of(split(control_columns, ','),
                             [&](const std::string& name) { return contains_name(columns, name); }))
        fail("line 1: the header names none of the columns {}", control_columns);

    std::vector<Controls> ticks;
    std::optional<double> time_before;
    int line = 1;
    for (std::size_t end = text.find('\n'); end != std::string::npos;) {
        const std::size_t start = std::exchange(end, text.find('\n', end + 1)) + 1;
        const std::string_view row = std::string_view(text).substr(start, end - start);
        ++line;
        if (trimmed(row).empty()) continue;
        const std::vector<std::string> cells = cells_of(row, separator);
        if (cells.size() != columns.size())
            fail("line {}: it has {}, and the header has {}", line, counted(cells.size(), "cell"), columns.size());
        if (ticks.size() == longest_tape) fail("line {}: the limit for a drive is {} ticks", line, longest_tape);
        Controls& controls = ticks.emplace_back();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            try {
                read_cell(controls, columns[i], cells[i]);
                if (columns[i] != "time_ms") continue;
                const double time = parse_number(cells[i], 0, 1e12);
                if (std::exchange(time_before, time).value_or(time - tick_length) != time - tick_length)
                    fail("rows must be {} ms apart", tick_length);
            } catch (const Error& error) {
                fail("line {}: {}: {}", line, columns[i], error.what());
            }
        }
    }
    return ticks;
}

Bytes write_controls(std::span<const Controls> ticks) {
    Bytes text = fmt::format("{},hit,die,respawn,order\n", control_columns);
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        const Controls& one = ticks[i];
        text += fmt::format("{},{:d},{:d},{:d},{}\n", control_cells(one, i), one.hit, one.die, one.respawn,
                            csv_cell(one.order));
    }
    return text;
}

Bytes write_trace(std::span<const Controls> ticks, const World& world, const Figure& figure) {
    const auto place = [](float value) { return std::round(static_cast<double>(value) * 1000) / 1000 + 0.0; };
    Bytes text =
        fmt::format("{},x,y,z,vel_x,vel_y,vel_z,on_ground,legs_anim,legs_toggle,torso_anim,torso_toggle,move_dir\n",
                    control_columns);
    Character character = spawn(world, figure, world.course->start, world.course->start_yaw);
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        tick(character, world, figure, ticks[i]);
        const auto& [origin, velocity] = character.mover.travel;
        const Play& legs = character.mediator.channel(Body::legs).playing;
        const Play& torso = character.mediator.channel(Body::torso).playing;
        text += fmt::format("{},{},{},{},{},{},{},{:d},{},{:d},{},{:d},{}\n", control_cells(ticks[i], i),
                            place(origin.x), place(origin.y), place(origin.z), velocity.x, velocity.y, velocity.z,
                            character.mover.on_ground, csv_cell(legs.animation), legs.toggle, csv_cell(torso.animation),
                            torso.toggle, character.mover.move_dir);
    }
    return text;
}

Tape::Tape(World world, const Figure& figure, std::vector<Controls> ticks)
    : world_(std::move(world)),
      ticks_(std::move(ticks)),
      character_(spawn(world_, figure, world_.course->start, world_.course->start_yaw)),
      snapshots_{character_} {}

void Tape::play_next(const Figure& figure) {
    tick(character_, world_, figure, ticks_[position_++], &history_);
    if (position_ == snapshots_.size() * ticks_between_snapshots) snapshots_.push_back(character_);
    for (std::size_t i = 0; i < starts_.size(); ++i) {
        const std::string& animation = character_.clocks[i].play.animation;
        if (starts_[i].empty() || (starts_[i].back().tick < position_ && starts_[i].back().animation != animation))
            starts_[i].push_back({position_ - 1, animation});
    }
}

void Tape::record(const Figure& figure, const Controls& controls) {
    ticks_.resize(position_);
    for (std::vector<Start>& starts : starts_) {
        while (!starts.empty() && starts.back().tick >= position_) starts.pop_back();
    }
    snapshots_.resize(position_ / ticks_between_snapshots + 1);
    ticks_.push_back(controls);
    play_next(figure);
}

void Tape::seek(const Figure& figure, std::size_t position) {
    position = std::min(position, ticks_.size());
    // From the snapshot before the nearest, so that the history has something to show.
    const std::size_t snapshot =
        std::min(std::max<std::size_t>(position / ticks_between_snapshots, 1), snapshots_.size()) - 1;
    if (position < position_ || snapshot * ticks_between_snapshots > position_) {
        position_ = snapshot * ticks_between_snapshots;
        character_ = snapshots_[snapshot];
        history_.clear();
    }
    while (position_ < position) play_next(figure);
}

}  // namespace md3
