#pragma once

#include <map>
#include <optional>
#include <string>

#include "md3/motion/keys.h"

namespace md3 {

/// A stretch of a clip, in seconds.
struct TimeSpan {
    float from = 0, to = 0;

    bool operator==(const TimeSpan&) const = default;
};

inline constexpr float shortest_stride = 0.5F, longest_stride = 2;

/// What one row of a player's table plays. Whatever is not said is chosen by md3lab.
struct RowChoice {
    std::string clip;
    bool is_built_in = false;
    std::optional<TimeSpan> span;
    bool is_reversed = false;
    std::optional<float> rate;
    int still_frames = 0;     ///< If above 0, the row has this many frames of the standing pose instead of a clip.
    bool is_extra = false;    ///< The game has no such row.
    float stride = 1;         ///< How many times as long its steps are made.
    bool locks_feet = false;  ///< A foot that is on the floor moves straight and evenly.

    bool operator==(const RowChoice&) const = default;
};

enum class BodyHalf { legs, torso };
inline constexpr std::array<std::string_view, 2> body_half_names{"legs", "torso"};
inline std::string_view name_of(BodyHalf half) {
    return body_half_names[static_cast<std::size_t>(half)];
}

/// How a joint and its descendants swing, as a cape or a tail does.
struct LooseChoice {
    std::optional<BodyHalf> half;  ///< The part that holds the chain; by default, the legs below the belt.
    float swing = 0.5F;            ///< From 0, which is stiff, to 1.

    bool operator==(const LooseChoice&) const = default;
};

/// All that a user has decided about how a character moves. It goes by names, so it outlasts a change of the character.
struct AnimationChoices {
    std::map<std::string, RowChoice> rows;
    std::map<std::string, motion::RowKeys> keys;  ///< By the name of the row.
    std::map<std::string, LooseChoice> loose;     ///< By the name of the chain's first joint.

    bool operator==(const AnimationChoices&) const = default;
};

}  // namespace md3
