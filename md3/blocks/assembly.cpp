#include "md3/blocks/assembly.h"

#include <glm/gtc/matrix_transform.hpp>

#include "md3/core/error.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

constexpr std::size_t most_placements = 1024;
constexpr mat3 reflection{1, 0, 0, 0, -1, 0, 0, 0, 1};
/// Nearer to the middle than this, a piece needs no twin.
constexpr float on_middle = 0.3F;

vec3 weighted(const std::array<vec3, 3>& corners, const vec3& weights) {
    return mat3(corners[0], corners[1], corners[2]) * weights;
}

/// The least turn that takes one direction to another.
mat3 turn_onto(const vec3& from, const vec3& to) {
    const vec3 axis = unit(glm::cross(from, to));
    const vec3 half_turn_axis = from.z == 0 ? vec3(0, 0, 1) : vec3(1, 0, 0);
    return glm::rotate(mat4(1), std::acos(std::clamp(glm::dot(from, to), -1.0F, 1.0F)),
                       axis == vec3(0) ? half_turn_axis : axis);
}

/// A block faces out of the surface, and a leg stays upright. On the right side it is its own mirror image.
mat3 seated(const Block& block, vec3 normal, vec3 headward, bool on_right) {
    const mat3 side = on_right ? reflection : mat3(1);
    if (!block.text.is_leg) return side * turn_onto(block.text.outward, side * normal);
    return axes_of({.yaw = glm::degrees(std::atan2(headward.y, std::abs(headward.x)))}) * side;
}

Transform pinned_transform(const Pin& pin, const Geometry& geometry) {
    const auto corners = corners_of(pin.triangle, geometry.positions);
    const vec3 normal = unit(weighted(corners_of(pin.triangle, geometry.normals), pin.weights));
    const vec3 across =
        unit(glm::cross(normal, pin.grain.x * (corners[1] - corners[0]) + pin.grain.y * (corners[2] - corners[0])));
    return {weighted(corners, pin.weights),
            across == vec3(0) ? pin.turn : mat3(glm::cross(across, normal), across, normal) * pin.turn};
}

