#include "md3/recovering/limb_finding.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace md3 {
namespace {

/// What speaks against a chain as that kind of limb, given the limb that was found before it, or null.
using Misfit = std::function<float(const FoundLimb&, const FoundLimb*)>;

struct LimbCandidate {
    FoundLimb limb;
    float cost = std::numeric_limits<float>::max();
    float gain = 0;  ///< The share of the motion that it explains.
};

std::vector<std::size_t> bones_among(const MovingPieces& pieces) {
    std::vector<std::size_t> bones;
    for (std::size_t piece = 0; piece < pieces.all.size(); ++piece) {
        if (pieces[piece].area > 0) bones.push_back(piece);
    }
    return bones;
}

/// Returns the few pieces that are likeliest to be the trunk at that place, each with what speaks against it.
std::vector<std::pair<float, std::size_t>> trunks_near(const MovingPieces& pieces, const vec3& place,
                                                       std::optional<std::size_t> tag) {
    constexpr std::size_t few = 3;
    std::vector<std::pair<float, std::size_t>> trunks;
    for (const std::size_t bone : bones_among(pieces))
        trunks.emplace_back(0.15F * glm::distance(pieces[bone].centre, place) +
                                (tag ? pieces.links[bone][*tag].play : 0) - 0.3F * std::log(pieces[bone].area),
                            bone);
    std::ranges::sort(trunks);
    trunks.resize(std::min(few, trunks.size()));
    return trunks;
}

float bone_length(const FoundLimb& limb, std::size_t bone) {
    return std::max(glm::distance(limb.joints[bone], limb.joints[bone + 1]), 0.1F);
}

float disproportion(float a, float b) {
    return std::abs(std::log(a / b));
}

/// Looks for the limbs that hang on one trunk.
class LimbSearch {
public:
    LimbSearch(const MovingPieces& pieces, std::size_t trunk)
        : pieces_(pieces), trunk_(trunk), bones_(bones_among(pieces)), free_(bones_) {
        std::erase(free_, trunk);
        for (const std::size_t bone : bones_) {
            unexplained_.push_back(weighed_stray(bone, trunk));
            whole_ += unexplained_.back();
        }
    }

    /// Returns the best limb of the pieces that no earlier one has taken.
    LimbCandidate take_best(const std::function<float(const FoundLimb&)>& misfit) {
        constexpr float worth_of_gain = 12;
        LimbCandidate best;
        const auto consider = [&](const FoundLimb& limb, float cost) {
            cost += shape_cost(limb) + misfit(limb);
            if (cost - worth_of_gain >= best.cost) return;
            cost += cost_of_long_end(limb);
            const float gain = gain_of(limb);
            if (cost - worth_of_gain * gain < best.cost) best = {limb, cost - worth_of_gain * gain, gain};
        };
        for (const std::size_t upper : free_) {
            for (const std::size_t lower : free_) {
                if (lower != upper) try_ends(upper, lower, consider);
            }
            try_without_bend(upper, consider);
        }
        for (std::size_t i = 0; i < bones_.size(); ++i) unexplained_[i] = left_by(best.limb, i);
        for (const auto& piece : best.limb.pieces) std::erase(free_, piece);
        return best;
    }

private:
    template <typename Consider>
    void try_ends(std::size_t upper, std::size_t lower, const Consider& consider) const {
        constexpr float cost_of_missing_end = 0.8F;
        const PieceLink& first = pieces_.links[trunk_][upper];
        const PieceLink& second = pieces_.links[upper][lower];
        const float cost = 0.5F * link_cost(first) + 0.7F * link_cost(second);
        for (const std::size_t end : free_) {
            const PieceLink& third = pieces_.links[lower][end];
            if (end != upper && end != lower)
                consider({{upper, lower, end}, {first.joint, second.joint, third.joint}}, cost + link_cost(third));
        }
        consider({{upper, lower}, {first.joint, second.joint, near_far_end(lower, second.joint)}},
                 cost + cost_of_missing_end);
    }

    template <typename Consider>
    void try_without_bend(std::size_t upper, const Consider& consider) const {
        constexpr float cost_of_missing_bend = 3;
        const PieceLink& first = pieces_.links[trunk_][upper];
        const vec3 tip = near_far_end(upper, first.joint);
        consider({{upper}, {first.joint, (first.joint + tip) / 2.0F, tip}},
                 cost_of_missing_bend + 1 + 0.5F * link_cost(first));
        for (const std::size_t end : free_) {
            const PieceLink& last = pieces_.links[upper][end];
            if (end != upper)
                consider({{upper, std::nullopt, end}, {first.joint, (first.joint + last.joint) / 2.0F, last.joint}},
                         cost_of_missing_bend + 0.5F * link_cost(first) + link_cost(last));
        }
    }

    /// Where a hand or a foot would start, on a piece that has none and starts at that joint.
    [[nodiscard]] vec3 near_far_end(std::size_t piece, const vec3& joint) const {
        constexpr float share_of_reach = 0.8F;
        const vec3 along = unit(pieces_[piece].centre - joint);
        float reach = 0;
        for (const vec3& point : pieces_[piece].samples) reach = std::max(reach, glm::dot(point - joint, along));
        return joint + along * (share_of_reach * reach);
    }

