#include "renderer/map_meshes.h"

#include "renderer/vertex_texture.h"

namespace renderer {

const GlTexture& MapMeshes::vertices_of(const md3::MapDraw& draw) {
    return vertices_.get(draw.vertices, [this](const std::vector<md3::MapVertex>& vertices) {
        static_assert(sizeof(md3::MapVertex) == 3 * sizeof(glm::ivec4));
        GlTexture texture;
        upload_vertices<glm::ivec4>(
            texture, {{reinterpret_cast<const glm::ivec4*>(vertices.data()), 3 * vertices.size()}}, software_);
        return texture;
    });
}

void MapMeshes::place(std::span<const md3::MapDraw> draws) {
    vertices_.prune();
    placed_ = draws;
    first_triangles_.clear();
    std::vector<md3::Triangle> all;
    for (const md3::MapDraw& one : draws) {
        first_triangles_.push_back(all.size());
        all.insert(all.end(), one.triangles.begin(), one.triangles.end());
    }
    if (!all.empty()) upload<md3::Triangle>(GL_ARRAY_BUFFER, triangles_, all, GL_STREAM_DRAW);
}

void MapMeshes::draw(const md3::MapDraw& draw) {
    const GLuint vertices = vertices_of(draw).id();
    glActiveTexture(GL_TEXTURE0 + vertices_unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, vertices);
    glBindVertexArray(no_attributes_.id());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles_.id());
    const std::size_t offset =
        first_triangles_[static_cast<std::size_t>(&draw - placed_.data())] * sizeof(md3::Triangle);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * draw.triangles.size()), GL_UNSIGNED_INT,
                   reinterpret_cast<const void*>(offset));  // NOLINT(performance-no-int-to-ptr): OpenGL's way.
    software_.count_drawn(draw.triangles.size());
}

}  // namespace renderer
