#include "md3/format/tokens.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/text.h"

namespace md3 {
namespace {

constexpr std::size_t longest_token = 1023;

/// The game compares signed bytes with the space, so every byte from 128 up is blank too.
bool is_blank(char c) {
    return static_cast<signed char>(c) <= ' ';
}

}  // namespace

bool Token::is(std::string_view word) const {
    return same_ignoring_case(text, word);
}

Tokens::Tokens(std::string_view text, Syntax syntax, TextSpan start)
    : text_(text), syntax_(syntax), at_(start.begin), line_(start.line) {}

void Tokens::advance_to(std::size_t offset) {
    for (; at_ < offset && !at_end(); ++at_) line_ += text_[at_] == '\n' ? 1 : 0;
}

bool Tokens::at_comment() const {
    return text_[at_] == '/' && at_ + 1 < text_.size() && (text_[at_ + 1] == '/' || text_[at_ + 1] == '*');
}

void Tokens::skip_comment() {
    if (text_[at_ + 1] == '/') return advance_to(text_.find('\n', at_));
    // Where scripts' comments are deleted, "/*/" is a whole one.
    const auto close = text_.find("*/", at_ + (syntax_ == Syntax::script ? 1 : 2));
    advance_to(close == std::string_view::npos ? close : close + 2);
}

/// Returns whether a line ended. One that ends inside a block comment does not count.
bool Tokens::skip_blanks() {
    bool line_ended = false;
    while (!at_end()) {
        if (at_comment()) {
            skip_comment();
            continue;
        }
        if (!is_blank(text_[at_])) break;
        line_ended = line_ended || text_[at_] == '\n' || (text_[at_] == '\r' && syntax_ == Syntax::script);
        advance_to(at_ + 1);
    }
    return line_ended;
}

void Tokens::read_word(std::string& word) {
    std::size_t start = at_++;
    while (!at_end() && !is_blank(text_[at_]) && !(syntax_ == Syntax::skin && text_[at_] == ',')) {
        if (syntax_ == Syntax::script && at_comment()) {
            word.append(text_, start, at_ - start);
            skip_comment();
            start = at_;
        } else {
            ++at_;
        }
    }
    word.append(text_, start, at_ - start);
}

Token Tokens::read(bool across_lines) {
    const int line_before = line_;
    const bool line_ended = skip_blanks();
    if (at_end() || (line_ended && !across_lines)) return {{}, {at_, at_, line_before}};

    Token token{{}, {at_, at_, line_}};
    if (text_[at_] == '"') {
        advance_to(text_.find('"', at_ + 1));
        token.text = text_.substr(token.span.begin + 1, at_ - token.span.begin - 1);
        advance_to(at_ + 1);
    } else {
        read_word(token.text);
    }
    token.text.resize(std::min(token.text.size(), longest_token));
    token.span.end = at_;
    return token;
}

void Tokens::skip_line() {
    while (!next_on_line().empty()) {
    }
}

void Tokens::skip_comma() {
    if (!at_end() && text_[at_] == ',') ++at_;
}

std::string as_token(std::string_view word) {
    if (word.find('"') != std::string_view::npos) fail("'{}' holds a quote, which the game cannot read", word);
    const bool splits =
        std::ranges::any_of(word, [](char c) { return static_cast<signed char>(c) <= ' ' || c == ','; });
    return splits || word.starts_with("//") || word.starts_with("/*") ? fmt::format("\"{}\"", word) : std::string(word);
}

}  // namespace md3
