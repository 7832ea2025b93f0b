#pragma once

#include "md3/blocks/rig_mesh.h"
#include "md3/view/posed_scene.h"

namespace md3 {

/// A rig in the scene, between two of the very frames that baking would write.
struct Preview {
    std::array<Key, 2> keys;
    Figure figure;  ///< The player with its part replaced, or the creature alone.
    std::size_t part = 0;
    std::vector<std::pair<std::size_t, std::size_t>> origins;  ///< As a Sculpture has them.
    std::vector<PosedLimb> limbs;                              ///< At the first key.
};

struct RigMoment {
    std::array<Key, 2> keys;
    float blend = 0;
    Pose pose;  ///< Of the player. Under a new head it holds still.
};

RigMoment moment_of(const Rig& rig, const Assembly& assembly, const Figure& player, Clip clip, Milliseconds time);
Preview make_preview(const Rig& rig, const Assembly& assembly, const Figure& player, const std::array<Key, 2>& keys);

/// Returns the number of the rig's own instance in the scene, if it is there.
std::optional<std::size_t> add_preview(PosedScene& posed, const Preview& preview, const RigMoment& moment,
                                       const Display& display);

}  // namespace md3
