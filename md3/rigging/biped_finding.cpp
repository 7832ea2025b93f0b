#include "md3/rigging/biped_finding.h"

#include "md3/rigging/anatomy.h"
#include "md3/rigging/bind_pose.h"
#include "md3/rigging/extras.h"
#include "md3/rigging/joint_names.h"
#include "md3/rigging/joint_shapes.h"
#include "md3/rigging/measuring.h"

namespace md3 {
namespace {

Direction nearest_direction(const vec3& vector) {
    const vec3 size = glm::abs(vector);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    return static_cast<Direction>(2 * axis + (vector[axis] < 0 ? 1 : 0));
}

class BipedFinder {
public:
    BipedFinder(const Character& character, const BipedHints& hints)
        : character_(character),
          hints_(hints),
          rest_(bind_pose(character)),
          biped_{.space = overridden(character.space, hints.space)} {}

    Biped find() && {
        place(vec3(0));
        leave_out_other_bodies();
        guess_limbs();
        find_props();
        place(vec3(0));
        turn_upright();
        // Only now is it known what is under its feet.
        leaves_out_pieces_ = true;
        place(vec3(0));
        leave_out_other_bodies();
        stand_on_floor();
        settle_sides();
        take_chosen_joints(biped_.joints);
        require_limbs();
        find_trunk(skeleton_, biped_.joints);
        take_chosen_joints(biped_.joints);
        for (const mat4& matrix : rest_.matrices)
            biped_.inverse_rest_matrices.push_back(glm::determinant(matrix) != 0 ? glm::inverse(biped_.to_game * matrix)
                                                                                 : mat4(1));
        measure_anatomy(biped_, hints_);
        return std::move(biped_);
    }

private:
    void place(const vec3& offset) {
        biped_.to_game = matrix_to_game(biped_.space, offset);
        biped_.meshes.clear();
        for (const Mesh& mesh : character_.meshes) {
            const Node& node = character_.skeleton[mesh.node];
            if (!hints_.left_out.contains(node.name) &&
                (!biped_.props.contains(node.name) || hints_.kept.contains(node.name)))
                biped_.meshes.push_back(mesh_at_rest(mesh, rest_, biped_.to_game));
        }
        if (biped_.meshes.empty() && !character_.meshes.empty()) fail("all of its meshes are left out");
        biped_.skeleton = measure_skeleton(character_.skeleton, rest_, biped_.to_game, biped_.meshes);
        if (leaves_out_pieces_) leave_out_extra_pieces();
    }

    void leave_out_other_bodies() {
        const std::set<std::string> names = meshes_beside_body(character_, biped_, rest_);
        biped_.props.insert(names.begin(), names.end());
        if (!names.empty()) place(vec3(0));
    }

    void leave_out_extra_pieces() {
        std::vector<std::set<Triangle>> dropped(biped_.meshes.size());
        for (const ExtraPiece& piece : find_extra_pieces(biped_)) {
            biped_.props.insert(piece.name);
            if (!hints_.kept.contains(piece.name))
                dropped[piece.mesh].insert(piece.triangles.begin(), piece.triangles.end());
        }
        for (std::size_t i = 0; i < dropped.size(); ++i) {
            Mesh& mesh = biped_.meshes[i];
            const bool is_kept = hints_.kept.contains(character_.skeleton[mesh.node].name);
            if (!is_kept &&
                std::erase_if(mesh.triangles, [&](const Triangle& one) { return dropped[i].contains(one); }) > 0)
                weld(mesh);
        }
        std::erase_if(biped_.meshes, [](const Mesh& mesh) { return mesh.triangles.empty(); });
        biped_.skeleton = measure_skeleton(character_.skeleton, rest_, biped_.to_game, biped_.meshes);
    }

    void take_chosen_joints(JointMap& joints) const {
        for (const auto& [bone, name] : hints_.joints) {
            const auto node = std::ranges::find(character_.skeleton, name, &Node::name);
            if (name.empty()) joints[bone].reset();
            if (node != character_.skeleton.end()) joints[bone] = node - character_.skeleton.begin();
        }
    }

    void require_limbs() const {
        if (has_limbs(biped_.joints)) return;
        const bool has_skeleton =
            std::ranges::any_of(character_.meshes, [](const Mesh& mesh) { return !mesh.joints.empty(); });
        if (!has_skeleton) throw NoBiped("it has no skeleton");
        throw NoBiped(
            fmt::format("its skeleton has no pair of {} that md3lab can find",
                        biped_.joints[Bone::left_thigh] && biped_.joints[Bone::right_thigh] ? "arms" : "legs"));
    }

    void guess_limbs() {
        JointMap& joints = biped_.joints = joints_by_name(skeleton_);
        names_tell_sides_ = joints[Bone::left_thigh] && joints[Bone::right_thigh];
        const JointMap shaped =
            has_limbs(joints) || !(skeleton_.bounds.size().z > 0) ? JointMap() : joints_by_shape(skeleton_);
        for (const auto& pair : {motion::both_legs, motion::both_arms}) {
            if (joints[pair[0].upper] && joints[pair[1].upper]) continue;
            for (const motion::Limb& limb : pair) {
                for (const Bone bone : {limb.upper, limb.lower, limb.end}) joints[bone] = shaped[bone];
            }
        }
        if (!has_limbs(joints)) take_chosen_joints(joints);
        require_limbs();
    }

