#include "md3/core/parse.h"

#include <charconv>

#include "md3/core/error.h"
#include "md3/core/text.h"

namespace md3 {

double parse_number(std::string_view text, double least, double most) {
    std::string_view digits = trimmed(text);
    if (digits.starts_with('+')) digits.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size()) fail("'{}' is not a number", text);
    if (!(value >= least && value <= most)) fail("{} is outside the limits, {} to {}", text, least, most);
    return value;
}

int parse_whole(std::string_view text, int least, int most) {
    const double value = parse_number(text, least, most);
    if (value != std::floor(value)) fail("'{}' is not a whole number", text);
    return static_cast<int>(value);
}

vec3 parse_colour(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    unsigned rgb = 0;
    if (digits.size() != 6 || std::from_chars(digits.data(), digits.data() + 6, rgb, 16).ptr != digits.data() + 6) {
        fail("'{}' is not a colour written as RRGGBB", text);
    }
    return vec3(rgb >> 16U, rgb >> 8U & 255U, rgb & 255U) / 255.0F;
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices, std::string_view kind) {
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (same_ignoring_case(choices[i], text)) return i;
    }
    fail_unknown(kind, text, {choices.begin(), choices.end()});
}

vec4 parse_colour_with_alpha(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    if (digits.size() != 8) return {parse_colour(text), 1};
    return {parse_colour(digits.substr(0, 6)), parse_colour(digits.substr(2)).z};
}

std::vector<float> parse_numbers(std::string_view text, std::size_t count) {
    constexpr double largest = 1e6;
    const std::vector<std::string> words = split(text, ',');
    if (words.size() != count) fail("'{}' is not {} numbers with commas between", text, count);
    std::vector<float> numbers;
    numbers.reserve(count);
    for (const std::string& word : words) numbers.push_back(static_cast<float>(parse_number(word, -largest, largest)));
    return numbers;
}

vec3 parse_vector(std::string_view text) {
    const std::vector<float> numbers = parse_numbers(text, 3);
    return {numbers[0], numbers[1], numbers[2]};
}

bool parse_flag(std::string_view text) {
    return text != "false" && text != "0";
}

std::string colour_text(const vec3& colour) {
    const glm::ivec3 bytes = glm::round(colour * 255.0F);
    return fmt::format("{:02x}{:02x}{:02x}", bytes.x, bytes.y, bytes.z);
}

}  // namespace md3
