#include "md3/drive/course.h"

#include "md3/core/error.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

constexpr float sweep_gap = 0.125F;
constexpr std::size_t most_brushes = 4096;

struct Plane {
    vec3 normal;
    float distance;
};

/// In the game's order, which settles ties. A box repeats its top in place of a slope.
std::array<Plane, 7> planes_of(const Brush& brush) {
    const auto& [low, high] = brush.box;
    const vec3 size = brush.box.size();
    const vec3 slope = unit(vec3(-brush.rise * size.z, std::abs(glm::dot(brush.rise, vec2(size)))));
    const Plane top{{0, 0, 1}, high.z};
    return {{{{-1, 0, 0}, -low.x},
             {{1, 0, 0}, high.x},
             {{0, -1, 0}, -low.y},
             {{0, 1, 0}, high.y},
             {{0, 0, -1}, -low.z},
             top,
             brush.rise == vec2(0) ? top : Plane{slope, glm::dot(slope, brush.box.centre())}}};
}

bool contains(const Brush& brush, const vec3& point) {
    return std::ranges::all_of(planes_of(brush),
                               [&](const Plane& plane) { return glm::dot(plane.normal, point) <= plane.distance; });
}

void sweep_against(const Brush& brush, const Bounds& box, const vec3& from, const vec3& to, Sweep& result) {
    float entry = -1;
    float exit = 1;
    vec3 normal(0);
    bool ever_outside = false;
    for (const Plane& plane : planes_of(brush)) {
        const vec3 nearest_corner = glm::mix(box.minimum, box.maximum, glm::lessThan(plane.normal, vec3(0)));
        const float grown = plane.distance - glm::dot(nearest_corner, plane.normal);
        const float start = glm::dot(from, plane.normal) - grown;
        const float end = glm::dot(to, plane.normal) - grown;
        if (start > 0 && (end >= sweep_gap || end >= start)) return;
        if (start <= 0 && end <= 0) continue;
        ever_outside = true;
        if (start <= end) {
            exit = std::min(exit, (start + sweep_gap) / (start - end));
        } else if (const float here = std::max((start - sweep_gap) / (start - end), 0.0F); here > entry) {
            entry = here;
            normal = plane.normal;
        }
    }
    if (!ever_outside) result = {.fraction = 0, .stuck = true};
    if (entry >= 0 && entry < exit && entry < result.fraction)
        result = {.fraction = entry, .normal = normal, .ladder = brush.kind == Brush::Kind::ladder};
}

Brush read_brush(Statement& statement, Brush::Kind kind, bool is_ramp) {
    constexpr std::array<vec3, 3> usual_colours{vec3(0.7F), vec3(0.95F, 0.75F, 0.3F), vec3(0.25F, 0.6F, 0.85F)};
    constexpr std::array<vec2, 4> directions{vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)};
    Brush brush{kind, {statement.vector("the low corner"), statement.vector("the high corner")}};
    if (glm::any(glm::lessThan(brush.box.size(), vec3(0.01F))))
        fail("the low corner must be below the high one in x, y and z");
    if (is_ramp) brush.rise = directions[statement.choice("direction", {"+x", "-x", "+y", "-y"})];
    brush.colour = statement.done() ? usual_colours[static_cast<std::size_t>(kind)] : parse_colour(statement.word({}));
    return brush;
}

}  // namespace

Course read_course(std::string_view bytes) {
    Course course;
    int start_line = 1;
    read_statements(bytes, "course", [&](Statement& statement) {
        if (statement.take("start")) {
            course.start = statement.vector("the place");
            course.start_yaw = statement.done() ? 0 : statement.number("the yaw");
            start_line = statement.line();
        } else if (statement.take("label")) {
            course.labels.push_back({statement.vector("the place"), statement.word("the text"), true});
        } else {
            const std::size_t kind =
                statement.choice("statement", {"solid", "ladder", "water", "ramp", "start", "label"});
            course.brushes.push_back(read_brush(statement, static_cast<Brush::Kind>(kind % 3), kind == 3));
        }
        if (course.brushes.size() + course.labels.size() > most_brushes)
            fail("the limit for a course is {} boxes and labels", most_brushes);
    });
    if (course.brushes.empty()) fail("line 1: a course needs at least one box to stand on");
    if (sweep(course, {{-15, -15, -24}, {15, 15, 32}}, course.start, course.start).stuck)
        fail("line {}: the player starts inside a solid; 'start' places its origin, 24.125 above its feet", start_line);
    return course;
}

Sweep sweep(const Course& course, const Bounds& box, const vec3& from, const vec3& to) {
    const vec3 low = glm::min(from, to) + box.minimum - 1.0F;
    const vec3 high = glm::max(from, to) + box.maximum + 1.0F;
    Sweep result;
    for (const Brush& brush : course.brushes) {
        const bool apart =
            glm::any(glm::lessThan(high, brush.box.minimum)) || glm::any(glm::greaterThan(low, brush.box.maximum));
        if (!apart && brush.kind != Brush::Kind::water) sweep_against(brush, box, from, to, result);
    }
    result.end = result.hit() ? from + result.fraction * (to - from) : to;
    return result;
}

bool is_solid(const Course& course, const vec3& point) {
    return std::ranges::any_of(
        course.brushes, [&](const Brush& brush) { return brush.kind != Brush::Kind::water && contains(brush, point); });
}

bool is_water(const Course& course, const vec3& point) {
    return std::ranges::any_of(
        course.brushes, [&](const Brush& brush) { return brush.kind == Brush::Kind::water && contains(brush, point); });
}

}  // namespace md3
