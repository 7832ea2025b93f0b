#pragma once

#include "md3/core/geometry.h"

namespace md3 {

/// A weighted sum of a point's squared distances to some planes, after Garland and Heckbert.
struct Quadric {
    glm::dvec3 squares{0}, products{0}, linear{0};
    double constant = 0, weight = 0;

    /// The normal must have length 1.
    static Quadric of_plane(const vec3& normal, const vec3& point, float weight) {
        const glm::dvec3 n(normal);
        const double offset = -glm::dot(n, glm::dvec3(point));
        const double w = weight;
        return {w * n * n, w * n * glm::dvec3(n.y, n.z, n.x), w * offset * n, w * offset * offset, w};
    }

    Quadric& operator+=(const Quadric& other) {
        squares += other.squares;
        products += other.products;
        linear += other.linear;
        constant += other.constant;
        weight += other.weight;
        return *this;
    }

    [[nodiscard]] float error_at(const vec3& point) const {
        const glm::dvec3 p(point);
        const double error =
            glm::dot(squares * p + 2.0 * (products * glm::dvec3(p.y, p.z, p.x) + linear), p) + constant;
        return static_cast<float>(std::abs(error));
    }
};

}  // namespace md3