Pin pin_at(const Block& parent, const Block& child, const vec3& point) {
    const Geometry& rest = parent.frames[0];
    Pin pin;
    float nearest = std::numeric_limits<float>::max();
    for (const Triangle& triangle : parent.triangles) {
        const auto corners = corners_of(triangle, rest.positions);
        const vec3 beyond = glm::max(glm::min(corners[0], glm::min(corners[1], corners[2])) - point,
                                     point - glm::max(corners[0], glm::max(corners[1], corners[2])));
        if (std::max({beyond.x, beyond.y, beyond.z}) > nearest ||
            glm::cross(corners[1] - corners[0], corners[2] - corners[0]) == vec3(0))
            continue;
        const vec3 weights = nearest_weights(corners, point);
        if (const float distance = glm::distance(weighted(corners, weights), point); distance < nearest) {
            nearest = distance;
            pin = {triangle, weights};
        }
    }
    // The grain is a fixed direction, not an edge, so that twins stay alike on a mesh whose triangles are not.
    const auto corners = corners_of(pin.triangle, rest.positions);
    const vec3 face = unit(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    const vec3 grain = std::abs(face.x) < std::abs(face.z) ? vec3(1, 0, 0) : vec3(0, 0, 1);
    if (face != vec3(0)) pin.grain = glm::inverse(mat3(corners[1] - corners[0], corners[2] - corners[0], face)) * grain;
    const mat3 surface = pinned_transform(pin, rest).axes;
    pin.turn = glm::transpose(surface) * seated(child, surface[2], {1, 0, 0}, point.y <= -on_middle);
    return pin;
}

Block block_of(const Metaballs& body, const MaterialBinding& hide) {
    Part part;
    part.levels[0] = detail_level_of({.frames = {Frame{}}, .surfaces = {body.skin()}}, {hide});
    return make_block({.title = "Body", .outward = {-1, 0, 0}}, std::move(part));
}

class BlockPlacer {
public:
    BlockPlacer(const Rig& rig, Assembly& assembly) : rig_(rig), assembly_(assembly) {}

    /// Hangs each piece whose parent is that placement's, and then its own children.
    void hang_on(std::optional<std::size_t> parent, int depth) {
        for (std::size_t i = 0; i < rig_.pieces.size(); ++i) {
            const Piece& piece = rig_.pieces[i];
            const bool is_free = piece.anchor.kind == Anchor::Kind::free;
            const bool belongs =
                parent ? !is_free && piece.anchor.parent == rig_.pieces[assembly_.placements[*parent].piece].name
                       : is_free;
            if (!belongs || !assembly_.shapes[i].block) continue;
            try {
                if (depth == limit::nesting) fail("the limit for nesting is {} deep", limit::nesting);
                const std::size_t first = assembly_.placements.size();
                add_placement(i, parent, false);
                if (piece.mirrored && piece.block != host_block) add_placement(i, parent, true);
                for (std::size_t placement = first, end = assembly_.placements.size(); placement < end; ++placement)
                    hang_on(placement, depth + 1);
            } catch (const Error& error) {
                const std::string failure = fmt::format("piece '{}': {}", piece.name, error.what());
                if (std::ranges::count(assembly_.failures, failure) == 0) assembly_.failures.push_back(failure);
            }
        }
    }

private:
    void add_placement(std::size_t index, std::optional<std::size_t> parent, bool twin) {
        if (assembly_.placements.size() == most_placements)
            fail("the limit for a rig is {} blocks, twins included", most_placements);
        const Piece& piece = rig_.pieces[index];
        const Block& block = *assembly_.shapes[index].block;
        const std::size_t above = parent ? assembly_.placements[*parent].piece : 0;
        const mat3 side = twin ? reflection : mat3(1);
        Placement placement{.piece = index,
                            .parent = parent,
                            .local = {piece.shift, axes_of({piece.turn.x, piece.turn.y, piece.turn.z}) * piece.size}};
        if (piece.anchor.kind == Anchor::Kind::pinned) {
            if (twin && std::abs(piece.anchor.point.y) < on_middle) return;
            placement.pin = pin_at(*assembly_.shapes[above].block, block, side * piece.anchor.point);
        } else if (piece.anchor.kind == Anchor::Kind::glued) {
            const Metaballs* body = assembly_.bodies[above].get();
            if (body == nullptr) fail("it is glued to '{}', which is no body", piece.anchor.parent);
            const Glue glue{piece.anchor.glue.along, side * piece.anchor.glue.direction};
            const float aside = glue.direction.y * spine_at(body->spine(), glue.along).radius;
            if (twin && std::abs(aside) < on_middle) return;
            const SkinPoint skin = body->glued(glue);
            placement.local = Transform{skin.position, seated(block, skin.normal, skin.headward, aside <= -on_middle)} *
                              placement.local;
        } else {
            placement.reflected = twin;
            if (parent) placement.tag = tag_index(*assembly_.shapes[above].block, piece.anchor.tag);
            if (parent && !placement.tag)
                fail_unknown(fmt::format("tag of '{}'", piece.anchor.parent), piece.anchor.tag,
                             tag_names(assembly_.shapes[above].block->model()));
        }
        if (block.text.is_leg) assembly_.legs.push_back(assembly_.placements.size());
        if (piece.block == host_block && !assembly_.host) assembly_.host = assembly_.placements.size();
        assembly_.placements.push_back(placement);
    }

    const Rig& rig_;
    Assembly& assembly_;
};

/// Throws if the piece's parent is unknown, or if it hangs on itself.
void require_support(const Rig& rig, const Piece& piece) {
    if (piece.anchor.kind != Anchor::Kind::free && find_piece(rig, piece.anchor.parent) == nullptr)
        fail("it hangs on '{}', and there is no such piece", piece.anchor.parent);
    std::string chain = piece.name;
    const Piece* above = &piece;
    for (int depth = 0; depth <= limit::nesting && above != nullptr && above->anchor.kind != Anchor::Kind::free;
         ++depth) {
        chain += " on " + above->anchor.parent;
        above = find_piece(rig, above->anchor.parent);
        if (above == &piece) fail("it is in a cycle: {}", chain);
    }
}

std::shared_ptr<const Block> body_for(const Piece& piece, const BlockLibrary& library, const Assembly* previous,
                                      std::shared_ptr<const Metaballs>& body) {
    if (piece.spine.empty()) fail("a body needs at least one point");
    for (std::size_t i = 0; previous != nullptr && i < previous->bodies.size(); ++i) {
        const auto& block = previous->shapes[i].block;
        if (!block || !previous->bodies[i] || previous->bodies[i]->spine() != piece.spine ||
            block->part.levels[0].surfaces[0].drawn != library.hide.drawn)
            continue;
        body = previous->bodies[i];
        return block;
    }
    body = std::make_shared<const Metaballs>(piece.spine);
    return std::make_shared<const Block>(block_of(*body, library.hide));
}

std::shared_ptr<const Block> block_for(const Piece& piece, const BlockLibrary& library,
                                       const std::shared_ptr<const Block>& host) {
    if (piece.block == host_block && !host) fail("it is a player's own part, and no player with that part is open");
    if (piece.block == host_block) return host;
    if (const auto found = library.blocks.find(piece.block); found != library.blocks.end()) return found->second;
    const auto failure = library.failures.find(piece.block);
    fail("{}", failure != library.failures.end() ? failure->second : piece.block + " is not loaded");
}

}  // namespace

