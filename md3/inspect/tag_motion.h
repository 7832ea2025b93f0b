#pragma once

#include <span>
#include <string>
#include <vector>

#include "md3/player/animation.h"

// How a tag moves over its model's frames.
namespace md3 {

/// As stored, for each frame. A frame that lacks the tag has the model's own origin and axes, as in the game.
std::vector<Transform> tag_transforms(const Model& model, std::string_view tag);

struct Spread {
    float as_stored = 0;
    float transposed = 0;
};

/// How far the 24 vertices nearest to a tag drift over these frames, seen from the tag and from its transpose.
/// A hand holds still beside its weapon, so the smaller spread tells which of the two the animator meant.
Spread vertex_spread(const Model& model, std::span<const Transform> transforms, std::span<const int> frames);

struct VertexAt {
    float distance;
    const Surface* surface;
    std::size_t index;

    [[nodiscard]] vec3 in(int frame) const { return position_of(surface->frame(frame)[index]); }
};

/// The 24 nearest to a tag, by their mean distance over some of those frames, so that no one odd pose decides.
std::vector<VertexAt> nearest_vertices(const Model& model, std::span<const Transform> transforms,
                                       std::span<const int> frames);

/// How much the distance from a tag to the one of those vertices that follows it best changes over these frames. The
/// worst eighth of them does not count, since a head or a weapon may fly off in a death.
float looseness(std::span<const VertexAt> nearest, std::span<const Transform> transforms, std::span<const int> frames);

struct Jump {
    int frame = 0;
    float distance = 0;  ///< From where its neighbours would put it.
    float degrees = 0;
};

/// Frames in which the tag leaps out of its path by more than `largest_stray`, or flips round and back.
std::vector<Jump> find_jumps(std::span<const Transform> transforms, const Animation& animation, float largest_stray);

/// Frames in which the tag leaves those vertices, and comes back at once. This shows leaps that are too small to be
/// told from a brisk motion by the tag's path alone.
std::vector<Jump> find_pops(std::span<const VertexAt> nearest, std::span<const Transform> transforms,
                            const Animation& animation);

/// The name of the first of these animations that plays the frame, or nothing.
std::string animation_at(std::span<const Animation> animations, Channel part, int frame);

/// A row for each frame: position, angles, axis lengths and handedness. No cell can be read as a formula.
std::string tag_csv(const Model& model, std::string_view tag, std::span<const Animation> animations, Channel part);

}  // namespace md3
