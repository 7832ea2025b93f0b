#include "md3/format/statements.h"

#include <charconv>
#include <utility>

#include "md3/core/error.h"
#include "md3/format/text_file.h"

namespace md3 {
namespace {

constexpr int version = 1;

std::string take_quoted(std::string_view& rest) {
    std::string word;
    for (std::size_t i = 1; i < rest.size(); ++i) {
        if (rest[i] == '"') {
            rest.remove_prefix(i + 1);
            return word;
        }
        const bool escaped = rest[i] == '\\' && i + 1 < rest.size() &&
                             std::string_view("\"\\nr").find(rest[i + 1]) != std::string_view::npos;
        i += escaped ? 1 : 0;
        word += escaped && rest[i] == 'n' ? '\n' : escaped && rest[i] == 'r' ? '\r' : rest[i];
    }
    fail("a quotation mark is not closed");
}

std::vector<std::string> words_of(std::string_view rest) {
    std::vector<std::string> words;
    for (rest = trimmed(rest); !rest.empty() && rest[0] != '#'; rest = trimmed(rest)) {
        if (rest[0] == '"') {
            words.push_back(take_quoted(rest));
        } else {
            rest.remove_prefix(words.emplace_back(rest.substr(0, rest.find_first_of(" \t#"))).size());
        }
    }
    return words;
}

void read_heading(Statement& statement, std::string_view kind) {
    if (const std::string found = statement.word("the kind of file"); found != kind)
        fail("this is a {} file, not a {} file", found, kind);
    if (const int found = statement.whole("the version", 1, 1000000); found > version)
        fail("this is version {} of the format, and this md3lab reads version {}", found, version);
}

}  // namespace

bool Statement::take(std::string_view keyword) {
    const bool found = !done() && same_ignoring_case(words_[next_], keyword);
    next_ += found ? 1 : 0;
    return found;
}

void Statement::expect(std::string_view keyword) {
    if (!take(keyword)) fail("expected '{}', not '{}'", keyword, word(fmt::format("'{}'", keyword)));
}

std::string Statement::word(std::string_view what) {
    if (done()) fail("the line ends where {} should be", what);
    return words_[next_++];
}

float Statement::number(std::string_view what, double least, double most) {
    const std::string text = word(what);
    return naming(what, [&] { return static_cast<float>(parse_number(text, least, most)); });
}

int Statement::whole(std::string_view what, int least, int most) {
    const std::string text = word(what);
    return naming(what, [&] { return parse_whole(text, least, most); });
}

std::uint64_t Statement::digest() {
    const std::string text = word("a digest");
    std::uint64_t value = 0;
    if (text.size() != 16 || std::from_chars(text.data(), text.data() + 16, value, 16).ptr != text.data() + 16)
        fail("'{}' is no digest of 16 hexadecimal digits", text);
    return value;
}

vec3 Statement::vector(std::string_view what, double least, double most) {
    return {number(what, least, most), number(what, least, most), number(what, least, most)};
}

std::size_t Statement::choice(std::string_view what, std::span<const std::string_view> choices) {
    return parse_choice(word(fmt::format("the {}", what)), choices, what);
}

void read_statements(std::string_view bytes, std::string_view kind, const std::function<void(Statement&)>& read) {
    const std::string text = read_plain_text(bytes);
    int line = 0;
    bool first = true;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        try {
            ++line;
            Statement statement(words_of(std::string_view(text).substr(start, end - start)), line);
            if (statement.done()) continue;
            if (std::exchange(first, false) && statement.take("md3lab")) {
                read_heading(statement, kind);
            } else {
                read(statement);
            }
            if (!statement.done()) fail("'{}' was not expected here", statement.word({}));
        } catch (const Error& error) {
            fail("line {}: {}", line, error.what());
        }
    }
}

std::string as_word(std::string_view text) {
    const auto is_plain = [](unsigned char c) { return c > ' ' && c != '#' && c != '"'; };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    return '"' + replaced(replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n"), "\r", "\\r") +
           '"';
}

}  // namespace md3
