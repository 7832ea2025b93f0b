#pragma once

#include <string_view>
#include <vector>

#include "md3/format/text_file.h"
#include "md3/format/tokens.h"

namespace md3 {

struct SkinPair {
    Token surface;
    Token material;  ///< Empty only at the end of the file. Line ends mean nothing, so it may be on a later line.
};

/// A .skin file: which material each surface wears.
struct Skin {
    TextFile file;
    std::vector<SkinPair> pairs;
};

Skin read_skin(std::string_view bytes);

/// The first pair for a surface, among those that the game keeps; or null. See `skin_name_of`.
const SkinPair* find_pair(const Skin& skin, std::string_view surface);

/// Each line that holds one pair, as people read it: the material runs to the end of the line, spaces and all.
std::vector<SkinPair> pairs_by_line(const Skin& skin);
/// Those of them whose path the game cuts at a space, or at a letter outside ASCII.
std::vector<SkinPair> split_paths(const Skin& skin);

}  // namespace md3
