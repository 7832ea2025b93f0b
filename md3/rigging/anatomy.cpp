#include "md3/rigging/anatomy.h"

#include "md3/character/chains.h"
#include "md3/rigging/hands.h"
#include "md3/rigging/joint_shapes.h"

namespace md3 {
namespace {

/// Chooses the height of the waist's cut: a quarter of the way up the trunk, or at a joint of the spine if one is near.
void place_waist(Biped& biped, const BipedHints& hints) {
    constexpr float usual_share_of_trunk = 0.25F;
    constexpr float least_share_of_trunk = 0.15F;
    constexpr float most_share_of_trunk = 0.5F;
    const MeasuredSkeleton& skeleton = biped.skeleton;
    JointMap& joints = biped.joints;
    const float low = skeleton[*joints[Bone::left_thigh]].place.z;
    const float trunk = std::max(skeleton[*joints[Bone::left_arm]].place.z - low, 1.0F);
    const std::vector<std::size_t> chain = spine_chain(skeleton, joints);
    const auto nearest_to = [&](float z) {
        return std::ranges::min(chain, {}, [&](std::size_t node) { return std::abs(skeleton[node].place.z - z); });
    };
    const bool is_chosen = hints.joints.contains(Bone::spine);
    if (!is_chosen && !chain.empty()) joints[Bone::spine] = nearest_to(low + trunk * usual_share_of_trunk);
    const float share =
        joints[Bone::spine] ? (skeleton[*joints[Bone::spine]].place.z - low) / trunk : usual_share_of_trunk;
    biped.waist_z = std::clamp(low + trunk * std::clamp(share, least_share_of_trunk, most_share_of_trunk) + hints.waist,
                               low, low + trunk);
    if (!is_chosen && !chain.empty() && hints.waist != 0) joints[Bone::spine] = nearest_to(biped.waist_z);
    if (joints[Bone::chest] == joints[Bone::spine] || (!joints[Bone::spine] && !hints.joints.contains(Bone::chest)))
        joints[Bone::chest].reset();
}

void place_trunk(Biped& biped, const BipedHints& hints) {
    constexpr float head_share_of_way_to_top = 0.25F;
    constexpr float cut_share_of_neck = 0.6F;
    motion::PerBone<vec3>& places = biped.body.places;
    const motion::PerBone<bool>& is_missing = biped.body.is_missing;
    const vec3 shoulders = (places[Bone::left_arm] + places[Bone::right_arm]) / 2.0F;
    places[Bone::hips] = (places[Bone::left_thigh] + places[Bone::right_thigh]) / 2.0F;
    if (is_missing[Bone::spine]) places[Bone::spine] = vec3(vec2(places[Bone::hips]), biped.waist_z);
    places[Bone::waist] = places[Bone::spine];
    if (is_missing[Bone::chest]) places[Bone::chest] = places[Bone::spine];
    if (is_missing[Bone::head])
        places[Bone::head] =
            is_missing[Bone::neck]
                ? glm::mix(shoulders, vec3(vec2(shoulders), biped.skeleton.bounds.maximum.z), head_share_of_way_to_top)
                : places[Bone::neck];
    if (is_missing[Bone::neck]) places[Bone::neck] = places[Bone::head];
    biped.neck_z = std::max(glm::mix(places[Bone::neck].z, places[Bone::head].z, cut_share_of_neck) + hints.neck,
                            biped.waist_z + 1);
    // A file of clips alone may rest in mid-stride, with its hips and chest twisted.
    if (!biped.meshes.empty()) return;
    const motion::PerBone<Angles> usual = motion::usual_rest_rotations(places);
    for (const Bone bone : {Bone::hips, Bone::chest}) biped.body.turns[bone] = usual[bone];
}

Bone nearest_bone(const Biped& biped, const vec3& point) {
    return std::ranges::min(motion::all_bones, {}, [&](Bone bone) {
        return biped.joints[bone] ? glm::distance(biped.body.places[bone], point) : 1e30F;
    });
}

/// Gives each node the bone that it follows: that of its nearest mapped ancestor, or else the bone that is nearest in
/// space.
void assign_nodes(Biped& biped) {
    std::vector<std::optional<Bone>> known(biped.skeleton.nodes.size());
    for (const Bone bone : motion::all_bones) {
        if (biped.joints[bone]) known[*biped.joints[bone]] = bone;
    }
    for (std::size_t i = 0; i < known.size(); ++i) {
        const NodeMeasures& joint = biped.skeleton[i];
        const std::optional<std::size_t> parent = biped.skeleton.nodes[i].parent;
        if (!known[i] && parent) known[i] = known[*parent];
        if (!known[i] && joint.area > 0)
            known[i] = is_in_branch(biped.skeleton.nodes, *biped.joints[Bone::left_thigh], i)
                           ? Bone::hips
                           : nearest_bone(biped, joint.place);

        biped.bones.push_back(known[i].value_or(Bone::hips));
    }
}

NodePoints points_by_node(const Biped& biped) {
    NodePoints points(biped.bones.size());
    for (const Mesh& mesh : biped.meshes) {
        for (std::size_t i = 0; i < mesh.positions.size(); ++i)
            points[main_node_of(mesh, i)].push_back(mesh.positions[i]);
    }
    return points;
}

/// Some characters have their whole rigid trunk bound to the hips. This binds what lies above the waist to the chest,
/// so that it turns with the arms and the head.
void bind_trunk_to_chest(Biped& biped) {
    const std::optional<std::size_t> chest =
        biped.joints[Bone::chest] ? biped.joints[Bone::chest] : biped.joints[Bone::spine];
    if (!chest) return;
    const float chest_z = (biped.waist_z + biped.body.places[Bone::left_arm].z) / 2;
    std::vector<bool> is_trunk;
    for (const std::vector<vec3>& own : points_by_node(biped)) {
        Bounds box;
        for (const vec3& point : own) box.add(point);
        is_trunk.push_back(biped.bones[is_trunk.size()] == Bone::hips && !box.empty() &&
                           box.centre().z > biped.waist_z && box.maximum.z > chest_z);
    }
    for (Mesh& mesh : biped.meshes) {
        mesh.joints.push_back({*chest});
        for (std::size_t i = 0; i < mesh.influences.size(); ++i) {
            std::uint32_t& joint = mesh.influences[i].joint;
            if (is_trunk[mesh.joints[joint].node] && mesh.positions[i / mesh.influences_each()].z > biped.waist_z)
                joint = static_cast<std::uint32_t>(mesh.joints.size() - 1);
        }
    }
}

/// Returns the middle of the farthest vertices that a bone moves, which stands in for a missing hand or foot.
vec3 far_end(const Biped& biped, const NodePoints& points, Bone bone) {
    constexpr float far_share_of_reach = 0.7F;
    const vec3& start = biped.body.places[bone];
    const std::vector<vec3> own = points_of_bone(biped, points, bone);
    float farthest = 0;
    for (const vec3& point : own) farthest = std::max(farthest, glm::distance(point, start));
    Bounds end;
    for (const vec3& point : own) {
        if (glm::distance(point, start) > far_share_of_reach * farthest) end.add(point);
    }
    const vec3 before = start - biped.body.places[motion::parent_of(bone)];
    return end.empty() ? start + before : end.centre();
}

void complete_limb(Biped& biped, const NodePoints& points, const motion::Limb& limb) {
    motion::Humanoid& body = biped.body;
    if (body.is_missing[limb.end]) {
        vec3& end = body.places[limb.end] = far_end(biped, points, motion::last_bone_of(body, limb));
        if (!limb.is_arm()) end = {body.places[limb.upper].x, end.y, motion::floor_z + 1};
    }
    if (body.is_missing[limb.lower]) body.places[limb.lower] = (body.places[limb.upper] + body.places[limb.end]) / 2.0F;
}

/// Whether the node is one of several joints in a row that hang from the trunk, as a tail's or a cape's do. The body
/// must not come to rest on those.
bool trails_from_trunk(const Biped& biped, std::size_t node) {
    const auto is_link = [&](std::size_t joint) {
        return biped.bones[joint] <= Bone::chest && can_be_loose(biped, joint);
    };
    const std::optional<std::size_t> parent = biped.skeleton.nodes[node].parent;
    const bool follows_link = parent && biped.skeleton[*parent].area > 0 && is_link(*parent);
    return is_link(node) && (follows_link || std::ranges::any_of(biped.skeleton[node].children, is_link));
}

void place_bones(Biped& biped, const BipedHints& hints) {
    motion::Humanoid& body = biped.body;
    for (const Bone bone : motion::all_bones) {
        body.is_missing[bone] = !biped.joints[bone];
        if (biped.joints[bone]) body.places[bone] = biped.skeleton[*biped.joints[bone]].place;
    }
    place_trunk(biped, hints);
}

/// Measures the limbs, the hands and the hulls, once each node has its bone.
void measure_shape(Biped& biped) {
    motion::Humanoid& body = biped.body;
    const NodePoints points = points_by_node(biped);
    for (const motion::Limb& arm : motion::both_arms) gather_fingers(biped, arm);
    for (const motion::Limb& limb : motion::all_limbs) complete_limb(biped, points, limb);
    biped.curls.resize(points.size());
    for (const motion::Limb& arm : motion::both_arms) measure_hand(biped, points, arm);
    body.ankle_z = std::min(body.places[Bone::left_foot].z, body.places[Bone::right_foot].z);
    biped.hulls.resize(points.size());
    for (std::size_t node = 0; node < points.size(); ++node) {
        if (!trails_from_trunk(biped, node)) biped.hulls[node] = motion::hull_of(points[node]);
    }
    for (const Bone bone : motion::all_bones)
        body.hulls[bone] = motion::hull_of(points_of_bone(biped, biped.hulls, bone));
}

}  // namespace

void measure_anatomy(Biped& biped, const BipedHints& hints) {
    place_waist(biped, hints);
    place_bones(biped, hints);
    assign_nodes(biped);
    bind_trunk_to_chest(biped);
    measure_shape(biped);
}

void measure_recovered_anatomy(Biped& biped, std::size_t first_torso_node) {
    biped.waist_z = biped.skeleton[*biped.joints[Bone::spine]].place.z;
    place_bones(biped, {});
    assign_nodes(biped);
    for (std::size_t node = first_torso_node; node < biped.bones.size(); ++node) {
        if (motion::is_in_legs(biped.bones[node])) biped.bones[node] = Bone::waist;
    }
    measure_shape(biped);
    // What hangs on its hands are no fingers that could be curled.
    std::ranges::fill(biped.curls, Transform());
}

}  // namespace md3
