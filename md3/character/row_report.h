#pragma once

#include "md3/character/animation_choices.h"

namespace md3 {

/// Where the frames of a row come from. `original` is for a player whose skeleton was recovered: they are its own.
enum class RowOrigin { built_in, own_clip, clip_file, other_row, last_frame, still, original };
inline constexpr std::array<std::string_view, 7> row_origin_names{"built-in",   "own-clip", "clip-file", "other-row",
                                                                  "last-frame", "still",    "original"};

/// What was decided about one row.
struct RowReport {
    std::string name;
    RowOrigin origin = RowOrigin::built_in;
    std::string clip;  ///< The name of the clip, or of the other row, that it plays.
    TimeSpan span;
    bool is_reversed = false;
    std::size_t frames = 0;
    float rate = 0;  ///< In frames a second.
    bool loops = false;
    std::size_t stride = 1;  ///< Of this many frames only the first is written, since blending reproduces the others.

    [[nodiscard]] motion::RowTiming timing() const { return {static_cast<int>(frames), loops}; }
    [[nodiscard]] std::size_t written_frames() const { return (frames + stride - 1) / stride; }
    [[nodiscard]] float written_rate() const { return rate / static_cast<float>(stride); }
    [[nodiscard]] bool plays_clip() const { return origin == RowOrigin::own_clip || origin == RowOrigin::clip_file; }
};

}  // namespace md3
