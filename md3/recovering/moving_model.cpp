#include "md3/recovering/moving_model.h"

#include <algorithm>
#include <map>

#include "md3/motion/humanoid.h"

namespace md3 {

std::optional<std::size_t> MovingModel::piece_of_tag(std::string_view name) const {
    const auto found = std::ranges::find(tags, name);
    return found == tags.end() ? std::nullopt
                               : std::optional(still + 1 + static_cast<std::size_t>(found - tags.begin()));
}

const Transform& MovingModel::motion_in(std::size_t piece, int frame) const {
    return pieces[piece].motion.at(static_cast<std::size_t>(std::ranges::lower_bound(frames, frame) - frames.begin()));
}

Transform usable_transform(const Tag& tag) {
    constexpr float least_volume = 0.01F;
    const Transform transform{tag.transform.origin, unit_axes(tag.transform.axes)};
    return is_finite(transform) && std::abs(glm::determinant(transform.axes)) > least_volume ? transform : Transform();
}

MovingModel take_apart(const Model& model, int rest_frame, std::span<const Animation> animations,
                       const Transform& space, Progress& progress, float share_of_work) {
    // With the tags and the humanoid's own joints, a whole player then stays below a hundred joints.
    constexpr std::size_t most_bones = 36;
    std::map<int, bool> is_only_in_deaths{{rest_frame, false}};
    for (const Animation& animation : animations) {
        for (const int frame : frames_in_order(animation, model))
            is_only_in_deaths.try_emplace(frame, true).first->second &= animation.channel == Channel::both;
    }
    std::vector<int> frames;
    std::vector<bool> doubtful;
    for (const auto& [frame, is_death] : is_only_in_deaths) {
        frames.push_back(frame);
        doubtful.push_back(is_death);
    }
    MovingModel moving{frames, space, point_frames_of(model, rest_frame, frames, space)};
    Decomposition decomposition = decompose(moving.points, most_bones, progress, share_of_work);
    std::vector<MovingPiece> pieces = pieces_of(moving.points, decomposition);
    moving.weights = std::move(decomposition.weights);
    moving.still = pieces.size();
    pieces.push_back(piece_of_tag(space, BoneMotion(frames.size())));
    for (std::size_t i = 0; i < model.tag_count(); ++i) {
        const auto tag_in = [&](int frame) { return space * usable_transform(model.tags_of(frame)[i]); };
        BoneMotion motion;
        for (const int frame : frames) motion.push_back(tag_in(frame) * motion::inverse_of(tag_in(rest_frame)));
        pieces.push_back(piece_of_tag(tag_in(rest_frame), std::move(motion)));
        moving.tags.emplace_back(model.tags_of(0)[i].name.text());
    }
    moving.pieces = related(std::move(pieces), doubtful);
    return moving;
}

std::vector<PointWeights> vertex_weights(const MovingModel& moving, const Model& level) {
    std::vector<PointWeights> weights;
    for (const std::uint32_t point : nearest_points(moving.points, level, moving.frames, moving.space))
        weights.push_back(moving.weights.empty() ? PointWeights{{{static_cast<std::uint32_t>(moving.still), 1}}}
                                                 : moving.weights[point]);
    return weights;
}

std::vector<int> frames_in_order(const Animation& animation, const Model& model) {
    std::vector<int> frames(static_cast<std::size_t>(std::clamp(animation.count, 1, model.frame_count())));
    for (std::size_t step = 0; step < frames.size(); ++step)
        frames[step] = std::clamp(animation.frame_at(static_cast<std::int64_t>(step)), 0, model.frame_count() - 1);
    return frames;
}

}  // namespace md3
