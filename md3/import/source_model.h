#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <string>
#include <vector>
#include "md3/format/model.h"

namespace md3 {

// Every reader of another format produces a SourceModel, which keeps the file's own axes and units.

enum class Direction { x, minus_x, y, minus_y, z, minus_z };
inline constexpr std::array<std::string_view, 6> direction_names{"+x", "-x", "+y", "-y", "+z", "-z"};

inline constexpr float units_per_metre = 32;

/// A file's axes and units. The defaults are glTF's.
struct SourceSpace {
    Direction up = Direction::y;
    Direction front = Direction::z;
    float scale = units_per_metre;  ///< Game units for each of the file's.
};

struct NodePose {
    vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    vec3 scale{1};
};

struct SourceNode {
    std::string name;
    std::optional<std::size_t> parent;  ///< An earlier node.
    mat4 matrix{1};                     ///< At rest. Unlike a `NodePose`, it may be skewed.
    NodePose rest;
    std::vector<float> weights;  ///< The rest weights of its meshes' morph targets.
    std::string role;            ///< What a VRM's table calls it, such as "leftUpperLeg".
};

struct SourceJoint {
    std::size_t node = 0;
    mat4 inverse_bind{1};
};

struct Influence {
    std::uint32_t joint = 0;
    float weight = 0;
};

/// Differences from the mesh. Either list may be empty.
struct MorphTarget {
    std::string name;
    std::vector<vec3> positions, normals;
};

/// Triangles of one material on one node. Each list of attributes is empty, or has one for each vertex.
struct SourceMesh {
    std::size_t node = 0;
    std::size_t material = 0;
    std::vector<Triangle> triangles;  ///< Counter-clockwise.
    std::vector<vec3> positions, normals;
    std::vector<vec2> uvs;      ///< Their origin is the image's top left.
    std::vector<vec4> colours;  ///< Linear.
    std::vector<SourceJoint> joints;
    std::vector<Influence> influences;  ///< Equally many for each vertex.
    std::vector<MorphTarget> targets;

    [[nodiscard]] std::size_t influences_each() const {
        return positions.empty() ? 0 : influences.size() / positions.size();
    }
};

struct SourceImage {
    std::string name;  ///< Its path as the source has it, or a name for one that lies inside the source.
    bool is_embedded = false;
    Bytes bytes;
};

enum class Opacity { opaque, cut_out, blended };

/// Colours are linear, and multiply their images.
struct SourceMaterial {
    std::string name;
    vec4 colour{1};
    vec3 glow{0};
    std::optional<std::size_t> image, glow_image;
    std::optional<std::size_t>
        opacity_image;  ///< Its alpha, or without any its brightness, takes the place of the image's.
    Opacity opacity = Opacity::opaque;
    float cutoff = 0.5F;
    bool is_two_sided = false;
    bool is_unlit = false;
    std::array<bool, 2> clamps{};  ///< Along u and along v; otherwise the image repeats.
};

struct Track {
    enum class Property { translation, rotation, scale, weights };
    enum class Keys { step, linear, cubic };

    std::size_t node = 0;
    Property property = Property::translation;
    Keys keys = Keys::linear;
    std::vector<float> times;
    std::vector<float> values;  ///< A rotation is x, y, z, w. A cubic key has a tangent before and after its value.

    [[nodiscard]] std::size_t width() const { return values.size() / times.size() / (keys == Keys::cubic ? 3 : 1); }
};

struct SourceClip {
    std::string name;
    float seconds = 0;  ///< The time of its last key.
    std::vector<Track> tracks;

    /// The time of its first key. Programs that keep all clips on one timeline export them with their times on that.
    [[nodiscard]] float start() const;
};

struct SourceModel {
    SourceSpace space;
    mat3 unturned{1};  ///< The axes of a node that its author never turned.
    std::string generator;
    std::vector<SourceNode> nodes;
    std::vector<SourceMesh> meshes;
    std::vector<SourceMaterial> materials;
    std::vector<SourceImage> images;
    std::vector<SourceClip> clips;
    std::vector<std::string> warnings;
};

vec3 vector_of(Direction direction);
/// The rotation from that space to the game's. Throws if up and front are along one axis.
mat3 turn_to_game(const SourceSpace& space);

mat4 matrix_of(const NodePose& pose);
mat4 matrix_of(const Transform& transform);
NodePose pose_of_matrix(const mat4& matrix);

/// Throws if `count` is over the limit, which the message names. Readers call it before they allocate.
void require_at_most(std::size_t count, std::size_t most, std::string_view things);

/// Leaves out each clip that `validate` would refuse, with a warning.
void drop_unsound_clips(SourceModel& source);
/// The warning for a clip that is left out.
std::string clip_left_out(std::string_view clip, std::string_view cause);

/// Throws, with the place, for an index out of range, a list of the wrong length or a number that is not finite.
void validate(const SourceModel& source);

/// Without what Blender adds to a name that is taken, such as ".001".
std::string_view without_copy_number(std::string_view name);

}  // namespace md3
