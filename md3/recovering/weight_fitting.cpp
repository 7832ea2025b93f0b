#include "md3/recovering/weight_fitting.h"

#include <Eigen/Cholesky>
#include <algorithm>

namespace md3 {
namespace {

constexpr int most_candidates = 7;
using CostMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, most_candidates, most_candidates>;
using WeightVector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, most_candidates, 1>;

/// Returns the bones that a point may take, each with its mean weight round that point.
std::vector<Influence> candidates_for(std::size_t point, const PointFrames& points, const Decomposition& now,
                                      std::span<const std::vector<float>> misses) {
    constexpr float least_spreading_weight = 0.15F;
    std::vector<Influence> all(now.bones.size());
    std::vector<bool> is_near(all.size());
    const auto add = [&](std::size_t other) {
        for (const auto& [bone, weight] : now.weights[other]) {
            all[bone].weight += weight / static_cast<float>(points.neighbours[point].size() + 1);
            if (weight > (other == point ? 0 : least_spreading_weight)) is_near[bone] = true;
        }
    };
    add(point);
    std::ranges::for_each(points.neighbours[point], add);
    for (std::uint32_t bone = 0; bone < all.size(); ++bone) all[bone].joint = bone;
    const auto miss = [&](const Influence& one) { return misses[one.joint][point]; };
    is_near[std::ranges::min(all, {}, miss).joint] = true;
    std::erase_if(all, [&](const Influence& one) { return !is_near[one.joint]; });
    std::ranges::sort(all, {}, miss);
    all.resize(std::min<std::size_t>(all.size(), most_candidates));
    return all;
}

/// Minimises w·cost·w - 2 w·pull over weights that sum to 1. While one is negative or too slight, or there are too
/// many, the weakest is dropped.
PointWeights cheapest_weights(CostMatrix cost, WeightVector pull, std::vector<Influence> bones) {
    constexpr double least_weight = 0.005;
    PointWeights weights{};
    for (;;) {
        const Eigen::LDLT<CostMatrix> solver(cost);
        const WeightVector pulled = solver.solve(pull);
        const WeightVector even = solver.solve(WeightVector::Ones(pull.size()));
        const WeightVector best = pulled + even * ((1 - pulled.sum()) / even.sum());
        Eigen::Index weakest = 0;
        const Eigen::Index last = best.size() - 1;
        if ((best.minCoeff(&weakest) >= least_weight && bones.size() <= weights.size()) || last == 0) {
            for (std::size_t i = 0; i < bones.size(); ++i)
                weights[i] = {bones[i].joint, last == 0 ? 1 : static_cast<float>(best[static_cast<Eigen::Index>(i)])};
            std::ranges::sort(weights, std::greater{}, &Influence::weight);
            return weights;
        }
        cost.row(weakest).swap(cost.row(last));
        cost.col(weakest).swap(cost.col(last));
        cost.conservativeResize(last, last);
        pull[weakest] = pull[last];
        pull.conservativeResize(last);
        bones[static_cast<std::size_t>(weakest)] = bones.back();
        bones.pop_back();
    }
}

}  // namespace

std::vector<float> misses_of(const PointFrames& points, const BoneMotion& bone) {
    std::vector<float> misses(points.rest.size());
    for (std::size_t frame = 0; frame < bone.size(); ++frame) {
        const Transform move = bone[frame];
        for (std::size_t i = 0; i < misses.size(); ++i)
            misses[i] += squared_distance(move * points.rest[i], points.frames[frame][i]);
    }
    return misses;
}

std::vector<PointWeights> fit_weights(const PointFrames& points, const Decomposition& now) {
    // A weight that differs by 1 from its neighbours' costs as much as a miss of this many squared units in each frame.
    constexpr float smoothness = 0.05F;
    std::vector<std::vector<float>> misses;
    for (const BoneMotion& bone : now.bones) misses.push_back(misses_of(points, bone));
    const float stiffness = smoothness * static_cast<float>(points.frames.size());

    std::vector<PointWeights> weights;
    Eigen::MatrixXf errors(3 * points.frames.size(), most_candidates);
    for (std::size_t point = 0; point < points.rest.size(); ++point) {
        const std::vector<Influence> candidates = candidates_for(point, points, now, misses);
        const auto count = static_cast<Eigen::Index>(candidates.size());
        WeightVector usual(count);
        for (Eigen::Index i = 0; i < count; ++i) {
            const Influence& candidate = candidates[static_cast<std::size_t>(i)];
            usual[i] = candidate.weight;
            float* error = errors.col(i).data();
            for (std::size_t frame = 0; frame < points.frames.size(); ++frame) {
                const vec3 miss = now.bones[candidate.joint][frame] * points.rest[point] - points.frames[frame][point];
                error = std::copy_n(&miss.x, 3, error);
            }
        }
        CostMatrix cost = errors.leftCols(count).transpose().lazyProduct(errors.leftCols(count)).cast<double>();
        cost.diagonal().array() += stiffness;
        weights.push_back(cheapest_weights(cost, usual * stiffness, candidates));
    }
    return weights;
}

}  // namespace md3
