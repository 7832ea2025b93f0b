#include "md3/rigging/shape_binding.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "md3/core/parallel.h"
#include "md3/rigging/leg_parting.h"

namespace md3 {
namespace {

using motion::Bone;

/// Starts ways along a line. Each counts from the surface round it, so that a thick trunk keeps its ribs from a thin
/// arm.
void add_line(std::vector<WayStart>& starts, const VoxelBody& body, const vec3& from, const vec3& to, float thickest) {
    const int steps = static_cast<int>(glm::distance(from, to) / body.step) + 1;
    for (int i = 0; i <= steps; ++i) {
        const Voxel voxel = body.voxel_at(glm::mix(from, to, static_cast<float>(i) / static_cast<float>(steps)));
        starts.push_back({voxel, -std::min(static_cast<float>(body.depth_at(voxel)), thickest)});
    }
}

std::vector<WayStart> starts_of_limb(const VoxelBody& body, const ShapeJoints& joints, const motion::Limb& limb,
                                     Bone bone) {
    constexpr float start_share_of_bone = 0.12F;
    const motion::PerBone<vec3>& places = joints.places;
    const vec3 toes(places[limb.end].x + 5, places[limb.end].y, motion::floor_z + 1.5F);
    const vec3& end = bone == limb.upper   ? places[limb.lower]
                      : bone == limb.lower ? places[limb.end]
                      : limb.is_arm()      ? joints.fingertips[limb.index]
                                           : toes;
    // Near its first joint the limb lies within the trunk, whose thickness is not its own.
    const float thickest =
        static_cast<float>(body.depth_at(body.voxel_at(glm::mix(places[limb.upper], places[limb.lower], 0.7F))));
    std::vector<WayStart> starts;
    add_line(starts, body, glm::mix(places[bone], end, start_share_of_bone),
             glm::mix(end, places[bone], start_share_of_bone), bone == limb.upper ? thickest : 255);
    return starts;
}

/// All above the head's joint is the head's, but for what lies as low and as far out as the shoulders.
std::vector<WayStart> starts_of_head(const VoxelBody& body, const motion::PerBone<vec3>& places) {
    constexpr float shoulder_room_units = 4;
    const vec3& head = places[Bone::head];
    const float half_width = glm::distance(places[Bone::left_arm], places[Bone::right_arm]) / 2;
    std::vector<WayStart> starts;
    for (std::size_t i = body.index_of({0, 0, body.voxel_at(head).z}); i < body.depths.size(); ++i) {
        if (body.depths[i] == 0) continue;
        const vec3 place = body.middle_of(body.voxel_of(i));
        if (std::abs(place.y - head.y) < 0.7F * half_width || place.z > head.z + shoulder_room_units)
            starts.push_back({body.voxel_of(i), -1});
    }
    return starts;
}

std::vector<WayStart> starts_of(const VoxelBody& body, const ShapeJoints& joints, Bone bone) {
    constexpr float side_share_of_shoulders = 0.25F;
    const motion::PerBone<vec3>& places = joints.places;
    for (const motion::Limb& limb : motion::all_limbs) {
        if (bone >= limb.upper && bone <= limb.end) return starts_of_limb(body, joints, limb, bone);
    }
    if (bone == Bone::waist) return {};
    if (bone == Bone::head) return starts_of_head(body, places);
    const vec3 shoulders = (places[Bone::left_arm] + places[Bone::right_arm]) / 2.0F;
    const vec3& end = bone == Bone::hips    ? places[Bone::spine]
                      : bone == Bone::spine ? places[Bone::chest]
                      : bone == Bone::chest ? shoulders
                                            : places[Bone::head];
    // The trunk is wider than it is deep, and so has a line on each side too.
    const vec3 aside =
        bone == Bone::neck ? vec3(0) : (places[Bone::left_arm] - places[Bone::right_arm]) * side_share_of_shoulders;
    std::vector<WayStart> starts;
    for (const float side : {-1.0F, 0.0F, 1.0F})
        add_line(starts, body,
                 glm::mix(places[bone], end, bone == Bone::hips && side != 0 ? 0.6F : 0.15F) + aside * side,
                 glm::mix(places[bone], end, 0.85F) + aside * side, 255);
    return starts;
}

/// The lengths of the ways to the points, blended between the voxels round each.
std::vector<float> lengths_at(const VoxelBody& body, std::span<const float> lengths, std::span<const vec3> points) {
    std::vector<float> found;
    found.reserve(points.size());
    for (const vec3& point : points) {
        const Voxel low = body.voxel_at(point - body.step / 2);
        const vec3 share = (point - body.middle_of(low)) / body.step;
        vec2 sum(0);
        for (int corner = 0; corner < 8; ++corner) {
            const Voxel step(corner % 2, corner / 2 % 2, corner / 4);
            const vec3 nearness = glm::mix(1.0F - share, share, vec3(step));
            if (body.depth_at(low + step) > 0)
                sum +=
                    vec2(lengths[body.index_of(low + step)], 1) * std::max(nearness.x * nearness.y * nearness.z, 1e-4F);
        }
        found.push_back(sum.y > 0 ? sum.x / sum.y : lengths[body.index_of(body.voxel_at(point))]);
    }
    return found;
}

bool are_neighbours(Bone a, Bone b) {
    const auto parent = [](Bone bone) { return bone == Bone::spine ? Bone::hips : motion::parent_of(bone); };
    const auto skips_neck = [](Bone upper, Bone lower) { return upper == Bone::head && lower == Bone::chest; };
    return a == b || parent(a) == b || parent(b) == a || skips_neck(a, b) || skips_neck(b, a);
}

/// Legs may touch, but each keeps to its side.
bool is_of_other_leg(Bone bone, bool is_left) {
    const motion::Limb& other = is_left ? motion::right_leg : motion::left_leg;
    return bone >= other.upper && bone <= other.end;
}

std::vector<JointShares> smooth_shares(const VoxelBody& body, const ShapeJoints& joints, std::span<const vec3> points,
                                       const std::vector<bool>& is_left) {
    // Both are in voxels. A bone whose way is longer by `softness` has about a third of the weight.
    constexpr float softness = 1.3F;
    constexpr float longest_limb_way = 25;
    motion::PerBone<std::vector<float>> lengths;
    in_parallel(motion::all_bones.size(), [&](std::size_t i) {
        const Bone bone = motion::all_bones[i];
        const bool reaches_all = bone == Bone::chest || bone == Bone::hips || bone == Bone::head ||
                                 bone == Bone::left_hand || bone == Bone::right_hand;
        lengths[bone] = lengths_at(
            body,
            way_lengths(body, starts_of(body, joints, bone), reaches_all ? 4 * longest_limb_way : longest_limb_way),
            points);
    });
    std::vector<JointShares> shares(points.size());
    for (std::size_t point = 0; point < points.size(); ++point) {
        // No way leads to a piece that floats far off, and then the straight distance decides.
        const auto length = [&](Bone bone) {
            constexpr float beyond_any_way = 1000;
            if (bone == Bone::waist || is_of_other_leg(bone, is_left[point])) return std::numeric_limits<float>::max();
            return std::min(lengths[bone][point],
                            beyond_any_way + glm::distance(joints.places[bone], points[point]) / body.step);
        };
        const Bone nearest = std::ranges::min(motion::all_bones, {}, length);
        for (const Bone bone : motion::all_bones) {
            if (are_neighbours(bone, nearest))
                shares[point][bone] = std::exp((length(nearest) - length(bone)) / softness);
        }
        const float sum = std::reduce(shares[point].all.begin(), shares[point].all.end());
        for (float& share : shares[point].all) share /= sum;
    }
    return shares;
}

void stiffen_pieces(BoundSurface& surface) {
    std::vector<JointShares>& shares = surface.shares;
    constexpr float rigid_share = 0.8F;
    std::map<std::size_t, JointShares> totals;
    for (std::size_t point = 0; point < shares.size(); ++point) {
        JointShares& total = totals[surface.pieces[point]];
        for (const Bone bone : motion::all_bones) total[bone] += shares[point][bone] * surface.areas[point];
    }
    for (std::size_t point = 0; point < shares.size(); ++point) {
        const JointShares& total = totals.at(surface.pieces[point]);
        const Bone main = std::ranges::max(motion::all_bones, {}, [&](Bone bone) { return total[bone]; });
        if (total[main] > rigid_share * std::reduce(total.all.begin(), total.all.end()))
            give_to_joint(shares[point], joint_number(main), 1);
    }
}

void give_area(BoundSurface& surface, const BoundArea& area) {
    constexpr float solid_share_of_brush = 0.6F;
    const auto distance = [&](const vec3& point) { return glm::distance(point, area.place); };
    const std::size_t piece = surface.pieces[static_cast<std::size_t>(
        std::ranges::min_element(surface.points, {}, distance) - surface.points.begin())];
    for (std::size_t point = 0; point < surface.points.size(); ++point) {
        const float of_piece = surface.pieces[point] == piece ? 1 : 0;
        const float part = area.radius ? 1 - glm::smoothstep(solid_share_of_brush * *area.radius, *area.radius,
                                                             distance(surface.points[point]))
                                       : of_piece;
        if (part > 0) give_to_joint(surface.shares[point], joint_number(area.bone), part);
    }
}

std::array<Influence, 4> strongest_of(const JointShares& shares) {
    constexpr float least_weight = 0.02F;
    std::array<Influence, JointShares().all.size()> all{};
    for (std::uint32_t i = 0; i < all.size(); ++i) all[i] = {i, shares.all[i] < least_weight ? 0 : shares.all[i]};
    std::ranges::partial_sort(all, all.begin() + 4, {},
                              [](const Influence& one) { return std::pair(-one.weight, one.joint); });
    std::array strongest{all[0], all[1], all[2], all[3]};
    const float sum = all[0].weight + all[1].weight + all[2].weight + all[3].weight;
    for (Influence& one : strongest) one = {one.weight > 0 ? one.joint : all[0].joint, one.weight / sum};
    return strongest;
}

}  // namespace

std::vector<ExtraJoint> bind_to_joints(std::span<Mesh> meshes, const VoxelBody& body, const ShapeJoints& joints,
                                       std::span<const BoundArea> areas) {
    std::vector<bool> is_left;
    for (Mesh& mesh : meshes) std::ranges::copy(part_legs(mesh, joints), std::back_inserter(is_left));
    BoundSurface surface = surface_of(meshes);
    keep_pieces_to_sides(surface, is_left);
    surface.shares = smooth_shares(body, joints, surface.points, is_left);
    share_cloth_between_legs(surface, is_left, joints);
    stiffen_pieces(surface);
    std::vector<ExtraJoint> extras;
    add_cape(surface, joints, extras);
    for (const BoundArea& area : areas) give_area(surface, area);
    add_toes_and_fingers(surface, joints, extras);
    auto next = surface.shares.begin();
    for (Mesh& mesh : meshes) {
        mesh.influences.clear();
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
            std::ranges::copy(strongest_of(*next++), std::back_inserter(mesh.influences));
    }
    return extras;
}

}  // namespace md3
