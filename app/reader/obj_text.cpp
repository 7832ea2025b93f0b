#include "app/reader/obj_text.h"

#include "md3/format/text_file.h"

namespace app {
namespace {

/// Takes the first word off `rest`.
std::string_view take_word(std::string_view& rest) {
    rest = md3::trimmed(rest);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
    rest.remove_prefix(word.size());
    return word;
}

/// Takes up to three numbers off `rest`, and returns the first two.
md3::vec2 take_numbers(std::string_view& rest, md3::vec2 numbers) {
    for (int i = 0; i < 3; ++i) {
        std::string_view after = rest;
        const std::string_view word = take_word(after);
        if (word.empty() || word.find_first_not_of("+-.0123456789eE") != std::string_view::npos) break;
        if (i < 2) numbers[i] = md3::leading_float(word);
        rest = after;
    }
    return numbers;
}

/// The options and the path of an image, without -s and -o.
std::string take_uv_options(std::string_view rest, UvTransform& transform) {
    std::string kept;
    while (!md3::trimmed(rest).empty()) {
        const std::string_view before = rest;
        const std::string_view word = take_word(rest);
        if (word == "-s") {
            transform.scale = take_numbers(rest, transform.scale);
        } else if (word == "-o") {
            transform.offset = take_numbers(rest, transform.offset);
        } else {
            kept += ' ';
            kept += md3::trimmed(before.substr(0, static_cast<std::size_t>(rest.data() - before.data())));
        }
    }
    return kept;
}

}  // namespace

md3::Bytes with_leading_zeros(std::string_view obj) {
    md3::Bytes text;
    text.reserve(obj.size());
    bool is_vertex_line = false;
    char last = '\n';
    for (const char c : obj.substr(obj.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {
        const bool starts_line = last == '\n' || last == '\r';
        if (starts_line && (c == ' ' || c == '\t')) continue;
        if (starts_line) is_vertex_line = c == 'v';
        if (is_vertex_line && c == '.' && !md3::is_digit(last)) text += '0';
        text += last = c;
    }
    return text;
}

md3::Bytes without_uv_options(std::string_view mtl, std::map<std::string, UvTransform>& transforms) {
    md3::Bytes text;
    std::string material;
    for (const std::string& line : md3::split(md3::read_plain_text(mtl), '\n')) {
        std::string_view rest = line;
        const std::string keyword = md3::lower(take_word(rest));
        if (keyword == "newmtl") material = md3::trimmed(rest);
        UvTransform ignored;
        text += keyword.starts_with("map_")
                    ? keyword + take_uv_options(rest, keyword == "map_kd" ? transforms[material] : ignored)
                    : std::string(md3::trimmed(line));
        text += '\n';
    }
    return text;
}

}  // namespace app
