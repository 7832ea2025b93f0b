#pragma once

#include <string>
#include <vector>

#include "md3/player/animation.h"
#include "md3/recovering/pieces.h"

namespace md3 {

/// An animated MD3 taken apart into the pieces that move rigidly.
struct MovingModel {
    std::vector<int> frames;  ///< The model's frames that the pieces' motions are for, in rising order.
    Transform space;          ///< From the model's own space to that of the pieces.
    PointFrames points;
    std::vector<PointWeights> weights;  ///< They name pieces.
    /// The bones come first, then a piece that stands still, and then one for each tag.
    MovingPieces pieces;
    std::size_t still = 0;
    std::vector<std::string> tags;

    [[nodiscard]] std::optional<std::size_t> piece_of_tag(std::string_view name) const;

    /// `frame` must be one of `frames`.
    [[nodiscard]] const Transform& motion_in(std::size_t piece, int frame) const;
};

/// A tag as the game uses it, with axes of length 1. One that is no proper transform counts as the model's origin.
Transform usable_transform(const Tag& tag);

/// Only the frames that the animations play are looked at, so that any junk does no harm. For the progress, see
/// `decompose`.
MovingModel take_apart(const Model& model, int rest_frame, std::span<const Animation> animations,
                       const Transform& space, Progress& progress, float share_of_work);

/// Returns the weights of each vertex of that model or of one of its detail levels, surface after surface.
std::vector<PointWeights> vertex_weights(const MovingModel& moving, const Model& level);

/// The frames that an animation plays, in their order. Those past the model's end count as its last.
std::vector<int> frames_in_order(const Animation& animation, const Model& model);

}  // namespace md3
