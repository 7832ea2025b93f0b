#include "md3/import/iqm_source.h"

#include "md3/core/game_path.h"

namespace md3 {
namespace {

Mesh mesh_of_weighted(const Surface& surface) {
    constexpr std::size_t influences_each = 4;
    const WeightedVertices& vertices = *surface.weighted;
    Mesh mesh{.triangles = surface.triangles, .normals = vertices.normals, .uvs = surface.uvs};
    flip_triangles(mesh.triangles);
    for (std::size_t i = 0; i < surface.vertex_count(); ++i) {
        mesh.positions.push_back(vertices.weights_of(i)[0].position);
        for (const BoneWeight& one : vertices.weights_of(i)) mesh.influences.push_back({one.bone, one.weight});
        mesh.influences.resize(influences_each * mesh.positions.size());
    }
    return mesh;
}

Clip clip_of_poses(const SkeletalModel& model, const FrameSequence& animation) {
    std::vector<float> times(animation.count + (animation.loops ? 1 : 0));
    for (std::size_t key = 0; key < times.size(); ++key) times[key] = static_cast<float>(key) / animation.fps;
    Clip clip{printable(animation.name), times.back()};
    for (std::size_t joint = 0; joint < model.pose_count; ++joint) {
        Track moves{.node = joint, .property = Track::Property::translation, .times = times};
        Track turns{.node = joint, .property = Track::Property::rotation, .times = times};
        Track scales{.node = joint, .property = Track::Property::scale, .times = times};
        for (std::size_t key = 0; key < times.size(); ++key) {
            const auto& [move, turn, scale] =
                model.poses[(animation.first + key % animation.count) * model.pose_count + joint];
            moves.values.insert(moves.values.end(), {move.x, move.y, move.z});
            turns.values.insert(turns.values.end(), {turn.x, turn.y, turn.z, turn.w});
            scales.values.insert(scales.values.end(), {scale.x, scale.y, scale.z});
        }
        clip.tracks.insert(clip.tracks.end(), {moves, turns, scales});
    }
    return clip;
}

}  // namespace

std::size_t material_named(SourceModel& source, std::string_view name) {
    const std::string own = printable(name);
    const auto index = static_cast<std::size_t>(std::ranges::find(source.materials, own, &MeshMaterial::name) -
                                                source.materials.begin());
    if (index < source.materials.size()) return index;
    source.materials.push_back({.name = own});
    if (own.empty()) return index;
    source.materials.back().image = source.images.size();
    source.images.push_back({extension_of(own).empty() ? own + ".tga" : own});
    return index;
}

SourceModel source_of_iqm(const Model& model) {
    const SkeletalModel& skeletal = *model.skeletal;
    SourceModel source{{.space = {Direction::z, Direction::x, 1}}};
    std::vector<SkinJoint> joints;
    for (const SkeletalJoint& joint : skeletal.joints) {
        joints.push_back({source.skeleton.size(), joint.inverse_bind});
        source.skeleton.push_back({printable(joint.name), joint.parent, iqm_matrix_of(joint.pose), joint.pose});
    }
    // The vertices that no joint moves name one more.
    joints.push_back({source.skeleton.size()});
    source.skeleton.push_back({"origin"});
    for (const Surface& surface : model.surfaces) {
        Mesh& mesh = source.meshes.emplace_back(mesh_of_weighted(surface));
        mesh.node = source.skeleton.size();
        mesh.material = material_named(source, surface.shaders[0].name.text());
        source.skeleton.push_back({printable(surface.name.text())});
        skeletal.joints.empty() ? mesh.influences.clear() : mesh.joints.assign(joints.begin(), joints.end());
    }
    if (skeletal.pose_count == 0) return source;
    if (skeletal.pose_count != skeletal.joints.size()) {
        source.warnings.emplace_back(
            "its clips are left out, since it has no joints for them. Export them with the skeleton");
        return source;
    }
    for (const FrameSequence& animation : skeletal.animations)
        source.clips.push_back(clip_of_poses(skeletal, animation));
    if (source.clips.empty()) source.clips.push_back(clip_of_poses(skeletal, {"all_frames", 0, model.frames.size()}));
    return source;
}

}  // namespace md3
