#include "md3/compile/changed_player.h"

#include <algorithm>
#include <map>

#include "md3/character/row_fitting.h"
#include "md3/compile/model_formats.h"
#include "md3/edit/table.h"
#include "md3/format/row_names.h"

namespace md3 {
namespace {

constexpr std::array legs_and_torso{BodyHalf::legs, BodyHalf::torso};

/// A list of frames for the legs, and one for the torso.
using HalfFrames = std::array<std::vector<MovedFrame>, 2>;

/// A row of the new table.
struct PlacedRow {
    std::string name;
    Channel channel = Channel::legs;
    std::optional<std::size_t> index;  ///< Its place in the config, if it had one.
    RowNumbers numbers;                ///< The first frame is numbered within the part's own model.
    HalfFrames frames;                 ///< As they lie in the models. The half that it does not move has none.
    bool is_new = false;
    int lead = 0;  ///< How many of `frames` lie before its first.
};

/// Whether the row must lie straight after the one before it. The first-person hand takes its frames by their distance
/// from TORSO_DROP, through TORSO_RAISE.
bool must_follow(std::string_view row) {
    return row == row_name::torso_gesture || row == row_name::legs_walkcr || row == row_name::torso_drop ||
           row == row_name::torso_raise;
}

const Animation* animation_named(const RecoveredPlayer& player, std::string_view name) {
    const std::vector<Animation>& all = player.figure().animations;
    const auto found = std::ranges::find(all, name, &Animation::name);
    return found == all.end() || !found->row ? nullptr : &*found;
}

PlacedRow unchanged_row(const RecoveredPlayer& player, const Animation& animation) {
    PlacedRow row{animation.name, animation.channel, animation.row,
                  numbers_of(player.figure().config->rows[*animation.row])};
    row.numbers.first = animation.first;
    row.lead = animation.count == 0 && !must_follow(row.name) ? 1 : 0;
    for (const BodyHalf half : legs_and_torso) {
        if (!animation.moves(lane_of(half))) continue;
        std::vector<int> frames = frames_of_half(player, animation, half);
        if (animation.backward) std::ranges::reverse(frames);
        // The game shows a row without frames as the frame before its first, so it keeps both of those.
        if (row.lead > 0) {
            const int last = player.figure().parts[static_cast<std::size_t>(half)].model()->frame_count() - 1;
            frames = {std::clamp(animation.first - 1, 0, last), std::clamp(animation.first, 0, last)};
        }
        for (const int frame : frames) row.frames[static_cast<std::size_t>(half)].push_back({frame});
    }
    // A row may claim more frames than its model has, and must not run on into those of the next.
    const auto most = static_cast<int>(std::max(row.frames[0].size(), row.frames[1].size()));
    row.numbers.count = std::clamp(row.numbers.count, -most, most);
    return row;
}

PlacedRow placed_row(const RecoveredPlayer& player, const MadeRow& made) {
    const RowReport& report = made.report;
    const Animation* before = animation_named(player, report.name);
    const bool is_original = report.origin == RowOrigin::original;
    if (is_original && std::ranges::equal(made.frames, made.unkeyed, {}, &BodyFrame::nodes, &BodyFrame::nodes)) {
        PlacedRow row = unchanged_row(player, *before);
        if (report.rate != rate_of(*before)) row.numbers.fps = report.rate;
        return row;
    }
    const auto count = static_cast<int>(report.written_frames());
    const int loop = is_original ? before->loop : report.loops ? count : 0;
    PlacedRow row{report.name,
                  channel_of_row(report.name),
                  before != nullptr ? before->row : std::nullopt,
                  {0, count, loop, report.written_rate()},
                  {},
                  true};
    for (const BodyHalf half : legs_and_torso) {
        if (row.channel != Channel::both && row.channel != lane_of(half)) continue;
        for (std::size_t step = 0; step < made.frames.size(); step += report.stride)
            row.frames[static_cast<std::size_t>(half)].push_back(
                moved_frame_of(player, made, half, step, made.frames[step]));
    }
    return row;
}

std::vector<PlacedRow> rows_to_place(const RecoveredPlayer& player, std::span<const MadeRow> rows) {
    std::vector<PlacedRow> placed;
    for (const MadeRow& made : rows) {
        const Animation* before = animation_named(player, made.report.name);
        if (!made.frames.empty()) {
            placed.push_back(placed_row(player, made));
        } else if (before != nullptr) {
            PlacedRow corpse = unchanged_row(player, *before);
            // A corpse follows its death in the table, and lies as that ends.
            if (const PlacedRow& death = placed.back(); death.is_new) {
                corpse.frames = {std::vector{death.frames[0].back()}, std::vector{death.frames[1].back()}};
                corpse.lead = 0;
                corpse.numbers = {0, 1, 0, corpse.numbers.fps};
            }
            placed.push_back(std::move(corpse));
        }
    }
    return placed;
}

/// Returns where the models hold the row's frames already, if they do.
std::optional<int> find_frames(const HalfFrames& models, const PlacedRow& row) {
    const auto lies_at = [&](std::size_t half, std::size_t first) {
        return row.frames[half].empty() ||
               (first + row.frames[half].size() <= models[half].size() &&
                std::ranges::equal(row.frames[half], std::span(models[half]).subspan(first, row.frames[half].size())));
    };
    for (std::size_t first = 0; first < std::max(models[0].size(), models[1].size()); ++first) {
        if (lies_at(0, first) && lies_at(1, first)) return static_cast<int>(first);
    }
    return std::nullopt;
}

/// Gives each row its first frame, and returns the frames of both models. The rows of the whole body come first, so
/// that they have the same numbers in both, and TORSO_GESTURE and LEGS_WALKCR then start at the same number, as the
/// game needs.
HalfFrames lay_out_rows(const RecoveredPlayer& player, std::span<PlacedRow> rows) {
    HalfFrames models;
    for (const bool of_both : {true, false}) {
        for (PlacedRow& row : rows) {
            if ((row.channel == Channel::both) != of_both) continue;
            const std::optional<int> shared = must_follow(row.name) ? std::nullopt : find_frames(models, row);
            row.numbers.first =
                row.lead + shared.value_or(static_cast<int>(models[row.channel == Channel::torso ? 1 : 0].size()));
            for (std::size_t half = 0; half < models.size() && !shared; ++half)
                std::ranges::copy(row.frames[half], std::back_inserter(models[half]));
        }
    }
    for (const BodyHalf half : legs_and_torso) {
        const auto index = static_cast<std::size_t>(half);
        for (int frame = 0; frame < player.figure().parts[index].model()->frame_count(); ++frame) {
            const auto plays_it = [&](const Animation& one) {
                return one.moves(lane_of(half)) && frame >= one.first && frame < one.first + one.count;
            };
            if (std::ranges::none_of(player.figure().animations, plays_it)) models[index].push_back({frame});
        }
    }
    return models;
}

void write_models(Editor& editor, const RecoveredPlayer& player, const HalfFrames& models) {
    for (const BodyHalf half : legs_and_torso) {
        const auto index = static_cast<std::size_t>(half);
        const Part& part = player.figure().parts[index];
        std::vector<MovedFrame> as_it_is(static_cast<std::size_t>(part.model()->frame_count()));
        for (int frame = 0; MovedFrame & one : as_it_is) one.original = frame++;
        if (models[index] == as_it_is) continue;
        std::vector<Model> levels;
        for (std::size_t level = 0; level < part.levels.size(); ++level) {
            const Asset<Model>& model = part.levels[level].model;
            if (model) levels.push_back(with_moved_frames(player, half, level, models[index]));
            if (model && !model->skeletal) editor.write(model.lookup.path(), write_model(levels.back()));
        }
        Progress progress;
        if (const std::string& path = part.model().lookup.path(); part.model()->skeletal)
            editor.write(path, write_in_format(format_of_path(path), levels, {}, progress));
    }
}

}  // namespace

MovedFrame moved_frame_of(const RecoveredPlayer& player, const MadeRow& row, BodyHalf half, std::size_t step,
                          const BodyFrame& pose) {
    if (row.report.origin != RowOrigin::original)
        return {player.parts[static_cast<std::size_t>(half)].rest_frame, nullptr, &pose};
    const int frame = frames_of_half(player, *animation_named(player, row.report.name), half)[step];
    return pose.nodes == row.unkeyed[step].nodes ? MovedFrame{frame} : MovedFrame{frame, &row.unkeyed[step], &pose};
}

void write_changed_rows(Editor& editor, const RecoveredPlayer& player, std::span<const MadeRow> rows) {
    const Figure& figure = player.figure();
    std::vector<PlacedRow> placed = rows_to_place(player, rows);
    const bool has_new_frames = std::ranges::any_of(placed, &PlacedRow::is_new);
    if (has_new_frames) write_models(editor, player, lay_out_rows(player, placed));

    // The game takes the legs' rows to be numbered higher by as much as LEGS_WALKCR is than TORSO_GESTURE.
    const int reduction = animation_named(player, row_name::legs_walkcr)->reduction;
    std::map<std::size_t, RowNumbers> changed;
    std::vector<std::pair<std::string, RowNumbers>> added;
    for (const PlacedRow& row : placed) {
        RowNumbers numbers = row.numbers;
        if (is_numbered_with_legs(row.name, row.channel, *figure.game)) numbers.first += reduction;
        if (!row.index) {
            added.emplace_back(row.name, numbers);
        } else if (has_new_frames || numbers.fps != figure.config->rows[*row.index].fps) {
            changed[*row.index] = numbers;
        }
    }
    if (!changed.empty()) set_rows(editor, figure, changed);
    for (const auto& [name, numbers] : added) add_row(editor, figure, name, numbers);
}

}  // namespace md3
