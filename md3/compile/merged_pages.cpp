#include "md3/compile/merged_pages.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "md3/compile/surface_colour.h"
#include "md3/core/parallel.h"
#include "md3/format/image_sampling.h"
#include "md3/mesh/page_packing.h"

namespace md3 {
namespace {

/// Materials that agree in this can wear one image in the game.
using TintKey = std::tuple<std::optional<std::size_t>, std::optional<std::size_t>, std::array<float, 7>>;

TintKey tint_key(const MeshMaterial& material) {
    const vec4& colour = material.colour;
    return {material.image,
            material.glow_image,
            {colour.r, colour.g, colour.b, colour.a, material.glow.r, material.glow.g, material.glow.b}};
}

/// The rectangle of a tinted image that the head or the body wears.
struct ImagePatch {
    MeshMaterial material;
    bool is_head = false;
    std::vector<Mesh*> meshes;
    Bounds uvs;
    float area = 0, uv_area = 0;

    /// The face is looked at more closely than the rest.
    [[nodiscard]] float weighted_area() const { return is_head ? 6 * area : area; }
};

std::vector<ImagePatch> patches_of(std::span<const WornMesh> meshes, const Paints& paints) {
    std::vector<ImagePatch> patches;
    std::map<std::tuple<TintKey, bool, Opacity>, std::size_t> numbers;
    for (const auto& [mesh, is_head] : meshes) {
        const MeshMaterial& material = paints.materials[mesh->material];
        if ((!material.image && !material.glow_image) || mesh->uvs.empty()) continue;
        const auto [entry, is_new] =
            numbers.try_emplace({tint_key(material), is_head, material.opacity}, patches.size());
        ImagePatch& patch = is_new ? patches.emplace_back(ImagePatch{material, is_head}) : patches[entry->second];
        patch.meshes.push_back(mesh);
        for (const vec2& uv : mesh->uvs) patch.uvs.add(vec3(uv, 0));
        for (const Triangle& triangle : mesh->triangles) {
            patch.area += glm::length(area_normal(mesh->positions, triangle));
            patch.uv_area +=
                std::abs(signed_area(mesh->uvs[triangle[0]], mesh->uvs[triangle[1]], mesh->uvs[triangle[2]]));
        }
    }
    return patches;
}

/// The patch's size in texels at that many texels a unit. It is no finer than its image, nor very coarse.
vec2 patch_size(const ImagePatch& patch, const Paints& paints, float texels_per_unit) {
    constexpr float least_side = 8;
    const vec2 own = size_of(*paints.images[patch.material.image.value_or(patch.material.glow_image.value_or(0))]);
    const float wanted = texels_per_unit * std::sqrt(patch.area / std::max(patch.uv_area * own.x * own.y, 1e-9F));
    return glm::max(vec2(patch.uvs.size()) * own * std::min(wanted, 1.0F), least_side);
}

/// Paints the patch's cell, and the margin round that.
void paint_patch(Image& page, const PageCell& cell, const ImagePatch& patch, const Paints& paints, PaintLayer layer) {
    Paints own{.images = paints.images};
    if (const std::optional<std::size_t> index =
            layer == PaintLayer::base ? patch.material.image : patch.material.glow_image) {
        const vec2 needed = vec2(cell.size) / glm::max(vec2(patch.uvs.size()), 1e-6F);
        const vec2 size = glm::clamp(needed, vec2(1), vec2(size_of(*paints.images[*index])));
        own.images[*index] =
            std::make_shared<const Image>(resized(*paints.images[*index], glm::ivec2(glm::round(size))));
    }
    for (int y = -cell_margin; y < cell.size.y + cell_margin; ++y) {
        for (int x = -cell_margin; x < cell.size.x + cell_margin; ++x) {
            const vec2 share = glm::clamp((vec2(x, y) + 0.5F) / vec2(cell.size), 0.5F / vec2(cell.size),
                                          1.0F - 0.5F / vec2(cell.size));
            page.at(cell.corner.x + x, cell.corner.y + y) = pixel_of(
                colour_at(own, patch.material, layer, vec2(patch.uvs.minimum) + share * vec2(patch.uvs.size())));
        }
    }
}

std::size_t add_page(std::span<const ImagePatch> patches, const glm::ivec2& size, std::span<const PageCell> cells,
                     Paints& paints, PaintLayer layer) {
    Image page = blank_image(size.x, size.y, {0, 0, 0, 255});
    in_parallel(patches.size(), [&](std::size_t i) { paint_patch(page, cells[i], patches[i], paints, layer); });
    return paints.add_image(std::move(page));
}

void merge_patches(std::span<const ImagePatch> patches, Paints& paints) {
    constexpr float finest_texels_per_unit = 256;
    const glm::ivec2 largest(patches[0].is_head ? 1024 : 2048, 1024);
    const auto sizes_at = [&](float texels_per_unit) {
        std::vector<vec2> sizes;
        for (const ImagePatch& patch : patches) sizes.push_back(patch_size(patch, paints, texels_per_unit));
        return sizes;
    };
    float wanted = 0;
    for (const vec2& size : sizes_at(finest_texels_per_unit))
        wanted += (size.x + 2 * cell_margin) * (size.y + 2 * cell_margin);
    glm::ivec2 size(64);
    while (size != largest && static_cast<float>(size.x * size.y) < wanted) (size.x > size.y ? size.y : size.x) *= 2;
    const std::optional<PackedPage> packed = pack_page(size, sizes_at, finest_texels_per_unit);
    if (!packed) return;
    const bool glows = patches[0].material.glow_image.has_value();
    const std::size_t image = add_page(patches, size, packed->cells, paints, PaintLayer::base);
    const auto glow_image =
        glows ? std::optional(add_page(patches, size, packed->cells, paints, PaintLayer::glow)) : std::nullopt;
    for (std::size_t i = 0; i < patches.size(); ++i) {
        const PageCell& cell = packed->cells[i];
        for (Mesh* mesh : patches[i].meshes) {
            for (vec2& uv : mesh->uvs)
                uv = (vec2(cell.corner) + vec2(cell.size) * (uv - vec2(patches[i].uvs.minimum)) /
                                              glm::max(vec2(patches[i].uvs.size()), 1e-9F)) /
                     vec2(size);
            MeshMaterial material = paints.materials[std::exchange(mesh->material, paints.materials.size())];
            material.name = patches[0].is_head ? "head" : "body";
            material.colour = vec4(1);
            material.image = image;
            material.glow_image = glow_image;
            if (glows) material.glow = vec3(1);
            paints.materials.push_back(std::move(material));
        }
    }
}

}  // namespace

void merge_images(std::span<const WornMesh> meshes, Paints& paints) {
    constexpr std::size_t few = 4;
    constexpr float most_repeats = 4;  // More would leave each too few texels, so such an image stays by itself.
    const std::vector<ImagePatch> patches = patches_of(meshes, paints);
    std::set<TintKey> distinct;
    for (const ImagePatch& patch : patches) distinct.insert(tint_key(patch.material));
    if (distinct.size() <= few) return;
    std::map<std::array<bool, 3>, std::vector<ImagePatch>> pages;
    for (const ImagePatch& patch : patches) {
        if (std::max(patch.uvs.size().x, patch.uvs.size().y) <= most_repeats)
            pages[{patch.is_head, patch.material.opacity != Opacity::opaque, patch.material.glow_image.has_value()}]
                .push_back(patch);
    }
    for (const auto& [kind, own] : pages) {
        if (own.size() > 1) merge_patches(own, paints);
    }
}

void shrink_images(std::span<const WornMesh> meshes, Paints& paints) {
    struct Use {
        std::set<TintKey> tints;  ///< An image is written once for each.
        double area = 1e-9;
    };
    std::map<std::size_t, Use> uses;
    for (const ImagePatch& patch : patches_of(meshes, paints)) {
        for (const std::optional<std::size_t>& image : {patch.material.image, patch.material.glow_image}) {
            if (!image) continue;
            Use& use = uses[*image];
            use.tints.insert(tint_key(patch.material));
            use.area += patch.weighted_area();
        }
    }
    const auto texels = [&](const auto& entry) {
        return paints.images[entry.first]->pixels.size() * entry.second.tints.size();
    };
    while (std::transform_reduce(uses.begin(), uses.end(), std::size_t{0}, std::plus{}, texels) > default_skin_texels) {
        const auto finest = std::ranges::max_element(uses, {}, [&](const auto& entry) {
            return static_cast<double>(paints.images[entry.first]->pixels.size() - 1) / entry.second.area;
        });
        paints.images[finest->first] =
            std::make_shared<const Image>(with_longer_side_halved(*paints.images[finest->first]));
    }
}

Image with_longer_side_halved(const Image& image) {
    return resized(image,
                   glm::max(size_of(image) / (image.width >= image.height ? glm::ivec2(2, 1) : glm::ivec2(1, 2)), 1));
}

}  // namespace md3
