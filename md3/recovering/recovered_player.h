#pragma once

#include <array>
#include <memory>

#include "md3/character/animation_choices.h"
#include "md3/recovering/character_building.h"
#include "md3/view/loaded_scene.h"

namespace md3 {

/// What ties the legs or the torso of a player to its recovered skeleton.
struct RecoveredPart {
    int rest_frame = 0;                    ///< The first of LEGS_IDLE or TORSO_STAND, in which the skeleton is at rest.
    Transform space;                       ///< From the part's own space to the player's, at rest.
    std::array<VertexWeights, 3> weights;  ///< For each detail level that the part has.
    std::vector<std::size_t> tag_nodes;    ///< The node that moves each of its tags.
};

/// A player that exists only as frames, and the skeleton that was found in those.
struct RecoveredPlayer {
    std::shared_ptr<const LoadedScene> loaded;  ///< Its main figure is the player.
    std::array<RecoveredPart, 2> parts;         ///< The legs and the torso.
    JointMap joints;
    std::size_t first_torso_node = 0;  ///< The nodes of the legs' model come before this.

    [[nodiscard]] const Figure& figure() const { return loaded->main_figure; }
};

/// Finds the skeleton of the scene's main figure. The character has a clip for each row, in which the other half of the
/// body stands. Throws for a player that lacks a part or a tag, and if it is cancelled.
std::pair<Character, RecoveredPlayer> recover_player(const std::shared_ptr<const LoadedScene>& loaded,
                                                     Progress& progress);

/// Finds the skeleton of a figure that is a single model. The character has a clip for each of its animations.
Character recover_model(const Figure& figure, Progress& progress);

/// The frame that the legs or the torso show in each step of an animation. The half that it does not move stands.
std::vector<int> frames_of_half(const RecoveredPlayer& player, const Animation& animation, BodyHalf half);

}  // namespace md3
