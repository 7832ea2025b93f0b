#pragma once

#include "md3/inspect/seam.h"
#include "md3/player/playback.h"
#include "md3/view/posed_scene.h"

// What an animator's inspection adds to a scene.
namespace md3 {

/// The path of a part's tag over an animation, with a tick for each frame. The other part holds its pose, unless the
/// animation moves both. Ticks of `flagged` frames are red.
void add_trail(Scene& scene, const Figure& figure, FigurePose pose, std::size_t part, std::string_view tag,
               const Animation& animation, std::span<const int> flagged);

/// The figure in that pose, see-through and in one colour.
void add_ghost(Scene& scene, const Figure& figure, const FigurePose& pose, const vec4& colour);

/// Ghosts of that many frames before and after, in which only `moving` moves.
void add_onion_skins(Scene& scene, const Figure& figure, const Playback& playback, int count,
                     const Transform& transform, Channel moving = Channel::both);

/// A trail through those points.
void add_path(Scene& scene, std::span<const vec3> points);

/// The two rims, and a measured line across the gap.
void add_gap(Scene& scene, const Gap& gap);

/// Gaps narrower than this cannot be seen in play.
inline constexpr float visible_gap = 0.25F;

}  // namespace md3
