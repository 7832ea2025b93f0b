#pragma once

#include "md3/compile/compilation.h"
#include "md3/compile/player_table.h"

namespace md3 {

// What the import of a rigged character leaves, for the next import and for an animator. It points to the source.

/// Where the tags lie at rest.
struct TagPlaces {
    vec3 waist, neck, flag;
};

/// All that does not hang on the rows.
struct PaintedBody {
    Recipe recipe;
    Biped biped;
    TagPlaces places;
    std::array<PlannedModel, 3> parts;  ///< Without frames.
    PaintedMaterials materials;
    std::vector<std::string> warnings;
    std::array<SurfaceLayout, 2> layouts;  ///< Of the finest legs and torso.
};

struct CharacterWork {
    std::shared_ptr<const PaintedBody> body;
    std::vector<MadeRow> rows;
    BodyFrame rest;
    FrameLayout layout;
};

/// From a frame's space to that of the part's model.
Transform into_half(const PaintedBody& body, const BodyFrame& frame, BodyHalf half);
/// With the part's tags, and without a name.
PosedFrame posed_half(const PaintedBody& body, const BodyFrame& frame, BodyHalf half);
/// The finest model of that part in that one frame, as it would be written.
Model preview_half(const PaintedBody& body, const BodyFrame& frame, BodyHalf half);

}  // namespace md3
