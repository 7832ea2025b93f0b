#include "md3/inspect/stature.h"

#include "md3/format/row_names.h"
#include "md3/player/pose.h"
#include "md3/scene/posing.h"

#include <algorithm>

namespace md3 {
namespace {

std::vector<vec3> all_vertices(const Model& model, int frame, const Transform& transform = {}) {
    std::vector<vec3> points;
    for (const Surface& surface : model.surfaces)
        std::ranges::copy(posed_vertices(surface, {frame, frame, 1}, transform), std::back_inserter(points));
    return points;
}

Bounds bounds_of(const std::vector<vec3>& points, Bounds bounds = {}) {
    for (const vec3& point : points) bounds.add(point);
    return bounds;
}

/// Legs swing along the way that they go, and the foot on the ground moves backward.
std::optional<vec2> direction_of(const Model& legs, const Animation& gait) {
    if (gait.stand_in || gait.count < 4 || gait.first < 0 || gait.first + gait.count > legs.frame_count())
        return std::nullopt;
    glm::mat2 swing(0);
    vec2 push(0);
    std::vector<vec3> before = all_vertices(legs, gait.frame_at(0));
    for (int step = 1; step < gait.count; ++step) {
        std::vector<vec3> now = all_vertices(legs, gait.frame_at(step));
        float lowest = std::numeric_limits<float>::max();
        for (std::size_t i = 0; i < now.size(); ++i) lowest = std::min(lowest, now[i].z + before[i].z);
        vec3 sole(0);
        for (std::size_t i = 0; i < now.size(); ++i) {
            const vec2 move = now[i] - before[i];
            swing += glm::outerProduct(move, move);
            if (now[i].z + before[i].z <= lowest + 2) sole += vec3(move, 1);
        }
        push -= vec2(sole) / std::max(sole.z, 1.0F) / static_cast<float>(gait.count - 1);
        before = std::move(now);
    }
    const float angle = std::atan2(2 * swing[0][1], swing[0][0] - swing[1][1]) / 2;
    const vec2 along(std::cos(angle), std::sin(angle));
    const vec2 across(-along.y, along.x);
    // A tail that swings sideways, a hop and a glide all fail one of these.
    const bool is_clear =
        glm::dot(along, swing * along) > 9 * glm::dot(across, swing * across) && std::abs(glm::dot(push, along)) > 1.2F;
    return is_clear ? std::optional(glm::dot(push, along) > 0 ? along : -along) : std::nullopt;
}

}  // namespace

int rest_frame(const Figure& figure, const Part& part) {
    if (!part.is_animated()) return 0;
    const Animation& rest =
        animation_or_default(figure, {}, part.role == PartRole::legs ? Channel::legs : Channel::torso);
    return std::clamp(rest.first, 0, part.model()->frame_count() - 1);
}

Stature stature_of(const Figure& figure) {
    const auto still = [&](const Part& part) {
        return FrameBlend{rest_frame(figure, part), rest_frame(figure, part), 1};
    };
    const std::vector<PlacedPart> placed = place_parts(figure, {still(figure.parts[0]), still(figure.parts[1])});
    Stature stature;
    for (std::size_t i = 0; i < 3; ++i) {
        const vec3 middle_of_legs = stature.body.centre();
        if (i == 1 && !stature.body.empty() && triangle_count(*figure.parts[1].model()) > 0)
            stature.up = unit(placed[2].transform.origin - middle_of_legs);
        stature.body = bounds_of(all_vertices(*figure.parts[i].model(), placed[i].frames.frame, placed[i].transform),
                                 stature.body);
    }
    return stature;
}

std::optional<float> stride_direction(const Figure& figure) {
    const auto of = [&](std::string_view name) {
        const Animation* gait = find_animation(figure.animations, name, Channel::legs);
        return gait != nullptr ? direction_of(*figure.parts[0].model(), *gait) : std::nullopt;
    };
    const std::optional<vec2> run = of(row_name::legs_run);
    const std::optional<vec2> walk = of(row_name::legs_walk);
    if (!run || (walk && glm::dot(*run, *walk) < 0.7F)) return std::nullopt;
    return glm::degrees(std::atan2(run->y, run->x));
}

}  // namespace md3
