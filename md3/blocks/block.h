#pragma once

#include "md3/player/figure.h"

// An artist-made part: an MD3 whose frame 0 is its rest pose, with handles that reshape it and clips that move it.
namespace md3 {

enum class BlockClip { rest, walk, attack, defend };
inline constexpr std::array<std::string_view, 4> clip_names{"rest", "walk", "attack", "defend"};

/// What handles do besides moving vertices. Each kind accumulates by itself.
struct Warp {
    vec3 scale{1};
    vec3 turn{0};  ///< Pitch, yaw and roll.
    vec3 shift{0};
    float taper = 1;  ///< The width at the far end of the outward axis.
    float bend = 0;   ///< Degrees.
};

struct FrameRun {
    int first = 0;
    int count = 0;
    float fps = 15;
};

/// Its value 0 is the rest pose.
struct Handle {
    std::string name;
    vec3 grip{0};
    float low = 0, high = 1;
    FrameRun frames;  ///< Spread evenly from `low` to `high`.
    Warp warp;        ///< What the handle does at the value 1.
    int line = 0;
};

/// A `joint` line of a block: a tag about which surfaces and other tags rotate. It has no pose of its own, since the
/// MD3's frames move it, but clips rotate those about wherever a deform has put it.
struct Pivot {
    std::string tag;
    std::vector<std::string> moves;
    int line = 0;
};

/// A .block file.
struct BlockText {
    std::string title;
    std::string model;  ///< Beside the file. Empty is the MD3 of the same name.
    vec3 outward{0, 0, 1};
    bool is_leg = false;
    bool is_single = false;  ///< A creature has one, in the middle.
    std::vector<Handle> handles;
    std::vector<Pivot> joints;  ///< Parents first.
    std::array<FrameRun, clip_names.size()> clips;
    std::array<int, clip_names.size()> clip_lines{};
};

/// docs/formats.md describes the file. An Error names the line.
BlockText read_block(std::string_view bytes);

/// All surfaces' vertices in a row, and the tags.
struct Geometry {
    std::vector<vec3> positions, normals;
    std::vector<Transform> tags;
};

/// Ready for deforming.
struct Block {
    BlockText text;
    Part part;
    std::vector<Geometry> frames;
    std::vector<Triangle> triangles;
    Bounds bounds;                           ///< The box round its rest pose.
    std::vector<std::size_t> grip_vertices;  ///< For each handle, the vertex that its grip goes with.
    std::vector<std::size_t> joint_tags;
    std::vector<int> vertex_joints, tag_joints;  ///< The joint that moves each, or -1.

    [[nodiscard]] const Model& model() const { return *part.model(); }
};

/// The part must have its model. Throws if the text names frames, tags or surfaces that this lacks.
Block make_block(BlockText text, Part part);
/// With handles that stretch, taper and bend it, and with its runs of frames that are named as clips are.
Block plain_block(Part part);

std::optional<std::size_t> tag_index(const Block& block, std::string_view name);

}  // namespace md3
