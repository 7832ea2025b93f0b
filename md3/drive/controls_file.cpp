#include "md3/drive/controls_file.h"

#include <algorithm>
#include <cmath>

#include "md3/core/error.h"
#include "md3/core/parse.h"
#include "md3/format/csv.h"

namespace md3 {
namespace {

constexpr std::string_view control_columns = "time_ms,forward,right,up,yaw,pitch,walk,attack,gesture,weapon";
constexpr std::string_view further_columns = "hit,die,respawn,order";

template <typename Items, typename Name>
const auto& item_named(const Items& items, Name name_of, std::string_view name, std::string_view kind) {
    std::vector<std::string> names;
    std::ranges::transform(items, std::back_inserter(names), name_of);
    auto found = std::ranges::find(names, name);
    if (found == names.end()) found = std::ranges::find(names, lower(name), lower);
    if (found == names.end()) fail_unknown(kind, name, names);
    return items[static_cast<std::size_t>(found - names.begin())];
}

/// As the rules spell it.
std::string read_order(std::string_view text, const MediatorRules* rules) {
    if (text.starts_with('\'')) text.remove_prefix(1);  // It keeps a spreadsheet from seeing a formula.
    if (rules == nullptr) return std::string(text);
    const auto equals = text.find('=');
    if (equals == std::string_view::npos)
        return item_named(rules->actions, &Action::name, text, "mediator action").name;
    const Input& input = item_named(rules->inputs, &Input::name, trimmed(text.substr(0, equals)), "mediator input");
    const std::string_view value = trimmed(text.substr(equals + 1));
    return input.name + '=' +
           (value.empty() ? "" : item_named(input.values, std::identity(), value, "value of " + input.name));
}

void read_cell(Controls& controls, std::string_view column, std::string_view cell, char separator) {
    constexpr std::array<std::pair<std::string_view, int Controls::*>, 3> pushes{
        {{"forward", &Controls::forward}, {"right", &Controls::right}, {"up", &Controls::up}}};
    constexpr std::array<std::pair<std::string_view, bool Controls::*>, 6> buttons{{{"walk", &Controls::walk},
                                                                                    {"attack", &Controls::attack},
                                                                                    {"gesture", &Controls::gesture},
                                                                                    {"hit", &Controls::hit},
                                                                                    {"die", &Controls::die},
                                                                                    {"respawn", &Controls::respawn}}};
    constexpr double widest_angle = 1e6;
    const auto angle = [&] {
        return static_cast<float>(parse_csv_number(cell, separator, -widest_angle, widest_angle));
    };
    const auto whole = [&](int least, int most) {
        const double number = parse_csv_number(cell, separator, least, most);
        if (number != std::floor(number)) fail("'{}' is not a whole number", cell);
        return static_cast<int>(number);
    };
    for (const auto& [name, push] : pushes) {
        if (column == name) controls.*push = whole(-full_push, full_push);
    }
    for (const auto& [name, button] : buttons) {
        if (column == name)
            controls.*button =
                same_ignoring_case(cell, "true") || (!same_ignoring_case(cell, "false") && whole(0, 1) == 1);
    }
    if (column == "yaw") controls.view.yaw = angle();
    if (column == "pitch") controls.view.pitch = angle();
    if (column == "weapon") controls.weapon = whole(1, weapons.size());
}

class ControlsReader {
public:
    explicit ControlsReader(const MediatorRules* rules) : rules_(rules) {}

    std::vector<Controls> read(std::string_view bytes) {
        read_csv(bytes, known_, [&](const CsvRow& row) { columns_.empty() ? take_header(row) : take_tick(row); });
        return std::move(ticks_);
    }

private:
    void take_header(const CsvRow& row) {
        columns_ = row.cells;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (contains_name(known_, columns_[i]) && std::ranges::count(columns_, columns_[i]) > 1)
                fail("there are two columns '{}'", columns_[i]);
            if (!columns_[i].empty() && columns_[i] != "order") needed_cells_ = i + 1;
        }
    }

    void take_tick(const CsvRow& row) {
        // Spreadsheets add and drop empty cells at a row's end. Any other count may have shifted the numbers.
        const std::span<const std::string> cells = row.cells;
        const std::size_t count = std::min(cells.size(), columns_.size());
        if (count < needed_cells_ || !std::ranges::all_of(cells.subspan(count), &std::string::empty))
            fail("it has {}, and the header has {}", counted(cells.size(), "cell"), columns_.size());
        if (ticks_.size() == longest_recording) fail("the limit for a drive is {} ticks", longest_recording);
        Controls& controls = ticks_.emplace_back();
        for (std::size_t i = 0; i < count; ++i) {
            if (cells[i].empty()) continue;
            naming(columns_[i], [&] {
                if (columns_[i] == "time_ms") return take_time(parse_csv_number(cells[i], row.separator, 0, 1e12));
                if (columns_[i] == "order") controls.order = read_order(cells[i], rules_);
                read_cell(controls, columns_[i], cells[i], row.separator);
            });
        }
    }

    void take_time(double time) {
        const double start = time - static_cast<double>(ticks_.size()) * tick_length;
        if (std::exchange(start_, start).value_or(start) != start) fail("rows must be {} ms apart", tick_length);
    }

    const MediatorRules* rules_;
    const std::vector<std::string> known_ = split(fmt::format("{},{}", control_columns, further_columns), ',');
    std::vector<std::string> columns_;
    std::size_t needed_cells_ = 0;
    std::optional<double> start_;
    std::vector<Controls> ticks_;
};

std::string control_cells(const Controls& controls, std::size_t index) {
    return fmt::format("{},{},{},{},{},{},{:d},{:d},{:d},{}", static_cast<Milliseconds>(index + 1) * tick_length,
                       controls.forward, controls.right, controls.up, controls.view.yaw, controls.view.pitch,
                       controls.walk, controls.attack, controls.gesture, controls.weapon);
}

}  // namespace

std::vector<Controls> read_controls(std::string_view bytes, const MediatorRules* rules) {
    return ControlsReader(rules).read(bytes);
}

Bytes write_controls(std::span<const Controls> ticks) {
    Bytes text = fmt::format("{},{}\n", control_columns, further_columns);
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
    DrivenPlayer character = spawn(world, figure, world.course->start, world.course->start_yaw);
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        tick(character, world, figure, ticks[i]);
        const auto& [origin, velocity] = character.mover.travel;
        const Play& legs = character.mediator.channel(Channel::legs).playing;
        const Play& torso = character.mediator.channel(Channel::torso).playing;
        text += fmt::format("{},{},{},{},{},{},{},{:d},{},{:d},{},{:d},{}\n", control_cells(ticks[i], i),
                            place(origin.x), place(origin.y), place(origin.z), velocity.x, velocity.y, velocity.z,
                            character.mover.on_ground, csv_cell(legs.animation), legs.toggle, csv_cell(torso.animation),
                            torso.toggle, character.mover.move_dir);
    }
    return text;
}

}  // namespace md3
