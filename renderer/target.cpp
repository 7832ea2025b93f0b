#include "renderer/target.h"

#include <algorithm>

#include "md3/core/error.h"

namespace renderer {
namespace {

void attach(const Renderbuffer& buffer, GLenum attachment, Size size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    const GLenum format = attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT24 : GL_RGBA8;
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
}

}  // namespace

Target::Target(Size size, int samples) : size_(size), samples_(samples) {
    GLint most = 1;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    if (samples > 1) {
        glBindFramebuffer(GL_FRAMEBUFFER, resolved_.id());
        attach(resolved_colour_, GL_COLOR_ATTACHMENT0, size, 1);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
    attach(colour_, GL_COLOR_ATTACHMENT0, size, std::min(samples, most));
    attach(depth_, GL_DEPTH_ATTACHMENT, size, std::min(samples, most));
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        md3::fail("the graphics driver cannot draw {} x {} pixels with {} samples", size.x, size.y, samples);
    }
}

void Target::bind_for_drawing() const {
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
}

void Target::bind_for_reading() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn_.id());
    if (samples_ == 1) return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.id());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_.id());
}

}  // namespace renderer
