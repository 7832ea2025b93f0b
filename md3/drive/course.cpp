#include "md3/drive/course.h"

#include "md3/core/error.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

constexpr std::size_t most_brushes = 4096;

Solid solid_of_brush(const Brush& brush) {
    Solid solid = solid_box(brush.box, brush.kind == Brush::Kind::water ? contents::water : contents::solid,
                            brush.kind == Brush::Kind::ladder ? surface_flag::ladder : 0);
    const vec3 size = brush.box.size();
    const vec3 slope = unit(vec3(-brush.rise * size.z, std::abs(glm::dot(brush.rise, vec2(size)))));
    if (brush.rise != vec2(0)) solid.sides.push_back({slope, glm::dot(slope, brush.box.centre())});
    return solid;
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
    make_solid(course);
    if (sweep(*course.collision, standing_box, course.start, course.start).stuck)
        fail("line {}: the player starts inside a solid; 'start' places its origin, 24.125 above its feet", start_line);
    return course;
}

void make_solid(Course& course) {
    std::vector<Solid> solids;
    solids.reserve(course.brushes.size());
    for (const Brush& brush : course.brushes) solids.push_back(solid_of_brush(brush));
    course.collision = std::make_shared<const Collision>(std::move(solids));
}

Course course_in_map(const std::shared_ptr<const Map>& map, const Spot& start) {
    return {.start = start.origin, .start_yaw = start.yaw, .collision = {map, &map->collision}, .map = map};
}

}  // namespace md3
