#include "md3/rigging/leg_parting.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace md3 {
namespace {

using motion::Bone;

/// How far behind a triangle the volume is looked for that it belongs to.
constexpr float enclosed_units = 0.8F;

/// The triangles round one place. Each array is for the left side, and then for the right.
struct SidesMet {
    std::array<bool, 2> has{};
    std::array<bool, 2> faces_across{};  ///< One of that side's faces the other leg.

    void add(bool is_left, float facing) {
        constexpr float sideways_cosine = 0.4F;
        const std::size_t side = is_left ? 0 : 1;
        has[side] = true;
        if ((is_left ? -facing : facing) > sideways_cosine) faces_across[side] = true;
    }
};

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
    constexpr float gap_units = 0.02F;
    const std::vector<std::uint32_t> firsts = first_of_equal_positions(mesh.positions);
    std::vector<SidesMet> met(firsts.size());
    std::vector<bool> is_left_triangle;
    for (const Triangle& triangle : mesh.triangles) {
        const vec3 middle =
            (mesh.positions[triangle[0]] + mesh.positions[triangle[1]] + mesh.positions[triangle[2]]) / 3.0F;
        const float facing = unit(area_normal(mesh.positions, triangle)).y;
        // The inner side of a boot may reach across the middle, but what it encloses does not.
        const bool is_left = middle.y - facing * enclosed_units > between_legs(joints, middle.z);
        is_left_triangle.push_back(is_left);
        for (const std::uint32_t corner : triangle) met[firsts[corner]].add(is_left, facing);
    }
    std::vector<bool> is_left;
    std::vector<std::uint32_t> kept(firsts.size());
    std::iota(kept.begin(), kept.end(), 0);
    std::map<std::uint32_t, std::uint32_t> right_copies;
    for (std::uint32_t i = 0; i < firsts.size(); ++i) {
        const vec3& place = mesh.positions[i];
        const SidesMet& sides = met[firsts[i]];
        const bool is_fused = sides.faces_across[0] && sides.faces_across[1] && place.z < lowest_crotch(joints);
        if (is_fused) {
            right_copies[i] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(i);
        }
        is_left.push_back(is_fused ||
                          (sides.has[0] != sides.has[1] ? sides.has[0] : place.y > between_legs(joints, place.z)));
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
    // One place in each unit's cube is enough, and keeps the time in proportion to the mesh.
    std::map<std::array<int, 3>, std::uint32_t> spanning;
    for (const auto& [a, b, c] : surface.triangles) {
        const glm::ivec3 cell(surface.points[a]);
        if ((is_left[a] != is_left[b] || is_left[a] != is_left[c]) && surface.points[a].z < lowest_crotch(joints))
            spanning.try_emplace({cell.x, cell.y, cell.z}, a);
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

}  // namespace md3
