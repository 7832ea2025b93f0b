#include "renderer/gl.h"

#include <array>
#include <string>

#include "md3/core/error.h"

namespace renderer {
namespace {

constexpr GLsizei log_size = 4096;

GLuint attach_shader(const Program& program, GLenum type, std::string_view source) {
    const std::string text = "#version 330 core\n" + std::string(source);
    const char* start = text.c_str();
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    glAttachShader(program.id(), shader);
    glDeleteShader(shader);  // It lives on while the program holds it.
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled != 0) return shader;
    std::array<char, log_size> log{};
    glGetShaderInfoLog(shader, log_size, nullptr, log.data());
    md3::fail("the graphics driver rejects a shader: {}", log.data());
}

}  // namespace

GLuint create_object(GlKind kind) {
    GLuint id = 0;
    switch (kind) {
    case GlKind::buffer: glGenBuffers(1, &id); break;
    case GlKind::texture: glGenTextures(1, &id); break;
    case GlKind::sampler: glGenSamplers(1, &id); break;
    case GlKind::vertex_array: glGenVertexArrays(1, &id); break;
    case GlKind::framebuffer: glGenFramebuffers(1, &id); break;
    case GlKind::renderbuffer: glGenRenderbuffers(1, &id); break;
    case GlKind::program: id = glCreateProgram(); break;
    }
    return id;
}

void delete_object(GlKind kind, GLuint id) {
    if (id == 0) return;
    switch (kind) {
    case GlKind::buffer: glDeleteBuffers(1, &id); break;
    case GlKind::texture: glDeleteTextures(1, &id); break;
    case GlKind::sampler: glDeleteSamplers(1, &id); break;
    case GlKind::vertex_array: glDeleteVertexArrays(1, &id); break;
    case GlKind::framebuffer: glDeleteFramebuffers(1, &id); break;
    case GlKind::renderbuffer: glDeleteRenderbuffers(1, &id); break;
    case GlKind::program: glDeleteProgram(id); break;
    }
}

Program link_program(std::string_view vertex, std::string_view fragment) {
    Program program;
    const std::array shaders{attach_shader(program, GL_VERTEX_SHADER, vertex),
                             attach_shader(program, GL_FRAGMENT_SHADER, fragment)};
    glLinkProgram(program.id());
    // Or the driver would keep what it parsed, with every function that the program never calls.
    for (const GLuint shader : shaders) glDetachShader(program.id(), shader);
    GLint linked = 0;
    glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    if (linked != 0) return program;
    std::array<char, log_size> log{};
    glGetProgramInfoLog(program.id(), log_size, nullptr, log.data());
    md3::fail("the graphics driver rejects a program: {}", log.data());
}

void point_attribute(GLuint location, GLint size, GLenum type, std::size_t stride, std::size_t offset) {
    const auto* start = reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr): OpenGL's way.
    if (type == GL_FLOAT) {
        glVertexAttribPointer(location, size, type, GL_FALSE, static_cast<GLsizei>(stride), start);
    } else {
        glVertexAttribIPointer(location, size, type, static_cast<GLsizei>(stride), start);
    }
}

void enable_instanced_attributes(GLuint first, GLuint last) {
    for (GLuint location = first; location <= last; ++location) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, 1);
    }
}

void set_enabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

std::string driver_name() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

}  // namespace renderer
