#pragma once

#include "md3/blocks/rig_mesh.h"
#include "md3/view/posed_scene.h"

namespace md3 {

/// A rig in the scene, between two of the very frames that baking would write.
struct Preview {
    std::array<RigFrame, 2> rig_frames;
    Figure figure;  ///< The player with its part replaced, or the creature alone.
    std::size_t part = 0;
    std::vector<std::pair<std::size_t, std::size_t>> origins;  ///< As a Sculpture has them.
    std::vector<PosedBlock> placements;                        ///< They are posed as in the first rig frame.
};

struct RigMoment {
    std::array<RigFrame, 2> rig_frames;
    float blend = 0;
    FigurePose pose;  ///< The player's pose. Under a new head it holds still.
};

RigMoment moment_of(const Rig& rig, const Assembly& assembly, const Figure& player, BlockClip clip, Milliseconds time);
Preview make_preview(const Rig& rig, const Assembly& assembly, const Figure& player,
                     const std::array<RigFrame, 2>& rig_frames);

/// Returns the number of the rig's own instance in the scene, if it is there.
std::optional<std::size_t> add_preview(PosedScene& posed, const Preview& preview, const RigMoment& moment,
                                       const Display& display);

}  // namespace md3
