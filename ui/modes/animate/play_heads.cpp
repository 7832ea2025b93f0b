#include "ui/modes/animate/play_heads.h"

#include "md3/character/row_fitting.h"
#include "md3/format/row_names.h"

namespace ui {

const md3::Biped& biped_of(const Animating& animating) {
    return *animating.importing.result->imported.character_work->biped;
}

md3::BodyHalf half_of_row(std::string_view row) {
    return md3::channel_of_row(row) == md3::Channel::torso ? md3::BodyHalf::torso : md3::BodyHalf::legs;
}

md3::BodyHalf half_of(const md3::PoseHandle& handle) {
    return md3::motion::is_in_legs(handle.bone) ? md3::BodyHalf::legs : md3::BodyHalf::torso;
}

const md3::MadeRow* row_in(const Animating& animating, md3::BodyHalf half) {
    const md3::MadeRow* made = md3::find_row(animating.importing.result->imported.character_work->rows,
                                             animating.importing.playback.lane(md3::lane_of(half)).animation);
    return made != nullptr && !made->frames.empty() ? made : nullptr;
}

const md3::MadeRow* edited_row(const Animating& animating) {
    const md3::MadeRow* made =
        animating.importing.character() != nullptr ? row_in(animating, half_of_row(animating.importing.row)) : nullptr;
    return made != nullptr && made->report.name == animating.importing.row ? made : nullptr;
}

int edited_frame(const Animating& animating) {
    return std::min(animating.play_head(half_of_row(animating.importing.row)),
                    edited_row(animating)->report.timing().frames - 1);
}

void start_animating(Dialogue& dialogue, Animating& animating) {
    animating.importing.frame_due = true;
    animating.importing.playback.playing = false;
    const std::string row = animating.importing.row.empty() ? md3::row_name::torso_gesture : animating.importing.row;
    play_clip(dialogue, animating.importing,
              half_of_row(row) == md3::BodyHalf::torso ? md3::row_name::legs_idle : md3::row_name::torso_stand);
    animating.play_heads = {};
    choose_row(dialogue, animating, row);
}

void choose_row(Dialogue& dialogue, Animating& animating, const std::string& row) {
    // A death needs the floor round the player too.
    const auto is_death = [](std::string_view name) { return md3::channel_of_row(name) == md3::Channel::both; };
    if (is_death(row) || is_death(animating.importing.row)) animating.importing.frame_due = true;
    animating.importing.row = row;
    animating.selected_keys.clear();
    animating.play_head(half_of_row(row)) = 0;
    play_clip(dialogue, animating.importing, row);
    md3::PoseHandle& handle = animating.handle;
    if (!md3::moves_bone(md3::channel_of_row(row), handle.bone))
        handle = {half_of_row(row) == md3::BodyHalf::legs ? md3::Bone::hips : md3::Bone::left_hand};
}

void move_play_head(Animating& animating, md3::BodyHalf half, int frame) {
    const md3::MadeRow* made = row_in(animating, half);
    if (made == nullptr) return;
    const int count = made->report.timing().frames;
    animating.importing.playback.playing = false;
    if (std::exchange(animating.importing.row, made->report.name) != made->report.name) animating.selected_keys.clear();
    animating.play_head(half_of_row(animating.importing.row)) = (frame % count + count) % count;
    follow_play_heads(animating);
}

void follow_play_heads(Animating& animating) {
    md3::Playback& playback = animating.importing.playback;
    const md3::Figure& figure = animating.importing.result->figure;
    // An undo may have taken the row away.
    if (!animating.importing.is_compiling() &&
        md3::find_row(animating.importing.result->imported.character_work->rows, animating.importing.row) == nullptr)
        animating.importing.row = playback.lane(md3::lane_of(half_of_row(animating.importing.row))).animation;
    for (const md3::BodyHalf half : both_halves) {
        const md3::Animation& animation = md3::animation_of(playback, figure, md3::lane_of(half));
        int& frame = animating.play_head(half);
        // A play head counts the row's own frames, of which the model may hold only every second or third.
        const md3::MadeRow* made = row_in(animating, half);
        const int stride = made != nullptr ? static_cast<int>(made->report.stride) : 1;
        if (playback.playing || goes_on(animating, half)) {
            frame =
                static_cast<int>(md3::position_in(playback, figure, md3::lane_of(half)) * static_cast<float>(stride));
            continue;
        }
        if (animation.channel == md3::Channel::both) frame = animating.play_head(md3::BodyHalf::legs);
        frame = std::min(frame, (made != nullptr ? made->report.timing().frames : animation.count) - 1);
        md3::seek(playback, figure, md3::lane_of(half), frame * animation.frame_time() / stride);
    }
}

bool goes_on(const Animating& animating, md3::BodyHalf half) {
    return animating.other_half_goes_on && half != half_of_row(animating.importing.row) &&
           md3::channel_of_row(animating.importing.row) != md3::Channel::both;
}

void advance_other_half(Animating& animating, double elapsed_ms) {
    md3::Playback& playback = animating.importing.playback;
    const md3::Figure& figure = animating.importing.result->figure;
    for (const md3::BodyHalf half : both_halves) {
        // What the mouse holds must keep still.
        if (playback.playing || !goes_on(animating, half) || animating.drag) continue;
        const md3::Milliseconds time =
            md3::time_in(playback, md3::lane_of(half)) + std::llround(elapsed_ms * playback.speed);
        md3::seek(playback, figure, md3::lane_of(half),
                  time % md3::animation_of(playback, figure, md3::lane_of(half)).duration());
    }
}

}  // namespace ui
