#include "md3/format/skin.h"

#include <algorithm>

#include "md3/core/limits.h"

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

}  // namespace md3
