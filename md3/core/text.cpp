#include "md3/core/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

#include <utf8cpp/utf8.h>
#include "md3/core/error.h"

namespace md3 {
namespace {

char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool same_letter(char a, char b) {
    return lower_letter(a) == lower_letter(b);
}

std::string_view without_plus(std::string_view text) {
    return text.starts_with('+') ? text.substr(1) : text;
}

}  // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = lower_letter(c);
    return result;
}

std::string upper(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return result;
}

bool same_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, same_letter);
}

bool starts_ignoring_case(std::string_view text, std::string_view start) {
    return same_ignoring_case(text.substr(0, start.size()), start);
}

bool ends_ignoring_case(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && same_ignoring_case(text.substr(text.size() - end.size()), end);
}

bool contains_ignoring_case(std::string_view text, std::string_view part) {
    return part.empty() || std::search(text.begin(), text.end(), part.begin(), part.end(), same_letter) != text.end();
}

bool contains_name(std::span<const std::string> names, std::string_view name) {
    return std::ranges::any_of(names, [&](const std::string& other) { return same_ignoring_case(other, name); });
}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const auto end = std::min(text.find(separator), text.size());
        pieces.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::string join(std::span<const std::string> words, std::string_view separator) {
    std::string result;
    for (const std::string& word : words) {
        if (&word != words.data()) result += separator;
        result += word;
    }
    return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos && !from.empty(); at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::uint64_t digest_of(std::string_view bytes, std::uint64_t digest) {
    for (const char byte : bytes) digest = (digest ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return digest;
}

float leading_float(std::string_view text) {
    text = without_plus(text);
    float value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return std::isfinite(value) ? value : 0;
}

int leading_int(std::string_view text) {
    text = without_plus(text);
    int value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::string utf8_of_codes(std::u32string_view codes) {
    std::string text;
    utf8::utf32to8(codes.begin(), codes.end(), std::back_inserter(text));
    return text;
}

std::u32string code_points(std::string_view text) {
    std::u32string codes;
    for (const auto* at = text.begin(); at != text.end();) {
        const auto* invalid = utf8::find_invalid(at, text.end());
        utf8::utf8to32(at, invalid, std::back_inserter(codes));
        if ((at = invalid) != text.end()) codes += static_cast<unsigned char>(*at++);
    }
    return codes;
}

std::string printable(std::string_view text) {
    std::u32string codes = code_points(text);
    std::ranges::replace_if(
        codes, [](char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); }, U'\uFFFD');
    return utf8_of_codes(codes);
}

std::string decimal(float value, int places) {
    const std::string digits = fmt::format("{:.{}f}", value, places);
    return digits.starts_with('-') && digits.find_first_not_of("-0.") == std::string::npos ? digits.substr(1) : digits;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
    if (count == 1) return fmt::format("1 {}", noun);
    return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t swap = diagonal + (same_letter(letter, b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({swap, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

std::vector<std::string> closest_names(std::string_view wanted, std::vector<std::string> names, std::size_t most) {
    std::vector<std::pair<std::size_t, std::string>> ranked;
    ranked.reserve(names.size());
    for (std::string& name : names) {
        const std::size_t distance = contains_ignoring_case(name, wanted) ? 1 : edit_distance(wanted, name);
        ranked.emplace_back(distance, std::move(name));
    }
    std::sort(ranked.begin(), ranked.end());
    names.clear();
    for (std::size_t i = 0; i < std::min(most, ranked.size()); ++i) names.push_back(std::move(ranked[i].second));
    return names;
}

void fail_unknown(std::string_view kind, std::string_view wanted, std::vector<std::string> names) {
    if (names.empty()) fail("there is no {} '{}', nor any other", kind, wanted);
    fail("there is no {} '{}'; the closest are: {}", kind, wanted, join(closest_names(wanted, std::move(names)), ", "));
}

std::string csv_cell(std::string_view text) {
    std::string cell = printable(text);
    if (cell.find_first_of("=+-@") == cell.find_first_not_of(' ') && !cell.empty()) cell.insert(cell.begin(), '\'');
    return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + replaced(cell, "\"", "\"\"") + '"';
}

std::string quoted_list(const std::vector<std::string>& names) {
    constexpr std::size_t most_listed = 6;
    std::vector<std::string> words;
    for (std::size_t i = 0; i < std::min(names.size(), most_listed); ++i)
        words.push_back(fmt::format("'{}'", names[i]));
    if (names.size() > most_listed) words.push_back(fmt::format("{} more", names.size() - most_listed));
    if (words.size() < 2) return join(words, "");
    return fmt::format("{} and {}", join(std::span(words).first(words.size() - 1), ", "), words.back());
}

}  // namespace md3
