#include "md3/rigging/shape_joints.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace md3 {
namespace {

using motion::Bone;

// All shares of the height in this file are those of a grown person, or the bounds that cartoon figures keep to as
// well.

/// A voxel this deep lies in a solid part of the body. A cape or a strand of hair has none.
constexpr int solid_depth = 2;

struct Slice {
    vec3 middle{0};
    int voxels = 0;
};

/// The solid parts of a body, as they are seen from the front.
struct FrontView {
    explicit FrontView(const VoxelBody& voxels)
        : body(voxels), depths(static_cast<std::size_t>(voxels.size.y) * static_cast<std::size_t>(voxels.size.z)) {
        Bounds box;
        glm::dvec2 sum(0);
        for (std::size_t i = 0; i < body.depths.size(); ++i) {
            if (body.depths[i] == 0) continue;
            const vec3 place = body.middle_of(body.voxel_of(i));
            box.add(place);
            sum += glm::dvec2(place.y, 1);
            std::uint8_t& depth = depths[i / static_cast<std::size_t>(body.size.x)];
            depth = std::max(depth, body.depths[i]);
        }
        floor = box.minimum.z;
        height = std::max(box.size().z, body.step);
        middle_y = static_cast<float>(sum.x / sum.y);
    }

    [[nodiscard]] float at_height(float share) const { return floor + share * height; }
    [[nodiscard]] float share_at(float z) const { return (z - floor) / height; }

    [[nodiscard]] int depth_at(float y, float z) const {
        return depths[body.index_of(body.voxel_at({0, y, z})) / static_cast<std::size_t>(body.size.x)];
    }
    [[nodiscard]] bool is_solid(float y, float z) const { return depth_at(y, z) >= solid_depth; }

    /// Goes from that place by steps along `way`, and returns how far it is solid.
    [[nodiscard]] float solid_length(vec2 place, const vec2& way) const {
        float length = 0;
        for (; is_solid(place.x, place.y); place += way * body.step) length += body.step;
        return length;
    }

    /// What is solid at that height, between two places along y.
    [[nodiscard]] Slice slice(float z, float from_y, float to_y) const {
        const Voxel first = body.voxel_at({0, std::min(from_y, to_y), z});
        const int last_y = body.voxel_at({0, std::max(from_y, to_y), z}).y;
        Slice found{{0, (from_y + to_y) / 2, z}};
        for (Voxel voxel = first; voxel.y <= last_y; ++voxel.y) {
            for (voxel.x = 0; voxel.x < body.size.x; ++voxel.x) {
                if (body.depth_at(voxel) >= solid_depth)
                    found.middle +=
                        (vec3(vec2(body.middle_of(voxel)), z) - found.middle) / static_cast<float>(++found.voxels);
            }
        }
        return found;
    }

    const VoxelBody& body;
    std::vector<std::uint8_t> depths;  ///< The greatest along x, for each y and z.
    float floor = 0, height = 1, middle_y = 0;
};

/// A hand is the part that lies farthest to that side, of those that are thin. Hair and a large head are not.
Voxel find_hand(const FrontView& view, float side) {
    constexpr float cost_of_thickness = 1.5F;
    const VoxelBody& body = view.body;
    const float near = 0.1F * view.height;
    vec3 best(0, view.middle_y, view.at_height(0.5F));
    float most = std::numeric_limits<float>::lowest();
    for (int row = body.voxel_at({0, 0, view.at_height(0.2F)}).z; row < body.voxel_at({0, 0, view.at_height(0.95F)}).z;
         ++row) {
        vec3 place = body.middle_of({0, side > 0 ? body.size.y - 1 : 0, row});
        while (side * (place.y - view.middle_y) > 0 && !view.is_solid(place.y, place.z)) place.y -= side * body.step;
        int thickness = 0;
        for (int i = 0; i < 11 * 11; ++i)
            thickness = std::max(thickness,
                                 view.depth_at(place.y - side * near * static_cast<float>(i % 11) / 10,
                                               place.z + near * static_cast<float>(static_cast<int>(i / 11) - 5) / 5));
        // Of two places that lie equally far out, the lower is the end of the arm.
        const float score =
            side * place.y - 0.15F * place.z - cost_of_thickness * static_cast<float>(thickness) * body.step;
        if (score > most) std::tie(most, best) = std::tie(score, place);
    }
    Voxel hand = body.voxel_at(best);
    for (Voxel voxel(0, hand.y, hand.z); voxel.x < body.size.x; ++voxel.x) {
        if (body.depth_at(voxel) > body.depth_at(hand)) hand = voxel;
    }
    return hand;
}

/// The mean of the points of a way that lie round that share of its length.
vec3 point_along(std::span<const vec3> way, float share) {
    constexpr std::ptrdiff_t reach = 3;
    const auto middle = static_cast<std::ptrdiff_t>(share * static_cast<float>(way.size() - 1));
    vec3 sum(0);
    for (std::ptrdiff_t i = middle - reach; i <= middle + reach; ++i)
        sum += way[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(i, 0, std::ssize(way) - 1))];
    return sum / static_cast<float>(2 * reach + 1);
}

