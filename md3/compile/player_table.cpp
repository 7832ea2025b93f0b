#include "md3/compile/player_table.h"

#include <fmt/core.h>
#include <algorithm>
#include <utility>

#include "md3/character/row_fitting.h"
#include "md3/compile/imported.h"
#include "md3/core/error.h"
#include "md3/format/row_names.h"
#include "md3/inspect/foot_slide.h"

namespace md3 {
namespace {

Animation animation_of(const RowReport& row, const FrameLayout& layout) {
    const auto count = static_cast<int>(row.written_frames());
    return {row.name, channel_of_row(row.name), layout.firsts.at(row.name),
            count,    row.loops ? count : 0,    row.written_rate()};
}

/// Returns the frames that a row plays, which for one without its own are those of another row.
Animation played_by(const RowReport& row, std::span<const MadeRow> rows, const FrameLayout& layout) {
    if (row.frames > 0) return animation_of(row, layout);
    const MadeRow* other = find_row(rows, row.clip);
    if (other == nullptr || other->frames.empty()) fail("{} has no frames of its own, nor has {}", row.name, row.clip);
    Animation animation = animation_of(other->report, layout);
    if (row.origin == RowOrigin::last_frame) animation.first += std::exchange(animation.count, 1) - 1;
    return animation;
}

}  // namespace

FrameLayout lay_out_frames(std::span<const MadeRow> rows, const BodyFrame& rest) {
    FrameLayout layout;
    for (const MadeRow& row : rows) {
        const std::string& name = row.report.name;
        const Channel channel = channel_of_row(name);
        layout.firsts[name] = static_cast<int>((channel == Channel::legs ? layout.legs : layout.torso).size());
        for (std::size_t i = 0; i < row.frames.size(); i += row.report.stride) {
            const FrameLayout::Entry entry{fmt::format("{}_{:02}", lower(name.substr(name.find('_') + 1, 12)), i),
                                           &row.frames[i]};
            if (channel != Channel::torso) layout.legs.push_back(entry);
            if (channel != Channel::legs) layout.torso.push_back(entry);
        }
    }
    layout.reduction = static_cast<int>(layout.torso.size()) - layout.firsts.at(row_name::torso_gesture);
    for (auto* part : {&layout.legs, &layout.torso}) part->push_back({"rest", &rest});
    return layout;
}

void match_gait_rates(std::span<MadeRow> rows, const FrameLayout& layout, const Model& legs, const Game& game,
                      const Recipe& recipe) {
    for (const auto& [name, velocity] : gait_speeds(game)) {
        RowReport& row = std::ranges::find(rows, name, [](const MadeRow& one) { return one.report.name; })->report;
        if (recipe.animation.rows.contains(row.name) && recipe.animation.rows.at(row.name).rate) continue;
        const Animation animation = animation_of(row, layout);
        const FootSlide slide{&animation, std::abs(velocity),
                              planted_foot_speed(legs, animation, velocity > 0 ? -1 : 1)};
        row.rate = gait_rate(row, slide.matching_fps());
    }
}

std::string table_text(std::span<const MadeRow> rows, const FrameLayout& layout, const Game& game) {
    // Optional rows at the end are left out if they only repeat another row, since the game then does that by itself.
    while (rows.back().report.origin == RowOrigin::other_row) rows = rows.first(rows.size() - 1);
    std::string text = fmt::format("{}\nsex n\n\n// first, count, looping, frames a second\n", import_mark);
    for (const MadeRow& row : rows) {
        const Animation played = played_by(row.report, rows, layout);
        const bool is_reduced = is_numbered_with_legs(row.report.name, played.channel, game);
        text += fmt::format("{}\t{}\t{}\t{:g}\t// {}\n", played.first + (is_reduced ? layout.reduction : 0),
                            played.count, played.loop, played.fps, row.report.name);
    }
    return text;
}

std::string with_keywords(std::string_view config, const Recipe& recipe, const Game& game) {
    if (!recipe.footsteps.empty() && !contains_name(game.footsteps, recipe.footsteps))
        fail_unknown("kind of footsteps", recipe.footsteps, game.footsteps);
    const std::optional<vec3>& offset = recipe.head_offset;
    const std::array<std::pair<std::string, std::string>, 3> keywords{
        {{"headoffset", offset ? fmt::format("{} {} {}", offset->x, offset->y, offset->z) : ""},
         {"footsteps", recipe.footsteps},
         {"sex", recipe.sex}}};
    std::vector<std::string> lines = split(config, '\n');
    // The first two lines are the import's mark and an empty one.
    constexpr std::ptrdiff_t first_keyword = 2;
    for (const auto& [word, value] : keywords) {
        if (value.empty()) continue;
        std::erase_if(lines,
                      [&word = word](const std::string& line) { return starts_ignoring_case(trimmed(line), word); });
        lines.insert(lines.begin() + std::min(first_keyword, std::ssize(lines)), fmt::format("{} {}", word, value));
    }
    return std::string(trimmed(join(lines, "\n"))) + '\n';
}

}  // namespace md3
