#include "md3/rigging/joint_names.h"

#include <algorithm>

#include "md3/core/text.h"

namespace md3 {
namespace {

using Fragments = std::initializer_list<std::string_view>;

/// A joint's name without its side and its numbers.
struct JointName {
    std::optional<std::size_t> side;
    std::string letters;
    bool is_usable = false;

    [[nodiscard]] bool has(Fragments fragments) const {
        return std::ranges::any_of(fragments,
                                   [&](std::string_view one) { return letters.find(one) != std::string::npos; });
    }
};

JointName read_joint_name(std::string_view name) {
    JointName read{.is_usable = !name.empty() && !is_control_name(name)};
    for (std::string word : words_in(name)) {
        for (const std::string_view side : {"left", "right"}) {
            if (!word.starts_with(side) && word != side.substr(0, 1)) continue;
            read.side = side == "left" ? 0 : 1;
            word.erase(0, side.size());
        }
        if (!word.empty() && !is_digit(word[0])) read.letters += word;
    }
    return read;
}

class NamedJoints {
public:
    NamedJoints(const MeasuredSkeleton& skeleton) : skeleton_(skeleton) {
        const bool has_table = std::ranges::any_of(skeleton.nodes, [](const Node& node) { return !node.role.empty(); });
        for (const Node& node : skeleton.nodes) names_.push_back(read_joint_name(has_table ? node.role : node.name));
    }

    /// Finds a joint whose name has one of the wanted fragments and none of the others. Of several, it takes the one
    /// that moves the most surface, which in a chain is the topmost.
    [[nodiscard]] std::optional<std::size_t> find(std::optional<std::size_t> side, Fragments wanted, Fragments unwanted,
                                                  std::optional<std::size_t> under = {}) const {
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < names_.size(); ++i) {
            const JointName& name = names_[i];
            if (!name.is_usable || name.side != side || !name.has(wanted) || name.has(unwanted)) continue;
            if (under && (i == *under || !is_in_branch(skeleton_.nodes, i, *under))) continue;
            if (skeleton_[i].branch_area > (best ? skeleton_[*best].branch_area : 0)) best = i;
        }
        return best;
    }

    void add_leg(JointMap& joints, const motion::Limb& leg) const {
        const Fragments shins{"shin", "calf", "knee", "lowerleg", "leglower", "lowleg", "foreleg"};
        std::optional<std::size_t>& thigh = joints[leg.upper] = find(leg.index, {"thigh", "leg"}, shins);
        if (!thigh) thigh = find(leg.index, {"hip"}, {});
        if (!thigh) return;
        joints[leg.lower] = find(leg.index, shins, {}, thigh);
        if (!joints[leg.lower]) joints[leg.lower] = find(leg.index, {"leg"}, {"up"}, thigh);
        joints[leg.end] = find(leg.index, {"foot", "ankle"}, {});
    }

    void add_arm(JointMap& joints, const motion::Limb& arm) const {
        std::optional<std::size_t>& upper = joints[arm.upper] =
            find(arm.index, {"arm"}, {"fore", "low", "armature", "armor", "armour", "collar", "clavicle", "palm"});
        if (!upper) upper = find(arm.index, {"shoulder", "shldr"}, {});
        if (!upper) return;
        joints[arm.lower] = find(arm.index, {"forearm", "lowerarm", "armlower", "lowarm", "elbow"}, {}, upper);
        if (!joints[arm.lower]) joints[arm.lower] = find(arm.index, {"arm"}, {"up", "armor", "armour", "palm"}, upper);
        joints[arm.end] =
            find(arm.index, {"hand", "wrist", "palm"}, {"thumb", "index", "middle", "ring", "pinky", "slot"});
    }

private:
    const MeasuredSkeleton& skeleton_;
    std::vector<JointName> names_;
};

}  // namespace

std::vector<std::string> words_in(std::string_view name) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    name = name.substr(name.find_last_of(":|") + 1);
    std::string spaced;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        const char before = i > 0 ? name[i - 1] : ' ';
        const bool leads_small = i + 1 < name.size() && is_small(name[i + 1]);
        if (is_digit(c) != is_digit(before) || (is_capital(c) && (is_small(before) || leads_small))) spaced += ' ';
        spaced += is_digit(c) || is_small(c) || is_capital(c) ? c : ' ';
    }
    std::vector<std::string> words = split(lower(spaced), ' ');
    std::erase(words, "");
    return words;
}

bool is_control_name(std::string_view name) {
    constexpr std::array whole{"ik",  "ctrl", "ctl", "pole", "gizmo", "platform", "vector",
                               "mch", "org",  "end", "nub",  "top",   "roll"};
    constexpr std::array within{"control", "target", "orient", "twist", "track"};
    return std::ranges::any_of(words_in(name), [&](const std::string& word) {
        return std::ranges::count(whole, word) > 0 ||
               std::ranges::any_of(within, [&](const char* one) { return contains_ignoring_case(word, one); });
    });
}

JointMap joints_by_name(const MeasuredSkeleton& skeleton) {
    const NamedJoints named(skeleton);
    JointMap joints;
    for (const motion::Limb& limb : motion::all_limbs)
        limb.is_arm() ? named.add_arm(joints, limb) : named.add_leg(joints, limb);
    joints[Bone::hips] = named.find({}, {"hip", "pelvis"}, {});
    joints[Bone::neck] = named.find({}, {"neck"}, {"lace"});
    joints[Bone::head] = named.find({}, {"head"}, {});
    return joints;
}

}  // namespace md3
