#pragma once

#include "md3/format/skeletal_model.h"

namespace md3 {

/// The most bones that move a vertex.
inline constexpr std::size_t rigged_influences = 4;

struct RiggedSurface {
    Name name, material;
    /// In the bind pose, with `rigged_influences` for each vertex, which name the model's bones. It needs no `joints`.
    Mesh mesh;
};

struct RiggedBone {
    std::string name;
    std::optional<std::size_t> parent;  ///< An earlier bone.
    vec3 place{0};                      ///< In the bind pose, in which no bone is turned.
    std::vector<mat4> skinning;         ///< For each frame.
};

/// What an IQM or an MDR is written from.
struct RiggedModel {
    Name name;
    std::vector<Frame> frames;
    std::vector<Tag> tags;  ///< As in a `Model`. Each becomes a bone too.
    std::vector<RiggedBone> bones;
    std::vector<std::vector<RiggedSurface>> levels;  ///< The finest first. An IQM takes only that.
    std::vector<FrameSequence> animations;           ///< Only an IQM takes these.
};

/// Drops the bones that move nothing. While the rest and the tags are too many for the game, it also drops the one that
/// moves least, whose vertices go to its parent or else to the bone that moves most like it.
void limit_bones(RiggedModel& model);

/// Returns the bones, and after them one for each tag.
std::vector<RiggedBone> bones_with_tags(const RiggedModel& model);

Bytes write_iqm(const RiggedModel& model);
Bytes write_mdr(const RiggedModel& model);

}  // namespace md3
