#include "md3/format/text_file.h"

#include <algorithm>

#include <utf8cpp/utf8.h>
#include "md3/core/error.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

/// By the byte-order mark, or else by the zero beside each of the first two letters.
Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
    if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
    const auto zero_at = [&](std::size_t i) { return bytes[i] == 0 && bytes[i + 2] == 0 && bytes[1 - i] != 0; };
    if (bytes.size() >= 4 && zero_at(1)) return Encoding::utf16_little;
    return bytes.size() >= 4 && zero_at(0) ? Encoding::utf16_big : Encoding::bytes;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[second ? i + 1 : i]); };
        units += static_cast<char16_t>(byte(!big_endian) << 8U | byte(big_endian));
    }
    // Half a surrogate pair is replaced, as an editor shows it, and the rest is still read.
    std::string text;
    for (auto at = units.cbegin(); at != units.cend();) {
        const std::size_t before = text.size();
        try {
            utf8::utf16to8(at, units.cend(), std::back_inserter(text));
            break;
        } catch (const utf8::invalid_utf16&) {
            at += static_cast<std::ptrdiff_t>(utf8::utf8to16(text.substr(before)).size()) + 1;
            text += "\uFFFD";
        }
    }
    return text;
}

Bytes to_utf16(std::string_view text, bool big_endian) {
    Bytes bytes;
    for (const char16_t unit : utf8::utf8to16(utf8_of_codes(code_points(text)))) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

}  // namespace

TextFile read_text(std::string_view bytes) {
    if (bytes.size() > limit::text_bytes) fail("it is past the limit for a text file: 16 MiB");
    TextFile file{.encoding = encoding_of(bytes)};
    file.text =
        file.encoding == Encoding::bytes ? std::string(bytes) : from_utf16(bytes, file.encoding == Encoding::utf16_big);
    file.bare_returns = file.text.find('\n') == std::string::npos && file.text.find('\r') != std::string::npos;
    if (file.bare_returns) std::ranges::replace(file.text, '\r', '\n');
    return file;
}

std::string read_plain_text(std::string_view bytes) {
    constexpr std::string_view order_mark = "\xEF\xBB\xBF";
    std::string text = read_text(bytes).text;
    if (text.starts_with(order_mark)) text.erase(0, order_mark.size());
    return text;
}

std::string text_refusal(const TextFile& file) {
    if (file.encoding != Encoding::bytes) return "it is saved as UTF-16";
    const bool endless_comment = file.bare_returns && file.text.find("//") != std::string::npos;
    return endless_comment ? "its lines end in a carriage return alone, so the first comment never ends" : "";
}

Bytes write_text(const TextFile& file) {
    const std::string text = file.bare_returns ? replaced(file.text, "\n", "\r") : file.text;
    return file.encoding == Encoding::bytes ? text : to_utf16(text, file.encoding == Encoding::utf16_big);
}

}  // namespace md3
