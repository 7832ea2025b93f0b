#include "md3/edit/table.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/edit/text_patch.h"
#include "md3/format/row_names.h"

namespace md3 {
namespace {

std::string row_text(const RowNumbers& numbers, std::string_view name, RowNaming naming) {
    const std::string four = fmt::format("{}\t{}\t{}\t{:g}", numbers.first, numbers.count, numbers.loop, numbers.fps);
    return naming == RowNaming::by_name ? fmt::format("{}\t{}", name, four) : fmt::format("{}\t\t// {}", four, name);
}

void patch_config(Editor& editor, const Figure& figure, const AnimationConfig& config,
                  std::vector<Replacement> replacements) {
    editor.write(figure.config.lookup.path(), patched(config.file, std::move(replacements)));
}

/// Returns the span to delete, which includes its whole line if nothing else but a comment stands on that.
TextSpan removal_of(const TextFile& file, TextSpan span) {
    const TextSpan line = line_round(file, span);
    const bool alone = Tokens(file.text, Syntax::config, line).next().span.begin == span.begin &&
                       Tokens(file.text, Syntax::config, {span.end}).next_on_line().empty() &&
                       line.in(file.text).find("/*") == std::string_view::npos;
    return alone && line.begin > 0 ? line : span;
}

std::vector<WrittenRow> written_rows_of(const AnimationConfig& config) {
    if (config.slip) return config.slip->rows;
    std::vector<WrittenRow> rows;
    for (const AnimationRow& row : config.rows) rows.push_back({row});
    return rows;
}

std::vector<Replacement> row_changes(const WrittenRow& written, const RowNumbers& wanted) {
    if (wanted.first < 0) fail("a first frame cannot be negative");
    const AnimationRow& row = written.row;
    const std::array words{fmt::format("{}", wanted.first), fmt::format("{}", wanted.count),
                           fmt::format("{}", wanted.loop), fmt::format("{}", wanted.fps)};
    const std::array same{row.first == wanted.first, row.count == wanted.count, row.loop == wanted.loop,
                          row.fps == wanted.fps};
    const auto given = static_cast<std::size_t>(std::ranges::find_if(row.numbers, &Token::empty) - row.numbers.begin());

    std::vector<Replacement> changes;
    for (std::size_t i = 0; i < given; ++i) {
        const Token& token = row.numbers[i];
        const bool mends = i + 1 == given && !written.fault.empty();
        if (same[i] && is_number(token) && !mends) continue;
        // A comment that is glued to the number stays.
        const std::size_t end = std::min(token.text.find('/'), token.text.size());
        std::string text = same[i] && is_number(token) ? token.text.substr(0, end) : words[i];
        for (std::size_t missing = given; mends && missing < words.size(); ++missing) text += '\t' + words[missing];
        if (mends && (end < token.text.size() || !written.remark.empty()))
            text += end < token.text.size() ? " " : " //";
        changes.push_back({token.span, text + token.text.substr(end)});
    }
    return changes;
}

RowNumbers guessed_row(const Figure& figure, std::string_view name, int first_torso_frame, int reduction) {
    const bool is_legs = name.starts_with("LEGS_");
    const Channel channel = name.starts_with("TORSO_") ? Channel::torso : Channel::legs;
    const Animation* group = nullptr;
    const Part* part = figure.part(channel == Channel::torso ? PartRole::torso : PartRole::legs);
    const std::vector<Animation> groups =
        part != nullptr && part->model() ? animations_by_frame_name(*part->model(), channel) : std::vector<Animation>();
    for (const Animation& one : groups) {
        if (same_ignoring_case(one.name, name) || same_ignoring_case(one.name, name.substr(name.find('_') + 1)))
            group = &one;
    }
    const bool loops = is_legs
                           ? name.find("JUMP") == std::string_view::npos && name.find("LAND") == std::string_view::npos
                           : name.find("STAND") != std::string_view::npos;
    if (group == nullptr) return {name.starts_with("BOTH_") ? 0 : first_torso_frame + (is_legs ? reduction : 0)};
    return {group->first + (is_legs ? reduction : 0), group->count, loops ? group->count : 0};
}

}  // namespace

RowNumbers numbers_of(const AnimationRow& row) {
    return {row.first, row.count, row.loop, row.numbers[3].empty() ? RowNumbers().fps : row.fps};
}

AnimationConfig current_config(const Editor& editor, const Figure& figure) {
    if (figure.config.stale)
        fail(
            "animation.cfg is shown as its last good version, which is not what the file holds now. Reload it first, "
            "with F5");
    return read_animation_config(editor.read(figure.config.lookup.path()), figure.game->keywords);
}

void validate_lines(const AnimationConfig& config) {
    if (config.slip) fail("the game misreads animation.cfg from line {} on. Mend that line first", config.slip->line);
}

void set_rows(Editor& editor, const Figure& figure, const std::map<std::size_t, RowNumbers>& rows) {
    const AnimationConfig config = current_config(editor, figure);
    std::vector<Replacement> replacements;
    for (const auto& [index, wanted] : rows) {
        if (config.slip && index >= config.slip->row) validate_lines(config);
        if (index >= config.rows.size()) fail("the config has no row {}", index + 1);
        std::ranges::move(row_changes({config.rows[index]}, wanted), std::back_inserter(replacements));
    }
    patch_config(editor, figure, config, std::move(replacements));
}

std::vector<TableRow> table_rows(const Figure& figure) {
    if (!figure.config) return {};
    const std::vector<WrittenRow> written = written_rows_of(*figure.config);
    AnimationConfig by_lines{.naming = figure.config->naming};
    for (const WrittenRow& one : written) by_lines.rows.push_back(one.row);
    std::vector<TableRow> rows;
    for (const Animation& animation : player_animations(by_lines, *figure.game)) {
        if (animation.row) rows.push_back({animation, written[*animation.row]});
    }
    return rows;
}

void set_table_row(Editor& editor, const Figure& figure, std::size_t index, const RowNumbers& numbers) {
    const AnimationConfig config = current_config(editor, figure);
    const std::vector<WrittenRow> written = written_rows_of(config);
    if (index >= written.size()) fail("the config has no row {}", index + 1);
    patch_config(editor, figure, config, row_changes(written[index], numbers));
}

void set_keyword(Editor& editor, const Figure& figure, std::string_view word,
                 const std::optional<std::vector<std::string>>& values) {
    const AnimationConfig config = current_config(editor, figure);
    std::vector<Replacement> replacements;
    const ConfigKeyword* last = find_keyword(config, word);
    if (!values) {
        for (const ConfigKeyword& keyword : config.keywords) {
            const std::size_t end = (keyword.values.empty() ? keyword.word : keyword.values.back()).span.end;
            if (keyword.word.is(word))
                replacements.push_back({removal_of(config.file, {keyword.word.span.begin, end}), ""});
        }
    } else if (last != nullptr) {
        for (std::size_t i = 0; i < std::min(values->size(), last->values.size()); ++i) {
            const Token& old = last->values[i];
            const bool same_number =
                is_digit((*values)[i].back()) && leading_float(old.text) == leading_float((*values)[i]);
            if (!same_number) replacements.push_back({old.span, as_token((*values)[i])});
        }
    } else {
        const std::string line =
            std::string(trimmed(fmt::format("{} {}", word, join(*values, " ")))).append(line_end_of(config.file));
        const Token first = Tokens(config.file.text, Syntax::config).next();
        replacements.push_back(first.empty() ? appending(config.file, {line})
                                             : Replacement{{first.span.begin, first.span.begin}, line});
    }
    patch_config(editor, figure, config, std::move(replacements));
}

void add_row(Editor& editor, const Figure& figure, std::string_view name, RowNumbers numbers) {
    const AnimationConfig config = current_config(editor, figure);
    validate_lines(config);
    if (name.empty() || name_in_comment(name) != name)
        fail("a row's name may hold only capital letters, digits and '_'");
    const std::vector<Animation> table = player_animations(config, *figure.game);
    const auto named = [&](std::string_view wanted) { return std::ranges::find(table, wanted, &Animation::name); };
    if (named(name) != table.end() && named(name)->row) fail("there is a row {} already", name);

    std::vector<std::string_view> order(standard_rows.begin(), standard_rows.end());
    for (const OptionalRow& row : figure.game->optional_rows) order.push_back(row.name);
    std::vector<std::string> lines;
    for (std::size_t i = config.rows.size();
         config.naming == RowNaming::by_order && i < order.size() && order[i] != name; ++i) {
        const Animation& stand_in = *named(order[i]);
        const bool reduced =
            stand_in.channel == Channel::legs ||
            (i >= standard_rows.size() && figure.game->optional_rows[i - standard_rows.size()].reduced);
        const int first = stand_in.first + (reduced ? named(row_name::legs_walkcr)->reduction : 0);
        lines.push_back(
            row_text({first, stand_in.backward ? -stand_in.count : stand_in.count, stand_in.loop, stand_in.fps},
                     order[i], config.naming));
    }
    lines.push_back(row_text(numbers, name, config.naming));
    patch_config(editor, figure, config, {appending(config.file, lines)});
}

void remove_last_row(Editor& editor, const Figure& figure) {
    const AnimationConfig config = current_config(editor, figure);
    validate_lines(config);
    if (config.naming != RowNaming::by_order || config.rows.size() <= standard_rows.size())
        fail("the game needs all 25 rows");
    const auto& numbers = config.rows.back().numbers;
    patch_config(editor, figure, config, {{removal_of(config.file, {numbers[0].span.begin, numbers[3].span.end}), ""}});
}

void write_new_config(Editor& editor, const Figure& figure) {
    // By custom the deaths fill the first 90 frames of both parts, and the torso's frames are numbered before the
    // legs'.
    constexpr int usual_death_frames = 90;
    const auto frames_of = [&](PartRole role) {
        const Part* part = figure.part(role);
        return part != nullptr && part->model() ? part->model()->frame_count() : 1;
    };
    const int guess =
        std::min(frames_of(PartRole::legs), frames_of(PartRole::torso)) > usual_death_frames ? usual_death_frames : 0;
    const int first_torso_frame = guessed_row(figure, row_name::torso_gesture, guess, 0).first;
    const int reduction = frames_of(PartRole::torso) - first_torso_frame;
    std::string text = "sex m\nfootsteps normal\n\n// first frame, count, looping frames, frames a second\n\n";
    for (const std::string_view name : standard_rows)
        text += row_text(guessed_row(figure, name, first_torso_frame, reduction), name, RowNaming::by_order) + '\n';
    editor.write(figure.config.lookup.path(), text);
}

}  // namespace md3
