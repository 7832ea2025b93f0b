#pragma once

#include <map>

#include "md3/blocks/block.h"

// Deforms add up from the rest pose: they are never averaged, and their order means nothing.
namespace md3 {

/// By the handles' names. One that is absent is at 0.
using HandleValues = std::map<std::string, float>;

/// A block with its handles set.
struct Shape {
    std::shared_ptr<const Block> block;
    Warp warp;
    Geometry rest;
    std::vector<mat3> tag_twists;  ///< How the handles' frames turn each tag, about its own axes.
};

Shape shape_block(std::shared_ptr<const Block> block, const HandleValues& values);

/// Where a handle's grip is, without shaping the whole block.
vec3 grip_position(const Block& block, const HandleValues& values, std::size_t handle);

/// The shape at a moment of a clip.
Geometry animate(const Shape& shape, const FrameBlend& frames);

}  // namespace md3
