#include "md3/format/rigged_model.h"

#include <algorithm>
#include <numeric>

#include "md3/core/error.h"

namespace md3 {
namespace {

template <typename Visit>
void for_each_influence(RiggedModel& model, const Visit& visit) {
    for (std::vector<RiggedSurface>& level : model.levels) {
        for (RiggedSurface& surface : level) std::ranges::for_each(surface.mesh.influences, visit);
    }
}

/// How far the first bone's place would stray, if the other moved it.
float farthest_apart(const RiggedBone& bone, const RiggedBone& other) {
    float most = 0;
    for (std::size_t frame = 0; frame < bone.skinning.size(); ++frame)
        most = std::max(most, glm::length((bone.skinning[frame] - other.skinning[frame]) * vec4(bone.place, 1)));
    return most;
}

/// How far a tag wanders, as it is seen from that bone.
float drift_on(const RiggedBone& tag, const RiggedBone& bone) {
    Bounds seen;
    for (std::size_t frame = 0; frame < tag.skinning.size(); ++frame) {
        const vec3 place = glm::inverse(bone.skinning[frame]) * tag.skinning[frame] * vec4(tag.place, 1);
        if (!is_finite(place)) return std::numeric_limits<float>::max();
        seen.add(place);
    }
    return glm::length(seen.size());
}

}  // namespace

void limit_bones(RiggedModel& model) {
    const std::size_t tags = model.tags.size() / model.frames.size();
    if (tags >= game_limit::joints)
        fail("it has {} tags, and the game takes at most {} joints", tags, game_limit::joints);
    std::vector<float> loads(model.bones.size());
    for_each_influence(model, [&](const Influence& one) { loads[one.joint] += one.weight; });
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < loads.size(); ++i) {
        if (loads[i] > 0) kept.push_back(i);
    }
    std::ranges::stable_sort(kept, std::greater{}, [&](std::size_t bone) { return loads[bone]; });
    kept.resize(std::min(kept.size(), game_limit::joints - tags));
    std::ranges::sort(kept);

    // For each bone, the new number of itself or of its nearest ancestor that stays.
    std::vector<std::optional<std::size_t>> numbers;
    std::vector<RiggedBone> bones;
    for (const RiggedBone& bone : model.bones) {
        const std::optional<std::size_t> above = bone.parent ? numbers[*bone.parent] : std::nullopt;
        const bool stays = std::ranges::binary_search(kept, numbers.size());
        numbers.push_back(stays ? std::optional(bones.size()) : above);
        if (stays) bones.emplace_back(bone).parent = above;
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (numbers[i] || loads[i] <= 0) continue;
        const auto unlikeness = [&](const RiggedBone& other) { return farthest_apart(model.bones[i], other); };
        numbers[i] = std::ranges::min_element(bones, {}, unlikeness) - bones.begin();
    }
    for_each_influence(model,
                       [&](Influence& one) { one.joint = static_cast<std::uint32_t>(numbers[one.joint].value_or(0)); });
    model.bones = std::move(bones);
}

std::vector<RiggedBone> bones_with_tags(const RiggedModel& model) {
    std::vector<RiggedBone> bones = model.bones;
    const std::size_t count = model.tags.size() / model.frames.size();
    for (std::size_t i = 0; i < count; ++i) {
        RiggedBone tag{.name = std::string(model.tags[i].name.text()), .place = model.tags[i].transform.origin};
        for (std::size_t frame = 0; frame < model.frames.size(); ++frame) {
            const Transform& own = model.tags[frame * count + i].transform;
            tag.skinning.push_back(matrix_of(Transform{own.origin, unit_axes(own.axes)} * Transform{-tag.place}));
        }
        // On the bone that carries it, a tag also stays there between two frames.
        const auto drift = [&](const RiggedBone& bone) { return drift_on(tag, bone); };
        if (!model.bones.empty()) tag.parent = std::ranges::min_element(model.bones, {}, drift) - model.bones.begin();
        // The game takes the first joint of a name for the tag.
        for (RiggedBone& bone : std::span(bones).first(model.bones.size())) {
            if (bone.name == tag.name) bone.name.insert(0, "at_");
        }
        bones.push_back(std::move(tag));
    }
    return bones;
}

}  // namespace md3
