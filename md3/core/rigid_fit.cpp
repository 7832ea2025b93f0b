#include "md3/core/rigid_fit.h"

#include <Eigen/LU>
#include <Eigen/SVD>
#include <cassert>
#include <glm/gtc/type_ptr.hpp>

namespace md3 {

// This is the Kabsch algorithm.
Transform rigid_fit(std::span<const vec3> from, std::span<const vec3> to, std::span<const float> weights) {
    assert(from.size() == to.size() && !from.empty() && (weights.empty() || weights.size() == from.size()));
    const auto weight = [&](std::size_t i) { return weights.empty() ? 1.0 : weights[i]; };
    const auto centroid_of = [&](std::span<const vec3> points) {
        glm::dvec4 sum(0);
        for (std::size_t i = 0; i < points.size(); ++i) sum += glm::dvec4(points[i], 1) * weight(i);
        return glm::dvec3(sum) / sum.w;
    };
    const glm::dvec3 old_centroid = centroid_of(from);
    const glm::dvec3 centroid = centroid_of(to);
    glm::dmat3 sum(0);
    for (std::size_t i = 0; i < from.size(); ++i)
        sum += glm::outerProduct((glm::dvec3(to[i]) - centroid) * weight(i), glm::dvec3(from[i]) - old_centroid);
    Eigen::Matrix3d covariance = Eigen::Map<const Eigen::Matrix3d>(glm::value_ptr(sum));
    // A trace of the identity settles what the points leave open.
    covariance += Eigen::Matrix3d::Identity() * (1e-7 * covariance.norm());

    const Eigen::JacobiSVD<Eigen::Matrix3d> svd(covariance, Eigen::ComputeFullU | Eigen::ComputeFullV);
    const double handedness = svd.matrixU().determinant() * svd.matrixV().determinant();
    const Eigen::Matrix3d best =
        svd.matrixU() * Eigen::Vector3d(1, 1, handedness).asDiagonal() * svd.matrixV().transpose();
    const glm::dmat3 rotation = glm::make_mat3(best.data());
    return {vec3(centroid - rotation * old_centroid), mat3(rotation)};
}

}  // namespace md3
