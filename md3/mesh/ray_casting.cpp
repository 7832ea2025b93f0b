#include "md3/mesh/ray_casting.h"

#include <algorithm>
#include <array>

namespace md3 {
namespace {

bool meets_box(const Ray& ray, const vec3& inverse_direction, const Bounds& box) {
    const vec3 a = (box.minimum - ray.origin) * inverse_direction;
    const vec3 b = (box.maximum - ray.origin) * inverse_direction;
    const vec3 enters = glm::min(a, b);
    const vec3 leaves = glm::max(a, b);
    return std::max(std::max(enters.x, enters.y), std::max(enters.z, 0.0F)) <=
           std::min(std::min(leaves.x, leaves.y), std::min(leaves.z, ray.length));
}

}  // namespace

TriangleTree::TriangleTree(std::span<const Mesh> meshes) {
    for (std::uint32_t k = 0; k < meshes.size(); ++k) {
        const std::vector<vec3>& positions = meshes[k].positions;
        for (std::uint32_t i = 0; i < meshes[k].triangles.size(); ++i) {
            const auto& [a, b, c] = meshes[k].triangles[i];
            if (is_finite(positions[a] + positions[b] + positions[c]))
                leaves_.push_back({positions[a], positions[b] - positions[a], positions[c] - positions[a], k, i});
        }
    }
    if (leaves_.empty()) return;
    branches_.push_back({.count = static_cast<std::uint32_t>(leaves_.size())});
    for (std::size_t i = 0; i < branches_.size(); ++i) divide(i);
    for (std::size_t i = branches_.size(); i-- > 0;) {
        Branch& branch = branches_[i];
        const auto add = [&box = branch.bounds](const vec3& low, const vec3& high) {
            box = {glm::min(box.minimum, low), glm::max(box.maximum, high)};
        };
        for (std::uint32_t k = 0; k < 2 && branch.count == 0; ++k)
            add(branches_[branch.first + k].bounds.minimum, branches_[branch.first + k].bounds.maximum);
        for (std::uint32_t k = 0; k < branch.count; ++k) {
            const Leaf& leaf = leaves_[branch.first + k];
            add(leaf.corner + glm::min(glm::min(leaf.first_edge, leaf.second_edge), 0.0F),
                leaf.corner + glm::max(glm::max(leaf.first_edge, leaf.second_edge), 0.0F));
        }
    }
}

void TriangleTree::divide(std::size_t branch) {
    constexpr std::uint32_t most_leaves = 4;
    const std::uint32_t first = branches_[branch].first;
    const std::uint32_t count = branches_[branch].count;
    if (count <= most_leaves) return;
    const std::span own(&leaves_[first], count);
    Bounds box;
    for (const Leaf& leaf : own) box = {glm::min(box.minimum, leaf.corner), glm::max(box.maximum, leaf.corner)};
    const vec3 size = box.size();
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    std::ranges::nth_element(own, own.begin() + count / 2, {}, [axis](const Leaf& leaf) {
        return 3 * leaf.corner[axis] + leaf.first_edge[axis] + leaf.second_edge[axis];
    });
    branches_[branch] = {.first = static_cast<std::uint32_t>(branches_.size())};
    branches_.push_back({.first = first, .count = count / 2});
    branches_.push_back({.first = first + count / 2, .count = count - count / 2});
}

// This is the test of Möller and Trumbore.
std::optional<RayHit> TriangleTree::Leaf::hit_by(const Ray& ray, HitSide side) const {
    constexpr float overlap = 1e-5F;  // No ray may slip between two neighbours.
    const vec3 across = glm::cross(ray.direction, second_edge);
    const float facing = glm::dot(first_edge, across);
    if (facing == 0 || side == (facing > 0 ? HitSide::back : HitSide::front)) return std::nullopt;
    const vec3 offset = ray.origin - corner;
    const float u = glm::dot(offset, across) / facing;
    if (!(u >= -overlap && u <= 1 + overlap)) return std::nullopt;
    const vec3 along = glm::cross(offset, first_edge);
    const float v = glm::dot(ray.direction, along) / facing;
    const float distance = glm::dot(second_edge, along) / facing;
    if (!(v >= -overlap && u + v <= 1 + overlap && distance > 0 && distance < ray.length)) return std::nullopt;
    return RayHit{mesh, triangle, {1 - u - v, u, v}, distance};
}

std::optional<RayHit> TriangleTree::cast(Ray ray, HitSide side, bool takes_any) const {
    constexpr float least = 1e-20F;
    const vec3 inverse = 1.0F / glm::mix(ray.direction, vec3(least), glm::equal(ray.direction, vec3(0)));
    std::optional<RayHit> nearest;
    std::array<std::uint32_t, 64> due{};  // The tree is balanced, so it is less than 32 deep.
    for (std::size_t count = branches_.empty() ? 0 : 1; count > 0;) {
        const Branch& branch = branches_[due[--count]];
        if (!meets_box(ray, inverse, branch.bounds)) continue;
        for (std::uint32_t k = 0; k < 2 && branch.count == 0; ++k) due[count++] = branch.first + k;
        for (std::uint32_t k = 0; k < branch.count; ++k) {
            const std::optional<RayHit> hit = leaves_[branch.first + k].hit_by(ray, side);
            if (!hit) continue;
            if (takes_any) return hit;
            nearest = hit;
            ray.length = hit->distance;
        }
    }
    return nearest;
}

std::vector<Ray> ParallelView::rays() const {
    if (box.empty()) return {};
    const int axis = static_cast<int>(direction) / 2;
    const vec3 way = vector_of(direction);
    vec3 origin = box.centre() - way * glm::length(box.size());
    std::vector<Ray> all;
    for (int i = 0; i < side * side; ++i) {
        for (const auto& [across, step] : {std::pair((axis + 1) % 3, i % side), std::pair((axis + 2) % 3, i / side)})
            origin[across] =
                box.minimum[across] + box.size()[across] * (static_cast<float>(step) + 0.5F) / static_cast<float>(side);
        all.push_back({origin, way});
    }
    return all;
}

float ParallelView::ray_area() const {
    const int axis = static_cast<int>(direction) / 2;
    return box.size()[(axis + 1) % 3] * box.size()[(axis + 2) % 3] / static_cast<float>(side * side);
}

}  // namespace md3
