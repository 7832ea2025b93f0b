#include "md3/export/rigged_export.h"

#include "md3/character/gltf_character.h"
#include "md3/character/row_fitting.h"
#include "md3/compile/character_work.h"
#include "md3/core/parallel.h"
#include "md3/export/gltf_character_file.h"
#include "md3/format/row_names.h"
#include "md3/import/source_images.h"
#include "md3/recovering/recovered_player.h"

namespace md3 {
namespace {

const CharacterWork& work_of(const Imported& imported) {
    if (!imported.character_work)
        fail("only a player that is made of a rigged character or of another player has a skeleton to export");
    return *imported.character_work;
}

/// A loop gets one more frame, so that it ends as it starts.
void add_row_clip(Character& character, const MadeRow& row,
                  const std::function<std::vector<mat4>(const BodyFrame&)>& skinning_of) {
    std::vector<std::vector<mat4>> frames;
    std::ranges::transform(row.frames, std::back_inserter(frames), skinning_of);
    if (row.report.loops || frames.size() == 1) frames.push_back(frames[0]);
    add_sampled_clip(character, row.report.name, row.report.rate, frames);
}

/// Returns the skinning matrices of a body whose torso hangs on its legs, as in the game.
std::vector<mat4> joined_halves(const Biped& biped, const BodyFrame& legs, const BodyFrame& torso) {
    const mat4 waist = matrix_of(legs.bones[Bone::waist] * motion::inverse_of(torso.bones[Bone::waist]));
    std::vector<mat4> nodes = legs.nodes;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!motion::is_in_legs(half_bone_of(biped, i))) nodes[i] = waist * torso.nodes[i];
    }
    return nodes;
}

void take_materials(Character& model, const Character& original, const Recipe& recipe, WatchList& watch) {
    std::vector<const Mesh*> meshes;
    for (const Mesh& mesh : model.meshes) meshes.push_back(&mesh);
    ImageReport report;
    const Paints paints = read_paints(original, meshes, recipe, Game(), watch, report);
    model.materials = paints.materials;
    model.images.resize(paints.images.size());
    in_parallel(paints.images.size(), [&](std::size_t i) {
        model.images[i] = {i < original.images.size() ? original.images[i].name : fmt::format("image{}", i + 1), true,
                           paints.images[i] ? write_image(*paints.images[i], "png") : Bytes()};
    });
}

/// Returns a character that has a joint for each of those bones, which must not include the waist.
Character plain_skeleton(const motion::Humanoid& body, std::span<const Bone> bones) {
    Character character = start_gltf_character();
    for (const Bone bone : bones) {
        const Bone parent = bone == Bone::spine ? Bone::hips : motion::parent_of(bone);
        const auto parent_joint = static_cast<std::size_t>(std::ranges::find(bones, parent) - bones.begin());
        add_joint(character, replaced(name_of(bone), "-", "_"),
                  bone == Bone::hips ? std::nullopt : std::optional(parent_joint), body.places[bone]);
    }
    return character;
}

}  // namespace

Bytes write_rigged_glb(const Imported& imported, const Character& original, WatchList& watch) {
    const CharacterWork& work = work_of(imported);
    const Biped& biped = *work.biped;
    const Skeleton& nodes = biped.skeleton.nodes;
    Character character = start_gltf_character();
    for (std::size_t i = 0; i < nodes.size(); ++i)
        add_joint(character, nodes[i].name, nodes[i].parent, biped.skeleton[i].place);
    MeshList meshes = biped.meshes;
    // The skin also lists the bones and a recovered player's tags where they move no vertex, so that they stay bones.
    for (std::size_t i = 0; i < nodes.size() && !meshes.empty(); ++i) {
        if (std::ranges::count(biped.joints.all, i) > 0 || (work.recovered && nodes[i].parent))
            meshes[0].joints.push_back({i});
    }
    for (const Mesh& mesh : meshes) add_skinned_mesh(character, nodes[mesh.node].name, mesh);
    const BodyFrame& legs = find_row(work.rows, row_name::legs_idle)->frames[0];
    const BodyFrame& torso = find_row(work.rows, row_name::torso_stand)->frames[0];
    for (const MadeRow& row : work.rows) {
        const Channel channel = channel_of_row(row.report.name);
        if (row.frames.empty()) continue;
        add_row_clip(character, row, [&](const BodyFrame& frame) {
            return joined_halves(biped, channel == Channel::torso ? legs : frame,
                                 channel == Channel::legs ? torso : frame);
        });
    }
    take_materials(character, original, work.body ? work.body->recipe : Recipe(), watch);
    return write_character_glb(character);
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
    const motion::Humanoid& body = work.biped->body;
    std::vector<Bone> bones(motion::all_bones.begin(), motion::all_bones.end());
    std::erase(bones, Bone::waist);
    Character character = plain_skeleton(body, bones);
    // The file has no mesh that shows how the hands and the trunk are rotated at rest, so it keeps to the convention.
    const motion::PerBone<Angles> rest_rotations = motion::usual_rest_rotations(body.places);
    add_row_clip(character, *made, [&](const BodyFrame& frame) {
        std::vector<mat4> skinning;
        skinning.reserve(bones.size());
        for (const Bone bone : bones)
            skinning.push_back(matrix_of(motion::transform_between(
                body.places[bone], motion::place_of(body, frame.bones, bone),
                unit_axes(motion::axes_of(body, frame.bones, bone)) * glm::transpose(axes_of(rest_rotations[bone])))));
        return skinning;
    });
    return write_character_glb(character);
}

Bytes write_recovered_glb(const Figure& figure, Progress& progress) {
    const Character recovered = recover_model(figure, progress);
    Character character = recovered;
    WatchList watch;
    take_materials(character, recovered, Recipe(), watch);
    return write_character_glb(character);
}

}  // namespace md3
