#include "md3/inspect/tag_motion.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace md3 {
namespace {

constexpr std::size_t vertices_compared = 24;
constexpr float flip_degrees = 100;

float drift_of(std::span<const vec3> points) {
    vec3 mean(0);
    for (const vec3& point : points) mean += point / static_cast<float>(points.size());
    float squares = 0;
    for (const vec3& point : points) squares += glm::dot(point - mean, point - mean);
    return std::sqrt(squares / static_cast<float>(points.size()));
}

}  // namespace

std::vector<Transform> tag_transforms(const Model& model, std::string_view tag) {
    std::vector<Transform> transforms(model.frames.size());
    for (int frame = 0; frame < model.frame_count(); ++frame) {
        if (const Tag* found = find_tag(model, frame, tag))
            transforms[static_cast<std::size_t>(frame)] = found->transform;
    }
    return transforms;
}

std::vector<VertexAt> nearest_vertices(const Model& model, std::span<const Transform> transforms,
                                       std::span<const int> frames) {
    constexpr std::size_t frames_sampled = 12;
    std::vector<VertexAt> all;
    for (const Surface& surface : model.surfaces) {
        const std::size_t start = all.size();
        for (std::size_t i = 0; i < surface.vertex_count(); ++i) all.push_back({0, &surface, i});
        for (std::size_t k = 0; k < frames.size(); k += frames.size() / frames_sampled + 1) {
            const auto vertices = surface.frame(frames[k]);
            const vec3& origin = transforms[static_cast<std::size_t>(frames[k])].origin;
            for (std::size_t i = 0; i < vertices.size(); ++i)
                all[start + i].distance += glm::distance(position_of(vertices[i]), origin);
        }
    }
    // In a dense mesh, as many vertices cover only a small patch, which may all lie on a joint.
    constexpr std::size_t vertices_for_each_compared = 25;
    const std::size_t kept = std::min(std::max(vertices_compared, all.size() / vertices_for_each_compared), all.size());
    std::ranges::partial_sort(all, all.begin() + static_cast<std::ptrdiff_t>(kept), {}, &VertexAt::distance);
    all.resize(kept);
    return all;
}

float looseness(std::span<const VertexAt> nearest, std::span<const Transform> transforms, std::span<const int> frames) {
    if (nearest.empty() || frames.empty()) return 0;
    const auto at_share = [](std::vector<float>& values, float share) {
        const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size() - 1));
        std::ranges::nth_element(values, place);
        return *place;
    };
    float least = std::numeric_limits<float>::max();
    for (const VertexAt& vertex : nearest) {
        std::vector<float> distances;
        for (const int frame : frames)
            distances.push_back(glm::distance(vertex.in(frame), transforms[static_cast<std::size_t>(frame)].origin));
        const float usual = at_share(distances, 0.5F);
        for (float& distance : distances) distance = std::abs(distance - usual);
        least = std::min(least, at_share(distances, 0.875F));
    }
    return least;
}

std::vector<Jump> find_pops(std::span<const VertexAt> nearest, std::span<const Transform> transforms,
                            const Animation& animation) {
    constexpr float largest_healthy_pop = 4;
    const int first = std::max(animation.first, 0);
    const int end = std::min(animation.first + animation.count, static_cast<int>(transforms.size()));
    const auto tag = [&](int frame) { return transforms[static_cast<std::size_t>(frame)].origin; };
    std::vector<Jump> pops;
    for (int frame = first; frame < end && end - first >= 3 && !nearest.empty(); ++frame) {
        const int a = frame == first ? frame + 2 : frame - 1;
        const int b = frame == end - 1 ? frame - 2 : frame + 1;
        const auto leap = [&](const auto& place) {
            return std::min(glm::distance(place(frame), place(a)), glm::distance(place(frame), place(b))) -
                   glm::distance(place(a), place(b));
        };
        const auto mesh = [&](int at) {
            vec3 sum(0);
            for (const VertexAt& vertex : nearest) sum += vertex.in(at);
            return sum / static_cast<float>(nearest.size());
        };
        const float pop = leap([&](int at) { return tag(at) - mesh(at); });
        // Where it is the mesh that leaps, the tag is not to blame.
        if (pop > largest_healthy_pop && leap(tag) > leap(mesh)) pops.push_back({frame, pop});
    }
    return pops;
}

