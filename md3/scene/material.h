#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "md3/format/shading.h"
#include "md3/format/texture.h"

namespace md3 {

struct StageImage {
    std::shared_ptr<const Texture> texture;  ///< Null is plain white.
    bool clamp = false;
    bool mipmaps = true;
    bool picmip = true;
};

/// A fog, as it acts on what lies in it.
struct Fog {
    FogParms parms;
    vec4 side{0};  ///< Its product with (x, y, z, 1) is how far a point lies behind the fog's visible side.
};

/// All that drawing needs to know of a material. One with no stages is invisible.
struct Material {
    Shading shading;
    std::vector<std::vector<StageImage>> images;  ///< For each stage, the frames of its animation.
    std::optional<Fog> fog;
};

/// What the game makes of a bare image.
Material lit_material(StageImage image);

/// What the game draws for want of anything better: dark and unlit, with a white grid.
Material default_material();

/// In place of an image that is missing, or to show the shape alone.
Material clay_material(Sides sides = Sides::front);
/// Only that stage, drawn opaque so that it can be seen by itself.
Material solo_stage(const Material& material, std::size_t stage);

}  // namespace md3
