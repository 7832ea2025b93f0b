#include "md3/edit/text_patch.h"

#include <algorithm>

#include "md3/core/error.h"

namespace md3 {

Bytes patched(TextFile file, std::vector<Replacement> replacements) {
    std::ranges::sort(replacements, std::greater{}, [](const Replacement& one) { return one.span.begin; });
    for (const auto& [span, text] : replacements) file.text.replace(span.begin, span.end - span.begin, text);
    return write_text(file);
}

std::string_view line_end_of(const TextFile& file) {
    return file.text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
}

Replacement appending(const TextFile& file, const std::vector<std::string>& lines) {
    const std::size_t end = std::min(file.text.find('\0'), file.text.size());
    std::string text(end == 0 || file.text[end - 1] == '\n' ? "" : line_end_of(file));
    for (const std::string& line : lines) text.append(line).append(line_end_of(file));
    return {{end, end}, text};
}

TextSpan line_round(const TextFile& file, const TextSpan& span) {
    const auto end = file.text.find('\n', span.end);
    return {file.text.rfind('\n', span.begin) + 1, end == std::string::npos ? file.text.size() : end + 1, span.line};
}

std::string as_token(std::string_view word) {
    if (word.find('"') != std::string_view::npos) fail("'{}' holds a quote, which the game cannot read", word);
    const bool splits =
        std::ranges::any_of(word, [](char c) { return static_cast<signed char>(c) <= ' ' || c == ','; });
    return splits || word.starts_with("//") || word.starts_with("/*") ? fmt::format("\"{}\"", word) : std::string(word);
}

}  // namespace md3
