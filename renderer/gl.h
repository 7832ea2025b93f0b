#pragma once

#include <glad/gl.h>

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "md3/core/geometry.h"

namespace renderer {

using md3::mat3;
using md3::mat4;
using md3::vec2;
using md3::vec3;
using md3::vec4;

enum class GlKind { buffer, texture, sampler, vertex_array, framebuffer, renderbuffer, program };

GLuint create_object(GlKind kind);
void delete_object(GlKind kind, GLuint id);

/// Owns one OpenGL object. The context must outlive it.
template <GlKind Kind>
class GlObject {
public:
    GlObject() : id_(create_object(Kind)) {}
    GlObject(GlObject&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~GlObject() { delete_object(Kind, id_); }

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_;
};

using Buffer = GlObject<GlKind::buffer>;
using GlTexture = GlObject<GlKind::texture>;
using Sampler = GlObject<GlKind::sampler>;
using VertexArray = GlObject<GlKind::vertex_array>;
using Framebuffer = GlObject<GlKind::framebuffer>;
using Renderbuffer = GlObject<GlKind::renderbuffer>;
using Program = GlObject<GlKind::program>;

/// The sources come without a version line. Throws with the driver's log.
Program link_program(std::string_view vertex, std::string_view fragment);

/// Leaves the buffer bound.
template <typename T>
void upload(GLenum target, const Buffer& buffer, std::span<const T> data, GLenum usage = GL_STATIC_DRAW) {
    glBindBuffer(target, buffer.id());
    glBufferData(target, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), usage);
}

/// Points an attribute into the bound array buffer. `type` is GL_FLOAT or an integer type.
void point_attribute(GLuint location, GLint size, GLenum type, std::size_t stride, std::size_t offset);
void enable_instanced_attributes(GLuint first, GLuint last);

/// Names the driver of the current context.
std::string driver_name();

void set_enabled(GLenum capability, bool enabled);

}  // namespace renderer
