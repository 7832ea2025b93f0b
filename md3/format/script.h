#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "md3/format/text_file.h"
#include "md3/format/tokens.h"

namespace md3 {

struct TextProblem {
    int line = 0;
    std::string message;

    bool operator==(const TextProblem&) const = default;
};

struct ScriptEntry {
    std::string label;
    TextSpan span;  ///< From the label to the closing brace.
};

/// A .shader file, indexed but not interpreted.
struct Script {
    TextFile file;
    std::vector<ScriptEntry> entries;
    /// Why the game discards the whole file. `entries` then says what the author meant to define.
    std::optional<TextProblem> discarded;
};

Script read_script(std::string_view bytes);

}  // namespace md3
