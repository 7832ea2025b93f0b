#include "samples/generator/texture.h"

#include <algorithm>

namespace samples {
namespace {

constexpr int sky_directions = 128;
constexpr int spots_per_side = 3;

/// The share of the sky that a spot sees.
float openness(const Sky& sky, const Vertex& spot) {
    // Lifted off the surface, or it would shadow itself.
    const vec3 lifted = spot.at + spot.normal * 0.3F;
    float seen = 0;
    float all = 0;
    for (const View& view : sky) {
        const vec3 direction = glm::transpose(view.to_pixels.axes)[2];
        const float weight = glm::dot(direction, spot.normal) * (1.25F + direction.z);
        if (weight <= 0) continue;
        all += weight;
        seen += weight * ramp(0.7F, 0, depth_behind(view, lifted));
    }
    return seen / all;
}

vec3 shade(const Ink& ink, const vec3& normal, float open) {
    // Lit from both sides alike, since the halves of a pair share their paint.
    const vec3 folded(std::abs(normal.x), std::abs(normal.y), normal.z);
    const float light = (0.2F + 0.8F * open) * (0.78F + 0.22F * normal.z);
    const vec3 tint = glm::mix(vec3(0.3F, 0.3F, 0.44F), vec3(1.08F, 1.06F, 1.0F), light);
    const float facing = std::max(0.0F, glm::dot(folded, unit({0.62F, 0.42F, 0.66F})));
    const float highlight = ink.gloss * open * (0.2F * std::pow(facing, 6.0F) + 0.45F * std::pow(facing, 50.0F));
    return glm::mix(glm::mix(ink.colour * tint, vec3(1), highlight), ink.colour * 0.8F, ink.glow);
}

void paint_patch(Texture& texture, const Patch& patch, const Sky& sky, const Palette& palette) {
    const auto spot_at = [&](const vec2& texel) {
        return vertex_at(patch, glm::clamp(texel / vec2(patch.size), 0.0F, 1.0F));
    };
    constexpr int spots = spots_per_side * spots_per_side;
    for (int y = -patch_margin; y < patch.size.y + patch_margin; ++y) {
        for (int x = -patch_margin; x < patch.size.x + patch_margin; ++x) {
            const float open = sky.empty() ? 1 : openness(sky, spot_at(vec2(x, y) + 0.5F));
            vec3 colour(0);
            vec3 glow(0);
            for (int i = 0; i < spots; ++i) {
                const vec2 offset = (vec2(i % spots_per_side, i / spots_per_side) + 0.5F) * ratio(1, spots_per_side);
                const Vertex spot = spot_at(vec2(x, y) + offset);
                const Ink ink = patch.piece.paint({spot.at, spot.normal, spot.uv, palette});
                colour += shade(ink, spot.normal, open) * ratio(1, spots);
                glow += ink.colour * ink.glow * ratio(1, spots);
            }
            texture.colour.at(patch.corner.x + x, patch.corner.y + y) = to_pixel(colour);
            texture.glow.at(patch.corner.x + x, patch.corner.y + y) = to_pixel(glow);
        }
    }
}

}  // namespace

Sky make_sky(const std::vector<Mesh>& part) {
    md3::Bounds bounds;
    for (const Mesh& mesh : part) {
        for (const Vertex& vertex : mesh.vertices) bounds.add(vertex.at);
    }
    Sky sky;
    for (int i = 0; i < sky_directions; ++i) {
        // The golden angle spreads the directions evenly.
        const float z = 1 - ratio(2 * i + 1, sky_directions);
        const float angle = 2.399963F * static_cast<float>(i);
        const vec3 direction(vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1 - z * z), z);
        View& view = sky.emplace_back(make_view(direction, bounds.centre(), glm::length(bounds.size()) / 2, 192));
        for (const Mesh& mesh : part) {
            if (!mesh.plan.loose) draw(view, mesh);
        }
    }
    return sky;
}

Texture paint_texture(const Mesh& mesh, const Sky& sky, const Palette& palette) {
    const int size = mesh.plan.image_size;
    const vec3 unused(mesh.plan.finish == Finish::flame ? 0 : 0.35F);
    Texture texture{md3::blank_image(size, size, to_pixel(unused)), md3::blank_image(size, size, to_pixel(vec3(0)))};
    const Sky no_shadows;
    for (const Patch& patch : mesh.patches) paint_patch(texture, patch, mesh.plan.loose ? no_shadows : sky, palette);
    return texture;
}

md3::Image paint_reflection() {
    constexpr int size = 128;
    md3::Image image = md3::blank_image(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const vec2 at(ratio(x, size), ratio(y, size));
            const float window = ramp(1.2F, 0.7F, oval(at, {0.27F, 0.22F}, {0.15F, 0.09F}));
            const float panel = ramp(1.3F, 0.6F, oval(at, {0.8F, 0.3F}, {0.06F, 0.14F}));
            const vec3 room = rgb(0x1C2C44) * ramp(0.6F, 0.1F, at.y) + rgb(0x20140C) * ramp(0.7F, 1, at.y);
            image.at(x, y) = to_pixel(room + rgb(0x586470) * (window + 0.5F * panel));
        }
    }
    return image;
}

md3::Pixel to_pixel(const vec3& colour) {
    const glm::vec<3, std::uint8_t> bytes(glm::round(glm::clamp(colour, 0.0F, 1.0F) * 255.0F));
    return {bytes.x, bytes.y, bytes.z, 255};
}

}  // namespace samples
