#include "md3/compile/baked_pages.h"

#include <algorithm>
#include <bit>
#include <set>

#include "md3/core/parallel.h"
#include "md3/format/image_sampling.h"

namespace md3 {
namespace {

struct Canvas {
    Image base, glow;  ///< The second is empty unless the page glows.
    std::vector<bool> is_painted;
};

struct BakeSource {
    const Mesh& mesh;
    TriangleTree tree;
    const Paints& paints;
    float reach = 0;

    /// Looks at a point of the simpler mesh from just outside, so that a strap wins over what lies under it.
    [[nodiscard]] std::optional<RayHit> seen_at(const vec3& point, const vec3& normal) const {
        const std::optional<RayHit> close =
            tree.nearest_hit({point + normal * reach, -normal, 3 * reach}, HitSide::front);
        return close ? close : tree.nearest_hit({point + normal * (3 * reach), -normal, 9 * reach}, HitSide::either);
    }
};

struct BakedTexel {
    std::size_t index = 0;
    Pixel base{}, glow{};
};

std::vector<BakedTexel> texels_of(const Canvas& canvas, const Mesh& mesh, std::uint32_t triangle,
                                  const BakeSource& source) {
    const int side = canvas.base.width;
    std::array<vec2, 3> at{};
    std::ranges::transform(mesh.triangles[triangle], at.begin(),
                           [&](std::uint32_t corner) { return mesh.uvs[corner] * static_cast<float>(side) - 0.5F; });
    const vec3 face = unit(area_normal(mesh.positions, mesh.triangles[triangle]));
    std::vector<BakedTexel> texels;
    const auto add = [&](const glm::ivec2& texel, const vec3& weights) {
        const RayHit place{.triangle = triangle, .weights = weights};
        const std::optional<RayHit> hit = source.seen_at(interpolate(mesh, mesh.positions, place),
                                                         unit(interpolate(mesh, mesh.normals, place) + face));
        if (!hit) return;
        texels.push_back({static_cast<std::size_t>(texel.y * side + texel.x),
                          pixel_of(colour_at(source.paints, source.mesh, PaintLayer::base, *hit))});
        if (!canvas.glow.pixels.empty())
            texels.back().glow = pixel_of(colour_at(source.paints, source.mesh, PaintLayer::glow, *hit));
    };
    const auto within = [&](const vec2& point) { return glm::clamp(glm::ivec2(point), 0, side - 1); };
    const glm::ivec2 first = within(glm::ceil(glm::min(glm::min(at[0], at[1]), at[2])));
    const glm::ivec2 last = within(glm::max(glm::max(at[0], at[1]), at[2]));
    const float area = signed_area(at[0], at[1], at[2]);
    for (int y = first.y; y <= last.y && area != 0; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const vec2 point(x, y);
            const vec3 weights = vec3(signed_area(point, at[1], at[2]), signed_area(at[0], point, at[2]),
                                      signed_area(at[0], at[1], point)) /
                                 area;
            if (std::min({weights.x, weights.y, weights.z}) >= 0) add({x, y}, weights);
        }
    }
    // A triangle that is thinner than a texel may cover the middle of none.
    if (texels.empty()) add(within(glm::round((at[0] + at[1] + at[2]) / 3.0F)), vec3(1.0F / 3));
    return texels;
}

void paint_mesh(Canvas& canvas, const Mesh& mesh, const BakeSource& source) {
    std::vector<std::vector<BakedTexel>> all(mesh.triangles.size());
    in_parallel(all.size(),
                [&](std::size_t i) { all[i] = texels_of(canvas, mesh, static_cast<std::uint32_t>(i), source); });
    const auto uv_area = [&](const Triangle& one) {
        return signed_area(mesh.uvs[one[0]], mesh.uvs[one[1]], mesh.uvs[one[2]]);
    };
    float usual_side = 0;
    for (const Triangle& triangle : mesh.triangles) usual_side += uv_area(triangle);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const bool is_folded = uv_area(mesh.triangles[i]) * usual_side <= 0;
        for (const BakedTexel& texel : all[i]) {
            if (is_folded && canvas.is_painted[texel.index]) continue;
            canvas.is_painted[texel.index] = true;
            canvas.base.pixels[texel.index] = texel.base;
            if (!canvas.glow.pixels.empty()) canvas.glow.pixels[texel.index] = texel.glow;
        }
    }
}

}  // namespace

int baked_page_side(std::span<const Mesh> sources, std::span<const std::size_t> meshes, const Paints& paints) {
    constexpr double texels_per_triangle = 128;
    constexpr double smallest = 128;
    constexpr double largest = 1024;
    double texels = 0;
    std::set<std::size_t> images;
    for (const std::size_t index : meshes) {
        const std::optional<std::size_t> image = paints.materials[sources[index].material].image;
        texels += texels_per_triangle * static_cast<double>(sources[index].triangles.size());
        if (image && images.insert(*image).second) texels += static_cast<double>(paints.images[*image]->pixels.size());
    }
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(std::sqrt(texels), smallest, largest))));
}

bool can_share_page(const MeshMaterial& a, const MeshMaterial& b) {
    const auto key = [](const MeshMaterial& one) {
        return std::tuple(one.opacity, one.cutoff, one.is_two_sided, one.is_unlit, one.glow != vec3(0));
    };
    return key(a) == key(b);
}

void bake_page(const BakedPage& page, std::span<const Mesh> sources, std::span<Mesh> meshes, const Pose& pose,
               Paints& paints) {
    // Simplifying moves the surface by less than this. Anything farther away is another limb, or another layer.
    constexpr float reach_share_of_size = 0.007F;
    const float reach = reach_share_of_size * glm::length(bounds_of(meshes_in_pose(meshes, pose)).size());
    MeshMaterial material = paints.materials[sources[page.meshes[0]].material];
    const bool glows = material.glow != vec3(0);
    Canvas canvas{blank_image(page.side, page.side, {128, 128, 128, 255})};
    if (glows) canvas.glow = blank_image(page.side, page.side, {0, 0, 0, 255});
    canvas.is_painted.resize(canvas.base.pixels.size());
    for (const std::size_t index : page.meshes) {
        const Mesh mesh = mesh_at_rest(meshes[index], pose, mat4(1));
        const Mesh source = mesh_at_rest(sources[index], pose, mat4(1));
        const bool is_simplified = mesh.triangles.size() != source.triangles.size();
        paint_mesh(canvas, mesh, {source, TriangleTree({&source, 1}), paints, is_simplified ? reach : reach / 50});
    }
    fill_gaps(canvas.base, canvas.is_painted);
    if (glows) fill_gaps(canvas.glow, canvas.is_painted);
    material.name = page.name;
    material.colour = vec4(1);
    material.clamps = {};
    material.image = paints.add_image(std::move(canvas.base));
    material.glow = vec3(glows ? 1 : 0);
    material.glow_image = glows ? std::optional(paints.add_image(std::move(canvas.glow))) : std::nullopt;
    for (const std::size_t index : page.meshes) meshes[index].material = paints.materials.size();
    paints.materials.push_back(std::move(material));
}

}  // namespace md3
