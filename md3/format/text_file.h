#pragma once

#include <string>
#include <string_view>

#include "md3/core/text.h"

namespace md3 {

enum class Encoding { bytes, utf16_little, utf16_big };

/// A skin, config or script in a form that the game's tokens can be read from, and how the file differed from that.
struct TextFile {
    std::string text;
    Encoding encoding = Encoding::bytes;  ///< The game cannot read UTF-16; `text` is then UTF-8.
    bool bare_returns = false;            ///< Lines end in CR alone, which ends no comment; `text` has LF instead.
};

/// Throws past the size limit for text.
TextFile read_text(std::string_view bytes);

/// Decodes a file in one of md3lab's own formats to UTF-8 without a byte order mark.
std::string read_plain_text(std::string_view bytes);

/// Why the game cannot read the file as it is saved, or nothing.
std::string text_refusal(const TextFile& file);

/// The inverse of read_text.
Bytes write_text(const TextFile& file);

}  // namespace md3
