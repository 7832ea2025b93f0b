#include "renderer/software_driver.h"

#include <bit>
#include <limits>

namespace renderer {
namespace {

bool is_software_driver() {
    return driver_name().starts_with("llvmpipe");
}

/// SDL_GL_GetAttribute would answer this too, but causes an OpenGL error for a buffer that the window lacks.
int window_bits(GLenum buffer, GLenum channel) {
    GLint kind = GL_NONE;
    GLint bits = 0;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &kind);
    if (kind != GL_NONE) glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, buffer, channel, &bits);
    return bits;
}

}  // namespace

SoftwareDriver::SoftwareDriver() : is_in_use_(is_software_driver()) {}

void SoftwareDriver::flush() {
    constexpr std::size_t syncs_kept = 128;  // This is more than the driver has under way at once.
    if (!is_in_use_) return;
    if (syncs_.size() == syncs_kept) syncs_.pop_front();
    syncs_.emplace_back(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
    unflushed_ = 0;
}

std::size_t SoftwareDriver::triangles_between_flushes() const {
    return is_in_use_ ? 10000 : std::numeric_limits<std::size_t>::max();
}

void SoftwareDriver::count_drawn(std::size_t triangles) {
    unflushed_ += triangles;
    if (unflushed_ >= triangles_between_flushes()) flush();
}

std::size_t SoftwareDriver::texture_rows(std::size_t needed) const {
    return is_in_use_ ? std::bit_ceil(needed) : std::max<std::size_t>(needed, 1);
}

void SoftwareDriver::bind_vertex_array() {
    if (is_in_use_) vertex_array_ = VertexArray();
    glBindVertexArray(vertex_array_.id());
}

Size SoftwareDriver::thumbnail_size(int side) const {
    return Size(is_in_use_ ? side * 3 / 2 : side);
}

std::optional<ContextFormat> warm_up_format() {
    if (!is_software_driver()) return std::nullopt;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return ContextFormat{driver_name(), window_bits(GL_BACK_LEFT, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE),
                         window_bits(GL_DEPTH, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE),
                         window_bits(GL_STENCIL, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE)};
}

}  // namespace renderer
