#include "md3/blocks/atlas.h"

#include <stb_rect_pack.h>

#include "md3/core/error.h"

namespace md3 {
namespace {

constexpr int smallest_page = 64;
constexpr int largest_page = 1024;
/// Keeps neighbours from bleeding into one another in the smaller mipmaps.
constexpr int patch_margin = 4;

/// The part of one material's image that is used.
struct Patch {
    const MaterialBinding* binding;
    std::size_t stage;
    vec2 low{std::numeric_limits<float>::max()}, high{std::numeric_limits<float>::lowest()};
    glm::ivec2 corner{0}, size{1};  ///< Its rectangle on the page, not counting its margin.

    [[nodiscard]] const StageImage& image() const { return binding->drawn->images[stage][0]; }
    [[nodiscard]] vec2 span() const { return glm::max(high - low, 1e-4F); }
    [[nodiscard]] vec2 texels() const {
        return image().texture ? span() * vec2(image().texture->width, image().texture->height) : vec2(1);
    }
};

/// The one that looks most like paint: an image laid on by the model's own coordinates, and lit.
std::size_t paint_stage(const Material& material) {
    std::pair<int, std::size_t> best{-1, 0};
    for (std::size_t i = 0; i < material.shading.stages.size(); ++i) {
        const Stage& stage = material.shading.stages[i];
        const bool mapped = stage.tc_gen == TcGen::texture && material.images[i][0].texture;
        const int merit =
            (mapped ? 4 : 0) + (stage.tc_mods.empty() ? 2 : 0) + (stage.rgb_gen == RgbGen::lighting_diffuse ? 1 : 0);
        if (merit > best.first) best = {merit, i};
    }
    return best.second;
}

vec2 usable(const vec2& uv) {
    return std::isfinite(uv.x + uv.y) ? glm::clamp(uv, -1000.0F, 1000.0F) : vec2(0);
}

bool try_packing(std::vector<Patch>& patches, int side, float scale) {
    std::vector<stbrp_rect> rects;
    for (Patch& patch : patches) {
        patch.size =
            glm::clamp(glm::ceil(patch.texels() * scale), 1.0F, static_cast<float>(largest_page - 2 * patch_margin));
        rects.push_back({.w = patch.size.x + 2 * patch_margin, .h = patch.size.y + 2 * patch_margin});
    }
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(side));
    stbrp_context context;
    stbrp_init_target(&context, side, side, nodes.data(), side);
    const bool fits = stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size())) != 0;
    for (std::size_t i = 0; fits && i < rects.size(); ++i)
        patches[i].corner = glm::ivec2(rects[i].x, rects[i].y) + patch_margin;
    return fits;
}

/// Returns the page's side.
int pack_patches(std::vector<Patch>& patches) {
    int side = smallest_page;
    for (float scale = 1; !try_packing(patches, side, scale);) {
        if (scale < 1e-6F) fail("{} materials are too many for one page", patches.size());
        scale *= side == largest_page ? 0.85F : 1;
        side = std::min(2 * side, largest_page);
    }
    return side;
}

vec4 texel_at(const Image& image, const vec2& uv, bool clamp) {
    const glm::ivec2 size(image.width, image.height);
    const vec2 at = uv * vec2(size) - 0.5F;
    const auto corner = [&](int x, int y) {
        const glm::ivec2 wanted = glm::ivec2(glm::floor(at)) + glm::ivec2(x, y);
        const glm::ivec2 place = clamp ? glm::clamp(wanted, glm::ivec2(0), size - 1) : (wanted % size + size) % size;
        const Pixel& pixel = image.at(place.x, place.y);
        return vec4(pixel[0], pixel[1], pixel[2], pixel[3]);
    };
    const vec2 share = glm::fract(at);
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), share.x), glm::mix(corner(0, 1), corner(1, 1), share.x),
                    share.y);
}

