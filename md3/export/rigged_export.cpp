#include "md3/export/rigged_export.h"

#include "md3/character/row_fitting.h"
#include "md3/compile/character_work.h"
#include "md3/core/parallel.h"
#include "md3/export/skinned_model.h"
#include "md3/export/source_gltf.h"
#include "md3/format/row_names.h"
#include "md3/import/source_images.h"

namespace md3 {
namespace {

const CharacterWork& work_of(const Imported& imported) {
    if (!imported.character_work) fail("only a player that is made of a rigged character has a skeleton to export");
    return *imported.character_work;
}

/// A loop ends as it starts.
template <typename MovesIn>
SkinnedClip clip_of(const MadeRow& row, MovesIn moves_in) {
    SkinnedClip clip{row.report.name, row.report.rate};
    std::ranges::transform(row.frames, std::back_inserter(clip.frames), moves_in);
    if (row.report.loops || clip.frames.size() == 1) clip.frames.push_back(clip.frames[0]);
    return clip;
}

/// As the game joins them.
std::vector<mat4> joined_halves(const Biped& biped, const BodyFrame& legs, const BodyFrame& torso) {
    const mat4 waist = matrix_of(legs.bones[Bone::waist] * motion::inverse_of(torso.bones[Bone::waist]));
    std::vector<mat4> nodes = legs.nodes;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!motion::is_in_legs(half_bone_of(biped, i))) nodes[i] = waist * torso.nodes[i];
    }
    return nodes;
}

void take_materials(SourceModel& model, const PaintedBody& body, WatchList& watch) {
    model.materials = body.biped.source->materials;
    model.images = body.biped.source->images;
    const std::vector<ImagePlace> places = find_image_places(model, body.recipe, watch);
    std::set<std::optional<std::size_t>> used;
    for (const SourceMesh& mesh : model.meshes) {
        const SourceMaterial& material = model.materials[mesh.material];
        used.insert({material.image, material.glow_image, material.opacity_image});
    }
    std::vector<std::optional<Image>> images(model.images.size());
    in_parallel(images.size(), [&](std::size_t i) {
        if (used.contains(i)) images[i] = read_source_image(model.images[i], places[i], Game(), watch).image;
    });
    // A glTF has no image for opacity alone.
    for (SourceMaterial& material : model.materials) {
        if (!material.image || !images[*material.image] || !material.opacity_image || !images[*material.opacity_image])
            continue;
        images.emplace_back(with_opacity(*images[*material.image], *images[*material.opacity_image]));
        model.images.push_back({material.name});
        material.image = images.size() - 1;
    }
    in_parallel(images.size(),
                [&](std::size_t i) { model.images[i].bytes = images[i] ? write_image(*images[i], "png") : Bytes(); });
}

/// The waist is no joint.
SkinnedModel plain_skeleton(const motion::Humanoid& body, std::span<const Bone> bones) {
    SkinnedModel skinned;
    for (const Bone bone : bones) {
        const Bone parent = bone == Bone::spine ? Bone::hips : motion::parent_of(bone);
        skinned.joints.push_back({replaced(name_of(bone), "-", "_"), body.places[bone]});
        if (bone != Bone::hips) skinned.joints.back().parent = std::ranges::find(bones, parent) - bones.begin();
    }
    return skinned;
}

}  // namespace

Bytes write_rigged_glb(const Imported& imported, WatchList& watch) {
    const CharacterWork& work = work_of(imported);
    const Biped& biped = work.body->biped;
    SkinnedModel skinned;
    for (const TreeJoint& joint : biped.tree.joints) skinned.joints.push_back({joint.name, joint.place, joint.parent});
    for (const SourceMesh& mesh : biped.meshes) skinned.meshes.push_back({biped.tree[mesh.node].name, mesh});
    const BodyFrame& legs = find_row(work.rows, row_name::legs_idle)->frames[0];
    const BodyFrame& torso = find_row(work.rows, row_name::torso_stand)->frames[0];
    for (const MadeRow& row : work.rows) {
        const Channel channel = channel_of_row(row.report.name);
        if (row.frames.empty()) continue;
        skinned.clips.push_back(clip_of(row, [&](const BodyFrame& frame) {
            return joined_halves(biped, channel == Channel::torso ? legs : frame,
                                 channel == Channel::legs ? torso : frame);
        }));
    }
    SourceModel model = source_model_of(skinned);
    take_materials(model, *work.body, watch);
    return write_source_glb(model);
}

Bytes write_row_glb(const Imported& imported, std::string_view row) {
    const CharacterWork& work = work_of(imported);
    const MadeRow* made = find_row(work.rows, upper(row));
    if (made == nullptr) {
        std::vector<std::string> names;
        std::ranges::transform(imported.character->rows, std::back_inserter(names), &RowReport::name);
        fail_unknown("row", row, names);
    }
    if (made->frames.empty()) fail("{} has no frames of its own: it plays {}", made->report.name, made->report.clip);
    const motion::Humanoid& body = work.body->biped.body;
    std::vector<Bone> bones(motion::all_bones.begin(), motion::all_bones.end());
    std::erase(bones, Bone::waist);
    SkinnedModel skinned = plain_skeleton(body, bones);
    // Without a mesh, a reader must guess how the hands lie at rest. They are turned from that guess.
    const SourceModel at_rest = source_model_of(skinned);
    const motion::Humanoid guessed = find_biped(at_rest, {}).body;
    skinned.clips.push_back(clip_of(*made, [&](const BodyFrame& frame) {
        std::vector<mat4> moves;
        moves.reserve(bones.size());
        for (const Bone bone : bones)
            moves.push_back(matrix_of(motion::transform_between(
                body.places[bone], motion::place_of(body, frame.bones, bone),
                unit_axes(motion::axes_of(body, frame.bones, bone)) * glm::transpose(axes_of(guessed.turns[bone])))));
        return moves;
    }));
    return write_source_glb(source_model_of(skinned));
}

}  // namespace md3
