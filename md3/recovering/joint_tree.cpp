#include "md3/recovering/joint_tree.h"

#include <fmt/core.h>

#include <algorithm>

#include "md3/core/text.h"
#include "md3/recovering/limb_finding.h"

namespace md3 {
namespace {

/// Adds the joints of one model to a tree.
class TreeBuilder {
public:
    /// The joints that have no name of their own are numbered after `stem`.
    TreeBuilder(JointTree& tree, const MovingModel& model, std::string stem)
        : tree_(tree),
          model_(model),
          stem_(std::move(stem)),
          index_(tree.joint_of_piece.size()),
          joints_(model.pieces.all.size()),
          parents_(joints_.size()) {
        tree.joint_of_piece.emplace_back();
    }

    /// A joint without a piece moves as its parent does.
    std::size_t add(std::string name, std::optional<std::size_t> parent, const vec3& place,
                    std::optional<std::size_t> piece) {
        while (std::ranges::count(tree_.joints, name, &RecoveredJoint::name) > 0) name += '_';
        const std::size_t joint = tree_.joints.size();
        tree_.joints.push_back({name, parent, place, index_, piece ? *piece : tree_.joints[*parent].piece});
        if (!piece || joints_[*piece]) return joint;
        joints_[*piece] = joint;
        if (parent && tree_.joints[*parent].model == index_) parents_[*piece] = tree_.joints[*parent].piece;
        return joint;
    }

    void add_bone(Bone bone, std::optional<std::size_t> parent, const vec3& place, std::optional<std::size_t> piece) {
        tree_.bones[bone] = add(replaced(name_of(bone), "-", "_"), parent, place, piece);
    }

    void add_limb(const motion::Limb& limb, const FoundLimb& found, Bone trunk) {
        add_bone(limb.upper, tree_.bones[trunk], found.joints[0], found.pieces[0]);
        if (found.pieces[1] || !found.pieces[0])
            add_bone(limb.lower, tree_.bones[limb.upper], found.joints[1], found.pieces[1]);
        add_bone(limb.end, tree_.bones[tree_.bones[limb.lower] ? limb.lower : limb.upper], found.joints[2],
                 found.pieces[2]);
    }

    /// Hangs each piece that has no joint yet on the tree. None is hung on `barred`.
    void add_other_pieces(std::size_t root, std::optional<std::size_t> barred = {}) {
        if (barred) parents_[*barred].reset();
        complete_tree(model_.pieces, root, parents_);
        // The piece that stands still moves nothing, and so needs no joint of its own.
        if (!joints_[model_.still]) joints_[model_.still] = joints_[root];
        for (std::size_t piece = 0; piece < joints_.size(); ++piece)
            tree_.joint_of_piece[index_].push_back(joint_for(piece));
    }

private:
    std::size_t joint_for(std::size_t piece) {
        if (joints_[piece]) return *joints_[piece];
        const std::size_t parent = joint_for(*parents_[piece]);
        if (piece > model_.still)
            return add(model_.tags[piece - model_.still - 1], parent, model_.pieces[piece].centre, piece);
        return add(fmt::format("{}_{}", stem_, ++numbered_), parent, model_.pieces.links[*parents_[piece]][piece].joint,
                   piece);
    }

