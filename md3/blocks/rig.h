#pragma once

#include "md3/blocks/body.h"
#include "md3/blocks/deform.h"
#include "md3/content/content.h"
#include "md3/player/model_ref.h"

namespace md3 {

/// What a rig bakes into.
enum class RigKind { creature, head, torso, legs };
inline constexpr std::array<std::string_view, 4> rig_kind_names{"creature", "head", "torso", "legs"};

/// A piece may name these in place of a block's path: the player's own part, and a spline of metaballs.
inline constexpr std::string_view host_block = "host";
inline constexpr std::string_view body_block = "body";
inline constexpr std::size_t longest_spine = 32;

struct Anchor {
    enum class Kind { free, stacked, pinned, glued };
    Kind kind = Kind::free;
    std::string parent;
    std::string tag;  ///< If stacked.
    vec3 point{0};    ///< If pinned: on the parent as it was modelled.
    Glue glue;

    bool operator==(const Anchor&) const = default;
};

/// One use of a block.
struct Piece {
    std::string name;
    std::string block;  ///< The game path of a .block or an MD3, or the whole path of one on disk.
    Anchor anchor;
    bool mirrored = false;  ///< It has a twin on its parent's other side.
    float size = 1;
    vec3 turn{0};  ///< Pitch, yaw and roll.
    vec3 shift{0};
    HandleValues values;
    std::vector<SpinePoint> spine;
    std::optional<vec3> colour;  ///< In place of its images' own, whose shading stays. It is as stored, from 0 to 1.

    bool operator==(const Piece&) const = default;
};

struct Rig {
    std::string name = "untitled";
    RigKind kind = RigKind::creature;
    std::vector<Piece> pieces;
    std::vector<float> gait;  ///< Each leg's start, as a share of the stride. Legs that it lacks are spread evenly.

    bool operator==(const Rig&) const = default;
};

/// A rig, and where its player and blocks come from.
struct RigFile {
    Rig rig;
    std::vector<fs::path> content;  ///< The first is searched first.
    ModelRef player, head;

    bool operator==(const RigFile&) const = default;
};

/// `folder` is the file's, to which the paths in it are relative. docs/formats.md describes it. An Error names the
/// line.
RigFile read_rig(std::string_view bytes, const fs::path& folder);
Bytes write_rig(const RigFile& file, const fs::path& folder);

bool is_rig_path(const fs::path& path);

/// Null if there is none.
const Piece* find_piece(const Rig& rig, std::string_view name);
Piece* find_piece(Rig& rig, std::string_view name);

}  // namespace md3
