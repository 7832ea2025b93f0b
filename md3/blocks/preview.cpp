#include "md3/blocks/preview.h"

#include "md3/format/row_names.h"

namespace md3 {

RigMoment moment_of(const Rig& rig, const Assembly& assembly, const Figure& player, BlockClip clip, Milliseconds time) {
    if (rig.kind == RigKind::torso || rig.kind == RigKind::legs) {
        constexpr std::array legs{row_name::legs_idle, row_name::legs_walk, row_name::legs_idle, row_name::legs_idlecr};
        constexpr std::array torsos{row_name::torso_stand, row_name::torso_stand, row_name::torso_attack,
                                    row_name::torso_stand2};
        const auto index = static_cast<std::size_t>(clip);
        const FigurePose pose = pose_at(
            player,
            {.legs = legs[index], .torso = torsos[index], .time = clip == BlockClip::attack ? time % 1000 : time});
        const Channel part = rig.kind == RigKind::torso ? Channel::torso : Channel::legs;
        const FrameBlend& frames = part == Channel::torso ? pose.torso : pose.legs;
        return {{rig_frame_for(player, part, frames.old_frame), rig_frame_for(player, part, frames.frame)},
                frames.blend,
                pose};
    }
    std::vector<RigFrame> rig_frames = rig_frames_of(assembly, clip);
    if (rig_frames.empty()) rig_frames = rig_frames_of(assembly, BlockClip::rest);
    const auto count = static_cast<int>(rig_frames.size());
    const FrameBlend frames = frames_at({.count = count, .loop = count, .fps = baked_fps}, time);
    return {
        {rig_frames[static_cast<std::size_t>(frames.old_frame)], rig_frames[static_cast<std::size_t>(frames.frame)]},
        frames.blend,
        rig.kind == RigKind::head ? pose_at(player, {}) : FigurePose{}};
}

Preview make_preview(const Rig& rig, const Assembly& assembly, const Figure& player,
                     const std::array<RigFrame, 2>& rig_frames) {
    RigMesh mesh = build_rig_mesh(rig, assembly, rig_frames);
    Preview preview{.rig_frames = rig_frames,
                    .origins = std::move(mesh.origins),
                    .placements = pose_blocks(assembly, rig_frames[0])};
    if (const Part* host = host_part(player, rig.kind)) {
        preview.figure = player;
        preview.part = static_cast<std::size_t>(host - player.parts.data());
    } else {
        preview.figure.parts = {{.name = "model", .role = PartRole::legs}};
    }
    preview.figure.parts[preview.part].levels = {detail_level_of(std::move(mesh.model), std::move(mesh.bindings))};
    return preview;
}

std::optional<std::size_t> add_preview(PosedScene& posed, const Preview& preview, const RigMoment& moment,
                                       const Display& display) {
    const Part& part = preview.figure.parts[preview.part];
    const FrameBlend frames{0, 1, moment.blend};
    FigurePose pose = moment.pose;
    if (part.role == PartRole::legs) pose.legs = frames;
    if (part.role == PartRole::torso) pose.torso = frames;
    add_figure(posed, preview.figure, pose, display, {});
    const auto origin = std::ranges::find(posed.origins, &part, &InstanceSource::part);
    if (origin == posed.origins.end()) return std::nullopt;
    const auto instance = static_cast<std::size_t>(origin - posed.origins.begin());
    // Unlike the game, the preview plays a head's frames too.
    origin->placed.frames = posed.scene.instances[instance].frames = frames;
    return instance;
}

}  // namespace md3
