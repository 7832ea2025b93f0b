#include "renderer/waves.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace renderer {
namespace {

using md3::TcMod;
using md3::Wave;

constexpr int table_size = 1024;

std::int64_t truncated(double value) {
    return static_cast<std::int64_t>(std::clamp(value, -1e15, 1e15));
}

/// The game's table closes its turn one entry early.
float table_sin(std::int64_t index) {
    return static_cast<float>(
        std::sin(2 * std::numbers::pi * static_cast<double>(index & (table_size - 1)) / (table_size - 1)));
}

float table_value(Wave::Shape shape, std::int64_t index) {
    const float share = static_cast<float>(index & (table_size - 1)) / table_size;
    switch (shape) {
    case Wave::Shape::square: return share < 0.5F ? 1 : -1;
    case Wave::Shape::triangle: return 1 - 4 * std::abs(std::fmod(share + 0.25F, 1.0F) - 0.5F);
    case Wave::Shape::sawtooth: return share;
    case Wave::Shape::inverse_sawtooth: return 1 - share;
    default: return table_sin(index);
    }
}

float noise(double at) {
    const auto lattice = [](std::int64_t point) {
        std::uint32_t hash = static_cast<std::uint32_t>((point & 255) + 1) * 0x9E3779B1U;
        hash = (hash ^ hash >> 15U) * 0x85EBCA6BU;
        return static_cast<float>(hash >> 16U) / 32767.5F - 1;
    };
    const double whole = std::floor(at);
    return std::lerp(lattice(truncated(whole)), lattice(truncated(whole) + 1), static_cast<float>(at - whole));
}

md3::mat3 about_centre(float a, float b, float c, float d) {
    return {a, b, 0, c, d, 0, 0.5F * (1 - a - c), 0.5F * (1 - b - d), 1};
}

md3::mat3 map_of(const TcMod& mod, double time) {
    const auto& v = mod.values;
    const auto fraction = [&](float speed) { return static_cast<float>(speed * time - std::floor(speed * time)); };
    switch (mod.kind) {
    case TcMod::Kind::scale: return {v[0], 0, 0, 0, v[1], 0, 0, 0, 1};
    case TcMod::Kind::scroll: return {1, 0, 0, 0, 1, 0, fraction(v[0]), fraction(v[1]), 1};
    case TcMod::Kind::transform: return {v[0], v[1], 0, v[2], v[3], 0, v[4], v[5], 1};
    case TcMod::Kind::rotate: {
        const std::int64_t index = truncated(-v[0] * time * (table_size / 360.0F));
        const float sine = table_sin(index);
        const float cosine = table_sin(index + table_size / 4);
        return about_centre(cosine, sine, -sine, cosine);
    }
    case TcMod::Kind::stretch: {
        const float scale = 1 / wave_value(mod.wave, time);
        return about_centre(scale, 0, 0, scale);
    }
    default: return md3::mat3(1);
    }
}

}  // namespace

float wave_value(const Wave& wave, double time) {
    if (wave.shape == Wave::Shape::noise)
        return wave.base + wave.amplitude * noise((time + wave.phase) * wave.frequency);
    return wave.base +
           wave.amplitude * table_value(wave.shape, truncated(table_size * (wave.phase + time * wave.frequency)));
}

float wave_level(const Wave& wave, double time) {
    return std::trunc(255 * std::clamp(wave_value(wave, time), 0.0F, 1.0F)) / 255;
}

float phase_now(float phase, float frequency, double time) {
    constexpr double whole_turns_kept = 256;
    return static_cast<float>(std::fmod(phase + time * frequency, whole_turns_kept));
}

md3::mat3 coordinate_map(std::span<const TcMod> mods, double time) {
    md3::mat3 map(1);
    for (const TcMod& mod : mods) map = map_of(mod, time) * map;
    return map;
}

std::size_t image_index(const md3::Stage& stage, std::size_t images, double time) {
    return static_cast<std::size_t>(truncated(std::max(time * stage.image_rate, 0.0))) % images;
}

}  // namespace renderer
