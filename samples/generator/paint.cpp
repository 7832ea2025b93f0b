#include "samples/generator/paint.h"

#include <cstdint>

namespace samples {
namespace {

float lattice_value(const glm::ivec3& cell) {
    const glm::uvec3 bits(cell);
    std::uint32_t hash = bits.x * 0x8DA6B343U ^ bits.y * 0xD8163841U ^ bits.z * 0xCB1AB31FU;
    hash = (hash ^ hash >> 15U) * 0x2C1B3C6DU;
    hash ^= hash >> 13U;
    return ratio(hash & 0xFFFFU, 0x8000) - 1;
}

/// Metal reads as metal by what it mirrors: a bright sky, a dark horizon and some light from the ground.
Ink polished(const vec3& dark, const vec3& bright, const Spot& spot) {
    const float up = spot.normal.z + 0.05F * noise(spot.at * 0.7F);
    return {glm::mix(dark, bright, 0.25F + 0.75F * ramp(-0.3F, 0.45F, up) + 0.4F * ramp(-0.35F, -0.9F, up)), 0.9F};
}

}  // namespace

vec3 rgb(unsigned hex) {
    return vec3(hex >> 16U, hex >> 8U & 255U, hex & 255U) / 255.0F;
}

float noise(const vec3& at) {
    const vec3 cell = glm::floor(at);
    const vec3 t = glm::smoothstep(vec3(0), vec3(1), at - cell);
    float sum = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const vec3 step(corner & 1U, corner >> 1U & 1U, corner >> 2U);
        const vec3 share = glm::mix(1.0F - t, t, step);
        sum += share.x * share.y * share.z * lattice_value(glm::ivec3(cell + step));
    }
    return sum;
}

Ink dimmed(Ink ink, float factor) {
    ink.colour *= factor;
    return ink;
}

Ink grooved(const Ink& ink, float distance) {
    if (std::abs(distance) < 0.08F) return {ink.colour * 0.36F};
    if (within(distance, -0.22F, 0)) return {glm::mix(ink.colour, vec3(1), 0.22F), ink.gloss};
    return dimmed(ink, 1 - 0.12F * ramp(0.7F, 0, std::abs(distance)));
}

Ink studded(const Ink& ink, const vec2& offset, float radius) {
    const float distance = glm::length(offset) / radius;
    if (distance < 1) return {rgb(0xC4CCD6) * (0.9F + 0.3F * offset.y / radius), 0.5F};
    return dimmed(ink, 1 - 0.55F * ramp(1.7F, 1, distance));
}

Ink enamel(const vec3& colour, const Spot& spot) {
    return {colour * (1 + 0.02F * noise(spot.at * 0.6F)), 0.55F};
}

Ink cloth(const vec3& colour, const Spot& spot) {
    return {colour * (1 + 0.06F * noise(spot.at * vec3(1.1F, 1.1F, 0.25F))), 0.05F};
}

Ink leather(const vec3& colour, const Spot& spot) {
    return {colour * (1 + 0.07F * noise(spot.at * 0.9F)), 0.22F};
}

Ink lamp(const vec3& colour) {
    return {colour, 0, 1};
}

Ink steel(const Spot& spot) {
    return polished(rgb(0x55637A), rgb(0xDCE5EE), spot);
}

Ink gunmetal(const Spot& spot) {
    Ink ink = polished(rgb(0x252B38), rgb(0x5A667C), spot);
    ink.gloss = 0.35F;
    return ink;
}

Ink brass(const Spot& spot) {
    return polished(rgb(0x9A5F18), rgb(0xFFD460), spot);
}

}  // namespace samples
