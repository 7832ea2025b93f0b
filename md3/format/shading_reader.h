#pragma once

#include <initializer_list>
#include <span>
#include <utility>

#include "md3/format/shading.h"

// Shared by the two halves of read_shading: the general keywords, and those of a stage.
namespace md3 {

struct ShadingReader {
    Tokens tokens;
    const std::function<bool(const ImageRequest&)>& has_image;
    ShadingRules rules;
    ShadingReport report;
    int line = 0;  ///< Of the keyword being read.
    bool mipmaps = true;
    bool picmip = true;
    bool stage_is_drawn = true;  ///< opengl2's normal and specular maps only shade another stage.

    /// Each returns whether the line held all that was due. What it lacks stays as it was.
    bool numbers(std::span<float> values);
    bool vector(vec3& value);
    bool wave(Wave& value, bool noise_allowed = false);

    /// Records the error, and returns false.
    bool stop(std::string message);
    void ignore(std::string message) { report.ignored.push_back({line, std::move(message)}); }
    void crash(std::string message) { report.fatal.push_back({line, std::move(message)}); }
};

template <typename T>
std::optional<T> named_value(const Token& token, std::initializer_list<std::pair<std::string_view, T>> names) {
    for (const auto& [name, value] : names) {
        if (token.is(name)) return value;
    }
    return std::nullopt;
}

/// Reads up to the stage's closing brace. After an error it returns false, with the stage as the game draws it then.
bool read_stage(ShadingReader& reader, Stage& stage);

}  // namespace md3
