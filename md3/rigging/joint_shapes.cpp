#include "md3/rigging/joint_shapes.h"

#include <algorithm>

#include "md3/rigging/measuring.h"

namespace md3 {
namespace {

/// Two branches that mirror one another, the first on the positive side.
using Twins = std::array<std::size_t, 2>;

std::optional<std::size_t> mirror_of(const MeasuredSkeleton& skeleton, std::size_t node, int axis) {
    constexpr float most_asymmetry_share_of_height = 0.15F;
    const auto mirrored = [&](vec3 point) {
        point[axis] = 2 * skeleton.middle[axis] - point[axis];
        return point;
    };
    std::optional<std::size_t> best;
    float least = most_asymmetry_share_of_height * skeleton.bounds.size().z;
    for (const std::size_t other : skeleton[*skeleton.nodes[node].parent].children) {
        // The next joints are compared too, since a held prop shifts the box of one hand's branch but not its joints.
        const auto next = [&](std::size_t one) {
            return skeleton[skeleton[one].children.empty() ? one : skeleton[one].children[0]].place;
        };
        const float branches = glm::distance(mirrored(skeleton[node].branch.centre()), skeleton[other].branch.centre());
        const float distance = glm::distance(mirrored(skeleton[node].place), skeleton[other].place) +
                               std::min(branches, glm::distance(mirrored(next(node)), next(other)) + branches / 4);
        if (other == node || distance >= least || skeleton[other].branch.centre()[axis] > skeleton.middle[axis])
            continue;
        least = distance;
        best = other;
    }
    return best;
}

std::vector<Twins> twins_across(const MeasuredSkeleton& skeleton, int axis) {
    constexpr float least_aside_share_of_height = 0.02F;
    std::vector<Twins> all;
    for (std::size_t i = 0; i < skeleton.nodes.size(); ++i) {
        if (!skeleton.nodes[i].parent || skeleton[i].branch_area <= 0) continue;
        if (skeleton[i].branch.centre()[axis] <
            skeleton.middle[axis] + least_aside_share_of_height * skeleton.bounds.size().z)
            continue;
        if (const auto other = mirror_of(skeleton, i, axis)) all.push_back({i, *other});
    }
    return all;
}

float area_of(const MeasuredSkeleton& skeleton, std::span<const Twins> all) {
    float area = 0;
    for (const Twins& twins : all) area += skeleton[twins[0]].branch_area;
    return area;
}

float height_in(const MeasuredSkeleton& skeleton, float z) {
    return (z - skeleton.bounds.minimum.z) / skeleton.bounds.size().z;
}

/// Estimates where a joint's mesh ends: as far beyond the middle of its branch as the joint is before that.
vec3 tip_of(const NodeMeasures& joint) {
    return 2.0F * joint.branch.centre() - joint.place;
}

void add_leg_by_shape(const MeasuredSkeleton& skeleton, JointMap& joints, const motion::Limb& leg, std::size_t top) {
    constexpr float downward_cosine = 0.7F;
    constexpr float highest_ankle_share_of_leg = 0.33F;
    constexpr float usual_knee_share_of_leg = 0.55F;
    std::vector<std::size_t> chain = main_chain(skeleton, top);
    // A first bone that leads sideways instead of down is a hip bone, and the thigh is the next.
    if (chain.size() > 3 && unit(skeleton[chain[1]].place - skeleton[top].place).z > -downward_cosine)
        chain.erase(chain.begin());
    const auto height = [&](std::size_t node) {
        return height_in(skeleton, skeleton[node].place.z) / height_in(skeleton, skeleton[chain[0]].place.z);
    };
    const auto foot = std::find_if(chain.begin() + 1, chain.end(),
                                   [&](std::size_t node) { return height(node) < highest_ankle_share_of_leg; });
    const auto shin = std::ranges::min_element(chain.begin() + 1, foot, {}, [&](std::size_t node) {
        return std::abs(height(node) - usual_knee_share_of_leg);
    });
    joints[leg.upper] = chain[0];
    if (shin != foot) joints[leg.lower] = *shin;
    if (foot != chain.end()) joints[leg.end] = *foot;
}

/// The upper arm and the forearm are the two longest bones in a row.
void add_arm_by_shape(const MeasuredSkeleton& skeleton, JointMap& joints, const motion::Limb& arm, std::size_t top) {
    const std::vector<std::size_t> chain = main_chain(skeleton, top);
    const auto length = [&](std::size_t i) {
        return glm::distance(skeleton[chain[i]].place,
                             i + 1 < chain.size() ? skeleton[chain[i + 1]].place : tip_of(skeleton[chain[i]]));
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i + 1 < chain.size() && i < 3; ++i) {
        if (std::min(length(i), length(i + 1)) > std::min(length(best), length(best + 1))) best = i;
    }
    joints[arm.upper] = chain[best];
    if (best + 1 < chain.size()) joints[arm.lower] = chain[best + 1];
    // If a forearm has several children, they are fingers, and there is no hand joint.
    if (best + 2 < chain.size() && skeleton[chain[best + 1]].children.size() < 3) joints[arm.end] = chain[best + 2];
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

/// Takes for the head the joint that moves the most surface by itself, of those above the shoulders that are no part of
/// an arm.
std::optional<std::size_t> head_by_shape(const MeasuredSkeleton& skeleton, const JointMap& joints) {
    constexpr float least_head_share_of_helmet = 0.35F;
    const vec3& left = skeleton[*joints[Bone::left_arm]].place;
    const vec3& right = skeleton[*joints[Bone::right_arm]].place;
    const auto holds = [&](std::size_t node, Bone bone) {
        return is_in_branch(skeleton.nodes, *joints[bone], node) || is_in_branch(skeleton.nodes, node, *joints[bone]);
    };
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < skeleton.nodes.size(); ++i) {
        if (skeleton[i].area <= (best ? skeleton[*best].area : 0) || skeleton[i].branch.centre().z < left.z ||
            skeleton[i].place.z < left.z)
            continue;
        if (!holds(i, Bone::left_arm) && !holds(i, Bone::right_arm) &&
            glm::distance(vec2(skeleton[i].place), vec2(left + right) / 2.0F) < glm::distance(left, right) / 3)
            best = i;
    }
    // A helmet may be larger than the head that it hangs on.
    while (best && skeleton.nodes[*best].parent) {
        const std::size_t parent = *skeleton.nodes[*best].parent;
        if (holds(parent, Bone::left_arm) || skeleton[parent].area < least_head_share_of_helmet * skeleton[*best].area)
            break;
        best = parent;
    }
    return best;
}

}  // namespace

JointMap joints_by_shape(const MeasuredSkeleton& skeleton) {
    // These heights are shares of the character's whole height.
    constexpr float highest_sole = 0.15F;
    constexpr float lowest_thigh = 0.12F;
    constexpr float highest_boot = 0.3F;
    constexpr float shoulder_below_thigh = 0.05F;
    constexpr float highest_shoulder = 0.9F;
    std::vector<Twins> all = twins_across(skeleton, 1);
    if (std::vector<Twins> other = twins_across(skeleton, 0); area_of(skeleton, other) > area_of(skeleton, all))
        all = std::move(other);
    const auto legs = take_best(all, [&](std::size_t node) {
        const bool stands = height_in(skeleton, skeleton[node].branch.minimum.z) < highest_sole &&
                            height_in(skeleton, skeleton[node].place.z) > lowest_thigh;
        return stands ? skeleton[node].branch_area : 0;
    });
    const auto feet = take_best(all, [&](std::size_t node) {
        return height_in(skeleton, skeleton[node].place.z) < lowest_thigh &&
                       height_in(skeleton, skeleton[node].branch.maximum.z) < highest_boot
                   ? skeleton[node].branch_area
                   : 0;
    });
    if (!legs) return {};
    // The arms are the pair that is largest and reaches farthest to the side. Pigtails and ears start higher than they
    // do.
    const auto arms = take_best(all, [&](std::size_t node) {
        const float height = height_in(skeleton, skeleton[node].place.z);
        const bool is_above_legs = height > height_in(skeleton, skeleton[(*legs)[0]].place.z) - shoulder_below_thigh;
        const float aside = std::abs(glm::dot(skeleton[node].branch.centre() - skeleton.middle,
                                              unit(skeleton[(*legs)[0]].place - skeleton[(*legs)[1]].place)));
        return is_above_legs && height < highest_shoulder ? aside * std::sqrt(skeleton[node].branch_area) : 0;
    });
    JointMap joints;
    for (const motion::Limb& leg : motion::both_legs) {
        add_leg_by_shape(skeleton, joints, leg, (*legs)[leg.index]);
        if (feet && !joints[leg.end]) joints[leg.end] = (*feet)[leg.index];
    }
    for (const motion::Limb& arm : motion::both_arms) {
        if (arms) add_arm_by_shape(skeleton, joints, arm, (*arms)[arm.index]);
    }
    return joints;
}

void find_trunk(const MeasuredSkeleton& skeleton, JointMap& joints) {
    const auto fork = common_ancestor(skeleton.nodes, *joints[Bone::left_thigh], *joints[Bone::right_thigh]);
    std::optional<std::size_t>& hips = joints[Bone::hips];
    if (!hips || (fork && is_in_branch(skeleton.nodes, *fork, *hips))) hips = fork;
    if (!joints[Bone::chest])
        joints[Bone::chest] = common_ancestor(skeleton.nodes, *joints[Bone::left_arm], *joints[Bone::right_arm]);
    if (joints[Bone::head]) return;
    joints[Bone::head] = head_by_shape(skeleton, joints);
    for (auto above = joints[Bone::head]; above && !is_in_branch(skeleton.nodes, *joints[Bone::left_arm], *above);
         above = skeleton.nodes[*above].parent) {
        if (above != joints[Bone::head]) joints[Bone::neck] = above;
    }
}

std::vector<std::size_t> spine_chain(const MeasuredSkeleton& skeleton, const JointMap& joints) {
    std::vector<std::size_t> chain;
    for (auto node = joints[Bone::chest];
         node && node != joints[Bone::hips] && !is_in_branch(skeleton.nodes, *joints[Bone::left_thigh], *node);
         node = skeleton.nodes[*node].parent)
        chain.insert(chain.begin(), *node);
    return chain;
}

}  // namespace md3
