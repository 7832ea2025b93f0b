#include "md3/character/frame_thinning.h"

#include <algorithm>

namespace md3 {
namespace {

bool can_be_thinned(const Biped& biped, const RowReport& row, const AnimationChoices& choices) {
    constexpr std::array uses{RowUse::death, RowUse::gesture, RowUse::idle,    RowUse::crouched_idle,
                              RowUse::aim,   RowUse::guard,   RowUse::floating};
    const auto choice = choices.rows.find(row.name);
    return row.frames > 0 && row.origin != RowOrigin::still && row.origin != RowOrigin::original &&
           std::ranges::count(uses, rule_for(row.name).use) > 0 && !choices.keys.contains(row.name) &&
           (choice == choices.rows.end() || !choice->second.rate) && biped.chains.empty();
}

bool blending_reproduces(const Biped& biped, std::span<const BodyFrame> frames, std::size_t stride) {
    constexpr float unnoticed_units = 0.2F;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::size_t step = i % stride;
        const float share = static_cast<float>(step) / static_cast<float>(stride);
        for (std::size_t node = 0; node < biped.hulls.size() && step > 0; ++node) {
            const mat4 error = frames[i - step].nodes[node] * (1 - share) +
                               frames[(i - step + stride) % frames.size()].nodes[node] * share - frames[i].nodes[node];
            const auto strays = [&](const vec3& point) {
                return glm::length(vec3(error * vec4(point, 1))) > unnoticed_units;
            };
            if (std::ranges::any_of(biped.hulls[node], strays)) return false;
        }
    }
    return true;
}

}  // namespace

void thin_frames(const Biped& biped, std::span<MadeRow> rows, const AnimationChoices& choices) {
    // The game takes one frame's time to blend into a row, so a slower rate would make the player sluggish.
    constexpr float lowest_rate = 3.5F;
    for (MadeRow& row : rows) {
        RowReport& report = row.report;
        if (!can_be_thinned(biped, report, choices)) continue;
        const std::size_t steps = report.loops ? report.frames : report.frames - 1;
        for (const std::size_t stride : {3U, 2U}) {
            if (steps % stride != 0 || steps < 2 * stride || report.rate / static_cast<float>(stride) < lowest_rate ||
                !blending_reproduces(biped, row.frames, stride))
                continue;
            report.stride = stride;
            break;
        }
    }
}

}  // namespace md3
