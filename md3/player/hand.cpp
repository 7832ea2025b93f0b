#include "md3/player/hand.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/format/row_names.h"

namespace md3 {
namespace {

int hand_frame(std::span<const Animation> animations, int torso_frame) {
    for (const HandRun& run : hand_runs) {
        const Animation* row = find_animation(animations, run.row, Channel::torso);
        if (row != nullptr && torso_frame >= row->first && torso_frame < row->first + run.count)
            return run.first + torso_frame - row->first;
    }
    return 0;
}

}  // namespace

FrameBlend hand_frames(std::span<const Animation> animations, const FrameBlend& torso) {
    return {hand_frame(animations, torso.old_frame), hand_frame(animations, torso.frame), torso.blend};
}

std::vector<Animation> rows_for_a_hand() {
    const auto row = [](const char* name, int first, int count, float fps) {
        return Animation{
            .name = name, .channel = Channel::torso, .first = first, .count = count, .fps = fps, .stand_in = true};
    };
    return {row(row_name::torso_stand, 0, 1, 15), row(row_name::torso_attack, 1, 6, 15),
            row(row_name::torso_drop, 7, 5, 20), row(row_name::torso_raise, 12, 4, 20)};
}

Transform usual_weapon_place(const Model& weapon) {
    const Bounds bounds = measure_bounds(weapon, 0);
    if (bounds.empty()) return {{8, -6, -8}};
    return {{6 - bounds.minimum.x, -6.5F - bounds.centre().y, -3.5F - bounds.maximum.z}};
}

Model make_hand(std::string_view path, const Transform& rest) {
    // Frame 6 both ends a shot and starts a drop, so it must be at rest.
    constexpr std::array<float, hand_frame_count> recoil{0, 1, 0.8F, 0.5F, 0.25F, 0.08F};
    constexpr std::array<float, hand_frame_count> lowering{0,    0,     0, 0, 0,     0,    0,    0.12F,
                                                           0.4F, 0.75F, 1, 1, 0.55F, 0.2F, 0.03F};
    Model hand{.name = Name(path)};
    for (std::size_t i = 0; i < recoil.size(); ++i) {
        const char* motion = i == 0 ? "stand" : i <= 6 ? "fire" : i <= 10 ? "drop" : "raise";
        hand.frames.push_back({.name = StoredName<16>(fmt::format("{}{:02}", motion, i))});
        hand.tags.push_back({Name(hand_tag),
                             {rest.origin + recoil[i] * vec3(-2.5F, 0, 0.3F) + lowering[i] * vec3(-2, 0, -9),
                              axes_of({.pitch = 35 * lowering[i] - 4 * recoil[i]}) * rest.axes}});
    }
    return hand;
}

}  // namespace md3
