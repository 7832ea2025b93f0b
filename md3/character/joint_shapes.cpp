#include "md3/character/joint_shapes.h"

namespace md3 {
namespace {

/// Two branches that mirror one another, the first on the positive side.
using Twins = std::array<std::size_t, 2>;

std::optional<std::size_t> mirror_of(const JointTree& tree, std::size_t node, int axis) {
    const auto mirrored = [&](vec3 point) {
        point[axis] = 2 * tree.middle[axis] - point[axis];
        return point;
    };
    std::optional<std::size_t> best;
    float least = 0.15F * tree.bounds.size().z;
    for (const std::size_t other : tree[*tree[node].parent].children) {
        // What one hand holds shifts its branch, but not its joints.
        const auto next = [&](std::size_t one) {
            return tree[tree[one].children.empty() ? one : tree[one].children[0]].place;
        };
        const float branches = glm::distance(mirrored(tree[node].branch.centre()), tree[other].branch.centre());
        const float distance = glm::distance(mirrored(tree[node].place), tree[other].place) +
                               std::min(branches, glm::distance(mirrored(next(node)), next(other)) + branches / 4);
        if (other == node || distance >= least || tree[other].branch.centre()[axis] > tree.middle[axis]) continue;
        least = distance;
        best = other;
    }
    return best;
}

std::vector<Twins> twins_across(const JointTree& tree, int axis) {
    std::vector<Twins> all;
    for (std::size_t i = 0; i < tree.joints.size(); ++i) {
        if (!tree[i].parent || tree[i].branch_area <= 0) continue;
        if (tree[i].branch.centre()[axis] < tree.middle[axis] + 0.02F * tree.bounds.size().z) continue;
        if (const auto other = mirror_of(tree, i, axis)) all.push_back({i, *other});
    }
    return all;
}

float area_of(const JointTree& tree, std::span<const Twins> all) {
    float area = 0;
    for (const Twins& twins : all) area += tree[twins[0]].branch_area;
    return area;
}

float height_in(const JointTree& tree, float z) {
    return (z - tree.bounds.minimum.z) / tree.bounds.size().z;
}

/// The corner of its branch that lies farthest from it, drawn in to about where the mesh ends.
vec3 tip_of(const TreeJoint& joint) {
    return 2.0F * joint.branch.centre() - joint.place;
}

void add_leg_by_shape(const JointTree& tree, JointMap& joints, const motion::Limb& leg, std::size_t top) {
    std::vector<std::size_t> chain = main_chain(tree, top);
    // A joint that only leads out to the side is a hip bone.
    if (chain.size() > 3 && unit(tree[chain[1]].place - tree[top].place).z > -0.7F) chain.erase(chain.begin());
    const auto height = [&](std::size_t node) {
        return height_in(tree, tree[node].place.z) / height_in(tree, tree[chain[0]].place.z);
    };
    const auto foot =
        std::find_if(chain.begin() + 1, chain.end(), [&](std::size_t node) { return height(node) < 0.33F; });
    const auto shin = std::ranges::min_element(chain.begin() + 1, foot, {},
                                               [&](std::size_t node) { return std::abs(height(node) - 0.55F); });
    joints[leg.upper] = chain[0];
    if (shin != foot) joints[leg.lower] = *shin;
    if (foot != chain.end()) joints[leg.end] = *foot;
}

/// The upper arm and the forearm are the two longest bones in a row.
void add_arm_by_shape(const JointTree& tree, JointMap& joints, const motion::Limb& arm, std::size_t top) {
    const std::vector<std::size_t> chain = main_chain(tree, top);
    const auto length = [&](std::size_t i) {
        return glm::distance(tree[chain[i]].place,
                             i + 1 < chain.size() ? tree[chain[i + 1]].place : tip_of(tree[chain[i]]));
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i + 1 < chain.size() && i < 3; ++i) {
        if (std::min(length(i), length(i + 1)) > std::min(length(best), length(best + 1))) best = i;
    }
    joints[arm.upper] = chain[best];
    if (best + 1 < chain.size()) joints[arm.lower] = chain[best + 1];
    // Several children of a forearm are fingers.
    if (best + 2 < chain.size() && tree[chain[best + 1]].children.size() < 3) joints[arm.end] = chain[best + 2];
}

/// Takes the one that scores highest out of the list, if it scores at all.
template <typename Score>
std::optional<Twins> take_best(std::vector<Twins>& all, Score score) {
    const auto best = std::ranges::max_element(all, {}, [&](const Twins& twins) { return score(twins[0]); });
    if (best == all.end() || score((*best)[0]) <= 0) return std::nullopt;
    const Twins taken = *best;
    all.erase(best);
    return taken;
}

/// Of the joints over the shoulders that are no part of an arm, the one that moves most by itself.
std::optional<std::size_t> head_by_shape(const JointTree& tree, const JointMap& joints) {
    const vec3& left = tree[*joints[Bone::left_arm]].place;
    const vec3& right = tree[*joints[Bone::right_arm]].place;
    const auto holds = [&](std::size_t node, Bone bone) {
        return is_in_branch(tree, *joints[bone], node) || is_in_branch(tree, node, *joints[bone]);
    };
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < tree.joints.size(); ++i) {
        if (tree[i].area <= (best ? tree[*best].area : 0) || tree[i].branch.centre().z < left.z ||
            tree[i].place.z < left.z)
            continue;
        if (!holds(i, Bone::left_arm) && !holds(i, Bone::right_arm) &&
            glm::distance(vec2(tree[i].place), vec2(left + right) / 2.0F) < glm::distance(left, right) / 3)
            best = i;
    }
    // A helmet may be larger than the head that it hangs on.
    while (best && tree[*best].parent) {
        const std::size_t parent = *tree[*best].parent;
        if (holds(parent, Bone::left_arm) || tree[parent].area < 0.35F * tree[*best].area) break;
        best = parent;
    }
    return best;
}

}  // namespace

