#include "ui/modes/animate/animated_scene.h"

#include "md3/character/keyed_rows.h"
#include "md3/character/row_fitting.h"
#include "md3/view/guides.h"

namespace ui {
namespace {

/// `model` has one frame.
void show_model(AnimatedPlayer& player, md3::BodyHalf half, md3::Model model) {
    md3::DetailLevel& finest = player.figure.parts[static_cast<std::size_t>(half)].levels[0];
    finest = md3::detail_level_of(std::move(model), std::move(finest.surfaces));
    (half == md3::BodyHalf::legs ? player.pose.legs : player.pose.torso) = {};
}

void add_handle_trail(md3::Scene& scene, const AnimatedPlayer& player, const Animating& animating) {
    const md3::PoseHandle& handle = animating.handle;
    const ShownHalf& shown = player.half(half_of(handle));
    const md3::Channel channel = md3::channel_of_row(animating.importing.row);
    if (shown.frames.empty() || !md3::moves_bone(channel, handle.bone)) return;
    std::vector<md3::vec3> points;
    points.reserve(shown.frames.size() + 1);
    for (const md3::BodyFrame& frame : shown.frames)
        points.push_back(shown.to_world * md3::handle_place(biped_of(animating), frame, handle));
    if (edited_row(animating)->report.loops) points.push_back(points[0]);
    md3::add_path(scene, points);
}

/// Gives the halves that the tried row moves the one frame that it has reached.
void show_tried_row(AnimatedPlayer& player, const TriedRow& tried, const md3::CharacterWork& work) {
    const md3::MadeRow& row = tried.row;
    const std::size_t step = static_cast<std::size_t>(tried.seconds * row.report.rate) % row.frames.size();
    for (const md3::BodyHalf half : both_halves) {
        if (!md3::moves_bone(md3::channel_of_row(row.report.name),
                             half == md3::BodyHalf::legs ? md3::Bone::hips : md3::Bone::chest))
            continue;
        show_model(player, half, md3::preview_half(work, row, step, row.frames[step], half));
    }
}

}  // namespace

AnimatedPlayer animated_player(const Animating& animating) {
    const ImportResult& result = *animating.importing.result;
    const md3::CharacterWork& work = *result.imported.character_work;
    AnimatedPlayer player{result.figure, md3::pose_of(animating.importing.playback, result.figure)};
    if (const std::optional<TriedRow>& tried = animating.tried;
        tried && tried->result.get() == &result && !tried->row.frames.empty()) {
        show_tried_row(player, *tried, work);
        return player;
    }
    const bool is_behind = animating.importing.recipe.animation.keys != result.recipe.animation.keys ||
                           animating.importing.recipe.animation.loose != result.recipe.animation.loose;
    for (const md3::BodyHalf half : both_halves) {
        const auto index = static_cast<std::size_t>(half);
        const md3::MadeRow* made = row_in(animating, half);
        if (made == nullptr || animating.importing.playback.playing || goes_on(animating, half)) continue;
        ShownHalf& shown = player.halves[index];
        shown.frames =
            is_behind ? md3::keyed_frames(*work.biped, *made, animating.importing.recipe.animation) : made->frames;
        shown.frame = std::min(static_cast<std::size_t>(animating.play_head(half)), shown.frames.size() - 1);
        const md3::BodyFrame& frame = shown.frames[shown.frame];
        if (is_behind && frame.nodes != made->frames[shown.frame].nodes)
            show_model(player, half, md3::preview_half(work, *made, shown.frame, frame, half));
        shown.to_world =
            md3::place_parts(player.figure, player.pose)[index].transform * md3::into_half(work, frame, half);
    }
    return player;
}

void add_animated(md3::PosedScene& posed, const AnimatedPlayer& player, md3::Display display,
                  const Animating& animating) {
    display.lod = 0;
    md3::add_figure(posed, player.figure, player.pose, display, {});
    if (edited_row(animating) == nullptr) return;
    if (animating.shows_trail) add_handle_trail(posed.scene, player, animating);
    if (animating.shows_onion_skins)
        md3::add_onion_skins(posed.scene, animating.importing.result->figure, animating.importing.playback, 2, {},
                             md3::channel_of_row(animating.importing.row));
}

void add_room_to_pose(md3::Bounds& box, const Animating& animating) {
    box.add({0, 0, md3::floor_height + 1.15F * md3::player_height});
    const md3::MadeRow* made = edited_row(animating);
    if (made == nullptr || md3::channel_of_row(animating.importing.row) != md3::Channel::both) return;
    const md3::motion::Humanoid& body = biped_of(animating).body;
    for (const md3::BodyFrame& frame : made->frames) {
        for (const md3::Bone bone : md3::motion::all_bones) {
            for (const md3::vec3& point : body.hulls[bone]) box.add(frame.bones[bone] * point);
        }
    }
}

md3::Bounds box_round_handle(const AnimatedPlayer& player, const Animating& animating) {
    constexpr float reach = 5;
    const md3::PoseHandle& handle = animating.handle;
    const ShownHalf& shown = player.half(half_of(handle));
    if (shown.frames.empty()) return {};
    const md3::vec3 place = shown.to_world * md3::handle_place(biped_of(animating), shown.frames[shown.frame], handle);
    return {place - reach, place + reach};
}

}  // namespace ui
