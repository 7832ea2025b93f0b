#include "md3/compile/cutting.h"

#include "md3/character/body_frame.h"
#include "md3/character/posing.h"
#include "md3/compile/caps.h"
#include "md3/compile/detail_levels.h"
#include "md3/motion/built_in.h"

namespace md3 {
namespace {

/// How a node decides on which side of a cut a vertex falls: by the vertex's height, or always below, or always above.
enum class Pull { by_height, below, above };

struct BodyCut {
    float z = 0;
    vec3 joint{0};
    std::uint32_t node = 0;
    std::vector<Pull> pulls;  ///< This and the next two have an entry for each node.
    std::vector<bool> is_above;
    std::vector<bool> is_trunk;

    [[nodiscard]] float side_of(const CutVertex& vertex) const {
        constexpr float margin = 2;
        if (vertex.is_rigid) return is_above[vertex.weights[0].joint] ? margin : -margin;
        const float height = vertex.position.z - z;
        float side = 0;
        for (const auto& [joint_node, weight] : vertex.weights) {
            const Pull pull = pulls[joint_node];
            side += weight * (pull == Pull::by_height ? height
                              : pull == Pull::above   ? std::max(height, margin)
                                                      : std::min(height, -margin));
        }
        return side;
    }
};

BodyCut cut_at(const Biped& biped, Bone bone) {
    const bool is_waist = bone == Bone::waist;
    BodyCut cut{is_waist ? biped.waist_z : biped.neck_z, biped.body.places[bone],
                static_cast<std::uint32_t>(is_waist ? waist_node(biped) : neck_node(biped))};
    const std::size_t top = biped.joints[Bone::head].value_or(*biped.joints[Bone::left_arm]);
    for (std::size_t node = 0; node < biped.bones.size(); ++node) {
        const Bone own = half_bone_of(biped, node);
        const bool is_trunk =
            own <= Bone::head && (node == biped.joints[own] || is_in_branch(biped.skeleton.nodes, top, node));
        const bool is_above = is_waist ? !motion::is_in_legs(own) : own == Bone::head;
        const bool is_free = is_trunk && (is_waist || own == Bone::neck || biped.body.is_missing[Bone::head]);
        cut.pulls.push_back(is_free ? Pull::by_height : is_above ? Pull::above : Pull::below);
        cut.is_above.push_back(is_above);
        cut.is_trunk.push_back(is_trunk);
    }
    cut.pulls.resize(neck_node(biped) + 1, Pull::below);
    cut.is_above.resize(cut.pulls.size());
    cut.is_trunk.resize(cut.pulls.size(), true);
    return cut;
}

/// Blends the trunk's weights toward the tag near the cut. At the rim both parts then follow only the tag, and so meet
/// in every frame.
void bind_to_tag(CutMeshes& meshes, const BodyCut& cut, std::span<const vec3> rim) {
    constexpr float reach = 3;
    Bounds box;
    for (const vec3& point : rim) box.add(point);
    for (CutMesh& mesh : meshes) {
        for (CutVertex& vertex : mesh.vertices) {
            if (vertex.is_rigid || vertex.position.z < box.minimum.z - reach ||
                vertex.position.z > box.maximum.z + reach)
                continue;
            float distance = reach;
            for (const vec3& point : rim) distance = std::min(distance, glm::distance(point, vertex.position));
            float trunk = 0;
            for (const auto& [node, weight] : vertex.weights) trunk += cut.is_trunk[node] ? weight : 0;
            vertex.weights = mix_weights(vertex.weights, {{{cut.node, 1}}},
                                         distance < 0.01F ? 1 : std::min(trunk * (1 - distance / reach), 1.0F));
        }
    }
}

float top_of(const CutMeshes& meshes) {
    float top = motion::floor_z;
    for (const CutMesh& mesh : meshes) {
        for (const Triangle& triangle : mesh.triangles) top = std::max(top, mesh.vertices[triangle[0]].position.z);
    }
    return top;
}

/// Whether one of the vertices nearest to the joint follows its tag. A hood or a collar may be cut far from the neck,
/// and leave nothing there that does.
bool carries_tag(const CutMeshes& meshes, const vec3& centre, std::uint32_t node) {
    constexpr float tagged_weight = 0.9F;
    constexpr std::ptrdiff_t nearest = 8;
    std::vector<float> other_distances;
    float tagged_distance = std::numeric_limits<float>::max();
    for (const CutMesh& mesh : meshes) {
        std::set<std::uint32_t> used;
        for (const Triangle& triangle : mesh.triangles) used.insert(triangle.begin(), triangle.end());
        for (const std::uint32_t index : used) {
            const CutVertex& vertex = mesh.vertices[index];
            const float distance = glm::distance(vertex.position, centre);
            if (vertex.weights[0].joint == node && vertex.weights[0].weight > tagged_weight) {
                tagged_distance = std::min(tagged_distance, distance);
            } else {
                other_distances.push_back(distance);
            }
        }
    }
    return std::ranges::count_if(other_distances, [&](float distance) { return distance < tagged_distance; }) < nearest;
}

/// Cuts the meshes in two, closes both halves, and returns the middle of the joint. Where nothing is cut, that is no
/// higher than the lower part reaches.
vec3 cut_and_close(const CutMeshes& meshes, const BodyCut& cut, Halves& halves) {
    constexpr vec3 most_off_spine{2, 0, 99};
    halves = split_meshes(meshes, [&](const CutVertex& vertex) { return cut.side_of(vertex); });
    Bounds box;
    for (const vec3& point : halves.rim) box.add(point);
    // A cape or a tail that is cut too must not draw the middle far from the spine.
    const vec3 centre = box.empty() ? vec3(vec2(cut.joint), std::min(cut.joint.z, top_of(halves.below)))
                                    : glm::clamp(box.centre(), cut.joint - most_off_spine, cut.joint + most_off_spine);
    for (CutMeshes* half : {&halves.below, &halves.above}) {
        bind_to_tag(*half, cut, halves.rim);
        close_joint(*half, {centre, cut.node, halves.rim}, half == &halves.below ? 1 : -1);
    }
    if (box.empty() || !carries_tag(halves.below, centre, cut.node)) add_knob(halves.below, {centre, cut.node});
    return centre;
}

CutBody cut_in_three(const Biped& biped, std::span<const PaintedMesh> meshes) {
    std::vector<const Mesh*> sources;
    for (const PaintedMesh& one : meshes) sources.push_back(&one.mesh);
    Halves body;
    Halves top;
    CutBody cut;
    cut.waist = cut_and_close(cut_meshes_of(sources), cut_at(biped, Bone::waist), body);
    cut.neck = cut_and_close(body.above, cut_at(biped, Bone::head), top);
    const std::array parts{&body.below, &top.below, &top.above};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (Mesh& mesh : source_meshes_of(*parts[i])) cut.parts[i].push_back({std::move(mesh)});
    }
    return cut;
}

/// Returns the pose in which the body is simplified. The simplifier keeps detail where a mesh is curved or large, so
/// this pose bends the limbs and chains, and enlarges the head.
Pose pose_for_simplifying(const Biped& biped) {
    constexpr float head_growth = 1.8F;
    constexpr vec3 chain_bend_degrees{25, 15, 0};
    motion::SkinningTransforms bones = motion::solve(biped.body, motion::built_in().poses.at("crouching"));
    const vec3& head = biped.body.places[Bone::head];
    bones[Bone::head] = bones[Bone::head] * motion::rotation_about(head, mat3(head_growth));
    BodyFrame frame = frame_of(biped, bones);
    for (const Chain& chain : biped.chains) {
        for (const std::size_t node : chain.nodes) turn_joint(biped, frame, node, chain_bend_degrees);
    }
    return skinning_pose_of(frame);
}

}  // namespace

std::size_t CutBody::triangles() const {
    return triangle_count(parts[0]) + triangle_count(parts[1]) + triangle_count(parts[2]);
}

CutBody cut_body(const Biped& biped, std::size_t triangles) {
    constexpr float added_per_root_of_triangles = 6;
    std::vector<PaintedMesh> whole;
    for (const Mesh& mesh : biped.meshes) whole.push_back({mesh});
    const Pose pose = pose_for_simplifying(biped);
    // Cutting adds triangles, about as many as go round the body, so room is left for those.
    std::size_t budget =
        triangles -
        std::min(static_cast<std::size_t>(added_per_root_of_triangles * std::sqrt(triangles)), triangles / 2);
    if (triangle_count(whole) <= triangles) budget = triangles;
    for (;;) {
        const std::vector<PaintedMesh> fewer = simplified(whole, pose, std::max<std::size_t>(budget, 1));
        CutBody cut = cut_in_three(biped, fewer);
        if (cut.triangles() <= triangles || budget <= 1) return cut;
        budget = triangle_count(fewer) -
                 std::min(cut.triangles() - triangles + triangles / 50, (triangle_count(fewer) + 1) / 2);
    }
}

}  // namespace md3
