#include "renderer/textures.h"

namespace renderer {
namespace {

GlTexture upload_levels(std::span<const md3::Image> levels) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    GlTexture texture;
    glBindTexture(GL_TEXTURE_2D, texture.id());
    GLint level = 0;
    for (const md3::Image& image : levels) {
        if (image.width > largest || image.height > largest) continue;
        glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels.data());
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

}  // namespace

Textures::Textures() : white_(upload_levels(std::array{md3::blank_image(1, 1, {255, 255, 255, 255})})) {}

GLuint Textures::id(const std::shared_ptr<const md3::Texture>& texture) {
    if (!texture) return white_.id();
    return textures_.get(texture, [](const md3::Texture& asset) { return upload_levels(asset.levels); }).id();
}

void Textures::bind(GLuint unit, const md3::StageImage& image, int picmip) {
    const int finest = image.picmip ? picmip : 0;
    const auto [place, is_new] = samplers_.try_emplace({image.clamp, image.mipmaps, finest});
    const GLuint sampler = place->second.id();
    if (is_new) {
        const GLint wrap = image.clamp ? GL_CLAMP_TO_EDGE : GL_REPEAT;
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, image.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
        if (finest > 0) glSamplerParameterf(sampler, GL_TEXTURE_MIN_LOD, static_cast<float>(finest));
    }
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, id(image.texture));
    glBindSampler(unit, sampler);
}

}  // namespace renderer
