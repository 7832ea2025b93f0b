#pragma once

#include "md3/view/posed_scene.h"
#include "ui/modes/animate/play_heads.h"

namespace ui {

/// One half of the body while it is paused.
struct ShownHalf {
    std::vector<md3::BodyFrame> frames;  ///< Of its row, under the keys as they are now. Empty while it moves.
    std::size_t frame = 0;
    md3::Transform to_world;  ///< The transform from that frame's space to the world.
};

/// The player as the recipe now has it. Until the next result is there, only the frame in view is made.
struct AnimatedPlayer {
    md3::Figure figure;
    md3::FigurePose pose;
    std::array<ShownHalf, 2> halves;

    [[nodiscard]] const ShownHalf& half(md3::BodyHalf which) const { return halves[static_cast<std::size_t>(which)]; }
};

AnimatedPlayer animated_player(const Animating& animating);

/// Adds the player with its onion skins and its trail. The scene points into `player`.
void add_animated(md3::PosedScene& posed, const AnimatedPlayer& player, md3::Display display,
                  const Animating& animating);

/// Enlarges the box to frame, so that it holds a raised arm, and the whole of a fall.
void add_room_to_pose(md3::Bounds& box, const Animating& animating);
/// Empty if the chosen handle is not shown.
md3::Bounds box_round_handle(const AnimatedPlayer& player, const Animating& animating);

}  // namespace ui