JointMap joints_by_shape(const JointTree& tree) {
    std::vector<Twins> all = twins_across(tree, 1);
    if (std::vector<Twins> other = twins_across(tree, 0); area_of(tree, other) > area_of(tree, all))
        all = std::move(other);
    const auto legs = take_best(all, [&](std::size_t node) {
        const bool stands =
            height_in(tree, tree[node].branch.minimum.z) < 0.15F && height_in(tree, tree[node].place.z) > 0.12F;
        return stands ? tree[node].branch_area : 0;
    });
    const auto feet = take_best(all, [&](std::size_t node) {
        return height_in(tree, tree[node].place.z) < 0.12F && height_in(tree, tree[node].branch.maximum.z) < 0.3F
                   ? tree[node].branch_area
                   : 0;
    });
    if (!legs) return {};
    // Wings and pigtails have no more joints than arms, and start higher.
    const auto arms = take_best(all, [&](std::size_t node) {
        const float height = height_in(tree, tree[node].place.z);
        const bool is_above_legs = height > height_in(tree, tree[(*legs)[0]].place.z) - 0.05F;
        const float aside = std::abs(
            glm::dot(tree[node].branch.centre() - tree.middle, unit(tree[(*legs)[0]].place - tree[(*legs)[1]].place)));
        return is_above_legs && height < 0.9F ? aside * std::sqrt(tree[node].branch_area) : 0;
    });
    JointMap joints;
    for (const motion::Limb& leg : motion::both_legs) {
        add_leg_by_shape(tree, joints, leg, (*legs)[leg.index]);
        if (feet && !joints[leg.end]) joints[leg.end] = (*feet)[leg.index];
    }
    for (const motion::Limb& arm : motion::both_arms) {
        if (arms) add_arm_by_shape(tree, joints, arm, (*arms)[arm.index]);
    }
    return joints;
}

void find_trunk(const JointTree& tree, JointMap& joints) {
    const auto fork = common_ancestor(tree, *joints[Bone::left_thigh], *joints[Bone::right_thigh]);
    std::optional<std::size_t>& hips = joints[Bone::hips];
    if (!hips || (fork && is_in_branch(tree, *fork, *hips))) hips = fork;
    if (!joints[Bone::chest])
        joints[Bone::chest] = common_ancestor(tree, *joints[Bone::left_arm], *joints[Bone::right_arm]);
    if (joints[Bone::head]) return;
    joints[Bone::head] = head_by_shape(tree, joints);
    for (auto above = joints[Bone::head]; above && !is_in_branch(tree, *joints[Bone::left_arm], *above);
         above = tree[*above].parent) {
        if (above != joints[Bone::head]) joints[Bone::neck] = above;
    }
}

std::vector<std::size_t> spine_chain(const JointTree& tree, const JointMap& joints) {
    std::vector<std::size_t> chain;
    for (auto node = joints[Bone::chest];
         node && node != joints[Bone::hips] && !is_in_branch(tree, *joints[Bone::left_thigh], *node);
         node = tree[*node].parent)
        chain.insert(chain.begin(), *node);
    return chain;
}

}  // namespace md3
