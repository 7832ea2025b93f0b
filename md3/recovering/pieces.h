#pragma once

#include <optional>
#include <string>
#include <vector>

#include "md3/recovering/decomposition.h"

namespace md3 {

/// Something in a model that moves rigidly: a bone of its decomposition, or a tag.
struct MovingPiece {
    BoneMotion motion;
    std::vector<vec3> samples;  ///< At rest, spread over it. A tag has its origin and a point on each axis.
    vec3 centre{0};
    float area = 0;  ///< It is 0 for a tag.
};

/// How well two pieces would do as parent and child.
struct PieceLink {
    vec3 joint{0};   ///< The point at rest that they move most alike.
    float play = 0;  ///< How far apart they take the joint, as the root mean square over the frames.
    float gap = 0;   ///< How near to one another they stay.
};

/// The pieces of one model, and how each relates to each other.
struct MovingPieces {
    std::vector<MovingPiece> all;
    std::vector<std::vector<PieceLink>> links;
    /// `strays[a][b]` is how far piece a would be off, in the root mean square, if it moved as b does.
    std::vector<std::vector<float>> strays;

    const MovingPiece& operator[](std::size_t piece) const { return all[piece]; }
};

/// Returns a piece for each bone, in their order.
std::vector<MovingPiece> pieces_of(const PointFrames& points, const Decomposition& decomposition);

/// `motion` takes the tag from `rest` to its place in each frame.
MovingPiece piece_of_tag(const Transform& rest, BoneMotion motion);

/// A body may fall apart in the frames that are `doubtful`, so for each pair those count only as far as it holds
/// together.
MovingPieces related(std::vector<MovingPiece> pieces, const std::vector<bool>& doubtful);

/// For each piece, the one that it hangs from.
using PieceParents = std::vector<std::optional<std::size_t>>;

/// Gives every piece but the root a parent, by growing a tree along the best links. A piece that has one keeps it, and
/// those must lead to the root. Of the tags, only the root and those that have a parent already can carry others.
void complete_tree(const MovingPieces& pieces, std::size_t root, PieceParents& parents);

}  // namespace md3
