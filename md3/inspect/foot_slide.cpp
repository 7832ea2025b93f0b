#include "md3/inspect/foot_slide.h"

#include "md3/core/error.h"
#include "md3/format/row_names.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

/// The lowest part of the mesh between two frames.
struct Footfall {
    float height;
    float stride;
};

float median_of(std::vector<float> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Of the vertices that move the way a planted foot does: a foot that shuffles forward may be just as low.
std::optional<Footfall> footfall_between(const Model& legs, int from, int to, float direction) {
    constexpr float sole_thickness = 0.25F;
    std::vector<Footfall> moves;
    for (const Surface& surface : legs.surfaces) {
        for (std::size_t i = 0; i < surface.frame(from).size(); ++i) {
            const vec3 a = position_of(surface.frame(from)[i]);
            const vec3 b = position_of(surface.frame(to)[i]);
            if ((b.x - a.x) * direction > 0) moves.push_back({std::max(a.z, b.z), (b.x - a.x) * direction});
        }
    }
    if (moves.empty()) return std::nullopt;
    const float lowest = std::ranges::min(moves, {}, &Footfall::height).height;
    std::vector<float> strides;
    for (const Footfall& one : moves) {
        if (one.height <= lowest + sole_thickness) strides.push_back(one.stride);
    }
    return Footfall{lowest, median_of(strides)};
}

}  // namespace

float FootSlide::matching_fps() const {
    return 1000 / static_cast<float>(animation->frame_time()) * ground_speed / foot_speed.value_or(ground_speed);
}

std::optional<float> planted_foot_speed(const Model& legs, const Animation& animation, float direction) {
    constexpr float contact = 0.75F;
    constexpr float highest_foot = 6;
    if (animation.first < 0 || animation.first + animation.count > legs.frame_count()) return std::nullopt;
    std::vector<Footfall> footfalls;
    float floor = std::numeric_limits<float>::max();
    for (int step = 0; step < animation.count; ++step) {
        floor = std::min(floor, measure_bounds(legs, animation.frame_at(step)).minimum.z);
        if (const auto found =
                footfall_between(legs, animation.frame_at(step), animation.frame_at(step + 1), direction))
            footfalls.push_back(*found);
    }
    const float lowest = footfalls.empty() ? 0 : std::ranges::min(footfalls, {}, &Footfall::height).height;
    if (footfalls.empty() || lowest > floor + highest_foot) return std::nullopt;
    std::vector<float> strides;
    for (const Footfall& one : footfalls) {
        if (one.height <= lowest + contact) strides.push_back(one.stride);
    }
    return median_of(strides) * 1000 / static_cast<float>(animation.frame_time());
}

std::array<GaitSpeed, 4> gait_speeds(const Game& game) {
    const float run = game.run_speed;
    return {{{row_name::legs_walk, std::round(run * walking_push / full_push)},
             {row_name::legs_run, run},
             {row_name::legs_back, -run},
             {row_name::legs_walkcr, run / 4}}};
}

std::vector<FootSlide> measure_foot_slide(const Figure& figure) {
    const Part* legs = figure.part(PartRole::legs);
    std::vector<FootSlide> slides;
    for (const auto& [name, velocity] : gait_speeds(*figure.game)) {
        const Animation* animation = find_animation(figure.animations, name, Channel::legs);
        if (legs == nullptr || !legs->model() || animation == nullptr || animation->stand_in) continue;
        slides.push_back(
            {animation, std::abs(velocity), planted_foot_speed(*legs->model(), *animation, velocity > 0 ? -1 : 1)});
    }
    return slides;
}

std::string rate_caution(const FootSlide& slide) {
    constexpr float quickest_stride = 0.4F;
    if (!slide.foot_speed) return {};
    const float change = slide.matching_fps() / slide.animation->fps;
    if (change < 0.5F) return "At under half its rate it would look slow and jerky. Shorter steps are the better cure.";
    if (change <= 1 ||
        (change < 2 && static_cast<float>(slide.animation->count) / slide.matching_fps() > quickest_stride))
        return {};
    return fmt::format(
        "It would need {:.1f} times its rate, and the legs would whirl. Longer steps are the better cure.", change);
}

}  // namespace md3
