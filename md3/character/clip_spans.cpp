#include "md3/character/clip_spans.h"

namespace md3 {
namespace {

constexpr float step_seconds = 1.0F / 30;

/// A clip sampled at even steps, including its end. Each function finds the span that one kind of row needs, in times
/// that count from the clip's first key.
class Sampled {
public:
    Sampled(const Biped& biped, const UsableClip& clip)
        : biped_(biped), start_(clip.clip->start()), seconds_(std::min(clip.clip->seconds - start_, longest)) {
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
        std::vector<float> unlikeness;
        for (std::size_t i = 0; i < last(); ++i) unlikeness.push_back(legs_distance(0, i) + legs_distance(1, i + 1));
        const float most = std::ranges::max(unlikeness);
        for (std::size_t i = 9; i + 6 < unlikeness.size(); ++i) {
            if (unlikeness[i] < 0.12F * most && unlikeness[i] <= unlikeness[i + 1]) return {0, time(i)};
        }
        return {0, seconds_};
    }

    /// A death ends when the body has come to rest.
    [[nodiscard]] TimeSpan fall() const {
        std::size_t end = last();
        while (end > 1 && std::ranges::all_of(motion::all_bones, [&](Bone bone) {
                   return glm::distance(place(end - 1, bone), place(last(), bone)) < 0.5F;
               }))
            --end;
        return {0, time(end)};
    }

    /// An aim starts once the weapon has been brought up.
    [[nodiscard]] TimeSpan hold() const {
        std::size_t start = last();
        while (start > 0 && glm::distance(place(start - 1, Bone::right_hand), place(last(), Bone::right_hand)) < 2)
            --start;
        return {time(start), seconds_};
    }

    /// A shot starts at its recoil, which is where the hand moves backward fastest.
    [[nodiscard]] TimeSpan shot() const {
        const std::size_t kick = best([&](std::size_t i) {
            return i == last() ? -1 : place(i, Bone::right_hand).x - place(i + 1, Bone::right_hand).x;
        });
        return around(kick, 0, 0.35F);
    }

    [[nodiscard]] TimeSpan strike() const {
        return around(best([&](std::size_t i) { return (place(i, Bone::right_hand) - place(i, Bone::hips)).x; }), 0.2F,
                      0.3F);
    }

    /// A jump lasts from the take-off to its highest point. A clip that never rises is already in the air, and is taken
    /// from its start.
    [[nodiscard]] TimeSpan jump() const {
        const std::size_t top = best([&](std::size_t i) { return soles_[i]; });
        const float rise = soles_[top] - soles_[0];
        if (rise < 2) return around(0, 0, 0.5F);
        std::size_t start = top;
        while (start > 0 && soles_[start] > soles_[0] + 0.15F * rise) --start;
        return around(start, 0, std::clamp(time(top) - time(start), 0.25F, 0.5F));
    }

    [[nodiscard]] TimeSpan landing() const {
        std::size_t start = 0;
        while (start < last() && soles_[start] > soles_.back() + 1) ++start;
        const std::size_t deepest = best([&](std::size_t i) { return i < start ? -1e6F : -place(i, Bone::hips).z; });
        return around(start, 0, std::max(0.4F, 2.5F * (time(deepest) - time(start))));
    }

private:
    static constexpr float longest = 20;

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
