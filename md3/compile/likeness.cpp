#include "md3/compile/likeness.h"

#include <algorithm>

#include "md3/core/parallel.h"

namespace md3 {
namespace {

constexpr std::size_t view_side = 160;

}  // namespace

Likeness::Likeness(std::span<const Mesh> meshes, const Paints& paints, const Pose& pose) : pose_(pose) {
    const MeshList posed = meshes_in_pose(meshes, pose);
    const Bounds box = bounds_of(posed);
    const vec3 size = box.size();
    // Along its longest axis there is least to see.
    const int longest = size.z >= size.x && size.z >= size.y ? 2 : size.y >= size.x ? 1 : 0;
    for (int way = 0; way < 6; ++way) {
        if (way / 2 != longest)
            std::ranges::copy(ParallelView{box, static_cast<Direction>(way), view_side}.rays(),
                              std::back_inserter(rays_));
    }
    pixels_ = pixels_of(posed, paints);
}

float Likeness::unlike_share(std::span<const Mesh> meshes, const Paints& paints) const {
    constexpr float plain_difference = 0.08F;
    constexpr float outline_weight = 0.25F;
    const std::vector<vec4> pixels = pixels_of(meshes_in_pose(meshes, pose_), paints);
    float covered = 0;
    float unlike = 0;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (pixels[i].a == 0 && pixels_[i].a == 0) continue;
        ++covered;
        const vec4 difference = glm::abs(pixels[i] - pixels_[i]);
        // An outline that has moved by a pixel is far less noticed than paint that is gone.
        unlike += difference.a > 0                                                          ? outline_weight
                  : std::max({difference.r, difference.g, difference.b}) > plain_difference ? 1.0F
                                                                                            : 0.0F;
    }
    return unlike / std::max(covered, 1.0F);
}

std::vector<vec4> Likeness::pixels_of(std::span<const Mesh> posed, const Paints& paints) const {
    constexpr float ambient = 0.65F;
    constexpr vec4 background{0.5F, 0.5F, 0.5F, 0};
    const TriangleTree tree(posed);
    std::vector<vec4> pixels(rays_.size(), background);
    in_parallel(rays_.size() / view_side, [&](std::size_t row) {
        for (std::size_t i = row * view_side; i < (row + 1) * view_side; ++i) {
            const std::optional<RayHit> hit = tree.nearest_hit(rays_[i], HitSide::either);
            if (!hit) continue;
            const Mesh& mesh = posed[hit->mesh];
            const Pixel levels = pixel_of(colour_at(paints, mesh, PaintLayer::base, *hit));
            const float facing = std::abs(glm::dot(unit(interpolate(mesh, mesh.normals, *hit)), rays_[i].direction));
            const float light = paints.materials[mesh.material].is_unlit ? 1 : glm::mix(ambient, 1.0F, facing);
            pixels[i] = vec4(vec3(levels[0], levels[1], levels[2]) * (light / 255), 1);
        }
    });
    return pixels;
}

}  // namespace md3
