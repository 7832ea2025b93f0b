#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "md3/core/geometry.h"
#include "md3/core/limits.h"
#include "md3/core/text.h"
#include "md3/mesh/mesh.h"
#include "md3/mesh/splitting.h"

namespace md3 {

/// A name as it lies in the file. What follows its first zero is kept, so that saving changes nothing else.
template <std::size_t Size>
struct StoredName {
    std::array<char, Size> bytes{};

    StoredName() = default;
    explicit StoredName(std::string_view name) { name.copy(bytes.data(), Size - 1); }
    [[nodiscard]] std::string_view text() const {
        const std::string_view all(bytes.data(), Size);
        return all.substr(0, all.find('\0'));
    }
    bool operator==(const StoredName&) const = default;
};
using Name = StoredName<64>;

struct Frame {
    Bounds bounds{vec3(0), vec3(0)};
    vec3 origin{0};
    float radius = 0;
    StoredName<16> name;
};

struct Tag {
    Name name;
    Transform transform;
};

struct ShaderName {
    Name name;
    std::int32_t unused_index = 0;
};

struct Surface {
    Name name;
    std::int32_t flags = 0;
    std::vector<ShaderName> shaders;
    std::vector<Triangle> triangles;     ///< Unlike those of a `Mesh`, they are clockwise when seen from the front.
    std::vector<vec2> uvs;               ///< One for each vertex.
    std::vector<PackedVertex> vertices;  ///< All of frame 0, then all of frame 1, and so on.
    std::shared_ptr<const WeightedVertices> weighted;  ///< It is set in a model that was read from an IQM or an MDR.

    [[nodiscard]] std::size_t vertex_count() const { return uvs.size(); }
    [[nodiscard]] int frame_count() const;
    /// Past the surface's last frame, it returns that one.
    [[nodiscard]] std::span<const PackedVertex> frame(int index) const;
};

struct SkeletalModel;

/// An MD3; or an IQM or an MDR with each of its frames worked out, so that it can be measured as an MD3 is.
struct Model {
    Name name;
    std::int32_t flags = 0;
    std::vector<Frame> frames;  ///< Never empty once read.
    std::vector<Tag> tags;      ///< All of frame 0, then all of frame 1, and so on.
    std::vector<Surface> surfaces;
    std::shared_ptr<const SkeletalModel> skeletal;      ///< Drawing and tags go by this, if it is set.
    std::vector<std::shared_ptr<const Model>> coarser;  ///< The further detail levels of an MDR.

    [[nodiscard]] int frame_count() const { return static_cast<int>(frames.size()); }
    [[nodiscard]] std::size_t tag_count() const { return frames.empty() ? 0 : tags.size() / frames.size(); }
    /// Past the last frame, it returns the last one's tags, as the game does.
    [[nodiscard]] std::span<const Tag> tags_of(int frame) const;
};

/// Throws an Error that names the byte and the cause. Surfaces too large for the game are read.
Model read_model(std::string_view bytes);
Bytes write_model(const Model& model);

/// The first tag of exactly that name, or null.
const Tag* find_tag(const Model& model, int frame, std::string_view name);
std::vector<std::string> tag_names(const Model& model);

/// The name that a skin must use: in lower case and, in an MD3, without an ending such as "_1".
std::string skin_name_of(const Surface& surface);

bool is_too_large(const Surface& surface, const SurfaceLimits& limits);
std::size_t triangle_count(const Model& model);

/// The box round a frame's vertices, whatever the file claims.
Bounds measure_bounds(const Model& model, int frame);
/// Sets each frame's stored bounds and radius from its vertices.
void fit_bounds(Model& model);

/// Throws unless it fits a name of the format.
void require_stored_name(std::string_view name);

}  // namespace md3
