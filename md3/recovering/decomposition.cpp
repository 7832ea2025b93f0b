#include "md3/recovering/decomposition.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "md3/core/error.h"
#include "md3/core/rigid_fit.h"
#include "md3/recovering/weight_fitting.h"

namespace md3 {
namespace {

/// No more bones are added once the root mean square miss is below this. Each further one makes posing harder.
constexpr float close_enough_units = 0.15F;

/// A bone needs this many points to be defined.
constexpr std::size_t fewest_points = 4;

vec3 skinned(const Decomposition& found, std::size_t frame, const PointWeights& weights, const vec3& rest) {
    vec3 sum(0);
    for (const auto& [bone, weight] : weights) {
        if (weight > 0) sum += weight * (found.bones[bone][frame] * rest);
    }
    return sum;
}

std::vector<float> misses_of(const PointFrames& points, const Decomposition& found) {
    std::vector<float> misses(points.rest.size());
    for (std::size_t frame = 0; frame < points.frames.size(); ++frame) {
        for (std::size_t i = 0; i < misses.size(); ++i)
            misses[i] +=
                squared_distance(skinned(found, frame, found.weights[i], points.rest[i]), points.frames[frame][i]);
    }
    return misses;
}

BoneMotion motion_of(const PointFrames& points, std::span<const std::size_t> members) {
    const auto gathered = [&](std::span<const vec3> all) {
        std::vector<vec3> own(members.size());
        std::ranges::transform(members, own.begin(), [&](std::size_t point) { return all[point]; });
        return own;
    };
    const std::vector<vec3> rest = gathered(points.rest);
    BoneMotion motion;
    for (const std::vector<vec3>& frame : points.frames) motion.push_back(rigid_fit(rest, gathered(frame)));
    return motion;
}

/// Fits each bone in turn to what the others leave of the points that it moves.
void fit_bones(const PointFrames& points, Decomposition& found) {
    struct Members {
        std::vector<std::size_t> points;
        std::vector<vec3> rest;
        std::vector<float> weights, squared_weights;
    };
    std::vector<Members> all(found.bones.size());
    for (std::size_t i = 0; i < points.rest.size(); ++i) {
        for (const auto& [bone, weight] : found.weights[i]) {
            if (weight == 0) continue;
            all[bone].points.push_back(i);
            all[bone].rest.push_back(points.rest[i]);
            all[bone].weights.push_back(weight);
            all[bone].squared_weights.push_back(weight * weight);
        }
    }
    std::vector<vec3> residues(points.rest.size());
    std::vector<vec3> goals;
    for (std::size_t frame = 0; frame < points.frames.size(); ++frame) {
        for (std::size_t i = 0; i < residues.size(); ++i)
            residues[i] = points.frames[frame][i] - skinned(found, frame, found.weights[i], points.rest[i]);
        for (std::size_t bone = 0; bone < all.size(); ++bone) {
            const Members& own = all[bone];
            if (own.points.empty()) continue;
            Transform move = found.bones[bone][frame];
            goals.resize(own.points.size());
            for (std::size_t i = 0; i < goals.size(); ++i)
                goals[i] = move * own.rest[i] + residues[own.points[i]] / own.weights[i];
            found.bones[bone][frame] = move = rigid_fit(own.rest, goals, own.squared_weights);
            for (std::size_t i = 0; i < goals.size(); ++i)
                residues[own.points[i]] = (goals[i] - move * own.rest[i]) * own.weights[i];
        }
    }
}

/// Drops each bone that is the strongest on too few points. Those points go to the strongest bone that is left.
void drop_needless_bones(Decomposition& found) {
    std::vector<std::size_t> counts(found.bones.size());
    for (const PointWeights& weights : found.weights) ++counts[weights[0].joint];
    const std::size_t enough = std::min<std::size_t>(2, std::ranges::max(counts));
    std::vector<BoneMotion> kept;
    std::vector<std::uint32_t> numbers;
    for (std::size_t bone = 0; bone < counts.size(); ++bone) {
        numbers.push_back(counts[bone] >= enough ? static_cast<std::uint32_t>(kept.size()) : 0);
        if (counts[bone] >= enough) kept.push_back(std::move(found.bones[bone]));
    }
    found.bones = std::move(kept);
    for (PointWeights& weights : found.weights) {
        float sum = 0;
        for (Influence& one : weights) {
            one = {numbers[one.joint], counts[one.joint] >= enough ? one.weight : 0};
            sum += one.weight;
        }
        if (sum == 0) weights[0].weight = sum = 1;
        for (Influence& one : weights) one.weight /= sum;
        std::ranges::sort(weights, std::greater{}, &Influence::weight);
    }
}

/// Returns the points that stay nearest to that one, which include itself.
std::vector<std::size_t> patch_round(const PointFrames& points, std::size_t centre) {
    constexpr std::size_t patch_points = 7;
    std::vector<float> distances(points.rest.size());
    for (const std::vector<vec3>& frame : points.frames) {
        for (std::size_t i = 0; i < distances.size(); ++i)
            distances[i] = std::max(distances[i], squared_distance(frame[i], frame[centre]));
    }
    std::vector<std::size_t> patch(distances.size());
    std::iota(patch.begin(), patch.end(), 0);
    std::ranges::stable_sort(patch, {}, [&](std::size_t point) { return distances[point]; });
    patch.resize(std::min(patch.size(), patch_points));
    return patch;
}

/// Tries a new bone at several of the points that are missed most, and keeps the one that gains most, if that is worth
/// a bone. The points that it replays better are given to it, and their `misses` fall.
void add_bone(const PointFrames& points, Decomposition& found, std::vector<float>& misses) {
    constexpr int tries = 4;
    constexpr int growing_steps = 3;
    constexpr float least_share_gained = 0.002F;
    BoneMotion best;
    float most_gain = least_share_gained * std::reduce(misses.begin(), misses.end());
    std::vector<float> untried = misses;
    for (int i = 0; i < tries; ++i) {
        std::vector<std::size_t> members =
            patch_round(points, static_cast<std::size_t>(std::ranges::max_element(untried) - untried.begin()));
        for (int step = 0; step < growing_steps && members.size() >= fewest_points; ++step) {
            for (const std::size_t point : members) untried[point] = 0;
            const BoneMotion motion = motion_of(points, members);
            const std::vector<float> own = misses_of(points, motion);
            float gain = 0;
            members.clear();
            for (std::size_t point = 0; point < own.size(); ++point) {
                if (own[point] >= misses[point]) continue;
                gain += misses[point] - own[point];
                members.push_back(point);
            }
            if (gain > most_gain) std::tie(best, most_gain) = std::tie(motion, gain);
        }
    }
    if (best.empty()) return;
    const std::vector<float> own = misses_of(points, best);
    for (std::size_t point = 0; point < own.size(); ++point) {
        if (own[point] >= misses[point]) continue;
        misses[point] = own[point];
        found.weights[point] = {{{static_cast<std::uint32_t>(found.bones.size()), 1}}};
    }
    found.bones.push_back(std::move(best));
}

/// Splits the points into at most so many groups that each move rigidly.
Decomposition rigid_clusters(const PointFrames& points, std::size_t count) {
    std::vector<std::size_t> all(points.rest.size());
    std::iota(all.begin(), all.end(), 0);
    Decomposition found{{motion_of(points, all)}, std::vector(all.size(), PointWeights{{{0, 1}}})};
    std::vector<float> misses = misses_of(points, found);
    const float unnoticed = close_enough_units * close_enough_units * static_cast<float>(points.frames.size());
    for (std::size_t added = 1; added < count && std::ranges::max(misses) > unnoticed; ++added) {
        add_bone(points, found, misses);
        for (int round = 0; round < 2; ++round) {
            fit_bones(points, found);
            for (std::uint32_t bone = 0; bone < found.bones.size(); ++bone) {
                const std::vector<float> own = misses_of(points, found.bones[bone]);
                for (std::size_t point = 0; point < own.size(); ++point) {
                    if (bone == 0 || own[point] < misses[point])
                        std::tie(misses[point], found.weights[point][0].joint) = std::tie(own[point], bone);
                }
            }
        }
    }
    return found;
}

}  // namespace

Decomposition decompose(const PointFrames& points, std::size_t most_bones, Progress& progress, float share_of_work) {
    constexpr std::size_t studied_frames = 40;
    constexpr std::size_t first_bones = 9;
    constexpr std::size_t bones_a_round = 3;
    constexpr int most_rounds = 16;
    constexpr int closing_rounds = 4;
    if (points.rest.empty()) return {};
    PointFrames few{.rest = points.rest, .neighbours = points.neighbours};
    for (const std::size_t frame : diverse_frames(points, studied_frames)) few.frames.push_back(points.frames[frame]);

    Decomposition found = rigid_clusters(few, std::min(first_bones, most_bones));
    const auto refine = [&] {
        if (progress.cancelled) fail("it was cancelled");
        found.weights = fit_weights(few, found);
        drop_needless_bones(found);
        fit_bones(few, found);
    };
    for (int round = 0; round < most_rounds; ++round) {
        refine();
        refine();
        progress.done += share_of_work / most_rounds;
        std::vector<float> misses = misses_of(few, found);
        const std::size_t before = found.bones.size();
        const float mean =
            std::reduce(misses.begin(), misses.end()) / static_cast<float>(misses.size() * few.frames.size());
        if (std::sqrt(mean) < close_enough_units) break;
        for (std::size_t i = 0; i < bones_a_round && found.bones.size() < most_bones; ++i) add_bone(few, found, misses);
        if (found.bones.size() == before) break;
    }
    for (int round = 0; round < closing_rounds; ++round) refine();

    // Each frame starts from the studied one that is most like it.
    const std::vector<BoneMotion> studied = found.bones;
    for (BoneMotion& bone : found.bones) bone.clear();
    for (const std::vector<vec3>& frame : points.frames) {
        const auto nearest = std::ranges::min_element(few.frames, {}, [&](const std::vector<vec3>& other) {
            return std::transform_reduce(frame.begin(), frame.end(), other.begin(), 0.0F, std::plus{},
                                         squared_distance);
        });
        for (std::size_t bone = 0; bone < studied.size(); ++bone)
            found.bones[bone].push_back(studied[bone][static_cast<std::size_t>(nearest - few.frames.begin())]);
    }
    for (int round = 0; round < 2 * closing_rounds; ++round) fit_bones(points, found);
    return found;
}

}  // namespace md3
