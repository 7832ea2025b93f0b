#include "md3/format/script_slips.h"

#include <utility>
#include "md3/core/text.h"

namespace md3 {
namespace {

bool takes_whole_line(const Token& word) {
    return word.is("tcMod") || word.is("animMap") || word.is("tessSize") || starts_ignoring_case(word.text, "qer") ||
           starts_ignoring_case(word.text, "q3map");
}

}  // namespace

std::vector<ScriptSlip> find_script_slips(std::string_view text) {
    using Kind = ScriptSlip::Kind;
    const std::string line_end = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    std::vector<ScriptSlip> slips;
    Token greedy;
    Tokens tokens(text, Syntax::config);
    for (Token word = tokens.next(); word.span.begin != word.span.end; word = tokens.next()) {
        if (text[word.span.begin] == '"') continue;
        if (word.text.starts_with('#')) {
            slips.push_back({Kind::hash_comment, word, "//" + word.text.substr(1)});
            tokens.skip_line();
            continue;
        }
        if (takes_whole_line(word)) greedy = word;
        const bool is_swallowed = !greedy.empty() && greedy.span.line == word.span.line;
        if (word.text == "}" && is_swallowed) {
            slips.push_back({Kind::swallowed_brace, word, line_end + '}', std::exchange(greedy, {}).text});
        } else if (word.text.size() > 1 && word.text.find_first_of("{}") < word.text.find("//")) {
            const std::string apart =
                replaced(replaced(word.text, "{", " { "), "}", (is_swallowed ? line_end : " ") + "} ");
            slips.push_back({Kind::glued_brace, word, apart.substr(0, apart.find_last_not_of(' ') + 1)});
        }
    }
    return slips;
}

}  // namespace md3
