#include "md3/rigging/shape_extremities.h"

#include <algorithm>
#include <map>

#include "md3/core/text.h"

namespace md3 {
namespace {

using motion::Bone;

std::size_t number_of(std::string_view name) {
    return motion::all_bones.size() +
           static_cast<std::size_t>(std::ranges::find(extra_joint_names, name) - extra_joint_names.begin());
}

std::size_t number_on_side(const motion::Limb& limb, std::string_view name) {
    return number_of(std::string(limb.index == 0 ? "left_" : "right_").append(name));
}

/// The points that a bone moves most, in some axes about its joint.
struct BonePoints {
    std::vector<std::size_t> numbers;
    std::vector<vec3> places;
    Bounds box;
};

BonePoints points_of(const BoundSurface& surface, Bone bone, const Transform& space) {
    BonePoints found;
    for (std::size_t point = 0; point < surface.points.size(); ++point) {
        if (surface.shares[point][bone] <= 0.5F) continue;
        found.numbers.push_back(point);
        found.box.add(found.places.emplace_back((surface.points[point] - space.origin) * space.axes));
    }
    return found;
}

void pass_on(JointShares& shares, std::size_t from, std::size_t to, float part) {
    shares.all[to] += part * shares.all[from];
    shares.all[from] *= 1 - part;
}

void add_toes(BoundSurface& surface, const ShapeJoints& joints, const motion::Limb& leg,
              std::vector<ExtraJoint>& extras) {
    constexpr float shortest_foot_units = 3.5F, ball_share_of_foot = 0.62F, blend_units = 0.6F;
    const vec3& ankle = joints.places[leg.end];
    const BonePoints foot = points_of(surface, leg.end, {ankle});
    if (foot.box.empty() || foot.box.maximum.x < shortest_foot_units) return;
    const float ball = ball_share_of_foot * foot.box.maximum.x;
    const std::size_t toes = number_on_side(leg, "toes");
    extras.push_back(
        {toes, joint_number(leg.end), ankle + vec3(ball, foot.box.centre().y, foot.box.minimum.z + blend_units)});
    for (std::size_t i = 0; i < foot.numbers.size(); ++i)
        pass_on(surface.shares[foot.numbers[i]], joint_number(leg.end), toes,
                glm::smoothstep(-blend_units, blend_units, foot.places[i].x - ball));
}

/// A hand's x is along its fingers, y through its palm, and z toward its thumb. Only a hand that lies as usual is
/// found.
void add_fingers(BoundSurface& surface, const ShapeJoints& joints, const motion::Limb& arm,
                 std::vector<ExtraJoint>& extras) {
    // These are shares of the hand's length.
    constexpr std::array knuckles{0.52F, 0.72F, 0.86F};
    constexpr float beyond_thumb = 0.75F, least_thumb = 0.06F, blend = 0.05F;
    constexpr float most_thickness_to_width = 0.75F;
    const Transform space{joints.places[arm.end], axes_of(motion::usual_rest_rotations(joints.places)[arm.end])};
    const BonePoints hand = points_of(surface, arm.end, space);
    const float length = hand.box.maximum.x;
    Bounds fingers;
    for (const vec3& place : hand.places) {
        if (place.x > beyond_thumb * length) fingers.add(place);
    }
    if (fingers.empty() || fingers.size().y > most_thickness_to_width * fingers.size().z ||
        hand.box.maximum.z < fingers.maximum.z + least_thumb * length)
        return;
    const std::size_t thumb = number_on_side(arm, "thumb");
    const auto parent_of = [&](std::size_t knuckle) { return knuckle == 0 ? joint_number(arm.end) : thumb + knuckle; };
    extras.push_back({thumb, joint_number(arm.end), space * vec3(0.2F * length, 0, fingers.maximum.z)});
    for (std::size_t k = 0; k < knuckles.size(); ++k)
        extras.push_back({thumb + 1 + k, parent_of(k),
                          space * vec3(knuckles[k] * length, knuckles[k] * fingers.centre().y, fingers.centre().z)});
    for (std::size_t i = 0; i < hand.numbers.size(); ++i) {
        JointShares& shares = surface.shares[hand.numbers[i]];
        const vec3 place = hand.places[i] / length;
        pass_on(shares, joint_number(arm.end), thumb,
                glm::smoothstep(0.0F, least_thumb, place.z - fingers.maximum.z / length));
        for (std::size_t k = 0; k < knuckles.size(); ++k)
            pass_on(shares, parent_of(k), thumb + 1 + k, glm::smoothstep(-blend, blend, place.x - knuckles[k]));
    }
}

}  // namespace

void add_cape(BoundSurface& surface, const ShapeJoints& joints, std::vector<ExtraJoint>& extras) {
    constexpr float behind_units = 2.5F, shortest_units = 5;
    const vec3& hips = joints.places[Bone::hips];
    const float top = joints.places[Bone::waist].z;
    const std::vector<std::size_t> pieces = pieces_below(surface, top);
    std::map<std::size_t, Bounds> boxes;
    for (std::size_t point = 0; point < pieces.size(); ++point) {
        if (surface.points[point].z < top) boxes[pieces[point]].add(surface.points[point]);
    }
    // Hair and a sword on the back end higher, or are carried by the head or an arm.
    const auto hangs = [&](std::size_t point) {
        const auto box = boxes.find(pieces[point]);
        return box != boxes.end() && box->second.maximum.x < hips.x - behind_units &&
               box->second.minimum.z < hips.z - shortest_units && surface.shares[point][Bone::head] < 0.5F &&
               std::abs(box->second.centre().y - hips.y) < box->second.size().y / 2;
    };
    Bounds cape;
    std::vector<std::size_t> points;
    for (std::size_t point = 0; point < pieces.size(); ++point) {
        if (hangs(point)) cape.add(surface.points[points.emplace_back(point)]);
    }
    if (points.empty()) return;
    const std::size_t upper = number_of("cape");
    const float middle = (top + cape.minimum.z) / 2;
    extras.push_back({upper, joint_number(Bone::hips), {cape.maximum.x, hips.y, top}});
    extras.push_back({upper + 1, upper, {cape.centre().x, hips.y, middle}});
    const float blend = (top - middle) / 3;
    for (const std::size_t point : points) {
        const float z = surface.points[point].z;
        give_to_joint(surface.shares[point], upper, glm::smoothstep(0.0F, blend, top - z));
        give_to_joint(surface.shares[point], upper + 1, glm::smoothstep(-blend, blend, middle - z));
    }
}

void add_toes_and_fingers(BoundSurface& surface, const ShapeJoints& joints, std::vector<ExtraJoint>& extras) {
    for (const motion::Limb& leg : motion::both_legs) add_toes(surface, joints, leg, extras);
    for (const motion::Limb& arm : motion::both_arms) add_fingers(surface, joints, arm, extras);
}

}  // namespace md3
