#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "renderer/gl.h"
#include "renderer/software_driver.h"

namespace renderer {

/// The texture unit of `u_vertices`, above those of a material's eight images and its fog.
inline constexpr int vertices_unit = 9;

/// Lays the vertices out as `vertex_at` in mesh.glsl reads them. OpenGL 3.3 promises only 65,536 texels in a buffer
/// texture, but 256 layers of 1024 x 1024 in an array, which is more than the largest file holds.
template <typename Texel>
void upload_vertices(const GlTexture& texture, const std::vector<std::span<const Texel>>& surfaces,
                     const SoftwareDriver& software) {
    constexpr std::size_t side = 1024;
    std::size_t count = 0;
    constexpr bool is_wide = sizeof(Texel) == sizeof(glm::ivec4);
    constexpr GLenum type = is_wide ? GL_INT : GL_SHORT;
    for (const std::span<const Texel> surface : surfaces) count += surface.size();
    const std::size_t rows = software.texture_rows((count + side - 1) / side);
    glActiveTexture(GL_TEXTURE0 + vertices_unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture.id());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, is_wide ? GL_RGBA32I : GL_RGBA16I, side,
                 static_cast<GLsizei>(std::min(rows, side)), static_cast<GLsizei>((rows + side - 1) / side), 0,
                 GL_RGBA_INTEGER, type, nullptr);
    // Straight from each surface, since a copy of them all would take as long as the upload.
    std::size_t at = 0;
    for (std::span<const Texel> rest : surfaces) {
        while (!rest.empty()) {
            const glm::vec<3, std::size_t> corner(at % side, at / side % side, at / side / side);
            const std::size_t width = std::min(rest.size(), side - corner.x);
            const std::size_t height = width == side ? std::min(rest.size() / side, side - corner.y) : 1;
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, static_cast<GLint>(corner.x), static_cast<GLint>(corner.y),
                            static_cast<GLint>(corner.z), static_cast<GLsizei>(width), static_cast<GLsizei>(height), 1,
                            GL_RGBA_INTEGER, type, rest.data());
            at += width * height;
            rest = rest.subspan(width * height);
        }
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

}  // namespace renderer
