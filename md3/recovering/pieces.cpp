#include "md3/recovering/pieces.h"
#include "md3/mesh/skeleton.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace md3 {
namespace {

/// Returns a few of the points, each as far as can be from those before it.
std::vector<vec3> spread_samples(std::span<const vec3> points) {
    constexpr std::size_t most = 32;
    std::vector<float> distances(points.size(), std::numeric_limits<float>::max());
    std::vector<vec3> samples;
    while (samples.size() < std::min(most, points.size())) {
        samples.push_back(points[static_cast<std::size_t>(std::ranges::max_element(distances) - distances.begin())]);
        for (std::size_t i = 0; i < points.size(); ++i)
            distances[i] = std::min(distances[i], squared_distance(points[i], samples.back()));
    }
    return samples;
}

/// Returns the matrix M for which p·Mp is the mean squared distance between where the two pieces take the point p.
glm::dmat4 parting_of(const MovingPiece& a, const MovingPiece& b,
                      const std::function<float(std::size_t)>& weight_of_frame) {
    glm::dmat4 sum(0);
    double whole = 0;
    for (std::size_t frame = 0; frame < a.motion.size(); ++frame) {
        const double weight = weight_of_frame(frame);
        const glm::dmat4 difference(matrix_of(a.motion[frame]) - matrix_of(b.motion[frame]));
        if (weight > 0) sum += glm::transpose(difference) * difference * weight;
        whole += weight;
    }
    return whole > 0 ? sum / whole : sum;
}

float distance_over(const glm::dmat4& parting, std::span<const vec3> points) {
    double sum = 0;
    for (const vec3& point : points) sum += glm::dot(glm::dvec4(point, 1), parting * glm::dvec4(point, 1));
    return static_cast<float>(std::sqrt(std::max(sum, 0.0) / static_cast<double>(points.size())));
}

/// The motion does not say where along a hinge the joint lies, or anything at all if the pieces hardly turn. So the
/// joint is drawn gently toward the middle of where they touch.
PieceLink link_between(const MovingPiece& a, const MovingPiece& b, const glm::dmat4& parting) {
    constexpr float touching_units = 1.5F;
    constexpr double least_pull = 0.002;
    constexpr double pull_by_turning = 0.01;
    PieceLink link{.gap = std::numeric_limits<float>::max()};
    for (const vec3& one : a.samples) {
        for (const vec3& other : b.samples) link.gap = std::min(link.gap, glm::distance(one, other));
    }
    vec4 contact(0);
    for (const vec3& one : a.samples) {
        for (const vec3& other : b.samples)
            contact +=
                vec4((one + other) / 2.0F, 1) * std::exp((link.gap - glm::distance(one, other)) / touching_units);
    }
    // A tag is meant to lie at its joint.
    const vec3 usual = a.area == 0 ? a.centre : b.area == 0 ? b.centre : vec3(contact) / contact.w;
    const glm::dmat3 turning(parting);
    const double pull = least_pull + pull_by_turning * (turning[0][0] + turning[1][1] + turning[2][2]);
    link.joint = glm::inverse(turning + glm::dmat3(pull)) * (glm::dvec3(usual) * pull - glm::dvec3(parting[3]));
    link.play = distance_over(parting, {&link.joint, 1});
    return link;
}

}  // namespace

std::vector<MovingPiece> pieces_of(const PointFrames& points, const Decomposition& decomposition) {
    constexpr float least_area = 1e-3F;
    std::vector<MovingPiece> pieces;
    for (const BoneMotion& bone : decomposition.bones) pieces.push_back({bone});
    for (std::size_t i = 0; i < points.rest.size(); ++i) {
        MovingPiece& piece = pieces[decomposition.weights[i][0].joint];
        const float area = std::max(points.areas[i], least_area);
        piece.samples.push_back(points.rest[i]);
        piece.area += area;
        piece.centre += (points.rest[i] - piece.centre) * (area / piece.area);
    }
    for (MovingPiece& piece : pieces) piece.samples = spread_samples(piece.samples);
    return pieces;
}

MovingPiece piece_of_tag(const Transform& rest, BoneMotion motion) {
    constexpr float reach = 2;
    MovingPiece piece{std::move(motion), {rest.origin}, rest.origin};
    for (int axis = 0; axis < 3; ++axis) {
        for (const float way : {-reach, reach}) piece.samples.push_back(rest.origin + rest.axes[axis] * way);
    }
    return piece;
}

MovingPieces related(std::vector<MovingPiece> pieces, const std::vector<bool>& doubtful) {
    const std::size_t count = pieces.size();
    MovingPieces all{std::move(pieces), std::vector(count, std::vector<PieceLink>(count)),
                     std::vector(count, std::vector<float>(count))};
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const auto sure_weight = [&](std::size_t frame) { return doubtful[frame] ? 0.0F : 1.0F; };
            const vec3 joint = link_between(all[a], all[b], parting_of(all[a], all[b], sure_weight)).joint;
            const glm::dmat4 parting = parting_of(all[a], all[b], [&](std::size_t frame) {
                const float nearness =
                    1 / (1 + squared_distance(all[a].motion[frame] * joint, all[b].motion[frame] * joint));
                return std::max(sure_weight(frame), nearness * nearness);
            });
            all.links[a][b] = all.links[b][a] = link_between(all[a], all[b], parting);
            all.strays[a][b] = distance_over(parting, all[a].samples);
            all.strays[b][a] = distance_over(parting, all[b].samples);
        }
    }
    return all;
}

void complete_tree(const MovingPieces& pieces, std::size_t root, PieceParents& parents) {
    constexpr float cost_of_gap = 0.25F;
    constexpr float cost_of_straying = 0.3F;
    const std::size_t count = pieces.all.size();
    std::vector<std::size_t> carriers;
    std::vector<std::size_t> loose;
    for (std::size_t piece = 0; piece < count; ++piece)
        (piece == root || parents[piece] ? carriers : loose).push_back(piece);
    const auto cost = [&](std::size_t child, std::size_t parent) {
        const PieceLink& link = pieces.links[child][parent];
        const float stray = pieces.strays[child][parent];
        return pieces[child].area == 0 ? stray
                                       : link.play + cost_of_gap * link.gap + cost_of_straying * std::sqrt(stray);
    };
    const auto best_parent = [&](std::size_t child) {
        return std::ranges::min(carriers, {}, [&](std::size_t parent) { return cost(child, parent); });
    };
    while (!loose.empty()) {
        // The tags come last, so that each can choose among all bones.
        const auto next = std::ranges::min_element(loose, {}, [&](std::size_t child) {
            return std::pair(pieces[child].area == 0, cost(child, best_parent(child)));
        });
        parents[*next] = best_parent(*next);
        if (pieces[*next].area > 0) carriers.push_back(*next);
        loose.erase(next);
    }
}

}  // namespace md3
