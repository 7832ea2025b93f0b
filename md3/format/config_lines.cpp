#include "md3/format/config_lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <span>

namespace md3 {
namespace {

using Line = std::vector<Token>;

std::string comment_after(std::string_view text, const Token& token) {
    const auto blank = text.find_first_not_of(" \t", token.span.end);
    const auto glued = token.text.find("//");
    const auto start = glued == std::string::npos ? blank : token.span.begin + glued;
    if (start == std::string_view::npos || text.substr(start, 2) != "//") return {};
    return std::string(trimmed(text.substr(start + 2, text.find('\n', start) - start - 2)));
}

std::vector<Line> table_lines(const AnimationConfig& config) {
    std::vector<Line> lines;
    const TextSpan start = config.rows[0].numbers[0].span;
    Tokens tokens(config.file.text, Syntax::config, start);
    for (Token word = tokens.next(); !word.empty(); word = tokens.next()) {
        if (lines.empty() || lines.back().back().span.line != word.span.line) lines.emplace_back();
        lines.back().push_back(std::move(word));
    }
    // The game starts the table at the value of a keyword that it does not know.
    const bool follows_keyword = !config.keywords.empty() && config.keywords.back().word.span.line == start.line;
    if (follows_keyword && lines[0].size() < 4) lines.erase(lines.begin());
    return lines;
}

/// How many of its words stand for numbers. A word among them is a mistyped one, and a glued comment ends them.
std::size_t number_count(const Line& line) {
    constexpr std::size_t longest_typo = 3;
    if (!is_number(line[0]) && (line.size() != 4 || line[0].text.size() > longest_typo)) return 0;
    std::size_t count = 0;
    for (std::size_t i = 0; i < line.size() && (i < 4 || count == i); ++i) {
        if (is_number(line[i])) count = i + 1;
        if (line[i].text.find("//") != std::string::npos) break;
    }
    return count;
}

WrittenRow written_row(std::span<const Token> words, std::size_t numbers, std::string_view text) {
    const std::size_t taken = std::min<std::size_t>(numbers, 4);
    std::array<Token, 4> tokens;
    std::ranges::copy(words.first(taken), tokens.begin());
    WrittenRow written{row_of(tokens, text)};
    if (words.size() > taken) {
        written.remark = words[taken];
        written.fault = fmt::format("goes on with '{}'", written.remark.text);
    }
    if (numbers != 4) written.fault = fmt::format("holds {}, not 4", counted(numbers, "number"));
    const auto word = std::ranges::find_if_not(words.first(taken), is_number);
    if (word != words.first(taken).end()) written.fault = fmt::format("has '{}' for a number", word->text);
    return written;
}

/// Joins the lines of a row that is wrapped, which is sound. Two rows' names in their comments show that it is none.
void join_wrapped(std::vector<Line>& lines, std::size_t first, std::string_view text) {
    Line row;
    int named = 0;
    std::size_t end = first;
    for (; end < lines.size() && row.size() < 4 && !lines[end].empty() && number_count(lines[end]) == lines[end].size();
         ++end) {
        row.insert(row.end(), lines[end].begin(), lines[end].end());
        named += comment_after(text, row.back()).find('_') != std::string::npos ? 1 : 0;
    }
    if (row.size() != 4 || named > 1) return;
    for (std::size_t i = first; i < end; ++i) lines[i].clear();
    lines[first] = std::move(row);
}

std::vector<WrittenRow> written_rows(std::vector<Line> lines, std::string_view text) {
    std::vector<WrittenRow> rows;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].size() < 4) join_wrapped(lines, i, text);
        std::span<const Token> words = lines[i];
        std::size_t numbers = words.empty() ? 0 : number_count(lines[i]);
        // Rows may share a line.
        for (; numbers > 4 && numbers % 4 == 0; numbers -= 4, words = words.subspan(4))
            rows.push_back(written_row(words.first(4), 4, text));
        if (numbers > 0) rows.push_back(written_row(words, numbers, text));
    }
    return rows;
}

}  // namespace

bool is_number(const Token& token) {
    const std::string_view digits = std::string_view(token.text).substr(token.text.find_first_of("+-") == 0 ? 1 : 0);
    return !digits.empty() && (is_digit(digits[0]) || digits[0] == '.');
}

AnimationRow row_of(const std::array<Token, 4>& numbers, std::string_view text) {
    const auto last = std::find_if_not(numbers.rbegin(), numbers.rend() - 1, std::mem_fn(&Token::empty));
    return {.first = leading_int(numbers[0].text),
            .count = leading_int(numbers[1].text),
            .loop = leading_int(numbers[2].text),
            .fps = leading_float(numbers[3].text),
            .comment = comment_after(text, *last),
            .numbers = numbers};
}

std::optional<Slip> find_slip(const AnimationConfig& config) {
    if (config.rows.empty()) return std::nullopt;
    Slip slip{.rows = written_rows(table_lines(config), config.file.text)};
    const auto has_four = [](const WrittenRow& one) { return !one.row.numbers[3].empty() && !is_number(one.remark); };
    if (2 * static_cast<std::size_t>(std::ranges::count_if(slip.rows, has_four)) <= slip.rows.size())
        return std::nullopt;
    for (const WrittenRow& written : slip.rows) {
        const TextSpan& own = written.row.numbers[0].span;
        const TextSpan& read = slip.row < config.rows.size() ? config.rows[slip.row].numbers[0].span : own;
        if (!written.fault.empty() || read.begin != own.begin) {
            slip.line = std::min(read.line, own.line);
            return slip;
        }
        ++slip.row;
    }
    return std::nullopt;
}

}  // namespace md3
