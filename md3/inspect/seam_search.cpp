#include <algorithm>
#include <set>

#include "md3/core/parallel.h"
#include "md3/inspect/seam.h"

namespace md3 {
namespace {

constexpr std::size_t worst_kept = 4;
constexpr std::array<float, 5> yaws{-70, -35, 0, 35, 70};
constexpr std::array<float, 5> pitches{-88, -45, 0, 45, 88};

/// Each frame of one part with the other at rest, and the two in step for a death.
std::vector<WorstPose> single_frames(const Figure& figure, const Seam& seam) {
    const FigurePose rest = pose_at(figure, {});
    const bool legs_matter = figure.parts[seam.sides[0].part].role == PartRole::legs;
    int most = 0;
    for (const Part& part : figure.parts) most = std::max(most, part.model() ? part.model()->frame_count() : 0);
    std::set<std::pair<int, int>> pairs;
    for (const Animation& animation : figure.animations) {
        if (animation.channel == Channel::legs && !legs_matter) continue;
        for (int frame = std::max(animation.first, 0); frame < std::min(animation.first + animation.count, most);
             ++frame) {
            pairs.emplace(animation.moves(Channel::legs) ? frame : rest.legs.old_frame,
                          animation.moves(Channel::torso) ? frame : rest.torso.old_frame);
        }
    }
    std::vector<WorstPose> poses{{0, rest.legs.old_frame, rest.torso.old_frame}};
    for (const auto& [legs, torso] : pairs) poses.push_back({0, legs, torso});
    return poses;
}

bool is_dying(const Figure& figure, const WorstPose& pose) {
    return pose.legs_frame == pose.torso_frame && std::ranges::any_of(figure.animations, [&](const Animation& one) {
               return one.channel == Channel::both && pose.legs_frame >= one.first &&
                      pose.legs_frame < one.first + one.count;
           });
}

/// The worst legs frames with the worst torso frames, in every look. The dead do not look about.
std::vector<WorstPose> with_looks(const Figure& figure, const std::vector<WorstPose>& worst_first,
                                  const WorstPose& rest) {
    std::vector<int> legs{rest.legs_frame};
    std::vector<int> torsos{rest.torso_frame};
    for (const WorstPose& pose : worst_first) {
        if (is_dying(figure, pose)) continue;
        if (legs.size() < worst_kept && std::ranges::count(legs, pose.legs_frame) == 0) legs.push_back(pose.legs_frame);
        if (torsos.size() < worst_kept && std::ranges::count(torsos, pose.torso_frame) == 0)
            torsos.push_back(pose.torso_frame);
    }
    std::vector<WorstPose> poses;
    for (const int legs_frame : legs) {
        for (const int torso_frame : torsos) {
            for (std::size_t i = 0; i < yaws.size() * pitches.size(); ++i) {
                poses.push_back({0, legs_frame, torso_frame, {yaws[i % yaws.size()], pitches[i / yaws.size()]}});
            }
        }
    }
    return poses;
}

}  // namespace

WorstPose find_worst_pose(const Figure& figure, const Seam& seam, Progress& progress) {
    const auto measure_all = [&](std::vector<WorstPose> poses, float done_before) {
        in_parallel(poses.size(), [&](std::size_t i) {
            if (progress.cancelled) return;
            WorstPose& pose = poses[i];
            const FigurePose posed{{pose.legs_frame, pose.legs_frame, 1},
                                   {pose.torso_frame, pose.torso_frame, 1},
                                   posed_look(pose.look, figure.stiffness())};
            pose.width = measure_gap(figure, seam, posed).width;
            progress.done = done_before + 0.5F * static_cast<float>(i) / static_cast<float>(poses.size());
        });
        std::ranges::stable_sort(poses, std::greater{}, &WorstPose::width);
        return poses;
    };
    const std::vector<WorstPose> unmeasured = single_frames(figure, seam);
    const std::vector<WorstPose> singles = measure_all(unmeasured, 0);
    const WorstPose looking = measure_all(with_looks(figure, singles, unmeasured[0]), 0.5F)[0];
    return looking.width > singles[0].width ? looking : singles[0];
}

}  // namespace md3
