#include "md3/compile/surface_colour.h"

#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "md3/format/image_sampling.h"

namespace md3 {

vec4 linear_of(const vec4& levels) {
    return {glm::convertSRGBToLinear(vec3(levels)), levels.a};
}

Pixel pixel_of(const vec4& colour) {
    const vec4 within = glm::clamp(colour, 0.0F, 1.0F);
    const glm::vec<4, std::uint8_t> levels = vec4(glm::convertLinearToSRGB(vec3(within)), within.a) * 255.0F + 0.5F;
    return {levels.r, levels.g, levels.b, levels.a};
}

vec4 colour_at(const Paints& paints, const MeshMaterial& material, PaintLayer layer, const vec2& uv) {
    const std::optional<std::size_t>& image = layer == PaintLayer::base ? material.image : material.glow_image;
    vec4 colour = layer == PaintLayer::base ? material.colour : vec4(material.glow, 1);
    if (image) colour *= linear_of(sample_image(*paints.images[*image], uv, material.clamps));
    if (material.opacity == Opacity::opaque || layer == PaintLayer::glow) colour.a = 1;
    return colour;
}

vec4 colour_at(const Paints& paints, const Mesh& mesh, PaintLayer layer, const RayHit& hit) {
    const MeshMaterial& material = paints.materials[mesh.material];
    const vec4 colour =
        colour_at(paints, material, layer, mesh.uvs.empty() ? vec2(0) : interpolate(mesh, mesh.uvs, hit));
    if (mesh.colours.empty() || layer == PaintLayer::glow) return colour;
    const vec4 own = interpolate(mesh, mesh.colours, hit);
    return colour * (material.opacity == Opacity::opaque ? vec4(vec3(own), 1) : own);
}

bool has_colour_gradients(const Paints& paints, const Mesh& mesh) {
    constexpr float unnoticed = 0.02F;
    if (mesh.colours.empty()) return false;
    const MeshMaterial& material = paints.materials[mesh.material];
    const bool has_image = (material.image || material.glow_image) && !mesh.uvs.empty();
    const vec4 shown(vec3(1), material.opacity == Opacity::opaque ? 0 : 1);
    return std::ranges::any_of(mesh.triangles, [&](const Triangle& triangle) {
        const vec4& usual = mesh.colours[has_image ? 0 : triangle[0]];
        return std::ranges::any_of(triangle, [&](std::uint32_t corner) {
            return glm::length(shown * (mesh.colours[corner] - usual)) > unnoticed;
        });
    });
}

}  // namespace md3
