#pragma once

#include <map>
#include <string>
#include <vector>

#include "md3/motion/built_in.h"
#include "samples/generator/texture.h"

namespace samples {

/// From the hips. The three bones of a cape move the cable.
inline constexpr std::array cable_joints{vec3(-4, 0, 0.5F), vec3(-8, 0, -1), vec3(-12, 0, -1.6F)};

/// Its vertices are in the game's space, on the standard body as that is modelled.
struct RiggedMesh {
    Mesh mesh;
    md3::Image image;
};

/// A .glb as a modelling program would export it: in metres, with a skin that is bound in `rest`, and with clips.
md3::Bytes write_rigged_glb(const std::vector<RiggedMesh>& meshes, const motion::Posture& rest,
                            const std::vector<motion::PostureClip>& clips);

/// The files of an OBJ with that name, by their own names: the same meshes in metres and in that posture, with no
/// skeleton.
std::map<std::string, md3::Bytes> write_bare_obj(const std::vector<RiggedMesh>& meshes, const motion::Posture& posture,
                                                 const std::string& name);

}  // namespace samples
