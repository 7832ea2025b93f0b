#include "md3/character/swinging.h"

#include <algorithm>
#include <numbers>
#include "md3/character/posing.h"

namespace md3 {
namespace {

/// A joint as the row has it, before it swings.
struct HeldJoint {
    vec3 place{0}, tip{0};
    vec3 sag{0};  ///< The pull of gravity in this pose, less the pull that the joint was modelled with.
};

struct Link {
    std::size_t node = 0;
    std::optional<std::size_t> parent;  ///< An index into the chain's links.
    std::vector<HeldJoint> held;        ///< It has an entry for each frame.
    vec3 tip{0}, velocity{0};
    Transform move;  ///< How the swing displaces the joint from where the row holds it.
};

/// The frequencies of a chain's spring at a swing of 0 and of 1.
constexpr float stiff_hertz = 4, loose_hertz = 1.3F;
/// How far a whole chain may curl, and the limits for how far that lets one link bend.
constexpr float chain_curl_degrees = 130, least_link_degrees = 12, most_link_degrees = 55;

class Swinger {
public:
    Swinger(const Biped& biped, const Chain& chain, float swing, const RowPlay& play, std::span<const BodyFrame> frames)
        : play_(play),
          swing_(swing),
          frequency_(2 * std::numbers::pi_v<float> * std::lerp(stiff_hertz, loose_hertz, swing)) {
        const vec3 down(0, 0, -1);
        std::vector<float> depths;
        for (const std::size_t node : chain.nodes) {
            Link link{node};
            for (std::size_t i = 0; i < links_.size(); ++i) {
                if (links_[i].node == biped.skeleton.nodes[node].parent) link.parent = i;
            }
            for (const BodyFrame& frame : frames) {
                const Transform joint = joint_in(biped, frame, node);
                link.held.push_back(
                    {joint.origin, frame.nodes[node] * vec4(tip_of(biped, node), 1), down - joint.axes * down});
            }
            link.tip = link.held[0].tip;
            depths.push_back(link.parent ? depths[*link.parent] + 1 : 1);
            links_.push_back(std::move(link));
        }
        // Each link may bend less in a long chain, so that the whole curls no more than a short one.
        widest_ = glm::radians(
            std::clamp(chain_curl_degrees / std::ranges::max(depths), least_link_degrees, most_link_degrees));
    }

    /// Simulates the time from one frame to the next. A `freedom` below 1 narrows the swing.
    void advance(std::size_t from, std::size_t to, float freedom) {
        constexpr float least_rate = 60;
        const auto steps = static_cast<int>(std::ceil(least_rate / play_.rate));
        for (int step = 1; step <= steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            for (Link& link : links_) {
                const HeldJoint& a = link.held[from];
                const HeldJoint& b = link.held[to];
                // A stiffer chain feels less of the motion.
                link.tip += (b.tip - a.tip) * ((1 - swing_) / static_cast<float>(steps));
                follow(link, {glm::mix(a.place, b.place, share), glm::mix(a.tip, b.tip, share), b.sag},
                       1 / (play_.rate * static_cast<float>(steps)), widest_ * freedom);
            }
        }
    }

    void bake(BodyFrame& frame) const {
        for (const Link& link : links_) frame.nodes[link.node] = matrix_of(link.move) * frame.nodes[link.node];
    }

private:
    void follow(Link& link, const HeldJoint& held, float seconds, float widest) {
        constexpr float share_of_gravity = 0.6F;
        constexpr float floor_clearance_units = 0.5F;
        constexpr float damping = 0.4F;
        link.move = link.parent ? links_[*link.parent].move : Transform();
        const vec3 place = link.move * held.place;
        const vec3 rest = link.move * held.tip - place;
        const float length = glm::length(rest);
        if (!(length > 0.1F)) return;
        const vec3 push = (share_of_gravity * held.sag - vec3(play_.headwind, 0, 0)) * (swing_ * length);
        link.velocity +=
            seconds * frequency_ * (frequency_ * (place + rest + push - link.tip) - 2 * damping * link.velocity);
        vec3 way = unit(link.tip + link.velocity * seconds - place) * length;
        const float angle = std::atan2(glm::length(glm::cross(rest, way)), glm::dot(rest, way));
        if (angle > widest) way = motion::partial_rotation(motion::rotation_between(rest, way), widest / angle) * rest;
        if (const float lowest = std::min(motion::floor_z + floor_clearance_units - place.z, 0.0F);
            play_.has_floor && way.z < lowest)
            way = unit(vec3(vec2(way), 0)) * std::sqrt(length * length - lowest * lowest) + vec3(0, 0, lowest);
        link.velocity = (place + way - link.tip) / seconds;
        link.tip = place + way;
        link.move = motion::rotation_about(place, motion::rotation_between(rest, way)) * link.move;
    }

    RowPlay play_;
    float swing_;
    float frequency_;  ///< The angular frequency of the spring, in radians a second.
    float widest_ = 0;
    std::vector<Link> links_;
};

}  // namespace

void swing_chain(const Biped& biped, const Chain& chain, float swing, const RowPlay& play,
                 std::span<BodyFrame> frames) {
    constexpr float settling_seconds = 4;
    constexpr float resting_seconds = 0.3F;
    if (chain.nodes.empty() || frames.empty()) return;
    Swinger swinger(biped, chain, swing, play, frames);
    const std::size_t count = frames.size();
    if (play.loops) {
        const auto rounds =
            static_cast<std::size_t>(std::ceil(settling_seconds * play.rate / static_cast<float>(count)));
        for (std::size_t i = 0; i < rounds * count; ++i) swinger.advance(i % count, (i + 1) % count, 1);
        swinger.bake(frames[0]);
    }
    for (std::size_t i = 1; i < count; ++i) {
        const float seconds_left = static_cast<float>(count - 1 - i) / play.rate;
        swinger.advance(i - 1, i, play.loops ? 1 : std::min(seconds_left / resting_seconds, 1.0F));
        swinger.bake(frames[i]);
    }
}

}  // namespace md3
