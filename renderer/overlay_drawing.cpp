#include "renderer/overlay_drawing.h"

#include <embedded_shaders.h>

#include <algorithm>
#include <cstddef>

namespace renderer {

void OverlayDrawer::draw_marks(const md3::Scene& scene, const mat4& view_projection) {
    using Kind = md3::Mark::Kind;
    std::vector<Meshes::Placement> placements;
    for (const md3::Mark& mark : scene.marks) placements.push_back({&scene.instances[mark.instance], mark.surface});
    meshes_.place(placements);
    const float normal_length = md3::view_height_at(scene.camera, scene.camera.target) / 60;
    glEnable(GL_POLYGON_OFFSET_LINE);
    glCullFace(GL_BACK);
    for (std::size_t i = 0; i < scene.marks.size(); ++i) {
        const md3::Mark& mark = scene.marks[i];
        const Posing posing = posing_of((*scene.instances[mark.instance].meshes)[mark.surface]);
        std::optional<Program>& linked = mark_programs_[static_cast<std::size_t>(posing)];
        if (!linked) linked = link_program(mesh_code(posing).append(glsl::mark_vert), glsl::mark_frag);
        const GLuint program = linked->id();
        glUseProgram(program);
        set_mesh_units(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "u_view_projection"), 1, GL_FALSE, &view_projection[0].x);
        glUniform4fv(glGetUniformLocation(program, "u_colour"), 1, &mark.colour.x);
        glUniform1f(glGetUniformLocation(program, "u_normal_length"), mark.kind == Kind::normals ? normal_length : 0);
        // A ghost shows only its near side, and only where it is not the figure itself.
        set_enabled(GL_CULL_FACE, mark.kind == Kind::ghost);
        set_enabled(GL_POLYGON_OFFSET_FILL, mark.kind == Kind::ghost);
        glPolygonOffset(mark.kind == Kind::ghost ? 1 : -1, mark.kind == Kind::ghost ? 16 : -4);
        glPolygonMode(GL_FRONT_AND_BACK, mark.kind == Kind::wire ? GL_LINE : GL_FILL);
        meshes_.draw(i, 1, mark.kind == Kind::normals ? Topology::normals : Topology::triangles);
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_POLYGON_OFFSET_LINE);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CULL_FACE);
}

void OverlayDrawer::draw_lines(std::vector<md3::Line> lines, const mat4& view_projection, vec2 size) {
    using md3::Line;
    if (!line_program_) line_program_ = link_program(glsl::line_vert, glsl::line_frag);
    const GLuint program = line_program_->id();
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "u_view_projection"), 1, GL_FALSE, &view_projection[0].x);
    glUniform2f(glGetUniformLocation(program, "u_size"), size.x, size.y);

    std::ranges::stable_sort(lines, {}, &Line::on_top);
    const auto on_top = static_cast<std::size_t>(std::ranges::count(lines, true, &Line::on_top));
    glBindVertexArray(line_layout_.id());
    upload<Line>(GL_ARRAY_BUFFER, lines_, lines, GL_STREAM_DRAW);
    enable_instanced_attributes(0, 3);
    const auto draw_run = [](std::size_t first, std::size_t count) {
        const std::size_t start = first * sizeof(Line);
        point_attribute(0, 3, GL_FLOAT, sizeof(Line), start + offsetof(Line, from));
        point_attribute(1, 3, GL_FLOAT, sizeof(Line), start + offsetof(Line, to));
        point_attribute(2, 4, GL_FLOAT, sizeof(Line), start + offsetof(Line, colour));
        point_attribute(3, 1, GL_FLOAT, sizeof(Line), start + offsetof(Line, width));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    };
    draw_run(0, lines.size() - on_top);
    glDisable(GL_DEPTH_TEST);
    draw_run(lines.size() - on_top, on_top);
}

void OverlayDrawer::draw(const md3::Scene& scene, const mat4& view_projection, vec2 size, float line_scale) {
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    if (!scene.marks.empty()) draw_marks(scene, view_projection);
    if (scene.lines.empty()) return;
    std::vector<md3::Line> lines = scene.lines;
    for (md3::Line& line : lines) line.width *= line_scale;
    draw_lines(std::move(lines), view_projection, size);
}

}  // namespace renderer