void paint_patch(Image& page, const Patch& patch) {
    const Image white = blank_image(1, 1, {255, 255, 255, 255});
    const vec2 shrinking = patch.texels() / vec2(patch.size);
    const auto level = static_cast<std::size_t>(std::log2(std::max(std::min(shrinking.x, shrinking.y), 1.0F)));
    const Texture* texture = patch.image().texture.get();
    const Image& source = texture != nullptr ? texture->levels[std::min(level, texture->levels.size() - 1)] : white;
    for (int y = -patch_margin; y < patch.size.y + patch_margin; ++y) {
        for (int x = -patch_margin; x < patch.size.x + patch_margin; ++x) {
            const glm::vec<4, std::uint8_t> texel = glm::round(texel_at(
                source, patch.low + patch.span() * (vec2(x, y) + 0.5F) / vec2(patch.size), patch.image().clamp));
            page.at(patch.corner.x + x, patch.corner.y + y) = {texel.x, texel.y, texel.z, 255};
        }
    }
}

void warn_of(const Patch& patch, std::vector<std::string>& warnings) {
    const MaterialBinding& binding = *patch.binding;
    const Shading& shading = binding.drawn->shading;
    const Stage& stage = shading.stages[patch.stage];
    const bool is_plain = shading.stages.size() == 1 && shading.deforms.empty() && !stage.blend.blends() &&
                          stage.alpha_test == AlphaTest::none && stage.tc_gen == TcGen::texture &&
                          stage.tc_mods.empty() && stage.images.size() < 2 && stage.rgb_gen == RgbGen::lighting_diffuse;
    if (binding.is_default) {
        warnings.push_back(fmt::format(
            "the material '{}' is missing, so the game's default image is baked in its place", binding.material));
    } else if (!is_plain) {
        warnings.push_back(fmt::format(
            "'{}' is a scripted material: only the image of its stage {} is baked, opaque and without its effects",
            binding.material, patch.stage + 1));
    }
    const vec2 kept = vec2(patch.size) / patch.texels();
    if (std::min(kept.x, kept.y) >= 0.5F) return;
    const bool tiles = std::max(patch.span().x, patch.span().y) > 1.05F;
    warnings.push_back(fmt::format("'{}' {}, so it is shrunk to {:.0f}% to fit the page", binding.material,
                                   tiles ? "tiles" : "is large", 100 * std::min(kept.x, kept.y)));
}

void add_faces(Surface& whole, const Surface& surface, const Patch& patch, int page_side) {
    const auto first = static_cast<std::uint32_t>(whole.vertex_count());
    for (const vec2& uv : surface.uvs)
        whole.uvs.push_back((vec2(patch.corner) + (usable(uv) - patch.low) / patch.span() * vec2(patch.size)) /
                            vec2(static_cast<float>(page_side)));
    const Sides sides = patch.binding->drawn->shading.sides;
    for (const auto& [a, b, c] : surface.triangles) {
        if (sides != Sides::back) whole.triangles.push_back({first + a, first + b, first + c});
        if (sides != Sides::front) whole.triangles.push_back({first + a, first + c, first + b});
    }
}

}  // namespace

Atlas make_atlas(const RigMesh& mesh) {
    std::vector<Patch> patches;
    std::vector<std::pair<const Surface*, std::size_t>> visible;
    for (std::size_t i = 0; i < mesh.bindings.size(); ++i) {
        const MaterialBinding& binding = mesh.bindings[i];
        const Surface& surface = mesh.model.surfaces[i];
        if (binding.is_invisible() || surface.triangles.empty()) continue;
        auto patch = std::ranges::find_if(patches, [&](const Patch& one) {
            return material_key(one.binding->material) == material_key(binding.material);
        });
        if (patch == patches.end()) patch = patches.insert(patch, {&binding, paint_stage(*binding.drawn)});
        for (const vec2& uv : surface.uvs) {
            patch->low = glm::min(patch->low, usable(uv));
            patch->high = glm::max(patch->high, usable(uv));
        }
        visible.emplace_back(&surface, patch - patches.begin());
    }
    if (visible.empty()) fail("there is nothing visible to bake");

    const int side = pack_patches(patches);
    Atlas atlas{.page = blank_image(side, side, {96, 96, 96, 255})};
    for (const Patch& patch : patches) {
        paint_patch(atlas.page, patch);
        warn_of(patch, atlas.warnings);
    }
    for (const auto& [surface, patch] : visible) add_faces(atlas.surface, *surface, patches[patch], side);
    for (int frame = 0; frame < mesh.model.frame_count(); ++frame) {
        for (const auto& [surface, patch] : visible)
            std::ranges::copy(surface->frame(frame), std::back_inserter(atlas.surface.vertices));
    }
    return atlas;
}

}  // namespace md3
