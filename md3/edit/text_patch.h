#pragma once

#include <string>
#include <vector>

#include "md3/format/text_file.h"
#include "md3/format/tokens.h"

namespace md3 {

struct Replacement {
    TextSpan span;
    std::string text;
};

/// The file's bytes with these stretches replaced, in its own encoding. They must not overlap.
Bytes patched(TextFile file, std::vector<Replacement> replacements);

/// The file's own: CR LF or LF.
std::string_view line_end_of(const TextFile& file);

/// Adds lines after the last.
Replacement appending(const TextFile& file, const std::vector<std::string>& lines);

/// The whole line of a stretch, with its line end.
TextSpan line_round(const TextFile& file, const TextSpan& span);

/// As a text field can hold it: valid UTF-8, with no carriage returns or other control characters but tabs.
std::string editable_text(const TextFile& file);
/// The file's bytes after that text was edited. Lines before and after the change keep theirs.
Bytes with_edited_text(const TextFile& file, std::string_view edited);

}  // namespace md3
