#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "samples/generator/skeleton.h"

namespace samples {

enum class Playback : std::uint8_t { once, loop };

template <typename Pose>
struct Clip {
    std::string name;  ///< In lower case, without BOTH_, TORSO_ or LEGS_.
    int frames = 1;
    int rate = 15;
    Playback playback = Playback::once;
    std::function<Pose(float)> pose;  ///< Time runs from 0 to 1.

    /// A loop leaves out time 1, which is time 0 again.
    [[nodiscard]] Pose frame(int index) const {
        return pose(ratio(index, playback == Playback::loop ? frames : frames - 1));
    }
};

/// How a key is approached.
enum class Ease : std::uint8_t { smooth, steady, falling, braking };

template <typename Pose>
struct Key {
    float time = 0;
    Pose pose;
    Ease ease = Ease::smooth;
};

inline float eased(Ease ease, float t) {
    switch (ease) {
    case Ease::smooth: return ramp(0, 1, t);
    case Ease::falling: return t * (0.3F + 0.7F * t);
    case Ease::braking: return t * (2 - t);
    case Ease::steady: break;
    }
    return t;
}

template <typename Pose>
std::function<Pose(float)> keyed(const std::vector<Key<Pose>>& keys) {
    return [keys](float time) {
        std::size_t next = 1;
        while (next + 1 < keys.size() && keys[next].time < time) ++next;
        const Key<Pose>& from = keys[next - 1];
        const Key<Pose>& to = keys[next];
        return blend(from.pose, to.pose,
                     eased(to.ease, glm::clamp((time - from.time) / (to.time - from.time), 0.0F, 1.0F)));
    };
}

struct BodyPose {
    LegsPose legs;
    TorsoPose torso;
};

inline BodyPose blend(const BodyPose& a, const BodyPose& b, float t) {
    return {blend(a.legs, b.legs, t), blend(a.torso, b.torso, t)};
}

LegsPose standing_legs();
TorsoPose aiming_torso();

// Each list is in the order of animation.cfg.
std::vector<Clip<BodyPose>> death_clips();
std::vector<Clip<TorsoPose>> torso_clips(const Clip<TorsoPose>& gesture);
std::vector<Clip<LegsPose>> legs_clips();

Clip<TorsoPose> cheer_gesture();
Clip<TorsoPose> sword_gesture();
Clip<LegsPose> climb_clip();

}  // namespace samples