/// A way cuts corners, so this moves a point of it across the arm to the arm's middle, unless that touches the trunk
/// there.
vec3 centred_on_arm(const FrontView& view, const vec3& point, const vec3& along) {
    const vec3 across = unit({0, -along.z, along.y});
    if (across == vec3(0)) return point;
    const float one_side = view.solid_length({point.y, point.z}, {across.y, across.z});
    const float other_side = view.solid_length({point.y, point.z}, {-across.y, -across.z});
    return one_side + other_side < 0.17F * view.height ? point + across * ((one_side - other_side) / 2) : point;
}

/// `way` leads through the body from the hand to the middle of the chest. Returns whether there is an armpit.
bool add_arm(const FrontView& view, ShapeJoints& joints, const motion::Limb& arm, std::span<const vec3> way) {
    const float step = view.body.step;
    const vec3 along = unit(point_along(way, 0.48F) - point_along(way, 0.15F));
    const vec3 outer = centred_on_arm(view, point_along(way, 0.15F), along);
    const vec3 inner = centred_on_arm(view, point_along(way, 0.48F), along);
    const vec3 inward = unit(inner - outer);
    const vec3 thickest = point_along(way, 0.55F);
    const float radius = static_cast<float>(view.depth_at(thickest.y, thickest.z)) * step;

    // The armpit is in the highest row in which the trunk ends before the arm begins.
    std::optional<vec2> armpit;
    const int lowest_row = view.body.voxel_at({0, 0, std::min(outer.z, inner.z) - 3 * radius}).z;
    for (int row = view.body.voxel_at(way.back()).z; !armpit && row > lowest_row; --row) {
        const float z = view.body.middle_of({0, 0, row}).z;
        const float width = view.solid_length({view.middle_y, z}, {arm.side(), 0});
        const vec2 from_arm(view.middle_y + arm.side() * width - inner.y, z - inner.z);
        if (width > 0 && arm.side() * (inward.z * from_arm.x - inward.y * from_arm.y) < -radius) armpit = {width, z};
    }
    if (!armpit) return false;

    // The shoulder lies on the arm's line, above the trunk's side, but always a little below its top.
    const float aside = std::min({armpit->x + step, 0.12F * view.height, 0.2F * (armpit->y - view.floor) + step});
    vec3 shoulder =
        inner + inward * ((arm.side() * (inner.y - view.middle_y) - aside) / std::max(-arm.side() * inward.y, 0.05F));
    shoulder.y = view.middle_y + arm.side() * aside;
    const float joined = std::min(shoulder.z, way.back().z);
    if (view.is_solid(shoulder.y, joined))
        shoulder.z = std::min(shoulder.z, joined + view.solid_length({shoulder.y, joined}, {0, 1}) - 0.7F * radius);
    const Slice round_shoulder = view.slice(shoulder.z, shoulder.y, shoulder.y + arm.side() * radius);
    shoulder.x = round_shoulder.voxels > 0 ? round_shoulder.middle.x : way.back().x;

    const vec3 tip = way.front() + unit(way.front() - outer) * (solid_depth * step);
    const auto at_reach = [&](float share) {
        const float reach = share * glm::distance(shoulder, tip);
        const auto found =
            std::ranges::find_if(way, [&](const vec3& point) { return glm::distance(point, shoulder) <= reach; });
        return found == way.end()
                   ? glm::mix(shoulder, tip, share)
                   : point_along(way, static_cast<float>(found - way.begin()) / static_cast<float>(way.size()));
    };
    // A short figure has large hands.
    const float wrist_share = std::lerp(0.58F, 0.74F, glm::smoothstep(0.45F, 0.75F, view.share_at(shoulder.z)));
    joints.places[arm.upper] = shoulder;
    joints.places[arm.lower] = at_reach(wrist_share / 2);
    joints.places[arm.end] = at_reach(wrist_share);
    joints.fingertips[arm.index] = tip;
    return glm::distance(shoulder, tip) > 0.17F * view.height && glm::distance(shoulder, tip) > 3 * radius;
}

