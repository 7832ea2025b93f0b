#include "md3/player/mixing.h"

#include <algorithm>
#include <map>

#include "md3/core/error.h"
#include "md3/format/row_names.h"
#include "md3/player/frame_taking.h"

namespace md3 {
namespace {

void require_body(const Figure& figure) {
    if (!figure.player || !figure.has_torso()) fail("'{}' has no separate legs and torso", figure.outfit.model.name);
    if (!figure.parts[0].model() || !figure.parts[1].model() || !figure.config) fail("{}", load_failures(figure).at(0));
}

const Animation* row_of(const Figure& figure, std::string_view name) {
    const auto found = std::ranges::find(figure.animations, name, &Animation::name);
    return found == figure.animations.end() ? nullptr : &*found;
}

/// The 25 rows, and the game's optional ones up to the last that either player has. World of Padman's own rows for
/// spraying, flying and landing are always written.
std::vector<std::string> rows_to_write(const Figure& legs, const Figure& torso, const Game& game) {
    std::vector<std::string> names(standard_rows.begin(), standard_rows.end());
    std::size_t needed = names.size();
    for (const OptionalRow& optional : game.optional_rows) {
        names.push_back(optional.name);
        const Animation* own = row_of(optional.name.starts_with("LEGS_") ? legs : torso, optional.name);
        if ((own != nullptr && own->row) || optional.reduced || optional.name.starts_with("LEGS_"))
            needed = names.size();
    }
    names.resize(needed);
    return names;
}

struct MixedFrames {
    std::array<std::vector<FrameBlend>, 2> lists;
    std::map<std::tuple<Channel, int, int>, int> firsts;  ///< Where the range of an earlier row has gone.
};

/// Returns `count` frames that span the row evenly, in the order in which it plays them if `as_played`.
std::vector<FrameBlend> spread_frames(const Animation& row, const Model& model, int count, bool as_played) {
    const auto frame = [&](int step) {
        step = std::min(step, std::max(row.count, 1) - 1);
        return std::clamp(as_played ? row.frame_at(step) : row.first + step, 0, model.frame_count() - 1);
    };
    std::vector<FrameBlend> frames;
    const int steps = std::max(count - 1, 1);
    for (int i = 0; i < count; ++i) {
        const std::int64_t reached = std::int64_t{i} * (std::max(row.count, 1) - 1);
        const auto step = static_cast<int>(reached / steps);
        frames.push_back(
            {frame(step), frame(step + 1), static_cast<float>(reached % steps) / static_cast<float>(steps)});
    }
    return frames;
}

/// Adds the row's frames, and returns it with its new range.
Animation add_mixed_row(MixedFrames& frames, std::span<const Figure* const, 2> owners, const std::string& name,
                        const Game& game) {
    const std::size_t half = name.starts_with("TORSO_") ? 1 : 0;
    const Animation* own = row_of(*owners[half], name);
    if (own == nullptr)
        own = row_of(*owners[half], std::ranges::find(game.optional_rows, name, &OptionalRow::name)->stand_in);
    Animation row = *own;
    row.name = name;
    row.count = std::clamp(row.count, 1, owners[half]->parts[half].model()->frame_count());
    const auto [entry, is_new] =
        frames.firsts.try_emplace({row.channel, own->first, own->count}, frames.lists[half].size());
    // The first-person hand takes its frames by their distance from TORSO_DROP, through TORSO_RAISE.
    const bool is_shared =
        !is_new && row.channel != Channel::both && name != row_name::torso_drop && name != row_name::torso_raise;
    row.first = is_shared ? entry->second : static_cast<int>(frames.lists[half].size());
    for (std::size_t part = 0; part < owners.size() && !is_shared; ++part) {
        if (part == half || row.channel == Channel::both)
            std::ranges::copy(
                spread_frames(part == half ? *own : *row_of(*owners[part], name), *owners[part]->parts[part].model(),
                              row.count, row.channel == Channel::both),
                std::back_inserter(frames.lists[part]));
    }
    row.backward = row.backward && row.channel != Channel::both;
    return row;
}

std::string keywords_of(const Figure& legs, const Figure& own, const Game& game) {
    std::string text;
    for (const KeywordForm& form : game.keywords) {
        const bool is_footsteps = form.word == "footsteps";
        const ConfigKeyword* keyword =
            find_keyword(*(is_footsteps || form.word == "fixedlegs" ? legs : own).config, form.word);
        if (keyword == nullptr || keyword->values.size() != form.values ||
            (is_footsteps && !contains_name(game.footsteps, keyword->values[0].text)))
            continue;
        text += form.word;
        for (const Token& value : keyword->values) text += ' ' + as_token(value.text);
        text += '\n';
    }
    return text;
}

/// The axes of a player's tag_torso as it stands, at the middle of its legs' top, or at the tag if nothing is near
/// that.
Transform belt_of(const Figure& figure, const Tag& tag, int frame) {
    constexpr float near_tag_units = 9;
    constexpr float belt_height_units = 3;
    std::vector<vec3> points;
    for (const Surface& surface : figure.parts[0].model()->surfaces) {
        for (const PackedVertex& vertex : surface.frame(frame)) {
            if (glm::distance(position_of(vertex), tag.transform.origin) < near_tag_units)
                points.push_back(position_of(vertex));
        }
    }
    Bounds all;
    Bounds belt;
    for (const vec3& point : points) all.add(point);
    for (const vec3& point : points) {
        if (point.z > all.maximum.z - belt_height_units) belt.add(point);
    }
    return {belt.empty() ? tag.transform.origin : vec3(vec2(belt.centre()), belt.maximum.z),
            unit_axes(tag.transform.axes)};
}

/// Returns the change of the legs' tag_torso, in its own space, with which the torso stands as it did on its own legs.
Transform waist_fitting(const Figure& legs, const Figure& torso) {
    std::array<Transform, 2> belts;
    std::array<vec3, 2> tags{};
    for (std::size_t i = 0; const Figure* figure : {&legs, &torso}) {
        const int frame = std::max(row_of(*figure, row_name::legs_idle)->frame_at(0), 0);
        const Tag* tag = find_tag(*figure->parts[0].model(), frame, "tag_torso");
        if (tag == nullptr) return {};
        belts[i] = belt_of(*figure, *tag, frame);
        tags[i++] = tag->transform.origin;
    }
    const mat3 to_tag = glm::inverse(belts[0].axes);
    const Transform fitting{to_tag * (belts[0].origin - tags[0] + tags[1] - belts[1].origin), to_tag * belts[1].axes};
    return is_finite(fitting) ? fitting : Transform();
}

void move_waist(Model& legs, const Transform& change) {
    for (Tag& tag : legs.tags) {
        if (tag.name.text() == "tag_torso")
            tag.transform = Transform{tag.transform.origin, unit_axes(tag.transform.axes)} * change;
    }
}

}  // namespace

MixedBody mix_body(const Figure& legs, const Figure& torso, const Figure& own, const Game& game) {
    for (const Figure* figure : {&legs, &torso, &own}) require_body(*figure);
    const std::array owners{&legs, &torso};
    MixedFrames frames;
    std::vector<Animation> rows;
    for (const std::string& name : rows_to_write(legs, torso, game))
        rows.push_back(add_mixed_row(frames, owners, name, game));

    MixedBody body{.config = keywords_of(legs, own, game) + "\n// first, count, looping, frames a second\n"};
    const int reduction = static_cast<int>(frames.lists[1].size()) -
                          std::ranges::find(rows, row_name::torso_gesture, &Animation::name)->first;
    for (const Animation& row : rows)
        body.config += fmt::format("{}\t{}\t{}\t{:g}\t// {}\n",
                                   row.first + (is_numbered_with_legs(row.name, row.channel, game) ? reduction : 0),
                                   row.backward ? -row.count : row.count, row.loop, row.fps, row.name);

    for (std::size_t half = 0; half < owners.size(); ++half) {
        for (std::size_t level = 0; level < body.levels[half].size(); ++level) {
            const Part& part = owners[half]->parts[half];
            const Asset<Model>& original = part.levels[level].model;
            if (!original || original->frame_count() < part.model()->frame_count()) continue;
            Model model = *original;
            take_frames(model, frames.lists[half]);
            if (half == 0 && part.model().value != torso.parts[0].model().value)
                move_waist(model, waist_fitting(legs, torso));
            body.levels[half][level] = std::make_shared<const Model>(std::move(model));
        }
    }
    return body;
}

}  // namespace md3
