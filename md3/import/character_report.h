#pragma once

#include "md3/import/recipe.h"

namespace md3 {

// What was decided on the way from a rigged character to a player.

enum class RowOrigin { built_in, own_clip, clip_file, other_row, last_frame, still };
inline constexpr std::array<std::string_view, 6> row_origin_names{"built-in",  "own-clip",   "clip-file",
                                                                  "other-row", "last-frame", "still"};

struct RowReport {
    std::string name;
    RowOrigin origin = RowOrigin::built_in;
    std::string clip;  ///< Or the other row.
    TimeSpan span;
    bool is_reversed = false;
    std::size_t frames = 0;
    float rate = 0;
    bool loops = false;

    [[nodiscard]] motion::RowTiming timing() const { return {static_cast<int>(frames), loops}; }
    [[nodiscard]] bool plays_clip() const { return origin == RowOrigin::own_clip || origin == RowOrigin::clip_file; }
};

/// One of the source's nodes, at rest in the game's space.
struct JointReport {
    std::string name;
    std::optional<std::size_t> parent;
    vec3 place{0};
    bool is_joint = false;  ///< It moves something, and is more than the node of a mesh or the whole.
};

struct ClipReport {
    std::string name;
    float seconds = 0;
};

struct CharacterReport {
    std::vector<JointReport> joints;
    motion::PerBone<std::optional<std::size_t>> bones;
    float waist_z = 0, neck_z = 0;  ///< Where it is cut.
    std::set<std::string> props;    ///< Meshes that it holds.
    std::size_t source_triangles = 0;
    std::vector<ClipReport> clips;  ///< All that a row can play.
    std::vector<RowReport> rows;
};

}  // namespace md3
