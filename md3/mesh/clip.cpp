#include "md3/mesh/clip.h"

#include <algorithm>
#include <cassert>

namespace md3 {
namespace {

glm::quat quaternion_at(const float* values) {
    return {values[3], values[0], values[1], values[2]};
}

}  // namespace

float Clip::start() const {
    float first = seconds;
    for (const Track& track : tracks) {
        // A track of one key holds a pose, and says nothing of time.
        if (track.times.size() > 1) first = std::min(first, track.times.front());
    }
    return first < seconds ? std::max(first, 0.0F) : 0;
}

std::vector<float> sample_track(const Track& track, float seconds) {
    assert(!track.times.empty());
    // A time that is meant to be a key's may fall just short of it.
    constexpr float rounding = 1e-5F;
    const std::size_t width = track.width();
    const bool is_cubic = track.keys == Track::Keys::cubic;
    const auto later =
        static_cast<std::size_t>(std::ranges::upper_bound(track.times, seconds + rounding) - track.times.begin());
    const std::size_t key = std::max<std::size_t>(later, 1) - 1;
    const float* from = track.values.data() + (is_cubic ? 3 * key + 1 : key) * width;
    std::vector<float> value(from, from + width);
    if (later == 0 || later == track.times.size() || track.keys == Track::Keys::step) return value;
    const float* to = from + (is_cubic ? 3 : 1) * width;
    const float span = track.times[later] - track.times[key];
    const float t = std::clamp((seconds - track.times[key]) / span, 0.0F, 1.0F);
    if (track.property == Track::Property::rotation && !is_cubic) {
        const glm::quat turn = glm::slerp(glm::normalize(quaternion_at(from)), glm::normalize(quaternion_at(to)), t);
        return {turn.x, turn.y, turn.z, turn.w};
    }
    for (std::size_t i = 0; i < width; ++i) {
        value[i] = glm::mix(from[i], to[i], is_cubic ? t * t * (3 - 2 * t) : t);
        if (is_cubic) value[i] += span * t * (1 - t) * ((1 - t) * from[width + i] - t * from[2 * width + i]);
    }
    return value;
}

void apply_track(const Track& track, float seconds, NodePose& pose) {
    assert(track.property != Track::Property::weights);
    const std::vector<float> value = sample_track(track, seconds);
    if (track.property == Track::Property::rotation) {
        pose.rotation = quaternion_at(value.data());
    } else {
        (track.property == Track::Property::scale ? pose.scale : pose.translation) = vec3(value[0], value[1], value[2]);
    }
}

}  // namespace md3