void add_arms(const FrontView& view, ShapeJoints& joints) {
    const std::array hands{find_hand(view, 1), find_hand(view, -1)};
    const std::vector<float> lengths =
        way_lengths(view.body, std::array{WayStart{hands[1]}}, std::numeric_limits<float>::max(), true);
    std::vector<vec3> way = way_back(view.body, lengths, hands[0]);
    joints.has_arms = true;
    for (const motion::Limb& arm : motion::both_arms) {
        const auto chest =
            std::ranges::find_if(way, [&](const vec3& point) { return arm.side() * (point.y - view.middle_y) <= 0; });
        joints.has_arms =
            joints.has_arms && chest - way.begin() > 4 && add_arm(view, joints, arm, {way.begin(), chest});
        std::ranges::reverse(way);
    }
    if (joints.has_arms) return;
    for (const motion::Limb& arm : motion::both_arms) {
        const auto usual = [&](float aside, float share) {
            return vec3(view.slice(view.at_height(0.7F), -view.height, view.height).middle.x,
                        view.middle_y + arm.side() * aside * view.height, view.at_height(share));
        };
        joints.places[arm.upper] = usual(0.1F, 0.8F);
        joints.places[arm.lower] = usual(0.125F, 0.65F);
        joints.places[arm.end] = usual(0.14F, 0.5F);
        joints.fingertips[arm.index] = usual(0.145F, 0.42F);
    }
}

/// The neck is the thinnest place above the shoulders.
void add_head(const FrontView& view, ShapeJoints& joints) {
    const vec3 shoulders = (joints.places[Bone::left_arm] + joints.places[Bone::right_arm]) / 2.0F;
    const auto slice_at = [&](float z) {
        return view.slice(z, shoulders.y - 0.15F * view.height, shoulders.y + 0.15F * view.height);
    };
    const float highest = std::min(shoulders.z + 0.12F * view.height, std::lerp(shoulders.z, view.at_height(1), 0.55F));
    Slice neck = slice_at(shoulders.z + view.body.step);
    for (int i = 2; shoulders.z + static_cast<float>(i) * view.body.step < highest; ++i) {
        if (const Slice slice = slice_at(shoulders.z + static_cast<float>(i) * view.body.step);
            slice.voxels < neck.voxels)
            neck = slice;
    }
    if (neck.voxels == 0) neck.middle.x = shoulders.x;
    joints.has_neck = 10 * neck.voxels < 9 * slice_at(std::lerp(neck.middle.z, view.at_height(1), 0.55F)).voxels;
    joints.places[Bone::head] = neck.middle + vec3(0, 0, 0.015F * view.height);
    joints.places[Bone::neck] = glm::mix(shoulders, neck.middle, 0.6F);
}