    static float link_cost(const PieceLink& link) { return link.play + 0.03F * link.gap; }

    /// The two long bones should be about equally long, and lie within their pieces.
    [[nodiscard]] float shape_cost(const FoundLimb& limb) const {
        float cost = 2 * std::max(disproportion(bone_length(limb, 0), bone_length(limb, 1)) - 0.15F, 0.0F);
        for (std::size_t bone = 0; bone < 2 && limb.pieces[1]; ++bone)
            cost +=
                glm::distance(pieces_[*limb.pieces[bone]].centre, (limb.joints[bone] + limb.joints[bone + 1]) / 2.0F) /
                bone_length(limb, bone);
        return cost;
    }

    [[nodiscard]] float weighed_stray(std::size_t piece, std::size_t mover) const {
        return pieces_[piece].area * std::sqrt(pieces_.strays[piece][mover]);
    }

    [[nodiscard]] float left_by(const FoundLimb& limb, std::size_t index) const {
        float left = unexplained_[index];
        for (const auto& piece : limb.pieces) {
            if (piece) left = std::min(left, weighed_stray(bones_[index], *piece));
        }
        return left;
    }

    /// All that goes with a hand or a foot lies near its joint. Otherwise the chain starts too early, as at a
    /// collarbone.
    [[nodiscard]] float cost_of_long_end(const FoundLimb& limb) const {
        constexpr float joined_units = 2;
        if (!limb.pieces[2]) return 0;
        float area = 0;
        float distance = 0;
        for (std::size_t i = 0; i < bones_.size(); ++i) {
            // The other arm also goes with a hand if both hold the weapon, but is not joined to it.
            if (weighed_stray(bones_[i], *limb.pieces[2]) > left_by(limb, i) ||
                pieces_.links[bones_[i]][*limb.pieces[2]].gap > joined_units)
                continue;
            area += pieces_[bones_[i]].area;
            distance += pieces_[bones_[i]].area * glm::distance(pieces_[bones_[i]].centre, limb.joints[2]);
        }
        return 6 * std::max(distance / area / bone_length(limb, 1) - 0.5F, 0.0F);
    }

    [[nodiscard]] float gain_of(const FoundLimb& limb) const {
        float gain = 0;
        for (std::size_t i = 0; i < bones_.size(); ++i) gain += unexplained_[i] - left_by(limb, i);
        return whole_ > 0 ? gain / whole_ : 0;
    }

    const MovingPieces& pieces_;
    std::size_t trunk_;
    std::vector<std::size_t> bones_, free_;
    std::vector<float> unexplained_;  ///< For each of `bones_`, the motion that the trunk and the limbs so far miss.
    float whole_ = 0;
};

/// How unlike a pair two limbs are.
float asymmetry(const FoundLimb& a, const FoundLimb& b) {
    const float length = bone_length(a, 0) + bone_length(a, 1);
    const vec3 across = a.joints[0] - b.joints[0];
    // Two stretches of one tail lie behind one another, and not side by side.
    const float aside = std::max(std::abs(a.joints[1].y - b.joints[1].y), std::abs(a.joints[2].y - b.joints[2].y));
    return 50 * std::max(0.1F - aside / length, 0.0F) +
           2 * (disproportion(bone_length(a, 0), bone_length(b, 0)) +
                disproportion(bone_length(a, 1), bone_length(b, 1))) +
           3 * std::abs(across.z) / length + 15 * std::max(0.15F - glm::length(vec2(across)) / length, 0.0F);
}

float leftness(const MovingPieces& pieces, const FoundLimb& limb) {
    return limb.joints[0].y + pieces[*limb.pieces[0]].centre.y;
}

/// Some rigs swing both limbs about one point in the trunk's middle. Poses from elsewhere need each to start on its
/// side.
void keep_apart(const MovingPieces& pieces, std::array<FoundLimb, 2>& limbs) {
    constexpr float least_share_of_bone = 0.25F;
    constexpr float share_of_way_to_pieces = 0.7F;
    if (glm::distance(limbs[0].joints[0], limbs[1].joints[0]) > least_share_of_bone * bone_length(limbs[0], 0)) return;
    const vec3 across = pieces[*limbs[0].pieces[0]].centre - pieces[*limbs[1].pieces[0]].centre;
    const vec3 middle = (limbs[0].joints[0] + limbs[1].joints[0]) / 2.0F;
    const vec3 aside = vec3(0, across.y, 0) * (share_of_way_to_pieces / 2);
    std::tie(limbs[0].joints[0], limbs[1].joints[0]) = std::pair(middle + aside, middle - aside);
}

/// A pair is refused if either limb costs more than `worst_limb`.
FoundHalf best_half(const MovingPieces& pieces, std::span<const std::pair<float, std::size_t>> trunks, float worst_limb,
                    const Misfit& misfit) {
    FoundHalf best{trunks[0].second};
    float least = std::numeric_limits<float>::max();
    for (const auto& [trunk_cost, trunk] : trunks) {
        LimbSearch search(pieces, trunk);
        const LimbCandidate first = search.take_best([&](const FoundLimb& limb) { return misfit(limb, nullptr); });
        const LimbCandidate second = search.take_best(
            [&](const FoundLimb& limb) { return misfit(limb, &first.limb) + asymmetry(first.limb, limb); });
        if (std::max(first.cost, second.cost) > worst_limb || 2 * trunk_cost + first.cost + second.cost >= least)
            continue;
        least = 2 * trunk_cost + first.cost + second.cost;
        const bool is_first_left = leftness(pieces, first.limb) > leftness(pieces, second.limb);
        best = {trunk, is_first_left ? std::array{first.limb, second.limb} : std::array{second.limb, first.limb}};
    }
    if (best.limbs) keep_apart(pieces, *best.limbs);
    return best;
}

}  // namespace

