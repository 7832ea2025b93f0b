#include <utility>

#include "samples/generator/block.h"

namespace samples {
namespace {

constexpr int fin_bays = 6;
constexpr float insect_stride = 12;

Ink paint_fin(const Spot& spot) {
    const float up = spot.uv.y;
    const float rib = ramp(0.17F, 0.09F, std::abs(repeated(spot.uv.x * fin_bays, 1)));
    Ink ink{glm::mix(rgb(0x5CCDB0), hide_cream, ramp(0.3F, 0.62F, up)), 0.3F, 0.2F};
    ink = blended(ink, hide_coral * 1.1F, ramp(0.58F, 0.88F, up));
    ink = dimmed(ink, 1.05F + 0.04F * wave(spot.uv.x * fin_bays * 5));
    ink = blended(ink, glm::mix(hide_dark, hide_teal, 0.25F), rib);
    return blended(ink, hide_teal * 0.85F, ramp(0.36F, 0.24F, up));
}

BlockForm fin_form(const BlockPose& pose) {
    constexpr int rows = 7;
    const Shape side = sheet(4 * fin_bays, rows, [&](float u, float v) {
        const float up = std::max(0.0F, (v * rows - 1) / (rows - 1));
        const float bay = std::abs(std::sin(pi * u * fin_bays));
        const float scallop = 0.17F + (pose.of("spikes") > 0 ? 0.3F : 0.17F) * pose.of("spikes");
        const float height =
            (2.6F + 5.4F * std::sin(pi * std::pow(0.04F + 0.92F * u, 0.7F))) * (1 + 0.15F * pose.of("spikes"));
        const float out = up * height * (1 - scallop * bay);
        const float lean = glm::radians(4 + 40 * u + 26 * pose.of("sweep")) + 0.03F * out;
        const float ends = ramp(0, 0.04F, std::min(u, 1 - u));
        const float thickness = 0.65F * std::pow(1 - up, 3.0F) + (bay < 0.1F ? 0.3F : 0.08F) * std::sqrt(1 - up);
        return vec3(5 - 9.5F * u - out * std::sin(lean), v == 0 ? 0 : thickness * ends,
                    out * std::cos(lean) - (v == 0 ? 0.9F : 0.7F));
    });
    BlockForm form;
    form.pieces = {{"fin", side, paint_fin, Copies::pair}};
    return form;
}

/// Where the foot is, measured from where it rests.
vec3 insect_step(const BlockPose& pose) {
    if (pose.name == "defend") return {0, 2.5F, 3.5F + 0.3F * wave(pose.amount)};
    if (pose.name != "walk") return vec3(0);
    if (pose.amount <= 0.5F) return {insect_stride * (0.5F - 2 * pose.amount), 0, 0};
    const float swing = 2 * pose.amount - 1;
    return vec3(insect_stride * (ramp(0, 1, swing) - 0.5F), 0, 0) + vec3(0, 1, 4) * std::sin(pi * swing);
}

/// The moves of the thigh and the shin that take the foot to `goal`, with the leg in an upright plane.
std::pair<Transform, Transform> insect_reach(const vec3& knee, const vec3& foot, const vec3& goal) {
    if (goal == foot) return {};
    const auto slope = [](float run, float rise) { return std::atan2(rise, run); };
    const float thigh = glm::length(knee);
    const float shin = glm::distance(knee, foot);
    const float span = glm::length(goal);
    const float out = glm::length(vec2(goal));
    const float lift = slope(out, goal.z) + std::acos((thigh * thigh + span * span - shin * shin) / (2 * thigh * span));
    const float drop = slope(out - thigh * std::cos(lift), goal.z - thigh * std::sin(lift));
    const float yaw = std::atan2(-goal.x, goal.y);
    const Transform upper{vec3(0), turn(glm::degrees(vec3(0, yaw, lift - slope(knee.y, knee.z))))};
    const mat3 axes = turn(glm::degrees(vec3(0, yaw, drop - slope(foot.y - knee.y, foot.z - knee.z))));
    return {upper, {upper * knee - axes * knee, axes}};
}

Ink paint_insect_thigh(const Spot& spot) {
    const Ink ink =
        blended(hide_ink(spot, 0), hide_dark, ramp(0.2F, 0.5F, wave(spot.uv.y * 4)) * ramp(-0.4F, 0.1F, spot.normal.z));
    return blended(ink, hide_cream, ramp(-0.45F, -0.7F, spot.normal.z));
}

Ink paint_insect_shin(const Spot& spot) {
    const float down = spot.uv.y;
    Ink ink = hide_ink(spot, ramp(0.5F, 0.35F, down));
    ink = blended(ink, hide_cream, ramp(0.57F, 0.59F, down));
    ink = blended(ink, hide_coral, ramp(0.63F, 0.65F, down));
    return blended(ink, hide_dark, ramp(0.69F, 0.74F, down));
}

BlockForm leg_form(const BlockPose& pose) {
    const vec3 knee = vec3(0, 8.5F, 4.5F) + vec3(0, 0.5F, 4) * pose.of("knee") + vec3(0, 2, 1) * pose.of("length");
    const vec3 foot = vec3(0, 14, -15) + vec3(0, 3, -8) * pose.of("length");
    const auto [upper, lower] = insect_reach(knee, foot, foot + insect_step(pose));
    const float girth = 1 + 0.5F * pose.of("girth");
    const auto on_thigh = [&](float t, float radius) {
        return vec4(knee * t + vec3(0, -0.3F, 0.6F) * std::sin(pi * t), radius * girth);
    };
    const auto on_shin = [&](float t, float radius) {
        return vec4(glm::mix(knee, foot, t) + vec3(0, 1.7F, 0.4F) * std::sin(pi * t), radius * girth);
    };
    const Shape thigh =
        tube(curved({on_thigh(0, 1.1F), on_thigh(0.35F, 1.7F), on_thigh(0.7F, 1.3F), on_thigh(1, 0.75F)}, 2), 10,
             {0.85F, 0, 0});
    const Shape shin = tube({on_shin(0, 0.7F), on_shin(0.08F, 1.1F), on_shin(0.18F, 1.4F), on_shin(0.3F, 1.3F),
                             on_shin(0.44F, 0.98F), on_shin(0.57F, 0.68F), on_shin(0.64F, 0.95F), on_shin(0.7F, 0.6F),
                             on_shin(0.8F, 0.72F), on_shin(0.91F, 0.48F), on_shin(1, 0)},
                            9, {0.85F, 0, 0});
    const Paint dark = [](const Spot& spot) { return enamel(glm::mix(hide_dark, hide_teal, 0.2F), spot); };
    BlockForm form;
    form.pieces = {
        {"thigh", moved(along_y(ball(vec3(0), vec3(1.95F * girth), 10, 6)), upper), dark, Copies::one, 0.4F},
        {"thigh", moved(thigh, upper), paint_insect_thigh},
        {"shin", moved(ball(knee, vec3(1.25F * girth), 9, 6), lower),
         [](const Spot& spot) { return enamel(hide_coral, spot); }, Copies::one, 0.6F},
        {"shin", moved(shin, lower), paint_insect_shin},
    };
    for (const float t : {0.17F, 0.3F, 0.43F}) {
        const vec3 root = vec3(on_shin(t, 0)) + vec3(0, 0.6F * girth, 0);
        form.pieces.push_back({"shin", moved(spike_shape(root, root + vec3(0, 2.6F - 2 * t, 1.7F), 0.6F), lower), ivory,
                               Copies::one, 0.5F});
    }
    form.tag("tag_hip", upper);
    form.tag("tag_knee", lower * Transform{knee});
    form.tag("tag_foot", lower * Transform{foot});
    return form;
}

}  // namespace

BlockPlan fin_block() {
    return {"fin",
            'z',
            fin_form,
            {{"height", {-2.3F, 0, 6.1F}, -0.6F, 1, 0, "scale 1 1 1.8"},
             {"sweep", {0.6F, 0, 5.9F}, -1, 1, 3},
             {"spikes", {-5.3F, 0, 2.8F}, -1, 1, 3}}};
}

BlockPlan leg_block() {
    return {"leg",
            'y',
            leg_form,
            {{"length", {0, 14, -15}, -0.5F, 1, 4},
             {"knee", {0, 8.5F, 5.7F}, -1, 1, 3},
             {"girth", {1.4F, 3, 2.2F}, -1, 1, 3}},
            {"walk", "defend"},
            {"leg", "joint tag_hip moves thigh tag_knee", "joint tag_knee moves shin tag_foot"}};
}

}  // namespace samples
