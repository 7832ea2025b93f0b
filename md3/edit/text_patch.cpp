#include "md3/edit/text_patch.h"

#include <algorithm>

#include "md3/core/error.h"

namespace md3 {

namespace {

/// An empty text is one empty line.
std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines(1);
    for (const char c : text) {
        if (c == '\n') {
            lines.emplace_back();
        } else {
            lines.back() += c;
        }
    }
    return lines;
}

std::string editable_line(const std::string& line) {
    std::u32string codes = code_points(line);
    std::erase_if(codes, [](char32_t code) { return (code < ' ' && code != '\t') || code == 0xFEFF; });
    return utf8_of_codes(codes);
}

}  // namespace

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

std::string editable_text(const TextFile& file) {
    std::vector<std::string> lines = lines_of(file.text);
    std::ranges::transform(lines, lines.begin(), editable_line);
    return join(lines, "\n");
}

Bytes with_edited_text(const TextFile& file, std::string_view edited) {
    const std::vector<std::string> old_lines = lines_of(file.text);
    std::vector<std::string> lines = lines_of(edited);
    const std::size_t shared = std::min(lines.size(), old_lines.size());
    std::size_t before = 0;
    std::size_t after = 0;
    while (before < shared && editable_line(old_lines[before]) == lines[before]) ++before;
    while (before + after < shared &&
           editable_line(old_lines[old_lines.size() - 1 - after]) == lines[lines.size() - 1 - after])
        ++after;
    const bool has_returns = line_end_of(file) == "\r\n";
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (i < before || i + after >= lines.size())
            lines[i] = old_lines[i < before ? i : old_lines.size() - (lines.size() - i)];
        const bool is_last = i + 1 == lines.size();
        if (has_returns && !is_last && !lines[i].ends_with('\r') && (i >= before || i + 1 == old_lines.size()) &&
            i + after < lines.size())
            lines[i] += '\r';
        if (is_last && lines[i].ends_with('\r') && !file.text.ends_with('\r')) lines[i].pop_back();
    }
    return write_text({join(lines, "\n"), file.encoding, file.bare_returns});
}

}  // namespace md3
