#include "md3/import/recipe_rows.h"

#include "md3/core/error.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

void read_offset(Statement& statement, motion::Bone bone, motion::Offset& offset) {
    const bool is_limb = motion::can_move(bone) && bone != motion::Bone::hips;
    std::vector<std::string_view> words{"turn"};
    if (motion::can_move(bone)) words.emplace_back("move");
    if (is_limb) words.emplace_back("bend");
    if (is_limb && !motion::is_in_legs(bone)) words.emplace_back("open");
    do {
        const std::string_view word = words[statement.choice(fmt::format("change of the {}", name_of(bone)), words)];
        if (word == "turn") offset.turn = statement.vector("the angles", -360, 360);
        if (word == "move") offset.move = statement.vector("the move", -512, 512);
        if (word == "bend") offset.bend = statement.number("the angle", -360, 360);
        if (word == "open") offset.open = statement.number("the share", 0, 1);
    } while (!statement.done());
}

std::string text_of_row(const std::string& name, const RowChoice& row) {
    std::string text = "row " + as_word(name);
    if (row.is_extra) text += " extra";
    if (row.is_built_in) text += " built-in";
    if (row.still_frames > 0) text += fmt::format(" still {}", row.still_frames);
    if (!row.clip.empty()) {
        text += " plays " + as_word(row.clip);
        if (row.span) text += fmt::format(" from {} to {}", row.span->from, row.span->to);
        if (row.is_reversed) text += " reversed";
    }
    if (row.rate) text += fmt::format(" rate {}", *row.rate);
    if (row.stride != 1) text += fmt::format(" stride {}", row.stride);
    if (row.locks_feet) text += " lock-feet";
    return text + '\n';
}

std::string text_of_offset(const motion::Offset& offset) {
    std::string text;
    if (offset.move != vec3(0)) text += fmt::format(" move {} {} {}", offset.move.x, offset.move.y, offset.move.z);
    if (offset.turn != vec3(0)) text += fmt::format(" turn {} {} {}", offset.turn.x, offset.turn.y, offset.turn.z);
    if (offset.bend != 0) text += fmt::format(" bend {}", offset.bend);
    if (offset.open != 0) text += fmt::format(" open {}", offset.open);
    return text;
}

std::string text_of_key(const std::string& start, const motion::PoseKey& key) {
    std::string text;
    if (!key.tracks.all()) {
        text += start + " only";
        for (std::size_t track = 0; track < motion::track_names.size(); ++track)
            text += key.tracks[track] ? fmt::format(" {}", motion::track_names[track]) : "";
        text += '\n';
    }
    if (key.ease != motion::Ease::smooth)
        text += fmt::format("{} ease {}\n", start, motion::ease_names[static_cast<std::size_t>(key.ease)]);
    for (const motion::Bone bone : motion::posable_bones) {
        if (key.change.bones[bone] != motion::Offset())
            text += fmt::format("{} {}{}\n", start, name_of(bone), text_of_offset(key.change.bones[bone]));
    }
    for (const auto& [joint, turn] : key.change.joints)
        text += fmt::format("{} joint {} turn {} {} {}\n", start, as_word(joint), turn.x, turn.y, turn.z);
    return text.empty() ? start + '\n' : text;
}

}  // namespace

void read_row(Statement& statement, Recipe& recipe) {
    const std::string name = upper(statement.word("the row"));
    RowChoice& row = recipe.animation.rows[name] = {.is_extra = statement.take("extra")};
    if (row.is_extra) require_extra_row_name(name);
    if (statement.take("built-in")) {
        row.is_built_in = true;
    } else if (statement.take("still")) {
        row.still_frames = statement.whole("the frames", 1, limit::imported_frames);
    } else if (statement.take("plays")) {
        row.clip = statement.word("the clip");
        if (statement.take("from")) {
            const float from = statement.number("the start", 0);
            statement.expect("to");
            row.span = {from, statement.number("the end", from)};
        }
        row.is_reversed = statement.take("reversed");
    }
    if (statement.take("rate")) row.rate = statement.number("the rate", 1, most_fps);
    if (statement.take("stride")) row.stride = statement.number("the stride", shortest_stride, longest_stride);
    row.locks_feet = statement.take("lock-feet");
}

void read_key(Statement& statement, Recipe& recipe) {
    motion::RowKeys& keys = recipe.animation.keys[upper(statement.word("the row"))];
    motion::PoseKey& key = keys.keys[statement.number("the time", 0, 1) + 0.0F];
    if (statement.done()) return;
    if (statement.take("only")) {
        key.tracks.reset();
        do {
            key.tracks.set(statement.choice("track", motion::track_names));
        } while (!statement.done());
        return;
    }
    std::vector<std::string_view> words{"ease", "joint"};
    std::ranges::transform(motion::posable_bones, std::back_inserter(words), motion::name_of);
    const std::size_t word = statement.choice("bone or setting", words);
    if (word == 0) {
        key.ease = static_cast<motion::Ease>(statement.choice("ease", motion::ease_names));
    } else if (word == 1) {
        vec3& turn = key.change.joints[statement.word("the joint")];
        statement.expect("turn");
        turn = statement.vector("the angles", -360, 360);
    } else {
        const motion::Bone bone = motion::posable_bones[word - 2];
        read_offset(statement, bone, key.change.bones[bone]);
    }
}

void read_pin(Statement& statement, Recipe& recipe, bool is_pinned) {
    const std::string row = upper(statement.word("the row"));
    motion::Pins& pins = recipe.animation.keys[row].pins;
    (statement.choice("pin", {"feet", "hand"}) == 0 ? pins.feet : pins.hand) = is_pinned;
    if (recipe.animation.keys[row] == motion::RowKeys()) recipe.animation.keys.erase(row);
}

void read_loose(Statement& statement, Recipe& recipe) {
    LooseChoice& choice = recipe.animation.loose[statement.word("the joint")] = {};
    if (statement.take("in")) choice.half = static_cast<BodyHalf>(statement.choice("part", body_half_names));
    if (statement.take("swing")) choice.swing = statement.number("the swing", 0, 1);
}

std::string text_of_motion(const Recipe& recipe) {
    std::string text;
    for (const auto& [joint, choice] : recipe.animation.loose)
        text += fmt::format("loose {}{} swing {}\n", as_word(joint),
                            choice.half ? fmt::format(" in {}", name_of(*choice.half)) : "", choice.swing);
    for (const auto& [name, row] : recipe.animation.rows) text += text_of_row(name, row);
    for (const auto& [name, keys] : recipe.animation.keys) {
        if (!keys.pins.feet) text += fmt::format("unpin {} feet\n", as_word(name));
        if (keys.pins.hand) text += fmt::format("pin {} hand\n", as_word(name));
        if (keys.has_arcs) text += fmt::format("arcs {}\n", as_word(name));
        for (const auto& [time, key] : keys.keys)
            text += text_of_key(fmt::format("key {} {}", as_word(name), time), key);
    }
    return text;
}

void require_extra_row_name(std::string_view name) {
    const bool is_plain =
        std::ranges::all_of(name, [](char c) { return is_digit(c) || c == '_' || (c >= 'A' && c <= 'Z'); });
    if (!is_plain || !(name.starts_with("TORSO_") || name.starts_with("LEGS_")) || name.ends_with('_'))
        fail("'{}' is no name for a row. It starts with TORSO_ or LEGS_, and goes on in letters, digits and '_'", name);
}

}  // namespace md3