/// Returns the top of the gap between the legs, and where along y that lies.
std::optional<vec2> find_crotch(const FrontView& view, float highest) {
    const VoxelBody& body = view.body;
    const int reach = static_cast<int>(0.16F * view.height / body.step);
    for (int row = body.voxel_at({0, 0, highest}).z; row > body.voxel_at({0, 0, view.at_height(0.05F)}).z; --row) {
        const float z = body.middle_of({0, 0, row}).z;
        for (const int shift : {0, -1, 1, -2, 2}) {
            const float y = view.middle_y + static_cast<float>(shift) * body.step;
            const auto has_leg = [&](float side) {
                int solid = 0;
                for (int i = 1; i <= reach; ++i)
                    solid += view.is_solid(y + side * static_cast<float>(i) * body.step, z) ? 1 : 0;
                return solid > 1;
            };
            if (!view.is_solid(y, z) && !view.is_solid(y, z - 2 * body.step) && has_leg(1) && has_leg(-1))
                return vec2(y, z);
        }
    }
    return std::nullopt;
}

void add_legs(const FrontView& view, ShapeJoints& joints) {
    const float shoulders = view.share_at((joints.places[Bone::left_arm].z + joints.places[Bone::right_arm].z) / 2);
    const std::optional<vec2> crotch = find_crotch(view, view.at_height(0.66F * shoulders));
    joints.has_legs = crotch.has_value();
    const float between = crotch ? crotch->x : view.middle_y;
    // A skirt hides the crotch, and so the hips are never far lower than the shoulders suggest.
    const float lowest_hips = shoulders * std::lerp(0.45F, 0.62F, glm::smoothstep(0.5F, 0.78F, shoulders));
    const float hips = std::max(crotch ? view.share_at(crotch->y) + 0.055F : 0, lowest_hips);
    constexpr float ankles = 0.06F;
    for (const motion::Limb& leg : motion::both_legs) {
        const auto middle_at = [&](float share) {
            const float z = view.at_height(share);
            float start = between;
            while (!view.is_solid(start, z) && std::abs(start - between) < 0.25F * view.height)
                start += leg.side() * view.body.step;
            return view
                .slice(
                    z, start,
                    start + leg.side() * std::min(view.solid_length({start, z}, {leg.side(), 0}), 0.16F * view.height))
                .middle;
        };
        const vec3 thigh = middle_at(std::min(hips - 0.07F, crotch ? view.share_at(crotch->y) : 1));
        joints.places[leg.upper] = {middle_at(hips).x, thigh.y, view.at_height(hips)};
        joints.places[leg.lower] = middle_at(std::lerp(ankles, hips, 0.5F));
        const Slice shin = view.slice(view.at_height(std::lerp(ankles, hips, 0.12F)), between,
                                      between + leg.side() * 0.25F * view.height);
        joints.places[leg.end] = {vec2(shin.middle), view.at_height(ankles)};
    }
}

void add_spine(const FrontView& view, ShapeJoints& joints) {
    motion::PerBone<vec3>& places = joints.places;
    places[Bone::hips] = (places[Bone::left_thigh] + places[Bone::right_thigh]) / 2.0F;
    const auto at = [&](float share) {
        vec3 place = glm::mix(places[Bone::hips], (places[Bone::left_arm] + places[Bone::right_arm]) / 2.0F, share);
        if (const Slice slice = view.slice(place.z, place.y - 0.04F * view.height, place.y + 0.04F * view.height);
            slice.voxels > 0)
            place.x = slice.middle.x;
        return place;
    };
    places[Bone::waist] = places[Bone::spine] = at(0.28F);
    places[Bone::chest] = at(0.6F);
}

}  // namespace

ShapeJoints joints_of_shape(const VoxelBody& body) {
    const FrontView view(body);
    ShapeJoints joints;
    add_arms(view, joints);
    add_head(view, joints);
    add_legs(view, joints);
    add_spine(view, joints);
    return joints;
}

bool faces_backward(const VoxelBody& body, const ShapeJoints& joints) {
    constexpr float plain_share_of_height = 0.012F;
    const FrontView view(body);
    float ahead = 0;
    for (const motion::Limb& leg : motion::both_legs) {
        const vec3& ankle = joints.places[leg.end];
        ahead +=
            (view.slice(view.at_height(0.02F), ankle.y - 0.06F * view.height, ankle.y + 0.06F * view.height).middle.x -
             ankle.x) /
            2;
    }
    return ahead < -plain_share_of_height * view.height;
}

}  // namespace md3
