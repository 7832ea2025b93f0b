#pragma once

#include <span>

#include "md3/format/shading.h"

// What a material's keywords come to at a time in seconds, where that is the same for every vertex.
namespace renderer {

float wave_value(const md3::Wave& wave, double time);

/// A wave as a colour channel: from 0 to 1, truncated to 8 bits.
float wave_level(const md3::Wave& wave, double time);

/// Phase plus time times frequency, kept small enough for a float.
float phase_now(float phase, float frequency, double time);

/// The map from (s, t, 1) that these modifiers make together. None may be a turb.
md3::mat3 coordinate_map(std::span<const md3::TcMod> mods, double time);

std::size_t image_index(const md3::Stage& stage, std::size_t images, double time);

}  // namespace renderer
