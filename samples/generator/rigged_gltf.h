#pragma once

#include <string>
#include <vector>

#include "md3/motion/built_in.h"
#include "samples/generator/texture.h"

namespace samples {

/// Its vertices are in the game's space, on the standard body as that is modelled.
struct RiggedMesh {
    Mesh mesh;
    md3::Image image;
};

/// A .glb as a modelling program would export it: in metres, with a skin that is bound in `rest`, and with clips.
md3::Bytes write_rigged_glb(const std::vector<RiggedMesh>& meshes, const motion::Posture& rest,
                            const std::vector<motion::Clip>& clips);

}  // namespace samples
