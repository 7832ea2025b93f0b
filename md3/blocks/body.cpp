#include "md3/blocks/body.h"
#include <unordered_map>

namespace md3 {
namespace {

/// A ball reaches twice its radius. At this level of their sum, a straight row of them is as thick as one.
constexpr float reach_per_radius = 2;
constexpr float skin_level = 0.668F;
constexpr float most_cells_across = 96;

float falloff(const vec3& offset, float reach) {
    return std::max(1 - glm::dot(offset, offset) / (reach * reach), 0.0F);
}

/// The field at the corners of cubic cells.
struct Grid {
    vec3 origin;
    float cell;
    glm::ivec3 size;
    std::vector<float> values = std::vector<float>(static_cast<std::size_t>(size.x * size.y * size.z), -skin_level);

    [[nodiscard]] std::size_t index(const glm::ivec3& at) const {
        return static_cast<unsigned>(at.x + size.x * (at.y + size.y * at.z));
    }
    [[nodiscard]] vec3 place(const glm::ivec3& at) const { return origin + vec3(at) * cell; }
};

template <typename Visit>
void for_corners(const glm::ivec3& low, const glm::ivec3& end, Visit visit) {
    for (int z = low.z; z < end.z; ++z) {
        for (int y = low.y; y < end.y; ++y) {
            for (int x = low.x; x < end.x; ++x) visit(glm::ivec3(x, y, z));
        }
    }
}

glm::ivec3 step_along(int axis) {
    return {axis % 3 == 0, axis % 3 == 1, axis % 3 == 2};
}

}  // namespace

SpinePoint spine_at(std::span<const SpinePoint> spine, float along) {
    const auto last = static_cast<int>(spine.size()) - 1;
    along = std::clamp(along, 0.0F, static_cast<float>(last));
    const auto point = [&](int offset) {
        const SpinePoint& one = spine[static_cast<std::size_t>(std::clamp(static_cast<int>(along) + offset, 0, last))];
        return vec4(one.centre, one.radius);
    };
    const float t = glm::fract(along);
    const vec4 curve = point(0) + t / 2 *
                                      (point(1) - point(-1) +
                                       t * (2.0F * point(-1) - 5.0F * point(0) + 4.0F * point(1) - point(2) +
                                            t * (3.0F * (point(0) - point(1)) + point(2) - point(-1))));
    return {curve, std::max(curve.w, std::min(point(0).w, point(1).w))};
}

Metaballs::Metaballs(std::vector<SpinePoint> spine) : spine_(std::move(spine)) {
    Bounds centres;
    for (const SpinePoint& point : spine_) centres.add(point.centre);
    const auto [thinnest, thickest] = std::ranges::minmax(spine_, {}, &SpinePoint::radius);
    cell_ = std::max({thinnest.radius * 0.55F, thickest.radius / 6, glm::length(centres.size()) / most_cells_across});

    const auto add_ball = [&](float along, float length) {
        const SpinePoint point = spine_at(spine_, along);
        // Anything thinner than a cell would fall apart.
        const float radius = std::max(point.radius, cell_);
        const float distance =
            balls_.empty() ? 0 : balls_.back().distance + glm::distance(balls_.back().centre, point.centre);
        balls_.push_back({point.centre, reach_per_radius * radius, length < 0 ? 1 : length / radius, along, distance});
        for (const float side : {-1.0F, 1.0F}) reach_.add(point.centre + side * balls_.back().reach);
    };
    add_ball(0, -1);  // A whole ball rounds off each end.
    for (std::size_t i = 0; i + 1 < spine_.size(); ++i) {
        const float spacing = std::max(std::min(spine_[i].radius, spine_[i + 1].radius), cell_) * 0.7F;
        const int count = static_cast<int>(glm::distance(spine_[i].centre, spine_[i + 1].centre) / spacing) + 1;
        for (int k = 0; k < count; ++k) {
            const auto along = [&](float share) {
                return static_cast<float>(i) + (static_cast<float>(k) + share) / static_cast<float>(count);
            };
            add_ball(along(0.5F), glm::distance(spine_at(spine_, along(0)).centre, spine_at(spine_, along(1)).centre));
        }
    }
    add_ball(static_cast<float>(spine_.size() - 1), -1);
}

vec4 Metaballs::field_at(const vec3& point) const {
    vec4 sum(0, 0, 0, -skin_level);
    for (const Ball& ball : balls_) {
        const float left = falloff(point - ball.centre, ball.reach);
        sum += ball.weight * left * left * vec4(-6.0F * (point - ball.centre) / (ball.reach * ball.reach), left);
    }
    return sum;
}

Metaballs::Ball Metaballs::nearest_on_spine(const vec3& point) const {
    Ball nearest = balls_[0];
    for (std::size_t i = 1; i < balls_.size(); ++i) {
        const Ball& from = balls_[i - 1];
        const vec3 way = balls_[i].centre - from.centre;
        const float share =
            std::clamp(glm::dot(point - from.centre, way) / std::max(glm::dot(way, way), 1e-6F), 0.0F, 1.0F);
        const vec3 centre = from.centre + share * way;
        if (glm::dot(point - centre, point - centre) >= glm::dot(point - nearest.centre, point - nearest.centre))
            continue;
        nearest = {centre, 0, 0, glm::mix(from.along, balls_[i].along, share),
                   glm::mix(from.distance, balls_[i].distance, share)};
    }
    return nearest;
}

mat3 Metaballs::axes_at(float along) const {
    const vec3 way = unit(spine_at(spine_, along - 0.1F).centre - spine_at(spine_, along + 0.1F).centre);
    const vec3 headward = way == vec3(0) ? vec3(1, 0, 0) : way;
    const vec3 up = unit(glm::cross(headward, std::abs(headward.y) > 0.99F ? vec3(-headward.y, 0, 0) : vec3(0, 1, 0)));
    return {headward, glm::cross(up, headward), up};
}

void Metaballs::add_vertex(Surface& surface, vec3 position) const {
    vec4 field(0);
    for (int step = 0; step < 3; ++step) {
        field = field_at(position);
        position -=
            unit(field) * std::clamp(field.w / std::max(glm::length(vec3(field)), 1e-6F), -cell_ / 2, cell_ / 2);
    }
    const Ball nearest = nearest_on_spine(position);
    const vec3 offset = (position - nearest.centre) * axes_at(nearest.along);
    const float nose = balls_.front().reach / reach_per_radius;
    const float length = nose + balls_.back().distance + balls_.back().reach / reach_per_radius;
    const vec2 uv((nose + nearest.distance - offset.x) / length,
                  std::atan2(std::abs(offset.y), offset.z) / glm::radians(180.0F));
    surface.uvs.push_back(glm::clamp(uv, 0.01F, 0.99F));
    surface.vertices.push_back(pack_vertex(position, -unit(field)));
}

// Surface nets: a vertex in each cell that the skin passes through, and a quad across each edge that it cuts.
Surface Metaballs::skin() const {
    const glm::ivec3 cells = glm::ivec3(reach_.size() / cell_ / 2.0F) * 2 + 5;
    Grid grid{reach_.centre() - vec3(cells) * cell_ / 2.0F, cell_, cells + 1};
    for (const Ball& ball : balls_) {
        const vec3 middle = (ball.centre - grid.origin) / cell_;
        for_corners(glm::ivec3(middle - ball.reach / cell_) + 1, glm::ivec3(middle + ball.reach / cell_) + 1,
                    [&](const glm::ivec3& at) {
                        const float left = falloff(grid.place(at) - ball.centre, ball.reach);
                        grid.values[grid.index(at)] += ball.weight * left * left * left;
                    });
    }

    Surface surface{.name = Name("body")};
    std::unordered_map<std::size_t, std::uint32_t> vertices;
    const auto vertex_in = [&](const glm::ivec3& cell) {
        const auto [known, is_new] = vertices.try_emplace(grid.index(cell), surface.vertex_count());
        if (is_new) add_vertex(surface, grid.place(cell) + cell_ / 2);
        return known->second;
    };
    for_corners(glm::ivec3(1), cells, [&](const glm::ivec3& at) {
        const bool inside = grid.values[grid.index(at)] > 0;
        for (int axis = 0; axis < 3; ++axis) {
            if (inside == (grid.values[grid.index(at + step_along(axis))] > 0)) continue;
            const glm::ivec3 one = step_along(axis + (inside ? 2 : 1));
            const glm::ivec3 other = step_along(axis + (inside ? 1 : 2));
            const std::array quad{vertex_in(at), vertex_in(at - one), vertex_in(at - one - other),
                                  vertex_in(at - other)};
            surface.triangles.push_back({quad[0], quad[1], quad[2]});
            surface.triangles.push_back({quad[0], quad[2], quad[3]});
        }
    });
    return surface;
}

SkinPoint Metaballs::glued(const Glue& glue) const {
    const mat3 axes = axes_at(glue.along);
    const vec3 way = glue.direction == vec3(0) ? axes[2] : unit(axes * glue.direction);
    vec3 inside = spine_at(spine_, glue.along).centre;
    while (field_at(inside + cell_ * way).w > 0) inside += cell_ * way;
    for (int halvings = 1; halvings < 10; ++halvings) {
        if (const vec3 next = inside + std::ldexp(cell_, -halvings) * way; field_at(next).w > 0) inside = next;
    }
    return {inside, -unit(field_at(inside)), axes[0]};
}

Glue Metaballs::glue_at(const vec3& point) const {
    const float along = nearest_on_spine(point).along;
    return {along, unit((point - spine_at(spine_, along).centre) * axes_at(along))};
}

}  // namespace md3