    JointTree& tree_;
    const MovingModel& model_;
    std::string stem_;
    std::size_t index_;
    std::vector<std::optional<std::size_t>> joints_;  ///< The joint of each piece.
    PieceParents parents_;
    int numbered_ = 0;
};

/// Returns a pair of straight limbs without pieces, of which the left one starts there and has bones like that.
std::array<FoundLimb, 2> usual_limbs(const vec3& start, const vec3& bone) {
    const auto limb_from = [&](const vec3& joint) {
        return FoundLimb{.joints = {joint, joint + bone, joint + 2.0F * bone}};
    };
    return {limb_from(start), limb_from(start * vec3(1, -1, 1))};
}

}  // namespace

JointTree tree_of_model(const MovingModel& model) {
    const std::vector<MovingPiece>& all = model.pieces.all;
    const auto root = static_cast<std::size_t>(std::ranges::max_element(all, {}, &MovingPiece::area) - all.begin());
    JointTree tree;
    TreeBuilder builder(tree, model, "joint");
    builder.add("root", std::nullopt, all[root].centre, root);
    builder.add_other_pieces(root);
    return tree;
}

JointTree tree_of_figure(const MovingModel& model) {
    constexpr float waist_share_of_trunk = 0.25F;
    const MovingPieces& pieces = model.pieces;
    const std::span bones = std::span(pieces.all).first(model.still);
    if (bones.size() < motion::all_limbs.size()) return tree_of_model(model);
    const FoundHalf lower = find_legs(pieces, model.still, true);
    if (!lower.limbs) return tree_of_model(model);
    // The head is the highest piece that lies over the hips, as a raised hand or a wing does not.
    const auto head = static_cast<std::size_t>(
        std::ranges::max_element(bones, {},
                                 [&](const MovingPiece& piece) {
                                     return piece.centre.z -
                                            2 * std::abs(piece.centre.y - pieces[lower.trunk].centre.y) +
                                            std::log(piece.area);
                                 }) -
        bones.begin());
    const vec3 neck(vec2(pieces[head].centre), std::ranges::min(pieces[head].samples, {}, &vec3::z).z);
    std::set<std::size_t> taken{head, lower.trunk};
    for (const FoundLimb& leg : *lower.limbs) {
        for (const std::optional<std::size_t>& piece : leg.pieces) taken.insert(piece.value_or(head));
    }
    const FoundHalf upper = find_arms(pieces, lower.trunk, head, neck, std::nullopt, taken);
    if (!upper.limbs || head == upper.trunk) return tree_of_model(model);

    const auto middle_of = [](const std::array<FoundLimb, 2>& limbs) {
        return (limbs[0].joints[0] + limbs[1].joints[0]) / 2.0F;
    };
    const vec3 hips = middle_of(*lower.limbs);
    const vec3 shoulders = middle_of(*upper.limbs);
    JointTree tree;
    TreeBuilder builder(tree, model, "joint");
    builder.add_bone(Bone::hips, std::nullopt, hips, lower.trunk);
    builder.add_bone(Bone::spine, tree.bones[Bone::hips], glm::mix(hips, shoulders, waist_share_of_trunk),
                     std::nullopt);
    builder.add_bone(Bone::chest, tree.bones[Bone::spine], (hips + shoulders) / 2.0F, upper.trunk);
    builder.add_bone(Bone::head, tree.bones[Bone::chest], glm::mix(neck, pieces[head].centre, 0.3F), head);
    for (const motion::Limb& limb : motion::all_limbs)
        builder.add_limb(limb, (limb.is_arm() ? *upper.limbs : *lower.limbs)[limb.index],
                         limb.is_arm() ? Bone::chest : Bone::hips);
    builder.add_other_pieces(lower.trunk);
    return tree;
}

JointTree tree_of_player(const MovingModel& legs, const MovingModel& torso) {
    constexpr float highest_chest_share = 0.6F;
    constexpr float farthest_head_from_tag = 3;
    JointTree tree;
    const std::size_t waist_tag = *legs.piece_of_tag("tag_torso");
    const vec3& waist = legs.pieces[waist_tag].centre;
    const bool is_whole_body = torso.weights.empty();
    const FoundHalf lower = find_legs(legs.pieces, waist_tag, is_whole_body);
    const std::array<FoundLimb, 2> found_legs =
        lower.limbs.value_or(usual_limbs({waist.x, 3, waist.z - 4}, {0, 0, (motion::floor_z + 8 - waist.z) / 2}));
    TreeBuilder below(tree, legs, "lower");
    below.add_bone(Bone::hips, std::nullopt, (found_legs[0].joints[0] + found_legs[1].joints[0]) / 2.0F, lower.trunk);
    for (const motion::Limb& leg : motion::both_legs) below.add_limb(leg, found_legs[leg.index], Bone::hips);
    if (!is_whole_body) below.add("waist", tree.bones[Bone::hips], waist, waist_tag);
    below.add_other_pieces(lower.trunk, waist_tag);

    const std::size_t head_tag = *torso.piece_of_tag("tag_head");
    const vec3& neck = torso.pieces[head_tag].centre;
    const FoundHalf upper = find_arms(torso.pieces, torso.still, head_tag, neck, torso.piece_of_tag("tag_weapon"));
    TreeBuilder above(tree, torso, "upper");
    const std::size_t base = above.add("torso", tree.joint_of_piece[0][waist_tag], waist, torso.still);
    above.add_bone(Bone::spine, base, waist, std::nullopt);
    const float chest_share = glm::dot(torso.pieces.links[torso.still][upper.trunk].joint - waist, unit(neck - waist)) /
                              std::max(glm::distance(waist, neck), 1.0F);
    above.add_bone(Bone::chest, tree.bones[Bone::spine],
                   glm::mix(waist, neck, std::clamp(chest_share, 0.0F, highest_chest_share)),
                   upper.trunk == torso.still ? std::nullopt : std::optional(upper.trunk));
    const vec3 to_pivot = torso.pieces.links[upper.trunk][head_tag].joint - neck;
    above.add_bone(Bone::head, tree.bones[Bone::chest],
                   neck + unit(to_pivot) * std::min(glm::length(to_pivot), farthest_head_from_tag), head_tag);
    const std::array<FoundLimb, 2> found_arms = upper.limbs.value_or(usual_limbs({neck.x, 7, neck.z - 3}, {3, 0, -7}));
    for (const motion::Limb& arm : motion::both_arms) above.add_limb(arm, found_arms[arm.index], Bone::chest);
    above.add_other_pieces(torso.still);
    return tree;
}

}  // namespace md3
