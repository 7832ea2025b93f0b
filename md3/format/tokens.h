#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace md3 {

/// The game has three ways to split text, which differ in where a word ends.
enum class Syntax {
    config,  ///< At whitespace alone, so "15//run" is one word. The brace check of scripts reads like this too.
    skin,    ///< Also before a comma; one comma straight after a word can then be skipped.
    script,  ///< Comments are deleted even inside a word, and a carriage return breaks the line.
};

/// A stretch of a file's text.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
    int line = 1;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const TextSpan&) const = default;
};

/// An empty token is the end of the text or, for `next_on_line`, of the line.
struct Token {
    std::string text;
    TextSpan span;

    [[nodiscard]] bool empty() const { return text.empty(); }
    /// Ignoring case.
    [[nodiscard]] bool is(std::string_view word) const;
};

class Tokens {
public:
    /// Reads from `start.begin` on. A zero byte ends the text.
    Tokens(std::string_view text, Syntax syntax, TextSpan start = {});

    Token next() { return read(true); }
    /// At the end of a line, gives an empty token and moves on to the next line, as the game does.
    Token next_on_line() { return read(false); }
    void skip_line();
    void skip_comma();

private:
    Token read(bool across_lines);
    bool skip_blanks();
    void skip_comment();
    void read_word(std::string& word);
    void advance_to(std::size_t offset);
    [[nodiscard]] bool at_comment() const;
    [[nodiscard]] bool at_end() const { return at_ >= text_.size() || text_[at_] == '\0'; }

    std::string_view text_;
    Syntax syntax_;
    std::size_t at_;
    int line_;
};

/// In quotes if the game would otherwise split it. Throws if it holds a quote itself.
std::string as_token(std::string_view word);

}  // namespace md3
