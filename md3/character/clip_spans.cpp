#include "md3/character/clip_spans.h"

#include <algorithm>

namespace md3 {
namespace {

constexpr float step_seconds = 1.0F / 30;

/// A clip sampled at even steps, including its end. Each function finds the span that one kind of row needs, in times
/// that count from the clip's first key.
class Sampled {
public:
    Sampled(const Biped& biped, const UsableClip& clip)
        : biped_(biped),
          start_(clip.clip->start()),
          seconds_(std::min(clip.clip->seconds - start_, longest_sampled_seconds)) {
        const auto steps = static_cast<std::size_t>(std::max(std::round(seconds_ / step_seconds), 1.0F));
        for (std::size_t i = 0; i <= steps; ++i) {
            const BodyFrame frame =
                sample_clip(biped, clip, start_ + seconds_ * static_cast<float>(i) / static_cast<float>(steps));
            bones_.push_back(frame.bones);
            soles_.push_back(lowest_in(biped, frame, true));
        }
    }

    /// A gait's cycle ends where the legs are first posed as they began, and are moving in the same way.
    [[nodiscard]] TimeSpan cycle() const {
        constexpr std::size_t fewest_steps = 9;
        constexpr std::size_t steps_spared_at_end = 6;
        constexpr float alike_share = 0.12F;
        std::vector<float> unlikeness;
        for (std::size_t i = 0; i < last(); ++i) unlikeness.push_back(legs_distance(0, i) + legs_distance(1, i + 1));
        const float most = std::ranges::max(unlikeness);
        for (std::size_t i = fewest_steps; i + steps_spared_at_end < unlikeness.size(); ++i) {
            if (unlikeness[i] < alike_share * most && unlikeness[i] <= unlikeness[i + 1]) return {0, time(i)};
        }
        return {0, seconds_};
    }

    /// A death ends when the body has come to rest.
    [[nodiscard]] TimeSpan fall() const {
        constexpr float still_units = 0.5F;
        std::size_t end = last();
        while (end > 1 && std::ranges::all_of(motion::all_bones, [&](Bone bone) {
                   return glm::distance(place(end - 1, bone), place(last(), bone)) < still_units;
               }))
            --end;
        return {0, time(end)};
    }

    /// An aim starts once the weapon has been brought up.
    [[nodiscard]] TimeSpan hold() const {
        constexpr float steady_units = 2;
        std::size_t start = last();
        while (start > 0 &&
               glm::distance(place(start - 1, Bone::right_hand), place(last(), Bone::right_hand)) < steady_units)
            --start;
        return {time(start), seconds_};
    }

    /// A shot starts at its recoil, which is where the hand moves backward fastest.
    [[nodiscard]] TimeSpan shot() const {
        constexpr float recoil_seconds = 0.35F;
        const std::size_t kick = best([&](std::size_t i) {
            return i == last() ? -1 : place(i, Bone::right_hand).x - place(i + 1, Bone::right_hand).x;
        });
        return around(kick, 0, recoil_seconds);
    }

    [[nodiscard]] TimeSpan strike() const {
        constexpr float wind_up_seconds = 0.2F;
        constexpr float follow_through_seconds = 0.3F;
        return around(best([&](std::size_t i) { return (place(i, Bone::right_hand) - place(i, Bone::hips)).x; }),
                      wind_up_seconds, follow_through_seconds);
    }

    /// A jump lasts from the take-off to its highest point. A clip that never rises is already in the air, and is taken
    /// from its start.
    [[nodiscard]] TimeSpan jump() const {
        constexpr float least_rise_units = 2;
        constexpr float take_off_share_of_rise = 0.15F;
        constexpr float shortest_seconds = 0.25F;
        constexpr float longest_seconds = 0.5F;
        const std::size_t top = best([&](std::size_t i) { return soles_[i]; });
        const float rise = soles_[top] - soles_[0];
        if (rise < least_rise_units) return around(0, 0, longest_seconds);
        std::size_t start = top;
        while (start > 0 && soles_[start] > soles_[0] + take_off_share_of_rise * rise) --start;
        return around(start, 0, std::clamp(time(top) - time(start), shortest_seconds, longest_seconds));
    }

    [[nodiscard]] TimeSpan landing() const {
        constexpr float touching_units = 1;
        constexpr float shortest_seconds = 0.4F;
        constexpr float length_per_time_to_deepest = 2.5F;
        std::size_t start = 0;
        while (start < last() && soles_[start] > soles_.back() + touching_units) ++start;
        const std::size_t deepest = best([&](std::size_t i) { return i < start ? -1e6F : -place(i, Bone::hips).z; });
        return around(start, 0, std::max(shortest_seconds, length_per_time_to_deepest * (time(deepest) - time(start))));
    }

private:
    static constexpr float longest_sampled_seconds = 20;

    [[nodiscard]] std::size_t last() const { return bones_.size() - 1; }
    [[nodiscard]] float time(std::size_t i) const {
        return seconds_ * static_cast<float>(i) / static_cast<float>(last());
    }
    [[nodiscard]] vec3 place(std::size_t i, Bone bone) const { return motion::place_of(biped_.body, bones_[i], bone); }
    [[nodiscard]] TimeSpan around(std::size_t i, float before, float after) const {
        return {std::max(time(i) - before, 0.0F), std::min(time(i) + after, seconds_)};
    }

    template <typename Score>
    [[nodiscard]] std::size_t best(Score score) const {
        std::size_t found = 0;
        for (std::size_t i = 1; i <= last(); ++i) found = score(i) > score(found) ? i : found;
        return found;
    }

    [[nodiscard]] float legs_distance(std::size_t a, std::size_t b) const {
        float sum = 0;
        for (const Bone bone : {Bone::left_shin, Bone::left_foot, Bone::right_shin, Bone::right_foot})
            sum += glm::distance(place(a, bone) - place(a, Bone::hips), place(b, bone) - place(b, Bone::hips));
        return sum;
    }

    const Biped& biped_;
    float start_, seconds_;
    std::vector<motion::SkinningTransforms> bones_;
    std::vector<float> soles_;
};

TimeSpan span_from_first_key(const Biped& biped, const UsableClip& clip, RowUse use) {
    // The game ends a taunt after this long.
    constexpr float gesture_seconds = 2.25F;
    constexpr float longest_loop = 6;
    if (is_gait(use)) return Sampled(biped, clip).cycle();
    switch (use) {
    case RowUse::death: return Sampled(biped, clip).fall();
    case RowUse::aim: return Sampled(biped, clip).hold();
    case RowUse::shot: return Sampled(biped, clip).shot();
    case RowUse::strike: return Sampled(biped, clip).strike();
    case RowUse::jump: return Sampled(biped, clip).jump();
    case RowUse::land: return Sampled(biped, clip).landing();
    default:
        return {0, std::min(clip.clip->seconds - clip.clip->start(),
                            use == RowUse::gesture ? gesture_seconds : longest_loop)};
    }
}

}  // namespace

TimeSpan usual_span(const Biped& biped, const UsableClip& clip, RowUse use) {
    const TimeSpan span = span_from_first_key(biped, clip, use);
    return {clip.clip->start() + span.from, clip.clip->start() + span.to};
}

}  // namespace md3
