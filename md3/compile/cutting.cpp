#include "md3/compile/cutting.h"

#include "md3/character/body_frame.h"
#include "md3/compile/caps.h"
#include "md3/core/disjoint_sets.h"

namespace md3 {
namespace {

/// How a node decides on which side of a cut a vertex falls: by the vertex's height, or always below, or always above.
enum class Pull { by_height, below, above };

struct BodyCut {
    float z = 0;
    vec3 joint{0};
    std::uint32_t node = 0;
    std::size_t first_tag_node = 0;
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
                static_cast<std::uint32_t>(is_waist ? waist_node(biped) : neck_node(biped)), waist_node(biped)};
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

/// Returns each vertex's side of the cut, mesh after mesh. A stretch that crosses the cut away from the spine, and that
/// only the other side's joints move, goes over to that side. So a tail, or a sword on the back, stays whole.
std::vector<float> sides_of(const CutMeshes& meshes, const BodyCut& cut) {
    std::vector<const CutVertex*> vertices;
    std::vector<Triangle> triangles;
    std::vector<float> sides;
    for (const CutMesh& mesh : meshes) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (const auto& [a, b, c] : mesh.triangles) triangles.push_back({first + a, first + b, first + c});
        for (const CutVertex& vertex : mesh.vertices) sides.push_back(cut.side_of(*vertices.emplace_back(&vertex)));
    }
    DisjointSets stretches(sides.size());
    const auto join = [&](std::size_t a, std::size_t b) {
        if ((sides[a] < 0) == (sides[b] < 0)) stretches.join(a, b);
    };
    std::map<PlaceKey, std::size_t> firsts;
    for (const Triangle& triangle : triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            join(triangle[k], triangle[(k + 1) % 3]);
            join(triangle[k],
                 firsts.try_emplace(key_of_place(vertices[triangle[k]]->position), triangle[k]).first->second);
        }
    }
    std::vector<Bounds> boxes(sides.size());
    std::vector<bool> belongs(sides.size());
    for (std::size_t i = 0; i < sides.size(); ++i) {
        boxes[stretches.find(i)].add(vertices[i]->position);
        const std::uint32_t node = vertices[i]->weights[0].joint;
        if (cut.is_above[node] == (sides[i] >= 0) || node >= cut.first_tag_node) belongs[stretches.find(i)] = true;
    }
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Bounds& box = boxes[stretches.find(i)];
        const bool is_round_spine =
            glm::clamp(vec2(cut.joint), vec2(box.minimum), vec2(box.maximum)) == vec2(cut.joint);
        if (!belongs[stretches.find(i)] && !is_round_spine) sides[i] = sides[i] < 0 ? 1 : -1;
    }
    return sides;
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

/// Cuts the meshes in two, closes both halves, and returns the joint. Where nothing is cut, its middle is no
/// higher than the lower part reaches.
BallJoint cut_and_close(const CutMeshes& meshes, const BodyCut& cut, Halves& halves) {
    constexpr vec3 most_off_spine{2, 0, 99};
    halves = split_meshes(meshes, sides_of(meshes, cut));
    Bounds box;
    for (const vec3& point : halves.rim) box.add(point);
    // A cape or a tail that is cut too must not draw the middle far from the spine.
    const vec3 centre = box.empty() ? vec3(vec2(cut.joint), std::min(cut.joint.z, top_of(halves.below)))
                                    : glm::clamp(box.centre(), cut.joint - most_off_spine, cut.joint + most_off_spine);
    const BallJoint joint{centre, cut.node, !box.empty()};
    for (CutMeshes* half : {&halves.below, &halves.above}) {
        bind_to_tag(*half, cut, halves.rim);
        close_joint(*half, joint, halves.rim, half == &halves.below ? 1 : -1);
    }
    return joint;
}

}  // namespace

std::vector<PaintedMesh> PartMeshes::of(PartRole part) const {
    std::vector<PaintedMesh> own;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        if (parts[i] == part && !meshes[i].mesh.triangles.empty()) own.push_back(meshes[i]);
    }
    return own;
}

CutBody cut_body(const Biped& biped, std::span<const Mesh> meshes) {
    Halves body;
    Halves top;
    CutBody cut;
    cut.waist = cut_and_close(cut_meshes_of(meshes), cut_at(biped, Bone::waist), body);
    cut.neck = cut_and_close(body.above, cut_at(biped, Bone::head), top);
    const std::array halves{&body.below, &top.below, &top.above};
    for (std::size_t i = 0; i < halves.size(); ++i) {
        for (Mesh& mesh : source_meshes_of(*halves[i])) cut.meshes.push_back({std::move(mesh)});
        cut.parts.resize(cut.meshes.size(), cut_parts[i]);
    }
    return cut;
}

}  // namespace md3
