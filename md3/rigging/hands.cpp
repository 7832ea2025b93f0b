#include "md3/rigging/hands.h"
#include "md3/core/text.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace md3 {
namespace {

/// Returns the first joint of each finger, starting with the thumb. A hand without fingers has none.
std::vector<std::size_t> fingers_of(const Biped& biped, const motion::Limb& arm, const vec3& along) {
    std::optional<std::size_t> palm = biped.joints[arm.end] ? biped.joints[arm.end] : biped.joints[arm.lower];
    while (palm && biped.skeleton[*palm].children.size() == 1) palm = biped.skeleton[*palm].children[0];
    if (!palm || biped.body.is_missing[arm.end]) return {};
    std::vector<std::size_t> fingers = biped.skeleton[*palm].children;
    std::ranges::stable_sort(fingers, {}, [&](std::size_t node) {
        const NodeMeasures& finger = biped.skeleton[node];
        return contains_ignoring_case(biped.skeleton.nodes[node].name, "thumb")
                   ? -1e6F
                   : glm::dot(finger.branch.centre(), along);
    });
    return fingers;
}

/// Returns the direction toward the thumb's side of the hand: along the knuckles, or without fingers as a hand usually
/// lies.
vec3 thumb_side(const Biped& biped, const motion::Limb& arm, std::span<const std::size_t> fingers, const vec3& along) {
    constexpr float agreeing_cosine = 0.3F;
    const auto across = [&](const vec3& vector) { return unit(vector - along * glm::dot(vector, along)); };
    const auto middle = [&](std::size_t node) { return biped.skeleton[node].branch.centre(); };
    const vec3 usual = axes_of(motion::usual_rest_rotations(biped.body.places)[arm.end])[2];
    if (fingers.size() < 2) return usual;
    const std::size_t nearest = std::ranges::min(fingers.subspan(1), {}, [&](std::size_t node) {
        return glm::length(glm::cross(middle(node) - middle(fingers[0]), along));
    });
    const std::size_t farthest = std::ranges::max(
        fingers.subspan(1), {}, [&](std::size_t node) { return glm::distance(middle(node), middle(nearest)); });
    if (nearest != farthest) return across(middle(nearest) - middle(farthest));
    const vec3 toward_thumb = across(middle(fingers[0]) - middle(nearest));
    return glm::dot(toward_thumb, usual) > agreeing_cosine ? usual : toward_thumb;
}

/// Returns where a fist without fingers holds a weapon, in the hand's own axes. That is near its top and front, since a
/// weapon would be lost in the middle of a large fist.
vec3 grip_in_fist(const Bounds& fist) {
    constexpr float deepest_units = 2;
    if (fist.empty()) return vec3(0);
    return {std::max(fist.centre().x, fist.maximum.x - deepest_units), fist.centre().y,
            std::max(fist.centre().z, fist.maximum.z - deepest_units)};
}

}  // namespace

std::vector<vec3> points_of_bone(const Biped& biped, const NodePoints& points, Bone bone) {
    std::vector<vec3> own;
    for (std::size_t node = 0; node < points.size(); ++node) {
        if (biped.bones[node] == bone) own.insert(own.end(), points[node].begin(), points[node].end());
    }
    return own;
}

void gather_fingers(Biped& biped, const motion::Limb& arm) {
    const std::optional<std::size_t> forearm = biped.joints[arm.lower];
    if (biped.joints[arm.end] || !forearm || biped.skeleton[*forearm].children.size() < 3) return;
    const auto distance = [&](std::size_t node) {
        return glm::distance(biped.skeleton[node].place, biped.skeleton[*forearm].place);
    };
    const std::vector<std::size_t>& fingers = biped.skeleton[*forearm].children;
    const vec3 along =
        unit(biped.skeleton[std::ranges::max(fingers, {}, distance)].place - biped.skeleton[*forearm].place);
    biped.body.places[arm.end] =
        biped.skeleton[*forearm].place + along * distance(std::ranges::min(fingers, {}, distance));
    biped.body.is_missing[arm.end] = false;
    for (std::size_t node = *forearm + 1; node < biped.bones.size(); ++node) {
        if (is_in_branch(biped.skeleton.nodes, node, *forearm)) biped.bones[node] = arm.end;
    }
}

void measure_hand(Biped& biped, const NodePoints& points, const motion::Limb& arm) {
    constexpr float fist_behind_wrist_units = 3;
    constexpr float grip_share_along_hand = 0.48F;
    constexpr float grip_share_into_palm = 0.16F;
    constexpr float palm_share_of_hand = 0.35F;
    constexpr float curl_degrees = 58;
    motion::Humanoid& body = biped.body;
    const vec3 wrist = body.places[arm.end];
    const vec3 along = unit(wrist - body.places[arm.lower]);
    const std::vector<std::size_t> fingers = fingers_of(biped, arm, along);
    const vec3 thumb = thumb_side(biped, arm, fingers, along);
    const vec3 palm = glm::cross(along, thumb) * arm.side();
    body.turns[arm.end] = angles_of(mat3(along, glm::cross(thumb, along), thumb));

    const mat3 axes = md3::axes_of(body.turns[arm.end]);
    const Bone last = motion::last_bone_of(body, arm);
    Bounds box;
    for (const vec3& point : points_of_bone(biped, points, last)) {
        const vec3 local = (point - wrist) * axes;
        if (last == arm.end || local.x > -fist_behind_wrist_units) box.add(local);
    }
    const float length = box.empty() ? 0 : std::max(box.maximum.x, 0.0F);
    body.grips[arm.index] =
        wrist + (fingers.empty() ? axes * grip_in_fist(box)
                                 : length * (grip_share_along_hand * along + grip_share_into_palm * palm));
    if (body.is_missing[arm.end]) body.places[arm.end] = body.grips[arm.index];
    if (fingers.empty() || !(glm::length(thumb) > 0)) return;
    const mat3 turn = glm::mat3_cast(glm::angleAxis(glm::radians(curl_degrees), glm::cross(along, palm)));
    for (std::size_t node = 0; node < biped.bones.size(); ++node) {
        const NodeMeasures& joint = biped.skeleton[node];
        const std::optional<std::size_t> parent = biped.skeleton.nodes[node].parent;
        if (biped.bones[node] != arm.end || !parent || is_in_branch(biped.skeleton.nodes, node, fingers[0])) continue;
        biped.curls[node] = biped.curls[*parent];
        // Joints that are nearer to the wrist than this belong to the palm, and do not curl.
        if (glm::dot(joint.place - wrist, along) > palm_share_of_hand * length)
            biped.curls[node] = biped.curls[node] * motion::rotation_about(joint.place, turn);
    }
}

}  // namespace md3
