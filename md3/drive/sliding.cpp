#include "md3/drive/sliding.h"

#include <algorithm>

namespace md3 {
namespace {

constexpr int most_sweeps = 4;
constexpr std::size_t most_planes = 5;
constexpr vec3 step_height{0, 0, 18};

/// The velocity to travel with, and the one to end the tick with. They differ by half of a tick's gravity.
struct Velocities {
    vec3 now, last;
};

bool enters(const vec3& velocity, const vec3& normal) {
    return glm::dot(velocity, normal) < 0.1F;
}

Velocities deflect_both(const Velocities& both, const vec3& normal) {
    return {deflect(both.now, normal), deflect(both.last, normal)};
}

/// Turned to run along the planes, or along the crease of two; nothing in a corner of three.
std::optional<Velocities> along_planes(const Velocities& before, const std::vector<vec3>& planes) {
    const auto first = std::ranges::find_if(planes, [&](const vec3& plane) { return enters(before.now, plane); });
    if (first == planes.end()) return before;
    Velocities after = deflect_both(before, *first);
    for (const vec3& second : planes) {
        if (&second == &*first || !enters(after.now, second)) continue;
        after = deflect_both(after, second);
        if (glm::dot(after.now, *first) >= 0) continue;
        const vec3 crease = unit(glm::cross(*first, second));
        after = {crease * glm::dot(crease, before.now), crease * glm::dot(crease, before.last)};
        for (const vec3& third : planes) {
            if (&third != &*first && &third != &second && enters(after.now, third)) return std::nullopt;
        }
    }
    return after;
}

}  // namespace

vec3 deflect(const vec3& velocity, const vec3& normal) {
    constexpr float overshoot = 1.001F;
    const float along = glm::dot(velocity, normal);
    return velocity - normal * (along < 0 ? along * overshoot : along / overshoot);
}

bool plain_slide(const Slide& slide, Travel& travel) {
    const vec3 unhindered = travel.velocity - vec3(0, 0, slide.falls ? gravity * tick_seconds : 0);
    Velocities both{(travel.velocity + unhindered) / 2.0F, unhindered};
    if (slide.falls && slide.support) both.now = deflect(both.now, *slide.support);

    std::vector<vec3> planes;
    if (slide.support) planes.push_back(*slide.support);
    planes.push_back(unit(both.now));  // Keeps the player from being turned backward.

    float time_left = tick_seconds;
    int sweeps = 0;
    for (; sweeps < most_sweeps; ++sweeps) {
        const Sweep swept = sweep(slide.collision, slide.box, travel.origin, travel.origin + both.now * time_left);
        travel.origin = swept.end;
        if (!swept.hit()) break;
        time_left -= time_left * swept.fraction;
        if (swept.stuck || planes.size() == most_planes) {
            travel.velocity = swept.stuck ? both.now * vec3(1, 1, 0) : vec3(0);
            return true;
        }
        if (std::ranges::any_of(planes, [&](const vec3& plane) { return glm::dot(plane, swept.normal) > 0.99F; })) {
            both.now += swept.normal;
            continue;
        }
        planes.push_back(swept.normal);
        const std::optional<Velocities> turned = along_planes(both, planes);
        if (!turned) {
            travel.velocity = vec3(0);
            return true;
        }
        both = *turned;
    }
    travel.velocity = slide.falls ? both.last : both.now;
    if (slide.keeps_speed) travel.velocity = unhindered;
    return sweeps > 0;
}

void stepping_slide(const Slide& slide, Travel& travel) {
    const Travel start = travel;
    if (!plain_slide(slide, travel)) return;
    const auto swept = [&](const vec3& from, const vec3& by) {
        return sweep(slide.collision, slide.box, from, from + by);
    };
    if (travel.velocity.z > 0 && swept(start.origin, -step_height).normal.z < steepest_floor) return;

    const Sweep up = swept(start.origin, step_height);
    if (up.stuck) return;
    travel = {up.end, start.velocity};
    plain_slide(slide, travel);
    const Sweep down = swept(travel.origin, {0, 0, start.origin.z - up.end.z});
    travel = {down.end, deflect(travel.velocity, down.normal)};
}

}  // namespace md3
