#pragma once

#include "md3/mesh/skeleton.h"

namespace md3 {

/// The keyframes of one property of one node.
struct Track {
    enum class Property { translation, rotation, scale, weights };
    enum class Keys { step, linear, cubic };

    std::size_t node = 0;
    Property property = Property::translation;
    Keys keys = Keys::linear;
    std::vector<float> times;   ///< In seconds, rising.
    std::vector<float> values;  ///< A rotation is x, y, z, w. A cubic key has a tangent before and after its value.

    /// How many numbers make one value.
    [[nodiscard]] std::size_t width() const { return values.size() / times.size() / (keys == Keys::cubic ? 3 : 1); }
};

/// An animation of a skeleton.
struct Clip {
    std::string name;
    float seconds = 0;  ///< The time of its last key.
    std::vector<Track> tracks;

    /// The time of its first key. Programs that keep all clips on one timeline export them with their times on that.
    [[nodiscard]] float start() const;
};

/// Interpolates a track. Before its first key and after its last, it holds that key's value.
std::vector<float> sample_track(const Track& track, float seconds);

/// Sets the translation, rotation or scale that the track animates. It must not be a track of morph weights.
void apply_track(const Track& track, float seconds, NodePose& pose);

}  // namespace md3
