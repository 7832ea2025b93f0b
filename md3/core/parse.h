#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "md3/core/geometry.h"

// Strict reading of what a user wrote. Each throws an Error that says what was expected.
namespace md3 {

double parse_number(std::string_view text, double least, double most);
int parse_whole(std::string_view text, int least, int most);
/// Ignores case. `kind` is what the error calls one of the choices.
std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices,
                         std::string_view kind = "choice");
/// RRGGBB.
vec3 parse_colour(std::string_view text);
/// The text that `parse_colour` reads.
std::string colour_text(const vec3& colour);

/// RRGGBB, or RRGGBBAA.
vec4 parse_colour_with_alpha(std::string_view text);
/// Parses that many numbers with commas between them.
std::vector<float> parse_numbers(std::string_view text, std::size_t count);
vec3 parse_vector(std::string_view text);
/// What follows a flag's '=', if anything.
bool parse_flag(std::string_view text);

}  // namespace md3
