#include "md3/blocks/rig_edits.h"

#include <fmt/core.h>
#include <utility>

#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/view/posed_scene.h"

namespace md3 {
namespace {

/// Keeps the file readable, and is finer than the format's own steps.
float rounded(float value) {
    return std::round(value * 1000) / 1000 + 0.0F;
}
vec3 rounded(const vec3& value) {
    return {rounded(value.x), rounded(value.y), rounded(value.z)};
}

void respine(Rig& rig, Piece& body, std::vector<SpinePoint> spine) {
    const Metaballs before(std::exchange(body.spine, std::move(spine)));
    const Metaballs after(body.spine);
    for (Piece& piece : rig.pieces) {
        if (piece.anchor.kind != Anchor::Kind::glued || piece.anchor.parent != body.name) continue;
        const Glue glue = after.glue_at(before.glued(piece.anchor.glue).position);
        piece.anchor.glue = {rounded(glue.along), rounded(glue.direction)};
    }
}

}  // namespace

Rig new_rig(RigKind kind) {
    Rig rig{.kind = kind};
    if (kind == RigKind::creature) {
        add_piece(rig, std::string(body_block), {});
    } else {
        rig.pieces.push_back({std::string(rig_kind_names[static_cast<std::size_t>(kind)]), std::string(host_block)});
    }
    return rig;
}

Piece& add_piece(Rig& rig, const std::string& block, Anchor anchor) {
    const std::string stem = lower(stem_of(normal_path(block)));
    Piece piece{stem, block, std::move(anchor)};
    for (int number = 2; find_piece(rig, piece.name) != nullptr; ++number)
        piece.name = fmt::format("{}{}", stem, number);
    if (block == body_block && piece.anchor.kind == Anchor::Kind::free) {
        piece.spine = {{{22, 0, -2}, 6}, {{9, 0, -7}, 7}, {{-8, 0, -7}, 9}, {{-26, 0, -3}, 4}};
    } else if (block == body_block) {
        piece.spine = {{{0, 0, 0}, 2}, {{-5, 0, 0}, 1.7F}, {{-10, 0, 1}, 1.3F}, {{-14, 0, 4}, 0.9F}};
    }
    return rig.pieces.emplace_back(std::move(piece));
}

bool hangs_on(const Rig& rig, std::string_view piece, std::string_view ancestor) {
    const Piece* one = find_piece(rig, piece);
    for (int depth = 0; one != nullptr && depth <= limit::nesting; ++depth) {
        if (one->name == ancestor) return true;
        one = one->anchor.kind == Anchor::Kind::free ? nullptr : find_piece(rig, one->anchor.parent);
    }
    return false;
}

void remove_piece(Rig& rig, const std::string& name) {
    const Rig before = rig;
    std::erase_if(rig.pieces,
                  [&, removed = name](const Piece& piece) { return hangs_on(before, piece.name, removed); });
}

Anchor anchor_at(const Rig& rig, const Assembly& assembly, std::size_t placement, const PosedBlock& posed,
                 std::size_t triangle, const vec3& point) {
    const std::size_t piece = assembly.placements[placement].piece;
    const vec3 local = glm::inverse(posed.transform.axes) * (point - posed.transform.origin);
    if (const auto& body = assembly.bodies[piece]) {
        const Glue glue = body->glue_at(local);
        return {.kind = Anchor::Kind::glued,
                .parent = rig.pieces[piece].name,
                .glue = {rounded(glue.along), rounded(glue.direction)}};
    }
    const Block& block = *assembly.shapes[piece].block;
    const vec3 weights = nearest_weights(corners_of(block.triangles[triangle], posed.geometry.positions), local);
    const auto modelled = corners_of(block.triangles[triangle], block.frames[0].positions);
    return {.kind = Anchor::Kind::pinned,
            .parent = rig.pieces[piece].name,
            .point = rounded(mat3(modelled[0], modelled[1], modelled[2]) * weights)};
}

void insert_spine_point(Rig& rig, const std::string& body, std::size_t after) {
    Piece& piece = *find_piece(rig, body);
    std::vector<SpinePoint> spine = piece.spine;
    if (after >= spine.size() || spine.size() == longest_spine) return;
    SpinePoint point = spine_at(spine, static_cast<float>(after) + 0.5F);
    if (after + 1 == spine.size())
        point.centre += after == 0 ? vec3(-point.radius, 0, 0) : (point.centre - spine[after - 1].centre) / 2.0F;
    spine.insert(spine.begin() + static_cast<std::ptrdiff_t>(after) + 1,
                 {rounded(glm::clamp(point.centre, -512.0F, 512.0F)), rounded(std::min(point.radius, 128.0F))});
    respine(rig, piece, std::move(spine));
}

void remove_spine_point(Rig& rig, const std::string& body, std::size_t index) {
    Piece& piece = *find_piece(rig, body);
    std::vector<SpinePoint> spine = piece.spine;
    if (index >= spine.size() || spine.size() == 1) return;
    spine.erase(spine.begin() + static_cast<std::ptrdiff_t>(index));
    respine(rig, piece, std::move(spine));
}

std::vector<float> leg_phases(const Assembly& assembly, LegOrder gait) {
    if (gait == LegOrder::even) return {};
    const std::vector<PosedBlock> posed = pose_blocks(assembly, {});
    std::vector<float> phases;
    for (const std::size_t leg : assembly.legs) {
        const vec3& hip = posed[leg].transform.origin;
        int behind = 0;
        int on_side = 0;
        for (const std::size_t other : assembly.legs) {
            if ((posed[other].transform.origin.y < 0) != (hip.y < 0)) continue;
            ++on_side;
            behind += std::pair(posed[other].transform.origin.x, other) < std::pair(hip.x, leg) ? 1 : 0;
        }
        const float lag = gait == LegOrder::trot ? static_cast<float>(behind) / 2
                                                 : static_cast<float>(behind) / static_cast<float>(2 * on_side);
        phases.push_back(rounded(glm::fract((hip.y < 0 ? 0.5F : 0) - lag)));
    }
    return phases;
}

void stand_on_floor(Rig& rig, const Assembly& assembly) {
    Bounds bounds;
    for (const PosedBlock& placement : pose_blocks(assembly, {})) {
        for (const vec3& position : placement.geometry.positions) bounds.add(placement.transform * position);
    }
    for (Piece& piece : rig.pieces) {
        if (piece.anchor.kind == Anchor::Kind::free && !bounds.empty())
            piece.shift.z = std::clamp(rounded(piece.shift.z + floor_height - bounds.minimum.z), -512.0F, 512.0F);
    }
}

}  // namespace md3
