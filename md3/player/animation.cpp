#include "md3/player/animation.h"
#include "md3/format/row_names.h"
#include "md3/format/skeletal_model.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace md3 {
namespace {

/// Keeps all frame arithmetic far from overflow, whatever a config says.
constexpr int largest_frame_number = 1 << 24;
constexpr float single_model_fps = 15;

int bounded(int number) {
    return std::clamp(number, -largest_frame_number, largest_frame_number);
}

std::optional<Channel> channel_named_by(std::string_view name) {
    if (name.starts_with("BOTH_")) return Channel::both;
    if (name.starts_with("TORSO_")) return Channel::torso;
    return name.starts_with("LEGS_") ? std::optional(Channel::legs) : std::nullopt;
}

Animation* named(std::vector<Animation>& animations, std::string_view name) {
    const auto found = std::ranges::find(animations, name, &Animation::name);
    return found == animations.end() ? nullptr : &*found;
}

/// A mod's row is named by its comment. Without a prefix there, its frames tell which part it moves.
std::string mod_row_name(const AnimationConfig& config, std::size_t index) {
    constexpr std::size_t first_torso_row = 6;
    constexpr std::size_t first_legs_row = 13;
    const AnimationRow& row = config.rows[index];
    std::string name = name_in_comment(row.comment);
    if (channel_named_by(name)) return name;
    if (name.empty()) name = fmt::format("ROW{}", index + 1);
    if (row.first >= config.rows[first_legs_row].first) return "LEGS_" + name;
    return (row.first >= config.rows[first_torso_row].first ? "TORSO_" : "BOTH_") + name;
}

/// After the optional rows come those of the game's later versions, or else a mod's.
std::string later_row_name(const AnimationConfig& config, const Game& game, std::size_t index) {
    const std::size_t first = standard_rows.size() + game.optional_rows.size();
    if (index - first >= game.newer_rows.size()) return mod_row_name(config, index);
    const std::string& newer = game.newer_rows[index - first];
    const std::string commented = name_in_comment(config.rows[index].comment);
    const bool is_newer = config.rows.size() >= first + game.newer_rows.size() ||
                          std::ranges::any_of(game.keywords, [&](const KeywordForm& form) {
                              return form.is_newer && find_keyword(config, form.word) != nullptr;
                          });
    const bool names_it = !commented.empty() && newer.ends_with(commented);
    return names_it || (is_newer && !channel_named_by(commented)) ? newer : mod_row_name(config, index);
}

std::string name_of_row(const AnimationConfig& config, const Game& game, std::size_t index) {
    const AnimationRow& row = config.rows[index];
    if (config.naming == RowNaming::by_name) return row.name;
    const std::string commented = name_in_comment(row.comment);
    if (config.naming == RowNaming::by_comment) return commented.empty() ? fmt::format("ROW{}", index + 1) : commented;
    if (index < standard_rows.size()) return std::string(standard_rows[index]);

    const std::size_t optional = index - standard_rows.size();
    if (optional >= game.optional_rows.size()) return later_row_name(config, game, index);
    // Where the game has an optional row, a mod may have put its own instead.
    const bool names_games_row =
        std::ranges::any_of(game.optional_rows,
                            [&](const OptionalRow& known) { return known.name.ends_with(commented); }) ||
        std::ranges::count(standard_rows, commented) > 0;
    const bool all_present = config.rows.size() >= standard_rows.size() + game.optional_rows.size();
    if (names_games_row || (all_present && !channel_named_by(commented))) return game.optional_rows[optional].name;
    return mod_row_name(config, index);
}

void reduce_legs(std::vector<Animation>& animations, const Game& game, RowNaming naming) {
    const Animation* first_legs = named(animations, row_name::legs_walkcr);
    const Animation* first_torso = named(animations, row_name::torso_gesture);
    const int reduction = first_legs != nullptr && first_torso != nullptr ? first_legs->first - first_torso->first : 0;
    for (Animation& animation : animations) {
        const auto optional = std::ranges::find(game.optional_rows, animation.name, &OptionalRow::name);
        if (animation.channel != Channel::legs && (optional == game.optional_rows.end() || !optional->reduced))
            continue;
        if (naming == RowNaming::by_order && contains_name(game.newer_rows, animation.name)) continue;
        animation.first -= reduction;
        animation.reduction = reduction;
    }
}

/// "atk1_00" is frame 0 of "atk1".
std::string_view without_frame_number(std::string_view name) {
    name = trimmed(name);
    name = name.substr(0, name.find_last_not_of("0123456789") + 1);
    name = name.substr(0, name.find_last_not_of("_-. ") + 1);
    return name;
}

void add_derived(std::vector<Animation>& animations, const Game& game) {
    const auto derive = [&](std::string_view name, std::string_view from, bool reversed) {
        if (named(animations, name) != nullptr) return;
        const Animation* source = named(animations, from);
        Animation derived = source != nullptr ? *source : Animation{.stand_in = true};
        derived.name = name;
        derived.channel = channel_named_by(name).value_or(Channel::legs);
        derived.row.reset();
        (reversed ? derived.backward : derived.stand_in) = true;
        animations.push_back(std::move(derived));
    };
    for (const std::string_view name : standard_rows) derive(name, {}, false);
    derive(row_name::legs_backwalk, row_name::legs_walk, true);
    derive(row_name::legs_backcr, row_name::legs_walkcr, true);
    for (const OptionalRow& row : game.optional_rows) derive(row.name, row.stand_in, false);
}

}  // namespace