Spread vertex_spread(const Model& model, std::span<const Transform> transforms, std::span<const int> frames) {
    if (frames.size() < 2) return {};
    const std::vector<VertexAt> nearest = nearest_vertices(model, transforms, frames);
    Spread spread;
    for (const VertexAt& vertex : nearest) {
        std::vector<vec3> as_stored;
        std::vector<vec3> transposed;
        for (const int frame : frames) {
            const Transform& transform = transforms[static_cast<std::size_t>(frame)];
            const vec3 offset = vertex.in(frame)-transform.origin;
            as_stored.push_back(offset * unit_axes(transform.axes));
            transposed.push_back(offset * unit_axes(glm::transpose(transform.axes)));
        }
        spread.as_stored += drift_of(as_stored) / static_cast<float>(nearest.size());
        spread.transposed += drift_of(transposed) / static_cast<float>(nearest.size());
    }
    return spread;
}

std::vector<Jump> find_jumps(std::span<const Transform> transforms, const Animation& animation, float largest_stray) {
    const int first = std::max(animation.first, 0);
    const int count = std::min(animation.first + animation.count, static_cast<int>(transforms.size())) - first;
    if (count < 3) return {};
    const auto at = [&](int position) -> const Transform& { return *(transforms.begin() + first + position); };

    std::vector<Jump> strays;
    for (int i = 0; i < count; ++i) {
        // An end has its two neighbours on one side, and may lie as far from the nearer as they lie apart, twice over.
        const bool is_end = i == 0 || i == count - 1;
        const Transform& near = at(i == 0 ? 1 : i - 1);
        const int beyond_near = i == 0 ? 2 : i - 2;
        const Transform& other = at(is_end ? beyond_near : i + 1);
        const float distance =
            is_end ? (glm::distance(at(i).origin, near.origin) - 2 * glm::distance(near.origin, other.origin)) / 1.5F
                   : glm::distance(at(i).origin, (near.origin + other.origin) / 2.0F);
        const float degrees = std::min(degrees_between(at(i).axes, near.axes), degrees_between(at(i).axes, other.axes));
        const bool flips = !is_end && degrees > flip_degrees &&
                           degrees_between(near.axes, other.axes) < flip_degrees / 3 &&
                           glm::determinant(at(i).axes * near.axes) > 0;
        strays.push_back({first + i,
                          is_end && distance > largest_stray ? glm::distance(at(i).origin, near.origin) : distance,
                          flips ? degrees : 0});
    }
    // A spike makes its neighbours seem to stray by half as much, so only the peak counts.
    std::vector<Jump> jumps;
    for (std::size_t i = 0; i < strays.size(); ++i) {
        const float beside =
            std::max(i > 0 ? strays[i - 1].distance : 0, i + 1 < strays.size() ? strays[i + 1].distance : 0);
        // The turning point of a punch strays as far, but the tag is fast before and after it too.
        const auto step_to = [&](int position) {
            return position > 0 && position < count ? glm::distance(at(position).origin, at(position - 1).origin) : 0;
        };
        const float pace = std::max(step_to(static_cast<int>(i) - 1), step_to(static_cast<int>(i) + 2));
        const bool leaps = strays[i].distance > std::max(largest_stray, 2 * pace) && strays[i].distance >= beside;
        if (leaps || strays[i].degrees > 0) jumps.push_back(strays[i]);
    }
    return jumps;
}

std::string animation_at(std::span<const Animation> animations, Channel part, int frame) {
    std::string name;
    for (const Animation& animation : animations) {
        const bool plays = animation.moves(part) && !animation.stand_in && frame >= animation.first &&
                           frame < animation.first + animation.count;
        if (plays && (name.empty() || name.ends_with("all_frames"))) name = animation.name;
    }
    return name;
}

std::string tag_csv(const Model& model, std::string_view tag, std::span<const Animation> animations, Channel part) {
    std::string csv = "frame,frame_name,animation,x,y,z,pitch,yaw,roll,x_length,y_length,z_length,handedness\n";
    int frame = 0;
    for (const auto& [origin, axes] : tag_transforms(model, tag)) {
        const Angles angles = angles_of(axes);
        csv += fmt::format("{},{},{}", frame, csv_cell(model.frames[static_cast<std::size_t>(frame)].name.text()),
                           csv_cell(animation_at(animations, part, frame)));
        for (const float value : {origin.x, origin.y, origin.z, angles.pitch, angles.yaw, angles.roll,
                                  glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])}) {
            csv += std::isfinite(value) ? fmt::format(",{:.4f}", value + 0.0F) : ",";
        }
        const float volume = glm::determinant(axes);
        csv += volume > 0 ? ",right\n" : fmt::format(",{}\n", volume < 0 ? "left" : "flat");
        ++frame;
    }
    return csv;
}

}  // namespace md3
