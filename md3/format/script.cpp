#include "md3/format/script.h"

#include "md3/core/error.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

/// Reads on from an opening brace to its match, and returns that; or the empty token at the end of the text.
Token closing_brace(Tokens& tokens) {
    for (int depth = 1;;) {
        Token token = tokens.next();
        if (token.text == "{" && ++depth > limit::nesting) {
            fail("line {}: braces are nested past the limit of {} deep", token.span.line, limit::nesting);
        }
        if (token.span.begin == token.span.end || (token.text == "}" && --depth == 0)) return token;
    }
}

std::optional<TextProblem> check_braces(std::string_view text) {
    Tokens tokens(text, Syntax::config);
    for (Token label = tokens.next(); !label.empty(); label = tokens.next()) {
        if (const Token brace = tokens.next(); brace.text != "{") {
            if (label.text == "}") return TextProblem{label.span.line, "this '}' closes nothing"};
            const std::string found = brace.empty() ? "the end of the file" : fmt::format("'{}'", brace.text);
            return TextProblem{label.span.line,
                               fmt::format("'{}' is followed by {}, not by a lone '{{'", label.text, found)};
        }
        if (closing_brace(tokens).empty()) {
            return TextProblem{label.span.line, fmt::format("the braces of '{}' are never closed", label.text)};
        }
    }
    return std::nullopt;
}

}  // namespace

Script read_script(std::string_view bytes) {
    Script script{.file = read_text(bytes)};
    script.discarded = check_braces(script.file.text);
    Tokens tokens(script.file.text, Syntax::script);
    Token label = tokens.next();
    while (!label.empty()) {
        Token next = tokens.next();
        if (next.text == "{") {
            script.entries.push_back({label.text, {label.span.begin, closing_brace(tokens).span.end, label.span.line}});
            next = tokens.next();
        }
        label = std::move(next);
    }
    return script;
}

}  // namespace md3
