#include "md3/rigging/extras.h"

#include <algorithm>
#include <map>

#include "md3/core/disjoint_sets.h"
#include "md3/rigging/joint_names.h"
#include "md3/rigging/joint_shapes.h"
#include "md3/rigging/measuring.h"

namespace md3 {
namespace {

/// The meshes that one skeleton moves; or one mesh that none does.
struct MeshGroup {
    MeshList meshes;
    float area = 0;
    bool is_body = false;  ///< Its joints have two arms and two legs.
};

/// Joins the nodes that belong to one skeleton: the joints of one skin, and all that hangs on a joint.
DisjointSets skeletons_of(const Character& character) {
    DisjointSets sets(character.skeleton.size());
    std::vector<bool> is_moved(character.skeleton.size());
    for (const Mesh& mesh : character.meshes) {
        for (const Influence& influence : mesh.influences) {
            const std::size_t node = mesh.joints[influence.joint].node;
            if (influence.weight <= 0 || node == mesh.node) continue;
            is_moved[node] = true;
            sets.join(node, mesh.node);
        }
    }
    for (std::size_t node = 0; node < is_moved.size(); ++node) {
        const std::optional<std::size_t> parent = character.skeleton[node].parent;
        if (!parent || !is_moved[*parent]) continue;
        is_moved[node] = true;
        sets.join(node, *parent);
    }
    return sets;
}

std::vector<MeshGroup> groups_by_skeleton(const Character& character, const Biped& biped, const Pose& rest) {
    DisjointSets sets = skeletons_of(character);
    std::map<std::size_t, MeshList> by_set;
    for (const Mesh& mesh : biped.meshes) by_set[sets.find(mesh.node)].push_back(mesh);
    std::vector<MeshGroup> groups;
    if (by_set.size() < 2) return groups;
    for (auto& [set, meshes] : by_set) {
        MeshGroup& group = groups.emplace_back(MeshGroup{std::move(meshes)});
        if (std::ranges::all_of(group.meshes,
                                [](const Mesh& mesh) { return mesh.joints.size() < motion::all_limbs.size(); }))
            continue;
        const MeasuredSkeleton own = measure_skeleton(character.skeleton, rest, biped.to_game, group.meshes);
        for (const NodeMeasures& node : own.measures) group.area += node.area;
        group.is_body = has_limbs(joints_by_name(own)) || (own.bounds.size().z > 0 && has_limbs(joints_by_shape(own)));
    }
    return groups;
}

/// Whether the node hangs on a joint of some skin, as a rigid limb or a helmet does.
bool hangs_on_joint(const Character& character, std::size_t node) {
    return std::ranges::any_of(character.meshes, [&](const Mesh& mesh) {
        return std::ranges::any_of(
            mesh.joints, [&](const SkinJoint& joint) { return is_in_branch(character.skeleton, node, joint.node); });
    });
}

/// Whether a box is that of a low, wide thing under a body's feet.
bool is_base_of(const Bounds& box, const Bounds& body) {
    constexpr float highest_share_of_body = 0.12F;
    constexpr float narrowest_share_of_body = 0.25F;
    const float height = body.size().z;
    return box.maximum.z < body.minimum.z + highest_share_of_body * height &&
           std::min(box.size().x, box.size().y) > narrowest_share_of_body * height;
}

/// Clothes on a copy of the skeleton lie where the body does, and hair or eyes that no joint moves lie within its box.
bool is_extra(const Character& character, const MeshGroup& group, const Bounds& body) {
    constexpr float apart_share_of_height = 0.25F;
    const float apart = apart_share_of_height * body.size().z;
    const Bounds box = bounds_of(group.meshes);
    if (group.is_body) return glm::distance(vec2(box.centre()), vec2(body.centre())) > apart;
    if (group.area > 0 || hangs_on_joint(character, group.meshes[0].node)) return false;
    const vec3 beyond = glm::max(box.maximum - body.maximum, body.minimum - box.minimum);
    return std::max({beyond.x, beyond.y, beyond.z}) > apart || is_base_of(box, body);
}

/// Connected triangles that one joint moves.
struct RigidPiece {
    std::size_t node = 0;
    Bounds bounds;
    std::vector<Triangle> triangles;
    bool bends = false;
};

std::vector<RigidPiece> rigid_pieces_of(const Mesh& mesh) {
    const std::vector<std::uint32_t> places = first_of_equal_positions(mesh.positions);
    DisjointSets sets(places.size());
    for (const auto& [a, b, c] : mesh.triangles) {
        sets.join(places[a], places[b]);
        sets.join(places[a], places[c]);
    }
    std::map<std::size_t, RigidPiece> by_set;
    for (const Triangle& triangle : mesh.triangles) {
        RigidPiece& piece =
            by_set.try_emplace(sets.find(places[triangle[0]]), RigidPiece{main_node_of(mesh, triangle[0])})
                .first->second;
        piece.triangles.push_back(triangle);
        for (const std::uint32_t corner : triangle) {
            piece.bounds.add(mesh.positions[corner]);
            piece.bends = piece.bends || main_node_of(mesh, corner) != piece.node;
        }
    }
    std::vector<RigidPiece> pieces;
    for (auto& [set, piece] : by_set) {
        if (!piece.bends) pieces.push_back(std::move(piece));
    }
    return pieces;
}

/// Whether the piece lies as near to its joint as a hand, or the glove of a cartoon, does to the wrist.
bool is_hand_sized(const Biped& biped, const RigidPiece& piece) {
    constexpr float reach_share_of_height = 0.22F;
    const vec3& wrist = biped.skeleton[piece.node].place;
    const vec3 reach = glm::max(piece.bounds.maximum - wrist, wrist - piece.bounds.minimum);
    return std::max({reach.x, reach.y, reach.z}) < reach_share_of_height * biped.skeleton.bounds.size().z;
}

bool is_held_prop(const Biped& biped, const RigidPiece& piece) {
    constexpr float large_share_of_height = 0.35F;
    const Skeleton& nodes = biped.skeleton.nodes;
    const auto is_under = [&](Bone bone) {
        return biped.joints[bone] && is_in_branch(nodes, piece.node, *biped.joints[bone]);
    };
    // A weapon on the back or at the belt is part of the costume.
    const std::size_t trunk =
        common_ancestor(nodes, *biped.joints[Bone::left_thigh], *biped.joints[Bone::left_arm]).value_or(0);
    const bool is_held = is_under(Bone::left_hand) || is_under(Bone::right_hand);
    const bool is_loose = !is_in_branch(nodes, piece.node, trunk) || nodes[piece.node].parent == trunk;
    if (is_weapon_name(nodes[piece.node].name))
        return is_held || (is_loose && biped.joints[Bone::hips] != nodes[piece.node].parent);
    return is_held && !is_hand_sized(biped, piece) &&
           glm::length(piece.bounds.size()) > large_share_of_height * biped.skeleton.bounds.size().z;
}

/// A base that is skinned follows a joint above the legs, such as the root.
bool is_base(const Biped& biped, const RigidPiece& piece) {
    const std::size_t thigh = *biped.joints[Bone::left_thigh];
    Bounds body = biped.skeleton.bounds;
    body.minimum.z = biped.skeleton[thigh].branch.minimum.z;
    return is_in_branch(biped.skeleton.nodes, thigh, piece.node) && piece.node != thigh &&
           is_base_of(piece.bounds, body);
}

}  // namespace

std::set<std::string> meshes_beside_body(const Character& character, const Biped& biped, const Pose& rest) {
    const std::vector<MeshGroup> groups = groups_by_skeleton(character, biped, rest);
    const auto body = std::ranges::max_element(
        groups, {}, [](const MeshGroup& group) { return std::pair(group.is_body, group.area); });
    if (body == groups.end() || !body->is_body) return {};
    const Bounds box = bounds_of(body->meshes);
    std::set<std::string> names;
    for (const MeshGroup& group : groups) {
        if (!is_extra(character, group, box)) continue;
        for (const Mesh& mesh : group.meshes) names.insert(character.skeleton[mesh.node].name);
    }
    return names;
}

std::vector<ExtraPiece> find_extra_pieces(const Biped& biped) {
    std::vector<std::vector<RigidPiece>> pieces;
    std::set<std::size_t> prop_joints;
    for (const Mesh& mesh : biped.meshes) {
        for (const RigidPiece& piece : pieces.emplace_back(rigid_pieces_of(mesh))) {
            if (is_held_prop(biped, piece)) prop_joints.insert(piece.node);
        }
    }
    std::vector<ExtraPiece> extras;
    for (std::size_t k = 0; k < pieces.size(); ++k) {
        for (RigidPiece& piece : pieces[k]) {
            // A sword's hilt and guard go with its blade, but a rigid hand that holds it stays.
            const bool is_prop =
                prop_joints.contains(piece.node) &&
                (std::ranges::count(biped.joints.all, piece.node) == 0 || !is_hand_sized(biped, piece));
            if (is_prop || is_base(biped, piece))
                extras.push_back({biped.skeleton.nodes[piece.node].name, k, std::move(piece.triangles)});
        }
    }
    return extras;
}

bool is_weapon_name(std::string_view name) {
    constexpr std::array weapons{"sword",    "shield", "weapon", "gun",    "pistol", "rifle", "axe",    "bow",
                                 "crossbow", "staff",  "wand",   "dagger", "knife",  "spear", "hammer", "mace"};
    return std::ranges::any_of(words_in(name),
                               [&](const std::string& word) { return std::ranges::count(weapons, word) > 0; });
}

}  // namespace md3
