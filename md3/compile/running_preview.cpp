#include "md3/compile/running_preview.h"

#include "md3/format/row_names.h"
#include "md3/motion/built_in.h"
#include "md3/rigging/shape_rigging.h"

namespace md3 {
namespace {

MaterialBinding binding_named(const Figure& figure, std::string_view material) {
    for (const Part& part : figure.parts) {
        const std::vector<MaterialBinding>& bindings = part.levels[0].surfaces;
        if (const auto found = std::ranges::find(bindings, material, &MaterialBinding::material);
            found != bindings.end())
            return {.drawn = found->drawn, .order = found->order};
    }
    return {.drawn = figure.clay[0]};
}

}  // namespace

Figure running_preview(const PaintedBody& body, ShapeChoices choices, const Figure& player) {
    Character bare{.space = {Direction::z, Direction::x, 1}, .skeleton = {Node()}};
    for (std::size_t i = 0; i < body.finest.meshes.size(); ++i) {
        const Mesh& mesh = body.finest.meshes[i].mesh;
        if (!mesh.triangles.empty())
            bare.meshes.push_back({0, i, mesh.triangles, mesh.positions, mesh.normals, mesh.uvs});
    }
    choices.rigs_anew = true;
    for (const Bone bone : motion::all_bones) choices.markers.try_emplace(bone, body.shape->markers[bone]);
    const Biped biped = find_or_rig_biped(bare, {.space = {Direction::z, Direction::x, 1}}, choices).biped;
    std::vector<PaintedMesh> meshes;
    for (const Mesh& mesh : biped.meshes)
        meshes.push_back({mesh, body.finest.meshes[mesh.material].surface, body.finest.meshes[mesh.material].material});

    const motion::PostureClip& run = *motion::find_clip(motion::built_in(), row_name::legs_run);
    const auto frame = [&](std::size_t i) {
        const motion::Posture posture = motion::posture_at(run, motion::time_of(run, static_cast<int>(i)));
        PosedFrame posed{.pose = skinning_pose_of(frame_of(biped, motion::solve(biped.body, posture)))};
        posed.pose.keeps_volume = true;
        return posed;
    };
    Progress progress;
    Model model =
        pack_model(meshes, {static_cast<std::size_t>(run.frames), frame}, player.game->surface_limits, 1, progress);
    std::vector<MaterialBinding> bindings;
    for (const Surface& surface : model.surfaces)
        bindings.push_back(binding_named(player, surface.shaders[0].name.text()));
    const Animation* played = find_animation(player.animations, row_name::legs_run, Channel::legs);
    Figure figure{.game = player.game,
                  .parts = {{.name = "model", .role = PartRole::legs}},
                  .animations = {{row_name::legs_run, Channel::legs, 0, run.frames, run.frames,
                                  played->fps * static_cast<float>(run.frames) / static_cast<float>(played->count)}}};
    figure.parts[0].levels[0] = detail_level_of(std::move(model), std::move(bindings));
    return figure;
}

}  // namespace md3
