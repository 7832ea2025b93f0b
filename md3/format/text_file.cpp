#include "md3/format/text_file.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

constexpr char32_t high_surrogates = 0xD800;
constexpr char32_t low_surrogates = 0xDC00;
constexpr char32_t first_paired = 0x10000;

/// By the byte-order mark, or else by the zero beside each of the first two letters.
Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
    if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
    const auto zero_at = [&](std::size_t i) { return bytes[i] == 0 && bytes[i + 2] == 0 && bytes[1 - i] != 0; };
    if (bytes.size() >= 4 && zero_at(1)) return Encoding::utf16_little;
    return bytes.size() >= 4 && zero_at(0) ? Encoding::utf16_big : Encoding::bytes;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t i) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit_at(i);
        if (code >> 10U == high_surrogates >> 10U && i + 3 < bytes.size() &&
            unit_at(i + 2) >> 10U == low_surrogates >> 10U) {
            i += 2;
            code = first_paired + ((code - high_surrogates) << 10U) + (unit_at(i) - low_surrogates);
        }
        append_utf8(text, code);
    }
    return text;
}

Bytes to_utf16(std::string_view text, bool big_endian) {
    Bytes bytes;
    const auto put = [&](char32_t unit) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    };
    for (std::size_t i = 0; i < text.size();) {
        char32_t code = static_cast<unsigned char>(text[i++]);
        const unsigned followers = (code >= 0xC0 ? 1U : 0U) + (code >= 0xE0 ? 1U : 0U) + (code >= 0xF0 ? 1U : 0U);
        if (followers > 0) code &= 0x3FU >> followers;
        for (unsigned k = 0; k < followers && i < text.size(); ++k) {
            code = code << 6U | (static_cast<unsigned char>(text[i++]) & 0x3FU);
        }
        if (code >= first_paired) put(high_surrogates + ((code - first_paired) >> 10U));
        put(code >= first_paired ? low_surrogates + (code & 0x3FFU) : code);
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
