#include "md3/format/animation_config.h"

#include <optional>

#include "md3/format/config_lines.h"

namespace md3 {
namespace {

ConfigKeyword read_keyword(Tokens& tokens, const Token& word, std::span<const KeywordForm> forms) {
    for (const KeywordForm& form : forms) {
        if (!word.is(form.word)) continue;
        ConfigKeyword keyword{word, {}};
        while (keyword.values.size() < form.values) keyword.values.push_back(tokens.next());
        return keyword;
    }
    return {word, {}, false};
}

std::optional<AnimationRow> read_row(Tokens& tokens, const Token& first, std::string_view text) {
    const std::array<Token, 4> numbers{first, tokens.next(), tokens.next(), tokens.next()};
    return numbers[3].empty() ? std::nullopt : std::optional(row_of(numbers, text));
}

bool starts_named_row(const Token& word, Tokens rest) {
    const bool is_name = starts_ignoring_case(word.text, "BOTH_") || starts_ignoring_case(word.text, "TORSO_") ||
                         starts_ignoring_case(word.text, "LEGS_");
    return is_name && is_digit(rest.next_on_line().text[0]);
}

/// Whether at least two lines start with a name and a number. One is no proof: a "//" with no space before it starts no
/// comment, so the words after it are read as data.
bool has_named_rows(std::string_view text) {
    Tokens tokens(text, Syntax::config);
    int found = 0;
    for (Token word = tokens.next(); !word.empty() && found < 2; word = tokens.next()) {
        found += starts_named_row(word, tokens) ? 1 : 0;
        tokens.skip_line();
    }
    return found == 2;
}

/// Such a config is for another game than the one whose keywords are given, and each of its own takes a line.
void read_named_rows(AnimationConfig& config, std::span<const KeywordForm> known) {
    std::vector<KeywordForm> forms(known.begin(), known.end());
    forms.push_back({"headscale", 1});
    Tokens tokens(config.file.text, Syntax::config);
    for (Token word = tokens.next(); !word.empty(); word = tokens.next()) {
        if (!starts_named_row(word, tokens)) {
            config.keywords.push_back(read_keyword(tokens, word, forms));
        } else if (auto row = read_row(tokens, tokens.next(), config.file.text)) {
            row->name = upper(word.text);
            config.rows.push_back(std::move(*row));
        }
        tokens.skip_line();
    }
}

void read_ordered_rows(AnimationConfig& config, std::span<const KeywordForm> forms) {
    Tokens tokens(config.file.text, Syntax::config);
    Token word = tokens.next();
    for (; !word.empty() && !is_digit(word.text[0]); word = tokens.next()) {
        config.keywords.push_back(read_keyword(tokens, word, forms));
    }
    for (; !word.empty(); word = tokens.next()) {
        if (auto row = read_row(tokens, word, config.file.text)) config.rows.push_back(std::move(*row));
    }
}

}  // namespace

const ConfigKeyword* find_keyword(const AnimationConfig& config, std::string_view word) {
    const ConfigKeyword* found = nullptr;
    for (const ConfigKeyword& keyword : config.keywords) {
        if (keyword.known && keyword.word.is(word)) found = &keyword;
    }
    return found;
}

AnimationConfig read_animation_config(std::string_view bytes, std::span<const KeywordForm> forms) {
    AnimationConfig config{.file = read_text(bytes), .file_size = bytes.size()};
    if (has_named_rows(config.file.text)) {
        config.naming = RowNaming::by_name;
        read_named_rows(config, forms);
    } else {
        read_ordered_rows(config, forms);
        if (find_keyword(config, "nonsegmented") != nullptr) config.naming = RowNaming::by_comment;
        config.slip = find_slip(config);
    }
    config.fixed_legs = find_keyword(config, "fixedlegs") != nullptr;
    config.fixed_torso = find_keyword(config, "fixedtorso") != nullptr;
    if (const ConfigKeyword* offset = find_keyword(config, "headoffset")) {
        const auto& v = offset->values;
        config.head_offset = {leading_float(v[0].text), leading_float(v[1].text), leading_float(v[2].text)};
    }
    if (const ConfigKeyword* scale = find_keyword(config, "headscale")) {
        config.head_scale = leading_float(scale->values[0].text);
    }
    return config;
}

}  // namespace md3