Milliseconds Animation::frame_time() const {
    return static_cast<Milliseconds>(std::clamp(1000 / (fps == 0 ? 1 : fps), 1.0F, 1e6F));
}

int Animation::position_at(std::int64_t step) const {
    if (step < count) return static_cast<int>(std::max<std::int64_t>(step, 0));
    return loop > 0 ? count - loop + static_cast<int>((step - count) % loop) : count - 1;
}

int Animation::frame_at(std::int64_t step) const {
    return first + (backward ? count - 1 - position_at(step) : position_at(step));
}

std::string name_in_comment(std::string_view comment) {
    std::string name = upper(comment.substr(std::min(comment.find_first_not_of("/*-# \t"), comment.size())));
    name.resize(std::min(name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"), name.size()));
    return name;
}

std::vector<Animation> player_animations(const AnimationConfig& config, const Game& game) {
    const bool one_piece = config.naming == RowNaming::by_comment;
    std::vector<Animation> animations;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < config.rows.size(); ++i) {
        const AnimationRow& row = config.rows[i];
        if (one_piece && row.count == 0) continue;
        std::string name = name_of_row(config, game, i);
        if (!taken.insert(name).second) name += fmt::format("_ROW{}", i + 1);
        animations.push_back({.name = name,
                              .channel = one_piece ? Channel::legs : channel_named_by(name).value_or(Channel::legs),
                              .first = bounded(row.first),
                              .count = std::abs(bounded(row.count)),
                              .loop = bounded(row.loop),
                              .fps = row.fps,
                              .backward = row.count < 0,
                              .row = i});
    }
    if (one_piece) return animations;
    reduce_legs(animations, game, config.naming);
    add_derived(animations, game);
    return animations;
}

std::vector<Animation> animations_by_frame_name(const Model& model, Channel channel, std::string_view prefix) {
    const auto run = [&](std::string_view name, int first, int count) {
        return Animation{std::string(prefix).append(name), channel, first, count, count, single_model_fps};
    };
    std::vector<Animation> runs;
    std::set<std::string> taken;
    std::string_view current;
    int index = 0;
    for (const Frame& frame : model.frames) {
        const std::string_view whole = frame.name.text();
        const std::string_view stem = without_frame_number(whole);
        if (runs.empty() || stem != current) {
            std::string name(stem.empty() ? "frames" : stem);
            if (!taken.insert(lower(name)).second) name += fmt::format("_{}", index);
            runs.push_back(run(name, index, 0));
        }
        current = stem;
        runs.back().loop = ++runs.back().count;
        ++index;
    }
    // Names that are all different, such as an exporter's junk, group nothing.
    if (runs.size() == 1 || runs.size() == model.frames.size()) runs.clear();
    for (const FrameSequence& own : model.skeletal ? model.skeletal->animations : std::vector<FrameSequence>()) {
        std::string name = own.name.empty() ? "frames" : own.name;
        if (!taken.insert(lower(name)).second) name += fmt::format("_{}", own.first);
        Animation& animation = runs.emplace_back(run(name, static_cast<int>(own.first), static_cast<int>(own.count)));
        animation.fps = own.fps;
        if (!own.loops) animation.loop = 0;
    }
    runs.insert(runs.begin(), run("all_frames", 0, model.frame_count()));
    return runs;
}

const Animation* find_animation(std::span<const Animation> animations, std::string_view name, Channel part) {
    const Animation* by_ending = nullptr;
    for (const Animation& animation : animations) {
        if (!animation.moves(part)) continue;
        if (same_ignoring_case(animation.name, name)) return &animation;
        const std::string_view ending = std::string_view(animation.name).substr(animation.name.find('_') + 1);
        if (by_ending == nullptr && same_ignoring_case(ending, name)) by_ending = &animation;
    }
    return by_ending;
}

FrameBlend frames_at(const Animation& animation, Milliseconds time) {
    const Milliseconds each = animation.frame_time();
    time = std::max<Milliseconds>(time, 0);
    return {animation.frame_at(time / each), animation.frame_at(time / each + 1),
            static_cast<float>(time % each) / static_cast<float>(each)};
}

bool is_numbered_with_legs(std::string_view row, Channel channel, const Game& game) {
    const auto optional = std::ranges::find(game.optional_rows, row, &OptionalRow::name);
    return (channel == Channel::legs && !contains_name(game.newer_rows, row)) ||
           (optional != game.optional_rows.end() && optional->reduced);
}

}  // namespace md3
