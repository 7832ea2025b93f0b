#include "md3/format/skin.h"

#include <algorithm>

#include "md3/core/limits.h"
#include "md3/format/image.h"

namespace md3 {

Skin read_skin(std::string_view bytes) {
    Skin skin{read_text(bytes), {}};
    Tokens tokens(skin.file.text, Syntax::skin);
    for (Token surface = tokens.next(); !surface.empty(); surface = tokens.next()) {
        tokens.skip_comma();
        if (surface.text.find("tag_") == std::string::npos) skin.pairs.push_back({surface, tokens.next()});
    }
    return skin;
}

const SkinPair* find_pair(const Skin& skin, std::string_view surface) {
    for (std::size_t i = 0; i < std::min(skin.pairs.size(), game_limit::skin_pairs); ++i) {
        const std::string_view name = skin.pairs[i].surface.text;
        if (same_ignoring_case(name.substr(0, game_limit::path_bytes), surface)) return &skin.pairs[i];
    }
    return nullptr;
}

std::vector<SkinPair> pairs_by_line(const Skin& skin) {
    const std::string& text = skin.file.text;
    std::vector<SkinPair> pairs;
    Tokens tokens(text, Syntax::skin);
    for (Token surface = tokens.next(); !surface.empty(); surface = tokens.next()) {
        tokens.skip_comma();
        Token material = tokens.next_on_line();
        if (material.empty()) continue;
        const std::size_t first_end = material.span.end;
        for (Token more = tokens.next_on_line(); !more.empty(); more = tokens.next_on_line())
            material.span.end = more.span.end;
        if (material.span.end != first_end) material.text = material.span.in(text);
        const bool is_one_pair = material.text.find_first_of(",\"") == std::string::npos;
        if (is_one_pair && surface.text.find("tag_") == std::string::npos) pairs.push_back({surface, material});
    }
    return pairs;
}

std::vector<SkinPair> split_paths(const Skin& skin) {
    std::vector<SkinPair> pairs = pairs_by_line(skin);
    std::erase_if(pairs, [&](const SkinPair& pair) {
        // What follows a whole path without being part of one is a remark.
        const Token read = Tokens(skin.file.text, Syntax::skin, pair.material.span).next();
        return read.span.end == pair.material.span.end || is_image_name(read.text);
    });
    return pairs;
}

}  // namespace md3
