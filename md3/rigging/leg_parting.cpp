#include "md3/rigging/leg_parting.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace md3 {
namespace {

using motion::Bone;

/// How far behind a triangle the volume is looked for that it belongs to.
constexpr float enclosed_units = 0.8F;

/// A square of one unit, as the body is seen from the side.
using SideCell = std::pair<int, int>;

SideCell cell_of(const vec3& place) {
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.z))};
}

void add_cells_round(std::set<SideCell>& cells, const vec3& place) {
    for (int i = 0; i < 9; ++i) cells.insert(cell_of(place + vec3(glm::ivec3(i % 3 - 1, 0, i / 3 - 1))));
}

/// The y that lies midway between the legs at that height.
float between_legs(const ShapeJoints& joints, float z) {
    const motion::PerBone<vec3>& places = joints.places;
    const vec3 ankles = (places[Bone::left_foot] + places[Bone::right_foot]) / 2.0F;
    return std::lerp(ankles.y, places[Bone::hips].y,
                     std::clamp((z - ankles.z) / std::max(places[Bone::hips].z - ankles.z, 1.0F), 0.0F, 1.0F));
}

/// Above this height the two sides may be joined by the body itself.
float lowest_crotch(const ShapeJoints& joints) {
    return std::lerp(joints.places[Bone::hips].z, joints.places[Bone::left_shin].z, 0.6F);
}

}  // namespace

std::vector<bool> part_legs(Mesh& mesh, const ShapeJoints& joints) {
    constexpr float gap_units = 0.02F, sideways_cosine = 0.4F;
    const std::vector<std::uint32_t> firsts = first_of_equal_positions(mesh.positions);
    // For each place, whether a triangle of the left side and one of the right has a corner there.
    std::vector<std::array<bool, 2>> met(firsts.size());
    std::vector<bool> is_left_triangle;
    std::set<SideCell> touching;
    for (const Triangle& triangle : mesh.triangles) {
        const vec3 middle =
            (mesh.positions[triangle[0]] + mesh.positions[triangle[1]] + mesh.positions[triangle[2]]) / 3.0F;
        const float facing = unit(area_normal(mesh.positions, triangle)).y;
        const float aside = middle.y - between_legs(joints, middle.z);
        // The inner side of a boot may reach across the middle, but what it encloses does not.
        const bool is_left = aside > facing * enclosed_units;
        is_left_triangle.push_back(is_left);
        for (const std::uint32_t corner : triangle) {
            met[firsts[corner]][is_left ? 0 : 1] = true;
            if (std::abs(aside) < 2 * enclosed_units && (is_left ? -facing : facing) > sideways_cosine)
                add_cells_round(touching, mesh.positions[corner]);
        }
    }
    std::vector<bool> is_left;
    std::vector<std::uint32_t> kept(firsts.size());
    std::iota(kept.begin(), kept.end(), 0);
    std::map<std::uint32_t, std::uint32_t> right_copies;
    for (std::uint32_t i = 0; i < firsts.size(); ++i) {
        const vec3& place = mesh.positions[i];
        const auto [has_left, has_right] = met[firsts[i]];
        const bool is_fused =
            has_left && has_right && place.z < lowest_crotch(joints) && touching.contains(cell_of(place));
        if (is_fused) {
            right_copies[i] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(i);
        }
        is_left.push_back(is_fused || (has_left != has_right ? has_left : place.y > between_legs(joints, place.z)));
    }
    is_left.resize(kept.size(), false);
    keep_vertices(mesh, kept);
    for (const auto& [left, right] : right_copies) {
        mesh.positions[left].y += gap_units;
        mesh.positions[right].y -= gap_units;
    }
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        for (std::uint32_t& corner : mesh.triangles[i]) {
            if (!is_left_triangle[i] && right_copies.contains(corner)) corner = right_copies.at(corner);
        }
    }
    return is_left;
}

void share_cloth_between_legs(BoundSurface& surface, const std::vector<bool>& is_left, const ShapeJoints& joints) {
    const float reach = 1.2F * std::abs(joints.places[Bone::left_shin].y - joints.places[Bone::right_shin].y) / 2;
    // One place in each cell is enough, and keeps the time in proportion to the mesh.
    std::map<SideCell, std::uint32_t> spanning;
    for (const auto& [a, b, c] : surface.triangles) {
        if ((is_left[a] != is_left[b] || is_left[a] != is_left[c]) && surface.points[a].z < lowest_crotch(joints))
            spanning.try_emplace(cell_of(surface.points[a]), a);
    }
    for (std::size_t point = 0; point < surface.points.size() && !spanning.empty(); ++point) {
        const vec3& place = surface.points[point];
        const float aside = std::abs(place.y - between_legs(joints, place.z));
        const auto is_near = [&](const auto& entry) {
            return surface.pieces[entry.second] == surface.pieces[point] &&
                   glm::length((surface.points[entry.second] - place) * vec3(1, 0, 1)) < reach;
        };
        if (!(aside < reach) || std::ranges::none_of(spanning, is_near)) continue;
        JointShares& shares = surface.shares[point];
        for (const auto bone : {&motion::Limb::upper, &motion::Limb::lower, &motion::Limb::end}) {
            const float moved =
                (shares[motion::left_leg.*bone] - shares[motion::right_leg.*bone]) * (1 - aside / reach) / 2;
            shares[motion::left_leg.*bone] -= moved;
            shares[motion::right_leg.*bone] += moved;
        }
    }
}

void keep_pieces_to_sides(const BoundSurface& surface, std::vector<bool>& is_left) {
    constexpr float plain_share = 0.8F, small_units = 4;
    struct Sides {
        Bounds box;
        float left = 0, right = 0;
    };
    std::map<std::size_t, Sides> pieces;
    for (std::size_t point = 0; point < is_left.size(); ++point) {
        Sides& piece = pieces[surface.pieces[point]];
        piece.box.add(surface.points[point]);
        (is_left[point] ? piece.left : piece.right) += surface.areas[point];
    }
    for (std::size_t point = 0; point < is_left.size(); ++point) {
        const auto& [box, left, right] = pieces.at(surface.pieces[point]);
        if (box.size().y < small_units || std::max(left, right) > plain_share * (left + right))
            is_left[point] = left > right;
    }
}

}  // namespace md3
