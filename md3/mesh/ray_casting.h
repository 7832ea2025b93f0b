#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "md3/mesh/mesh.h"
#include "md3/mesh/space.h"

namespace md3 {

struct Ray {
    vec3 origin{0};
    vec3 direction{1, 0, 0};  ///< It has length 1.
    float length = std::numeric_limits<float>::max();
};

/// The side of a triangle on which a ray must arrive to hit it.
enum class HitSide { front, back, either };

struct RayHit {
    std::uint32_t mesh = 0, triangle = 0;
    vec3 weights{0};  ///< The barycentric weights of the triangle's corners.
    float distance = 0;
};

/// Returns one of the mesh's attributes at the place that was hit.
template <typename T>
T interpolate(const Mesh& mesh, const std::vector<T>& values, const RayHit& hit) {
    const auto& [a, b, c] = mesh.triangles[hit.triangle];
    return values[a] * hit.weights.x + values[b] * hit.weights.y + values[c] * hit.weights.z;
}

/// A bounding volume hierarchy over the triangles of some meshes, as their `positions` place them.
class TriangleTree {
public:
    explicit TriangleTree(std::span<const Mesh> meshes);

    [[nodiscard]] std::optional<RayHit> nearest_hit(const Ray& ray, HitSide side) const {
        return cast(ray, side, false);
    }
    [[nodiscard]] bool is_blocked(const Ray& ray, HitSide side) const { return cast(ray, side, true).has_value(); }

private:
    struct Leaf {
        vec3 corner, first_edge, second_edge;
        std::uint32_t mesh, triangle;

        [[nodiscard]] std::optional<RayHit> hit_by(const Ray& ray, HitSide side) const;
    };

    struct Branch {
        Bounds bounds;
        std::uint32_t first = 0;  ///< Its first leaf; or, if `count` is 0, the first of its two branches.
        std::uint32_t count = 0;
    };

    void divide(std::size_t branch);
    [[nodiscard]] std::optional<RayHit> cast(Ray ray, HitSide side, bool takes_any) const;

    std::vector<Leaf> leaves_;
    std::vector<Branch> branches_;
};

/// The rays of a view without perspective along one of the axes, which covers the box. There are `side` rows of `side`.
struct ParallelView {
    Bounds box;
    Direction direction = Direction::minus_x;
    int side = 64;

    [[nodiscard]] std::vector<Ray> rays() const;
    /// The area that each ray stands for.
    [[nodiscard]] float ray_area() const;
};

}  // namespace md3
