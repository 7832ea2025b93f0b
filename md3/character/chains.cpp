#include "md3/character/chains.h"

#include <fmt/core.h>
#include <algorithm>

#include "md3/character/posing.h"
#include "md3/core/text.h"

namespace md3 {
namespace {

/// Returns a warning about how the chain will look in the game, or nothing. `own` is the part that the chain hangs
/// from, and is empty if that is the head.
std::string remark_on(const Biped& biped, const Chain& chain, std::optional<BodyHalf> own) {
    constexpr float margin = 4;
    const Bounds& box = biped.skeleton[chain.nodes[0]].branch;
    if (!own)
        return "hangs from the head, but lies in the torso. It swings there, and does not turn with the head's look";
    if (own != chain.half)
        return fmt::format(
            "spans both parts: it hangs from the {}, but lies in the {}. It swings in their rows alone, "
            "and comes away where the torso turns on the legs",
            name_of(*own), name_of(chain.half));
    if (box.minimum.z > biped.waist_z - margin || box.maximum.z < biped.waist_z + margin) return {};
    return chain.half == BodyHalf::torso
               ? "spans both parts, and lies in the torso, which knows nothing of the legs. It "
                 "does not swing in a run, and the legs may pass through it"
               : "spans both parts, and lies in the legs, which know nothing of the torso. "
                 "That may pass through it";
}

Chain chain_from(const Biped& biped, const std::map<std::string, LooseChoice>& loose, std::size_t top) {
    Chain chain{biped.skeleton.nodes[top].name};
    const std::optional<BodyHalf> chosen = loose.at(chain.joint).half;
    const Bone bone = biped.bones[top];
    const BodyHalf own = motion::is_in_legs(bone) ? BodyHalf::legs : BodyHalf::torso;
    chain.half = chosen.value_or(own);
    for (auto above = biped.skeleton.nodes[top].parent; above; above = biped.skeleton.nodes[*above].parent) {
        if (loose.contains(biped.skeleton.nodes[*above].name) && can_be_loose(biped, *above))
            chain.remark = fmt::format("is part of the chain '{}' already", biped.skeleton.nodes[*above].name);
    }
    if (!can_be_loose(biped, top)) chain.remark = "carries a limb or the head, or moves nothing, so it does not swing";
    if (chain.remark.empty() && bone == Bone::head && !chosen)
        chain.remark =
            "hangs from the head, which the game never animates, so it stays stiff. In the torso it would swing";
    if (!chain.remark.empty()) return chain;
    for (std::size_t node = top; node < biped.bones.size(); ++node) {
        if (is_in_branch(biped.skeleton.nodes, node, top)) chain.nodes.push_back(node);
    }
    chain.remark = remark_on(biped, chain, bone == Bone::head ? std::nullopt : std::optional(own));
    return chain;
}

/// Takes out of a chain that hangs from the torso what lies below the belt, and returns that as a chain of the legs.
/// Only the legs' rows know of a run, so a cape swings in that only if its lower part lies in their model.
Chain take_part_below_belt(const Biped& biped, Chain& chain) {
    Chain below{chain.joint, BodyHalf::legs};
    for (const std::size_t node : chain.nodes) {
        const float middle = (biped.skeleton[node].place.z + tip_of(biped, node).z) / 2;
        if (middle < biped.waist_z || std::ranges::count(below.nodes, biped.skeleton.nodes[node].parent) > 0)
            below.nodes.push_back(node);
    }
    std::erase_if(chain.nodes, [&](std::size_t node) { return std::ranges::count(below.nodes, node) > 0; });
    if (!below.nodes.empty()) chain.remark.clear();
    return below;
}

}  // namespace

bool can_be_loose(const Biped& biped, std::size_t node) {
    return biped.skeleton[node].branch_area > 0 && std::ranges::none_of(biped.joints.all, [&](const auto& joint) {
               return joint && is_in_branch(biped.skeleton.nodes, *joint, node);
           });
}

std::vector<Chain> find_chains(const Biped& biped, const std::map<std::string, LooseChoice>& loose) {
    std::vector<Chain> chains;
    for (const auto& [name, choice] : loose) {
        const std::optional<std::size_t> top = find_joint(biped, name);
        if (!top) continue;
        Chain own = chain_from(biped, loose, *top);
        const Chain below = !choice.half && own.half == BodyHalf::torso ? take_part_below_belt(biped, own) : Chain();
        if (!own.nodes.empty() || below.nodes.empty()) chains.push_back(own);
        if (!below.nodes.empty()) chains.push_back(below);
    }
    return chains;
}

}  // namespace md3
