// Ways of writing a script that look right, and that the game reads otherwise.
#pragma once

#include "md3/format/tokens.h"

#include <vector>

namespace md3 {

struct ScriptSlip {
    enum class Kind { hash_comment, glued_brace, swallowed_brace };
    Kind kind = Kind::hash_comment;
    Token word;
    std::string mended;   ///< What should stand in the word's place.
    std::string keyword;  ///< The one that swallows a brace.
};

/// In the order of the text.
std::vector<ScriptSlip> find_script_slips(std::string_view text);

}  // namespace md3
