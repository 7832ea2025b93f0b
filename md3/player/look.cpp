#include "md3/player/look.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace md3 {
namespace {

constexpr float torso_share_of_pitch = 0.75F;
constexpr Milliseconds pain_gap = 500;
constexpr Milliseconds pain_length = 200;

struct ChaseRule {
    float slack;
    float limit;
    float degrees_per_ms;
};
constexpr ChaseRule torso_yaw_rule{25, 90, 0.3F};
constexpr ChaseRule legs_yaw_rule{40, 90, 0.3F};
constexpr ChaseRule torso_pitch_rule{15, 30, 0.1F};

void chase(Swing::Chaser& chaser, float target, const ChaseRule& rule, Milliseconds elapsed) {
    const float error = arc(target - chaser.angle);
    const float size = std::abs(error);
    chaser.moving = chaser.moving || size > rule.slack;
    if (!chaser.moving) return;

    float urgency = size < rule.slack ? 1 : 2;
    if (size < rule.slack / 2) urgency = 0.5F;
    const float reach = static_cast<float>(elapsed) * urgency * rule.degrees_per_ms;
    chaser.moving = reach < size;
    chaser.angle = grid_angle(chaser.angle + std::clamp(error, -reach, reach));
    if (const float left = arc(target - chaser.angle); std::abs(left) > rule.limit) {
        chaser.angle = grid_angle(target - std::copysign(rule.limit - 1, left));
    }
}

float pain_roll(const Swing& swing, Milliseconds now) {
    if (!swing.pain_time || now - *swing.pain_time >= pain_length) return 0;
    const float fading = 1 - static_cast<float>(now - *swing.pain_time) / pain_length;
    return (swing.pain_to_right ? 20.0F : -20.0F) * fading;
}

BodyAngles stiffened(BodyAngles angles, Stiffness stiffness) {
    if (stiffness.torso) angles.torso.pitch = 0;
    if (stiffness.legs) angles.legs = {.yaw = angles.torso.yaw};
    return angles;
}

}  // namespace

float grid_angle(float degrees) {
    const auto steps = static_cast<std::int64_t>(static_cast<double>(degrees) * 65536 / 360);
    return static_cast<float>(steps & 65535) * (360.0F / 65536);
}

BodyAngles posed_look(const Look& look, Stiffness stiffness) {
    const float excess = look.yaw - std::clamp(look.yaw, -torso_yaw_rule.slack, torso_yaw_rule.slack);
    return stiffened({.torso = {torso_share_of_pitch * look.pitch, excess}, .head = {look.pitch, look.yaw}}, stiffness);
}

Swing swing_facing(const Look& view) {
    return {.torso_yaw = {view.yaw}, .legs_yaw = {view.yaw}, .torso_pitch = {view.pitch}};
}

void flinch(Swing& swing, Milliseconds now) {
    if (swing.pain_time && now - *swing.pain_time < pain_gap) return;
    swing.pain_time = now;
    swing.pain_to_right = !swing.pain_to_right;
}

BodyAngles advance(Swing& swing, const SwingInput& input, Stiffness stiffness, Milliseconds now, Milliseconds elapsed) {
    constexpr std::array<float, 8> legs_offsets{0, 22, 45, -22, 0, 22, -45, -22};
    constexpr float lean_per_speed = 0.05F;
    const float yaw = grid_angle(input.view.yaw);
    const float offset = legs_offsets[static_cast<std::size_t>(input.move_dir) % legs_offsets.size()];
    const float pitch = input.view.pitch > 180 ? input.view.pitch - 360 : input.view.pitch;
    if (!input.at_rest) swing.torso_yaw.moving = swing.legs_yaw.moving = swing.torso_pitch.moving = true;
    chase(swing.torso_yaw, yaw + offset / 4, torso_yaw_rule, elapsed);
    chase(swing.legs_yaw, yaw + offset, legs_yaw_rule, elapsed);
    chase(swing.torso_pitch, torso_share_of_pitch * pitch, torso_pitch_rule, elapsed);

    const vec3 lean = lean_per_speed * (input.velocity * axes_of({.yaw = swing.legs_yaw.angle}));
    return stiffened({.legs = {lean.x, swing.legs_yaw.angle, -lean.y},
                      .torso = {swing.torso_pitch.angle, swing.torso_yaw.angle, pain_roll(swing, now)},
                      .head = {input.view.pitch, yaw}},
                     stiffness);
}

mat3 relative_turn(const Angles& part, const Angles& parent) {
    return axes_of({arc(part.pitch - parent.pitch), arc(part.yaw - parent.yaw), arc(part.roll - parent.roll)});
}

}  // namespace md3
