#include <fmt/core.h>

#include "samples/generator/wren.h"

namespace samples {
namespace {

std::string words_of(const vec3& vector) {
    return fmt::format("{} {} {}", vector.x, vector.y, vector.z);
}

}  // namespace

std::string sword_taunt() {
    constexpr float blade = 9.5F;
    return fmt::format(R"(
pose reaching like showing-off
    chest 0 -8 0 head 0 14 4 hand left at 4 14 17 turn -90 0 10 bend 0.3 1 -0.7
pose sheathed like showing-off
    chest 0 0 0 head 0 0 8 hand left at {} turn {} bend 0.6 1 0
pose drawn like sheathed
    hand left at {}
pose ready like showing-off
    chest 0 6 0 head 0 28 0 hand left at 9 18 10 turn 0 10 -8 bend -0.3 0.7 -1
pose saluting like showing-off
    chest -7 0 5 head -18 20 0 hand left at 8 13 22 turn -8 10 -10 bend 0.6 1 0

clip TORSO_GESTURE 41 18
key 0 standing
key 0.075 reaching falling
key 0.15 sheathed braking
key 0.2 drawn falling
key 0.275 saluting steady
    chest -4 4 3 head -8 10 0 hand left at 3 14 24 turn -75 0 -5
key 0.35 ready steady
    chest 9 -18 0 head 6 0 0 hand left at 16 8 7 turn 62 -8 0
key 0.425 ready
key 0.6 ready
key 0.675 saluting braking
key 0.7 saluting
key 0.825 drawn
key 0.875 sheathed steady
key 0.925 reaching steady
key 1 standing braking
)",
                       words_of(sheath_origin), words_of(sheath_angles),
                       words_of(sheath_origin - turn(sheath_angles)[2] * blade));
}

Sword sword_in_taunt(float time) {
    return {time > 0.14F && time < 0.885F, 360 * glm::clamp((time - 0.425F) / 0.175F, 0.0F, 1.0F),
            90 * (ramp(0.2F, 0.275F, time) - ramp(0.7F, 0.825F, time))};
}

}  // namespace samples
