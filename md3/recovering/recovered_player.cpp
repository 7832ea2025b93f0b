#include "md3/recovering/recovered_player.h"

#include <algorithm>

#include "md3/character/row_fitting.h"
#include "md3/core/error.h"
#include "md3/core/parallel.h"
#include "md3/format/row_names.h"

namespace md3 {
namespace {

void require_whole_player(const Figure& figure) {
    if (!figure.player || !figure.has_torso()) fail("only a player with legs, a torso and a head can be animated");
    for (const PartRole role : {PartRole::legs, PartRole::torso, PartRole::head}) {
        if (!figure.part(role)->model()) fail("{}", load_failures(figure).at(0));
    }
    if (!figure.config || figure.config->rows.size() < standard_rows.size())
        fail("{} is missing, or lacks some of the 25 rows", figure.config.lookup.path());
    for (const PartRole role : {PartRole::torso, PartRole::head}) {
        const Part& part = *figure.part(role);
        const Asset<Model>& carrier = figure.parts[*part.parent].model();
        if (find_tag(*carrier, 0, part.tag) == nullptr) fail("{} has no {}", carrier.lookup.path(), part.tag);
    }
}

std::vector<Animation> animations_moving(const Figure& figure, Channel channel) {
    std::vector<Animation> animations = figure.animations;
    std::erase_if(animations, [&](const Animation& one) { return !one.moves(channel); });
    return animations;
}

void tie_to_skeleton(RecoveredPart& tied, const Part& part, const MovingModel& moving,
                     std::span<const std::size_t> joint_of_piece) {
    for (std::size_t level = 0; level < part.levels.size(); ++level) {
        if (const Asset<Model>& model = part.levels[level].model)
            tied.weights[level] = node_weights(moving, joint_of_piece, *model);
    }
    for (const std::size_t joint : joint_of_piece.subspan(moving.still + 1))
        tied.tag_nodes.push_back(node_of_recovered(joint));
}

void add_head_meshes(Character& character, const RecoveredPlayer& player) {
    const Part& head = *player.figure().part(PartRole::head);
    const RecoveredPart& torso = player.parts[1];
    const Transform neck = usable_transform(*find_tag(*player.figure().parts[1].model(), torso.rest_frame, "tag_head"));
    VertexWeights weights;
    const auto node = static_cast<std::uint32_t>(*player.joints[Bone::head]);
    for (const Surface& surface : head.model()->surfaces)
        weights.insert(weights.end(), surface.vertex_count(),
                       PointWeights{{{node, 1}, {node, 0}, {node, 0}, {node, 0}}});
    add_part_meshes(character, head, 0, torso.space * neck, weights);
}

void add_clip_of_row(Character& character, const RecoveredPlayer& player, const JointTree& tree,
                     std::span<const MovingModel, 2> moving, const Animation& animation) {
    const std::array frames{frames_of_half(player, animation, BodyHalf::legs),
                            frames_of_half(player, animation, BodyHalf::torso)};
    add_animation_clip(character, animation, frames[0].size(), [&](std::size_t step) {
        const Transform& waist = moving[0].motion_in(*moving[0].piece_of_tag("tag_torso"), frames[0][step]);
        std::vector<mat4> skinning;
        for (const RecoveredJoint& joint : tree.joints) {
            const Transform& own = moving[joint.model].motion_in(joint.piece, frames[joint.model][step]);
            skinning.push_back(matrix_of(joint.model == 0 ? own : waist * own));
        }
        return skinning;
    });
}

}  // namespace

std::pair<Character, RecoveredPlayer> recover_player(const std::shared_ptr<const LoadedScene>& loaded,
                                                     Progress& progress) {
    const Figure& figure = loaded->main_figure;
    require_whole_player(figure);
    const std::array models{&*figure.parts[0].model(), &*figure.parts[1].model()};
    const std::array channels{Channel::legs, Channel::torso};
    RecoveredPlayer player{loaded};
    for (std::size_t i = 0; i < models.size(); ++i) {
        const Animation* standing =
            find_animation(figure.animations, i == 0 ? row_name::legs_idle : row_name::torso_stand, channels[i]);
        player.parts[i].rest_frame = frames_in_order(*standing, *models[i])[0];
    }
    player.parts[1].space = usable_transform(*find_tag(*models[0], player.parts[0].rest_frame, "tag_torso"));

    std::array<MovingModel, 2> moving;
    in_parallel(models.size(), [&](std::size_t i) {
        moving[i] = take_apart(*models[i], player.parts[i].rest_frame, animations_moving(figure, channels[i]),
                               player.parts[i].space, progress, 0.5F);
    });
    const JointTree tree = tree_of_player(moving[0], moving[1]);
    in_parallel(models.size(), [&](std::size_t i) {
        tie_to_skeleton(player.parts[i], figure.parts[i], moving[i], tree.joint_of_piece[i]);
    });
    std::ranges::transform(tree.bones.all, player.joints.all.begin(), [](const std::optional<std::size_t>& joint) {
        return joint ? std::optional(node_of_recovered(*joint)) : std::nullopt;
    });
    player.first_torso_node = node_of_recovered(tree.joint_of_piece[1][moving[1].still]);

    Character character = character_with_joints(tree);
    for (std::size_t i = 0; i < models.size(); ++i)
        add_part_meshes(character, figure.parts[i], player.parts[i].rest_frame, player.parts[i].space,
                        player.parts[i].weights[0]);
    add_head_meshes(character, player);
    for (const Animation& animation : figure.animations) {
        if (animation.row && !animation.name.starts_with("BOTH_DEAD"))
            add_clip_of_row(character, player, tree, moving, animation);
    }
    return {std::move(character), std::move(player)};
}

Character recover_model(const Figure& figure, Progress& progress) {
    const Part& part = figure.parts.at(0);
    if (!part.model()) fail("{}", load_failures(figure).at(0));
    const Model& model = *part.model();
    if (model.frame_count() < 2) fail("it has only one frame, and a skeleton is found from how a model moves");
    const MovingModel moving = take_apart(model, 0, animations_moving(figure, Channel::legs), {}, progress, 1);
    const JointTree tree = tree_of_model(moving);
    Character character = character_with_joints(tree);
    add_part_meshes(character, part, 0, {}, node_weights(moving, tree.joint_of_piece[0], model));
    for (const Animation& animation : animations_moving(figure, Channel::legs)) {
        const std::vector<int> frames = frames_in_order(animation, model);
        add_animation_clip(character, animation, frames.size(), [&](std::size_t step) {
            std::vector<mat4> skinning;
            std::ranges::transform(tree.joints, std::back_inserter(skinning), [&](const RecoveredJoint& joint) {
                return matrix_of(moving.motion_in(joint.piece, frames[step]));
            });
            return skinning;
        });
    }
    return character;
}

std::vector<int> frames_of_half(const RecoveredPlayer& player, const Animation& animation, BodyHalf half) {
    const auto index = static_cast<std::size_t>(half);
    const auto own_frames = [&](std::size_t part) {
        return frames_in_order(animation, *player.figure().parts[part].model());
    };
    const std::size_t steps = std::max(own_frames(animation.channel == Channel::torso ? 1 : 0).size(),
                                       own_frames(animation.channel == Channel::legs ? 0 : 1).size());
    std::vector<int> frames =
        animation.moves(lane_of(half)) ? own_frames(index) : std::vector{player.parts[index].rest_frame};
    frames.resize(steps, frames.back());
    return frames;
}

}  // namespace md3
