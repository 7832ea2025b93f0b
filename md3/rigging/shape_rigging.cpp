#include "md3/rigging/shape_rigging.h"

#include <algorithm>
#include <cmath>

#include "md3/core/text.h"
#include "md3/rigging/bind_pose.h"
#include "md3/rigging/shape_binding.h"

namespace md3 {
namespace {

constexpr int voxels_along_body = 112;

std::string shape_joint_name(Bone bone) {
    return replaced(name_of(bone), "-", "_");
}

/// The meshes in one guess at which way is up and which the front, in the markers' space.
struct StoodBody {
    ModelSpace space;
    mat4 to_markers{1};
    MeshList meshes;
    VoxelBody voxels;
    ShapeJoints joints;
};

/// `meshes` are at rest, in the character's own space.
StoodBody stood_as(const MeshList& meshes, ModelSpace space) {
    const mat3 turn = rotation_to_game(space);
    const Bounds own = bounds_of(meshes);
    const vec3 size = glm::abs(turn * own.size());
    space.scale = player_height / std::max(size.z, 1e-3F * glm::length(size));
    StoodBody body{
        space,
        matrix_to_game(space, vec3(0, 0, motion::floor_z + player_height / 2) - turn * own.centre() * space.scale),
        meshes};
    for (Mesh& mesh : body.meshes) {
        for (vec3& position : mesh.positions) position = body.to_markers * vec4(position, 1);
    }
    body.voxels = voxel_body_of(body.meshes, voxels_along_body);
    body.joints = joints_of_shape(body.voxels);
    return body;
}

/// The file's own axes come first. A figure is never deeper than it is wide or high, which leaves four other ways to
/// stand.
std::vector<ModelSpace> ways_to_stand(const ModelSpace& usual, const SpaceOverrides& chosen, const vec3& size) {
    std::vector<ModelSpace> ways{overridden(usual, chosen)};
    const int thinnest = size.x <= size.y && size.x <= size.z ? 0 : size.y <= size.z ? 1 : 2;
    const Direction front =
        chosen.front.value_or(thinnest == 1 ? Direction::minus_y : static_cast<Direction>(2 * thinnest));
    for (const Direction up :
         {Direction::y, Direction::z, Direction::x, Direction::minus_y, Direction::minus_z, Direction::minus_x}) {
        const bool is_new = up != ways[0].up || front != ways[0].front;
        if (is_new && chosen.up.value_or(up) == up && glm::dot(vector_of(up), vector_of(front)) == 0)
            ways.push_back({up, front});
    }
    return ways;
}

StoodBody stand_up(const MeshList& meshes, const ModelSpace& usual, const SpaceOverrides& chosen) {
    std::optional<StoodBody> best;
    for (const ModelSpace& space : ways_to_stand(usual, chosen, bounds_of(meshes).size())) {
        StoodBody body = stood_as(meshes, space);
        // The file's own axes give way only to a whole figure.
        if (body.joints.signs_of_figure() == 3 || !best) best = std::move(body);
        if (best->joints.signs_of_figure() == 3) break;
    }
    if (chosen.front || !best->joints.has_legs || !faces_backward(best->voxels, best->joints)) return std::move(*best);
    // Opposite directions are neighbours in their enumeration.
    return stood_as(meshes, {best->space.up, static_cast<Direction>(static_cast<unsigned>(best->space.front) ^ 1U)});
}

std::vector<std::string> doubts_about(const ShapeJoints& joints, const ShapeChoices& choices) {
    const auto is_marked = [&](std::initializer_list<Bone> bones) {
        return std::ranges::any_of(bones, [&](Bone bone) { return choices.markers.contains(bone); });
    };
    std::vector<std::string> doubts;
    if (!joints.has_legs && !is_marked({Bone::left_thigh, Bone::left_shin, Bone::left_foot}))
        doubts.emplace_back("no gap between two legs can be seen");
    if (!joints.has_arms && !is_marked({Bone::left_arm, Bone::left_forearm, Bone::left_hand}))
        doubts.emplace_back("no two arms stand off from the trunk");
    if (!joints.has_neck && !is_marked({Bone::neck, Bone::head})) doubts.emplace_back("no neck can be seen");
    return doubts;
}

void take_markers(ShapeJoints& joints, const ShapeChoices& choices) {
    constexpr float hand_share_of_forearm = 0.7F;
    motion::PerBone<vec3>& places = joints.places;
    for (const auto& [bone, place] : choices.markers) places[bone] = place;
    for (const motion::Limb& arm : motion::both_arms) {
        if (choices.markers.contains(arm.end))
            joints.fingertips[arm.index] =
                places[arm.end] + (places[arm.end] - places[arm.lower]) * hand_share_of_forearm;
    }
    places[Bone::hips] = (places[Bone::left_thigh] + places[Bone::right_thigh]) / 2.0F;
}

/// Returns the character with the body's meshes on a new skeleton, and names its joints in the hints. The meshes keep
/// their nodes' names.
Character with_skeleton(const Character& original, const StoodBody& body, std::span<const ExtraJoint> extras,
                        BipedHints& hints) {
    Character character{.space = body.space, .meshes = body.meshes, .materials = original.materials};
    const mat4 to_model = glm::inverse(body.to_markers);
    // A joint that the shape does not show has no weight, and stands for the hips.
    std::vector<SkinJoint> joints(JointShares().all.size());
    const auto add = [&](std::size_t number, std::string_view name, std::optional<std::size_t> parent,
                         const vec3& marker) {
        const vec3 place = to_model * vec4(marker, 1);
        const NodePose pose{parent ? vec3(joints[*parent].inverse_bind * vec4(place, 1)) : place};
        joints[number] = {character.skeleton.size(), matrix_of(NodePose{-place})};
        character.skeleton.push_back(
            {std::string(name), parent ? std::optional(joints[*parent].node) : std::nullopt, matrix_of(pose), pose});
    };
    hints.joints.clear();
    for (const Bone bone : motion::all_bones) {
        if (bone == Bone::waist) continue;
        const Bone parent = bone == Bone::spine ? Bone::hips : motion::parent_of(bone);
        add(joint_number(bone), hints.joints[bone] = shape_joint_name(bone),
            bone == Bone::hips ? std::nullopt : std::optional(joint_number(parent)), body.joints.places[bone]);
    }
    for (const auto& [number, parent, place] : extras)
        add(number, extra_joint_names[number - motion::all_bones.size()], parent, place);
    for (SkinJoint& joint : joints) joint = joint.node == 0 ? joints[0] : joint;
    for (Mesh& mesh : character.meshes) {
        std::string name = original.skeleton[mesh.node].name;
        if (is_shape_joint_name(name)) name += "_mesh";
        if (character.skeleton.back().name != name) character.skeleton.push_back({name});
        mesh.node = character.skeleton.size() - 1;
        mesh.joints = joints;
        for (vec3& position : mesh.positions) position = to_model * vec4(position, 1);
    }
    return character;
}

RiggedBiped rig_by_shape(const Character& character, BipedHints hints, const ShapeChoices& choices) {
    const Pose rest = bind_pose(character);
    MeshList meshes;
    for (const Mesh& mesh : character.meshes) {
        if (!hints.left_out.contains(character.skeleton[mesh.node].name))
            meshes.push_back(mesh_at_rest(mesh, rest, mat4(1)));
    }
    if (const float size = glm::length(bounds_of(meshes).size()); triangle_count(meshes) == 0 || !std::isnormal(size))
        throw NoBiped("it has no skeleton, and no mesh to give one to");
    StoodBody body = stand_up(meshes, character.space, hints.space);
    if (!body.joints.has_arms && !body.joints.has_legs && !choices.rigs_anew && choices.markers.empty())
        throw NoBiped("it has no skeleton, and its shape shows neither arms nor legs");
    take_markers(body.joints, choices);
    const std::vector<ExtraJoint> extras = bind_to_joints(body.meshes, body.voxels, body.joints, choices.areas);

    hints.space = {body.space.up, body.space.front, hints.space.scale};
    const Character rigged = with_skeleton(character, body, extras, hints);
    Biped biped = find_biped(rigged, hints);
    ShapeReport report{biped.to_game * glm::inverse(body.to_markers), body.joints.places,
                       doubts_about(body.joints, choices)};
    return {std::move(biped), std::move(report)};
}

}  // namespace

RiggedBiped find_or_rig_biped(const Character& character, const BipedHints& hints, const ShapeChoices& choices) {
    if (choices.rigs_anew) return rig_by_shape(character, hints, choices);
    try {
        return {find_biped(character, hints)};
    } catch (const NoBiped&) {
        if (character.meshes.empty() || std::ranges::any_of(character.meshes, [&](const Mesh& mesh) {
                return !mesh.joints.empty() || (!mesh.targets.empty() && !character.clips.empty());
            }))
            throw;
    }
    return rig_by_shape(character, hints, choices);
}

bool is_shape_joint_name(std::string_view name) {
    return std::ranges::count(motion::all_bones, name, shape_joint_name) > 0 ||
           std::ranges::count(extra_joint_names, name) > 0;
}

}  // namespace md3
