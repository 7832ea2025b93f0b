#include "renderer/renderer.h"

#include <algorithm>

namespace renderer {
namespace {

/// Larger pictures are drawn in tiles, which bounds the GPU's memory.
constexpr int largest_tile = 2048;
/// The viewport, an inset and a picture.
constexpr std::size_t targets_kept = 3;

/// Stretches one tile of a picture over the whole of clip space.
mat4 cropped(const mat4& view_projection, Area tile, Size whole) {
    const vec2 scale = vec2(whole) / vec2(tile.size);
    mat4 crop(1);
    crop[0].x = scale.x;
    crop[1].y = scale.y;
    crop[3] = vec4(vec2(whole - 2 * tile.corner - tile.size) / vec2(tile.size), 0, 1);
    return crop * view_projection;
}

/// Materials take destination alpha to be 1, so coverage is worked out from how much the background shows through.
md3::Pixel unblended(const md3::Pixel& on_black, const md3::Pixel& on_white) {
    int alpha = 0;
    for (std::size_t i = 0; i < 3; ++i) alpha = std::max({alpha, 255 - (on_white[i] - on_black[i]), int{on_black[i]}});
    alpha = std::min(alpha, 255);
    md3::Pixel pixel{0, 0, 0, static_cast<std::uint8_t>(alpha)};
    for (std::size_t i = 0; i < 3 && alpha > 0; ++i) pixel[i] = static_cast<std::uint8_t>(on_black[i] * 255 / alpha);
    return pixel;
}

}  // namespace

float aspect_of(Size size) {
    return static_cast<float>(size.x) / static_cast<float>(size.y);
}

const Target& Renderer::target(Size size, int samples) {
    const auto known = std::ranges::find_if(targets_, [&](const Target& one) { return one.matches(size, samples); });
    if (known != targets_.end()) return *known;
    if (targets_.size() == targets_kept) targets_.erase(targets_.begin());
    return targets_.emplace_back(size, samples);
}

void Renderer::draw(const md3::Scene& scene, const mat4& view_projection, Area area, Quality quality) {
    meshes_.prune();
    textures_.prune();
    glViewport(area.corner.x, area.corner.y, area.size.x, area.size.y);
    glScissor(area.corner.x, area.corner.y, area.size.x, area.size.y);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(scene.background.x, scene.background.y, scene.background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    surfaces_.draw(scene, view_projection, quality.samples);
    overlays_.draw(scene, view_projection, area.size, quality.line_scale);
    glDisable(GL_SCISSOR_TEST);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    flush();
}

void Renderer::draw_in_window(const md3::Scene& scene, Area area, Quality quality) {
    const mat4 view_projection = md3::view_projection(scene.camera, aspect_of(area.size));
    if (quality.samples == 1) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        return draw(scene, view_projection, area, quality);
    }
    const Target& sampled = target(area.size, quality.samples);
    sampled.bind_for_drawing();
    draw(scene, view_projection, {.size = area.size}, quality);
    sampled.bind_for_reading();
    flush();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    const Size end = area.corner + area.size;
    glBlitFramebuffer(0, 0, area.size.x, area.size.y, area.corner.x, area.corner.y, end.x, end.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    flush();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Renderer::try_out(const md3::Scene& scene, Quality quality) {
    // The samples are left unresolved: for one pixel, that takes a shader that the window never needs.
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (quality.samples > 1) target(Size(1), quality.samples).bind_for_drawing();
    draw(scene, mat4(1), {}, quality);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

md3::Scene Renderer::untried(const md3::Scene& scene, Quality quality) {
    md3::Scene rest;
    for (const md3::Instance& instance : scene.instances) {
        for (const md3::SurfaceDraw& surface : instance.surfaces) {
            if (surfaces_.is_untried(instance, surface, quality.samples))
                rest.instances.push_back({instance.meshes, {surface}});
        }
    }
    return rest;
}

std::vector<std::function<void()>> Renderer::preparations(const md3::Scene& scene, Quality quality) {
    std::vector<std::function<void()>> steps;
    const auto add_images = [&](const md3::Material& material) {
        for (const std::vector<md3::StageImage>& images : material.images) {
            for (const md3::StageImage& image : images)
                steps.emplace_back([this, &image] { textures_.id(image.texture); });
        }
    };
    for (const md3::MapDraw& draw : scene.map_draws) {
        add_images(*draw.material);
        steps.emplace_back([this, &draw] { surfaces_.prepare(draw); });
    }
    for (const md3::Instance& instance : scene.instances) {
        if (!instance.surfaces.empty()) steps.emplace_back([this, &instance] { meshes_.prepare(instance); });
        for (const md3::SurfaceDraw& surface : instance.surfaces) {
            add_images(*surface.material);
            steps.emplace_back([this, &instance, &surface] { surfaces_.link(instance, surface); });
            // Drivers finish compiling a program only when it is first drawn with.
            steps.emplace_back([this, &instance, &surface, quality] {
                if (surfaces_.is_untried(instance, surface, quality.samples))
                    try_out({.instances = {{instance.meshes, {surface}}}}, quality);
            });
        }
    }
    return steps;
}

md3::Image Renderer::opaque_picture(const md3::Scene& scene, Size size, Quality quality) {
    md3::Image image = md3::blank_image(size.x, size.y);
    const mat4 view_projection = md3::view_projection(scene.camera, aspect_of(size));
    GLint tile_side = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &tile_side);
    tile_side = std::min(tile_side, largest_tile);
    const Target& tile_target = target(glm::min(size, tile_side), quality.samples);
    glPixelStorei(GL_PACK_ROW_LENGTH, size.x);
    for (Size corner(0); corner.y < size.y; corner.y += tile_side) {
        for (corner.x = 0; corner.x < size.x; corner.x += tile_side) {
            const Area tile{corner, glm::min(size - corner, tile_side)};
            tile_target.bind_for_drawing();
            draw(scene, cropped(view_projection, tile, size), {.size = tile.size}, quality);
            tile_target.bind_for_reading();
            flush();
            glReadPixels(0, 0, tile.size.x, tile.size.y, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(corner.x, corner.y));
        }
    }
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    md3::flip_rows(image);
    return image;
}

md3::Image Renderer::picture(const md3::Scene& scene, Size size, Quality quality, bool transparent) {
    if (!transparent) return opaque_picture(scene, size, quality);
    md3::Scene backed = scene;
    backed.background = vec3(0);
    md3::Image image = opaque_picture(backed, size, quality);
    backed.background = vec3(1);
    std::ranges::transform(image.pixels, opaque_picture(backed, size, quality).pixels, image.pixels.begin(), unblended);
    return image;
}

}  // namespace renderer
