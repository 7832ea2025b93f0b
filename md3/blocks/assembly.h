#pragma once

#include "md3/blocks/block_library.h"
#include "md3/blocks/tinting.h"

// A rig's pieces, shaped and hung on one another.
namespace md3 {

/// A point of a triangle that a block holds on to.
struct Pin {
    Triangle triangle{};
    vec3 weights{0};
    vec2 grain{0};  ///< A direction in the triangle, in its edges, that keeps the block from spinning.
    mat3 turn{1};   ///< The block's rotation, relative to that direction and the normal.
};

/// A piece, or its twin, where it hangs.
struct Placement {
    std::size_t piece = 0;
    std::optional<std::size_t> parent;  ///< An earlier placement.
    std::optional<std::size_t> tag;
    std::optional<Pin> pin;
    bool reflected = false;  ///< It is mirrored in its parent's middle plane.
    Transform local;
    float phase = 0;  ///< A leg's start in the stride, from 0 up to 1.
};

struct Assembly {
    std::vector<Shape> shapes;  ///< There is one for each piece. That of a piece which failed has no block.
    std::vector<std::shared_ptr<const Metaballs>> bodies;  ///< For each piece that is one.
    std::vector<PieceLook> looks;                          ///< For each piece.
    std::vector<Placement> placements;
    std::vector<std::size_t> legs;      ///< These are indices into `placements`.
    std::optional<std::size_t> host;    ///< The index in `placements` of the player's own part.
    std::vector<std::string> failures;  ///< Why a piece is left out, with all that hangs on it.
};

/// `host` may be null. Bodies that `previous` has meshed already are taken from there.
Assembly assemble(const Rig& rig, const BlockLibrary& library, const std::shared_ptr<const Block>& host,
                  const Assembly* previous = nullptr);

/// One moment of the whole rig.
struct RigFrame {
    BlockClip clip = BlockClip::rest;
    float phase = 0;  ///< From 0 up to 1.
    int host_frame = 0;

    bool operator==(const RigFrame&) const = default;
};

/// Its own clip of that name, or else its rest clip, or else frame 0. A leg starts its walk `placement.phase` later.
FrameBlend frames_for(const Assembly& assembly, const Placement& placement, const RigFrame& rig_frame);

struct PosedBlock {
    Transform transform;
    Geometry geometry;  ///< In its own space.
};

std::vector<PosedBlock> pose_blocks(const Assembly& assembly, const RigFrame& rig_frame);

/// The weights of a triangle's corners at its point that is nearest to `point`.
vec3 nearest_weights(const std::array<vec3, 3>& corners, const vec3& point);
std::array<vec3, 3> corners_of(const Triangle& triangle, const std::vector<vec3>& vertices);

}  // namespace md3