std::array<vec3, 3> corners_of(const Triangle& triangle, const std::vector<vec3>& vertices) {
    return {vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]};
}

vec3 nearest_weights(const std::array<vec3, 3>& corners, const vec3& point) {
    const vec3 face = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    vec3 weights(0);
    for (std::size_t i = 0; i < 3; ++i)
        weights[static_cast<int>(i)] =
            glm::dot(face, glm::cross(corners[(i + 1) % 3] - point, corners[(i + 2) % 3] - point));
    if (std::min({weights.x, weights.y, weights.z}) > 0) return weights / (weights.x + weights.y + weights.z);

    float nearest = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < 3; ++i) {
        const vec3 edge = corners[(i + 1) % 3] - corners[i];
        const float share =
            std::clamp(glm::dot(point - corners[i], edge) / std::max(glm::dot(edge, edge), 1e-12F), 0.0F, 1.0F);
        const float distance = glm::distance(corners[i] + share * edge, point);
        if (distance >= nearest) continue;
        nearest = distance;
        weights = glm::mix(mat3(1)[static_cast<int>(i)], mat3(1)[static_cast<int>((i + 1) % 3)], share);
    }
    return weights;
}

Assembly assemble(const Rig& rig, const BlockLibrary& library, const std::shared_ptr<const Block>& host,
                  const Assembly* previous) {
    Assembly assembly;
    for (const Piece& piece : rig.pieces) {
        Shape& shape = assembly.shapes.emplace_back();
        auto& body = assembly.bodies.emplace_back();
        PieceLook& look = assembly.looks.emplace_back();
        try {
            require_support(rig, piece);
            shape = shape_block(
                piece.block == body_block ? body_for(piece, library, previous, body) : block_for(piece, library, host),
                piece.values);
            look = look_of_piece(shape.block->part.levels[0].surfaces, piece.colour,
                                 previous != nullptr ? std::span(previous->looks) : std::span<const PieceLook>());
        } catch (const Error& error) {
            assembly.failures.push_back(fmt::format("piece '{}': {}", piece.name, error.what()));
        }
    }
    BlockPlacer(rig, assembly).hang_on(std::nullopt, 0);
    for (std::size_t i = 0; i < assembly.legs.size(); ++i)
        assembly.placements[assembly.legs[i]].phase =
            i < rig.gait.size() ? rig.gait[i] : static_cast<float>(i) / static_cast<float>(assembly.legs.size());
    return assembly;
}

FrameBlend frames_for(const Assembly& assembly, const Placement& placement, const RigFrame& rig_frame) {
    if (assembly.host && &placement == &assembly.placements[*assembly.host])
        return {rig_frame.host_frame, rig_frame.host_frame, 1};
    const auto& clips = assembly.shapes[placement.piece].block->text.clips;
    const FrameRun& own = clips[static_cast<std::size_t>(rig_frame.clip)];
    const FrameRun& run = own.count > 0 ? own : clips[0];
    if (run.count == 0) return {};
    const float position = glm::fract(rig_frame.phase + (rig_frame.clip == BlockClip::walk ? placement.phase : 0)) *
                           static_cast<float>(run.count);
    const auto step = static_cast<int>(position);
    return {run.first + step % run.count, run.first + (step + 1) % run.count, glm::fract(position)};
}

std::vector<PosedBlock> pose_blocks(const Assembly& assembly, const RigFrame& rig_frame) {
    std::vector<PosedBlock> posed;
    posed.reserve(assembly.placements.size());
    for (const Placement& placement : assembly.placements) {
        const PosedBlock* parent = placement.parent ? &posed[*placement.parent] : nullptr;
        Transform seat{vec3(0), placement.reflected ? reflection : mat3(1)};
        if (placement.tag) seat = seat * parent->geometry.tags[*placement.tag];
        if (placement.pin) seat = pinned_transform(*placement.pin, parent->geometry);
        posed.push_back({(parent != nullptr ? parent->transform : Transform{}) * seat * placement.local,
                         animate(assembly.shapes[placement.piece], frames_for(assembly, placement, rig_frame))});
    }
    return posed;
}

}  // namespace md3