FoundHalf find_legs(const MovingPieces& pieces, std::size_t waist, bool is_whole_body) {
    constexpr float waist_share_of_height = 0.58F;
    constexpr float hips_below_waist_units = 4;
    // A tail makes a good first leg, but leaves no second.
    constexpr float worst_leg = 3;
    constexpr float ankle_share_of_leg = 0.15F;
    const std::vector<std::size_t> bones = bones_among(pieces);
    if (bones.empty()) return {waist};
    Bounds box;
    for (const std::size_t bone : bones) {
        for (const vec3& point : pieces[bone].samples) box.add(point);
    }
    const float floor = box.minimum.z;
    const vec3 top = is_whole_body ? vec3(0, 0, floor + waist_share_of_height * box.size().z) : pieces[waist].centre;
    const float height = std::max(top.z - floor, 1.0F);

    return best_half(pieces,
                     trunks_near(pieces, top - vec3(0, 0, hips_below_waist_units),
                                 is_whole_body ? std::nullopt : std::optional(waist)),
                     worst_leg, [&](const FoundLimb& leg, const FoundLimb*) {
                         const auto& [hip, knee, ankle] = leg.joints;
                         const float hip_height = (hip.z - floor) / height;
                         const float ankle_height = (ankle.z - floor) / height;
                         return 4 * std::max(0.7F - hip_height, 0.0F) +
                                4 * std::abs(ankle_height - ankle_share_of_leg * hip_height) +
                                4 * std::max(glm::distance(vec2(hip), vec2(top)) / height - 0.25F, 0.0F) +
                                4 * std::max(knee.z - hip.z, 0.0F) / height;
                     });
}

FoundHalf find_arms(const MovingPieces& pieces, std::size_t waist, std::size_t head, const vec3& neck,
                    std::optional<std::size_t> weapon, const std::set<std::size_t>& taken) {
    constexpr float chest_share_of_way_to_neck = 0.65F;
    // Nearly every torso has arms, though one may be a gun.
    constexpr float worst_arm = 7;
    if (bones_among(pieces).empty()) return {waist};
    const float height = std::max(glm::distance(neck, pieces[waist].centre), 8.0F);

    return best_half(
        pieces, trunks_near(pieces, glm::mix(pieces[waist].centre, neck, chest_share_of_way_to_neck), head), worst_arm,
        [&](const FoundLimb& arm, const FoundLimb* other) {
            if (std::ranges::any_of(arm.pieces, [&](const auto& piece) { return piece && taken.contains(*piece); }))
                return 100 * worst_arm;
            const float from_neck = glm::distance(arm.joints[0], neck) / height;
            float cost = 3 * std::max(from_neck - 0.6F, 0.0F) +
                         6 * std::max(0.25F - glm::distance(vec2(arm.joints[0]), vec2(neck)) / height, 0.0F);
            // An upper arm lies beside the trunk, and the neck between the shoulders.
            const vec3 from_spine = glm::cross(pieces[*arm.pieces[0]].centre - neck, unit(neck - pieces[waist].centre));
            cost += 12 * std::max(0.3F - glm::length(from_spine) / height, 0.0F);
            if (other != nullptr)
                cost += 6 * std::max(glm::distance(vec2(arm.joints[0] + other->joints[0]) / 2.0F, vec2(neck)) / height -
                                         0.25F,
                                     0.0F);
            // Nor does it lead across the chest, from one shoulder pad to the other.
            const float across = (neck.y - pieces[*arm.pieces[0]].centre.y) *
                                 (pieces[arm.pieces[1].value_or(*arm.pieces[0])].centre.y - neck.y);
            cost += 12 * std::max(across / (height * height) - 0.25F, 0.0F);
            // A hand is not far behind the neck, and the first one holds the weapon. That tells arms from wings.
            cost += 8 * std::max((neck.x - arm.joints[2].x) / height - 0.4F, 0.0F);
            const std::size_t last = arm.pieces[2].value_or(arm.pieces[1].value_or(*arm.pieces[0]));
            if (weapon && other == nullptr) cost += 0.5F * std::min(std::sqrt(pieces.strays[*weapon][last]), 3.0F);
            return cost;
        });
}

}  // namespace md3
