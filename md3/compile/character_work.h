#pragma once

#include "md3/compile/body_budget.h"
#include "md3/compile/compilation.h"
#include "md3/compile/player_table.h"
#include "md3/compile/team_skins.h"

namespace md3 {

// What the import of a rigged character leaves, for the next import and for an animator.

/// Where the tags lie at rest.
struct TagPlaces {
    vec3 waist, neck, flag;
};

/// The cut and painted meshes. Only their detail levels depend on the rows, and only on how many frames those have.
struct PaintedBody {
    Recipe recipe;
    Biped biped;
    std::optional<ShapeReport> shape;
    TagPlaces places;
    CutBody finest;
    TeamMaterials team_materials;
    float unlike_share = 0;  ///< How much of `finest` plainly differs from the source.
    std::vector<std::string> warnings;

    FrameCounts frames{};
    std::array<PlannedModel, 3> parts;     ///< The legs, the torso and the head, with no frames planned.
    std::array<SurfaceLayout, 2> layouts;  ///< The surfaces of the legs and of the torso at full detail, for previews.
};

struct CharacterWork {
    std::shared_ptr<const PaintedBody> body;  ///< A player has either this or `recovered`.
    std::shared_ptr<const RecoveredPlayer> recovered;
    std::shared_ptr<const Biped> biped;
    std::vector<UsableClip> clips;   ///< The source's own point into it.
    std::vector<MadeRow> originals;  ///< The rows that a recovered player came with.
    std::vector<MadeRow> rows;
    BodyFrame rest;
    FrameLayout layout;
    /// The files of a recovered player that have changed, under its own paths.
    std::map<std::string, Bytes> changed_files;
};

/// The transform from the player's space to that of the legs' or the torso's MD3.
Transform into_half(const CharacterWork& work, const BodyFrame& frame, BodyHalf half);
/// Poses the legs or the torso for packing, with their tags. The caller names the frame.
PosedFrame posed_half(const PaintedBody& body, const BodyFrame& frame, BodyHalf half);
/// The finest model of that part as it would be written, in the one frame that gives a step of the row that pose.
Model preview_half(const CharacterWork& work, const MadeRow& row, std::size_t step, const BodyFrame& frame,
                   BodyHalf half);

}  // namespace md3
