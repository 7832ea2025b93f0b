#include "md3/recovering/recovered_biped.h"

#include <algorithm>
#include <cmath>

#include "md3/rigging/anatomy.h"
#include "md3/rigging/measuring.h"

namespace md3 {
namespace {

void take_chosen_joints(Biped& biped, const RecoveredPlayer& player, const BipedHints& hints) {
    for (const auto& [bone, name] : hints.joints) {
        const auto named = std::ranges::find(biped.skeleton.nodes, name, &Node::name);
        const bool is_needed =
            bone <= Bone::spine || std::ranges::count(motion::all_limbs, bone, &motion::Limb::upper) > 0;
        if (name.empty() && !is_needed) biped.joints[bone].reset();
        if (named == biped.skeleton.nodes.end()) continue;
        const auto node = static_cast<std::size_t>(named - biped.skeleton.nodes.begin());
        if (bone == Bone::spine && node != biped.joints[bone])
            fail("the spine of this player starts at its tag_torso, and cannot be chosen");
        if (motion::is_in_legs(bone) != (node < player.first_torso_node))
            fail("the joint '{}' cannot be the {}, since it lies in the model of the {}", name, name_of(bone),
                 motion::is_in_legs(bone) ? "torso" : "legs");
        biped.joints[bone] = node;
    }
}

/// Returns where a knee or an elbow points at rest. A limb may be straight then, so this goes by how it bends in the
/// clips.
vec3 bend_in_clips(const Biped& biped, const motion::Limb& limb, std::span<const Clip> clips) {
    constexpr int samples = 4;
    vec3 hinge(0);
    for (const Clip& clip : clips) {
        for (int i = 0; i < samples && !clip.name.starts_with("BOTH_"); ++i) {
            const motion::SkinningTransforms bones =
                frame_at(biped, {&clip, clip.seconds * static_cast<float>(i) / samples}).bones;
            const auto place = [&](Bone bone) { return motion::place_of(biped.body, bones, bone); };
            hinge += glm::cross(place(limb.end) - place(limb.upper), place(limb.lower) - place(limb.upper)) *
                     bones[limb.lower].axes;
        }
    }
    return unit(glm::cross(hinge, biped.body.places[limb.end] - biped.body.places[limb.lower]));
}

/// A foot points where its knee does, and a thumb away from its elbow.
void turn_end_as_bent(Biped& biped, const motion::Limb& limb, const vec3& bend) {
    constexpr float most_splay_degrees = 60;
    motion::Humanoid& body = biped.body;
    if (!limb.is_arm()) {
        const float facing = body.turns[Bone::hips].yaw;
        const float splay = arc(glm::degrees(std::atan2(bend.y, bend.x)) - facing);
        body.turns[limb.lower] =
            body.turns[limb.end] = {.yaw = facing + (std::abs(splay) < most_splay_degrees ? splay : 0)};
    } else if (bend != vec3(0)) {
        const vec3 along = unit(body.places[limb.end] - body.places[limb.lower]);
        body.turns[limb.end] = angles_of(mat3(along, glm::cross(along, bend), -bend));
    }
}

/// The hand that carries tag_weapon has its grip there, so that it aims the weapon as a clip's hand does.
void grip_weapon_tag(Biped& biped, const RecoveredPlayer& player) {
    constexpr float farthest_grip_units = 8;
    const RecoveredPart& torso = player.parts[1];
    const std::span<const Tag> tags = player.figure().parts[1].model()->tags_of(torso.rest_frame);
    const auto tag = std::ranges::find(tags, "tag_weapon", [](const Tag& one) { return one.name.text(); });
    if (tag == tags.end()) return;
    const Transform grip = torso.space * usable_transform(*tag);
    const std::size_t node = torso.tag_nodes[static_cast<std::size_t>(tag - tags.begin())];
    for (const motion::Limb& arm : motion::both_arms) {
        if (!motion::hangs_from(biped.bones[node], arm.upper) ||
            glm::distance(grip.origin, biped.body.places[arm.end]) > farthest_grip_units)
            continue;
        biped.bones[node] = arm.end;
        biped.body.grips[arm.index] = grip.origin;
        biped.body.turns[arm.end] = angles_of(grip.axes);
    }
}

}  // namespace

Biped recovered_biped(const Character& character, const RecoveredPlayer& player, const BipedHints& hints) {
    Biped biped{.space = character.space,
                .to_game = matrix_to_game(character.space, {0, 0, motion::floor_z}),
                .joints = player.joints};
    const Pose rest = pose_skeleton(character.skeleton, {});
    for (const Mesh& mesh : character.meshes) biped.meshes.push_back(mesh_at_rest(mesh, rest, biped.to_game));
    for (const mat4& matrix : rest.matrices)
        biped.inverse_rest_matrices.push_back(glm::inverse(biped.to_game * matrix));
    biped.skeleton = measure_skeleton(character.skeleton, rest, biped.to_game, biped.meshes);
    take_chosen_joints(biped, player, hints);
    measure_recovered_anatomy(biped, player.first_torso_node);
    // The legs' tag_torso is the torso's parent. In a player whose legs' model is its whole body, a hand may carry
    // that.
    if (const std::size_t tag = *character.skeleton[player.first_torso_node].parent;
        character.skeleton[tag].name == name_of(Bone::waist))
        biped.bones[tag] = Bone::waist;

    motion::Humanoid& body = biped.body;
    const motion::PerBone<Angles> usual = motion::usual_rest_rotations(body.places);
    for (const Bone bone : {Bone::hips, Bone::chest}) body.turns[bone] = usual[bone];
    for (const motion::Limb& limb : motion::all_limbs)
        turn_end_as_bent(biped, limb, bend_in_clips(biped, limb, character.clips));
    grip_weapon_tag(biped, player);
    // A body without legs keeps its height, as if it stood on those that it lacks.
    for (const motion::Limb& leg : motion::both_legs) {
        if (biped.joints[leg.end] && biped.skeleton[*biped.joints[leg.upper]].branch_area == 0)
            biped.hulls[*biped.joints[leg.end]] = {vec3(vec2(body.places[leg.end]), motion::floor_z)};
    }
    return biped;
}

std::vector<MadeRow> original_rows(const Character& character, const RecoveredPlayer& player, const Biped& biped) {
    std::vector<MadeRow> rows;
    for (const Animation& animation : player.figure().animations) {
        const auto clip = std::ranges::find(character.clips, animation.name, &Clip::name);
        if (clip == character.clips.end()) continue;
        const std::size_t steps = frames_of_half(player, animation, BodyHalf::legs).size();
        MadeRow& row = rows.emplace_back(MadeRow{{.name = animation.name,
                                                  .origin = RowOrigin::original,
                                                  .frames = steps,
                                                  .rate = rate_of(animation),
                                                  .loops = animation.loop > 0}});
        row.clip_rate = row.report.rate;
        for (std::size_t step = 0; step < steps; ++step)
            row.unkeyed.push_back(frame_at(biped, {&*clip, static_cast<float>(step) / row.report.rate}));
    }
    return rows;
}

}  // namespace md3
