#pragma once

#include <optional>

#include "renderer/meshes.h"

namespace renderer {

/// Draws a scene's marks and lines over its surfaces. Its programs are compiled when first needed.
class OverlayDrawer {
public:
    explicit OverlayDrawer(Meshes& meshes) : meshes_(meshes) {}

    /// `size` is the viewport's in pixels, and `line_scale` widens lines for a dense screen.
    void draw(const md3::Scene& scene, const mat4& view_projection, vec2 size, float line_scale);

private:
    void draw_marks(const md3::Scene& scene, const mat4& view_projection);
    void draw_lines(std::vector<md3::Line> lines, const mat4& view_projection, vec2 size);

    Meshes& meshes_;
    std::array<std::optional<Program>, 2> mark_programs_;  ///< For each value of `Posing`.
    std::optional<Program> line_program_;
    VertexArray line_layout_;
    Buffer lines_;
};

}  // namespace renderer
