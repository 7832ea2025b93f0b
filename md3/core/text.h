#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace md3 {

/// A file's content. It may hold any byte, zero included.
using Bytes = std::string;

// Letter case is ASCII's, as in the game, whatever the locale.
std::string lower(std::string_view text);
std::string upper(std::string_view text);
bool same_ignoring_case(std::string_view a, std::string_view b);
bool starts_ignoring_case(std::string_view text, std::string_view start);
bool ends_ignoring_case(std::string_view text, std::string_view end);
bool contains_ignoring_case(std::string_view text, std::string_view part);
bool contains_name(std::span<const std::string> names, std::string_view name);

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(std::span<const std::string> words, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

inline constexpr std::uint64_t digest_of_nothing = 0xCBF29CE484222325U;
/// FNV-1a, which stays the same from one build to the next. `digest` is that of the bytes that came before these.
std::uint64_t digest_of(std::string_view bytes, std::uint64_t digest = digest_of_nothing);

/// The longest numeric prefix, or 0, as the game reads numbers. The result is always finite.
float leading_float(std::string_view text);
int leading_int(std::string_view text);

/// Bytes that are no valid UTF-8 are read as Latin-1.
std::u32string code_points(std::string_view text);
std::string utf8_of_codes(std::u32string_view codes);

/// Valid UTF-8 without control characters, safe for a terminal, a label or JSON.
std::string printable(std::string_view text);

/// One cell of a CSV file, which no spreadsheet takes for a formula.
std::string csv_cell(std::string_view text);
/// With that many decimal places, and never as "-0.0".
std::string decimal(float value, int places);
/// "1 frame", "2 frames".
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

/// The number of single-letter changes between two names, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// Up to `most` of `names`, the most like `wanted` first.
std::vector<std::string> closest_names(std::string_view wanted, std::vector<std::string> names, std::size_t most = 5);

/// Throws an Error that says `wanted` is no `kind`, and lists the closest names that are.
[[noreturn]] void fail_unknown(std::string_view kind, std::string_view wanted, std::vector<std::string> names);

/// "'a', 'b' and 'c'"; a long list is cut short.
std::string quoted_list(const std::vector<std::string>& names);

}  // namespace md3