    /// A mesh that only a hand moves is a prop if its name or its size says so, or if it merely hangs on a skinned
    /// body.
    void find_props() {
        constexpr float large_share_of_height = 0.35F;
        const bool is_skinned =
            std::ranges::any_of(character_.meshes, [](const Mesh& mesh) { return !mesh.joints.empty(); });
        for (const Mesh& original : character_.meshes) {
            const Mesh mesh = mesh_at_rest(original, rest_, biped_.to_game);
            std::set<std::size_t> nodes;
            Bounds bounds;
            for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
                nodes.insert(main_node_of(mesh, i));
                bounds.add(mesh.positions[i]);
            }
            for (const motion::Limb& arm : motion::both_arms) {
                const std::optional<std::size_t> hand = biped_.joints[arm.end];
                const std::size_t last = hand.value_or(biped_.joints[arm.lower].value_or(*biped_.joints[arm.upper]));
                if (nodes.size() > 1 || !is_in_branch(skeleton_.nodes, *nodes.begin(), last)) continue;
                const bool hangs = is_skinned && original.joints.empty() && hand && mesh.node != last;
                const bool is_large =
                    hand && glm::length(bounds.size()) > large_share_of_height * skeleton_.bounds.size().z;
                const std::string& name = character_.skeleton[mesh.node].name;
                if (is_weapon_name(name) || is_large ||
                    (hangs && !contains_ignoring_case(name, "hand") && !contains_ignoring_case(name, "glove")))
                    biped_.props.insert(name);
            }
        }
    }

    [[nodiscard]] const NodeMeasures& joint(Bone bone) const { return skeleton_[*biped_.joints[bone]]; }
    [[nodiscard]] vec3 middle(Bone left, Bone right) const { return (joint(left).place + joint(right).place) / 2.0F; }

    /// Returns a score that is above 0 if the character faces that way. The way in which the feet point counts most,
    /// since left and right are often swapped in names.
    [[nodiscard]] float evidence_for(const vec3& front) const {
        constexpr float weight_of_names = 1.0F;
        constexpr float weight_of_file_front = 0.6F;
        constexpr float weight_of_foot_offset = 5;
        float evidence = (names_tell_sides_ ? weight_of_names : 0.0F) + weight_of_file_front * front.x;
        for (const motion::Limb& leg : motion::both_legs) {
            if (!biped_.joints[leg.end]) continue;
            const NodeMeasures& foot = joint(leg.end);
            const float length = std::abs(glm::dot(foot.branch.size(), front));
            if (length > 0)
                evidence += std::clamp(
                    weight_of_foot_offset * glm::dot(foot.branch.centre() - foot.place, front) / length, -1.0F, 1.0F);
        }
        return evidence;
    }

    void turn_upright() {
        constexpr float level_trunk_sine = 0.5F;
        constexpr float upright_legs_cosine = 0.7F;
        const vec3 trunk = unit(middle(Bone::left_arm, Bone::right_arm) - middle(Bone::left_thigh, Bone::right_thigh));
        const vec3 legs = unit(joint(Bone::left_thigh).place - joint(Bone::left_thigh).branch.centre());
        if (std::abs(trunk.z) < level_trunk_sine && legs.z > upright_legs_cosine)
            throw NoBiped("it stands on four legs");
        const vec3 up = hints_.space.up ? vec3(0, 0, 1) : vector_of(nearest_direction(trunk));
        vec3 left = joint(Bone::left_thigh).place - joint(Bone::right_thigh).place;
        left -= up * glm::dot(left, up);
        if (!(glm::length(left) > 0)) throw NoBiped("its two thighs lie in one place");
        vec3 front = glm::cross(vector_of(nearest_direction(left)), up);
        if (evidence_for(front) < 0) front = -front;
        if (hints_.space.front && up.x == 0) front = {1, 0, 0};
        const mat3 to_file = glm::transpose(rotation_to_game(biped_.space));
        biped_.space.up = nearest_direction(to_file * up);
        biped_.space.front = nearest_direction(to_file * front);
    }

    void stand_on_floor() {
        constexpr float least_share_of_whole = 0.75F;
        // Wings, or a banner on its back, may reach higher than its head.
        const float top = biped_.joints[Bone::head] ? joint(Bone::head).branch.maximum.z : skeleton_.bounds.maximum.z;
        const float height =
            std::max(top - skeleton_.bounds.minimum.z, least_share_of_whole * skeleton_.bounds.size().z);
        const float factor = hints_.space.scale ? 1 : player_height / height;
        if (!std::isfinite(factor) || factor <= 0) throw NoBiped("it has no height");
        const vec3 foot(vec2(middle(Bone::left_thigh, Bone::right_thigh)), skeleton_.bounds.minimum.z);
        biped_.space.scale *= factor;
        place(vec3(0, 0, motion::floor_z) - foot * factor);
    }

    void settle_sides() {
        for (const auto& [left, right] : {motion::both_legs, motion::both_arms}) {
            if (joint(left.upper).place.y >= joint(right.upper).place.y) continue;
            for (const auto part : {&motion::Limb::upper, &motion::Limb::lower, &motion::Limb::end})
                std::swap(biped_.joints[left.*part], biped_.joints[right.*part]);
        }
    }

    const Character& character_;
    const BipedHints& hints_;
    Pose rest_;
    Biped biped_;
    const MeasuredSkeleton& skeleton_ = biped_.skeleton;
    bool names_tell_sides_ = false;
    bool leaves_out_pieces_ = false;
};

}  // namespace

Biped find_biped(const Character& character, const BipedHints& hints) {
    return BipedFinder(character, hints).find();
}

}  // namespace md3
