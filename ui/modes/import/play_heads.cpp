#include "ui/modes/import/play_heads.h"

#include "md3/character/row_fitting.h"
#include "md3/format/row_names.h"
#include "ui/modes/import/recipe_edits.h"

namespace ui {

bool is_animating(const Importing& importing) {
    return importing.animating.is_on && importing.character() != nullptr;
}

const md3::PaintedBody& body_of(const Importing& importing) {
    return *importing.result->imported.character_work->body;
}

md3::Channel lane_of(md3::BodyHalf half) {
    return half == md3::BodyHalf::legs ? md3::Channel::legs : md3::Channel::torso;
}

md3::BodyHalf half_of_row(std::string_view row) {
    return md3::channel_of_row(row) == md3::Channel::torso ? md3::BodyHalf::torso : md3::BodyHalf::legs;
}

md3::BodyHalf half_of(const md3::PoseHandle& handle) {
    return md3::motion::is_in_legs(handle.bone) ? md3::BodyHalf::legs : md3::BodyHalf::torso;
}

const md3::MadeRow* row_in(const Importing& importing, md3::BodyHalf half) {
    const md3::MadeRow* made = md3::find_row(importing.result->imported.character_work->rows,
                                             importing.playback.lane(lane_of(half)).animation);
    return made != nullptr && !made->frames.empty() ? made : nullptr;
}

const md3::MadeRow* edited_row(const Importing& importing) {
    const md3::MadeRow* made = is_animating(importing) ? row_in(importing, half_of_row(importing.row)) : nullptr;
    return made != nullptr && made->report.name == importing.row ? made : nullptr;
}

int edited_frame(const Importing& importing) {
    return std::min(importing.animating.play_head(half_of_row(importing.row)),
                    edited_row(importing)->report.timing().frames - 1);
}

void start_animating(Session& session, Importing& importing) {
    importing.animating.is_on = importing.frame_due = true;
    importing.playback.playing = false;
    const std::string row = importing.row.empty() ? md3::row_name::torso_gesture : importing.row;
    play_clip(session, importing,
              half_of_row(row) == md3::BodyHalf::torso ? md3::row_name::legs_idle : md3::row_name::torso_stand);
    importing.animating.play_heads = {};
    choose_row(session, importing, row);
}

void choose_row(Session& session, Importing& importing, const std::string& row) {
    // A death needs the floor round the player too.
    const auto is_death = [](std::string_view name) { return md3::channel_of_row(name) == md3::Channel::both; };
    if (is_death(row) || is_death(importing.row)) importing.frame_due = true;
    importing.row = row;
    importing.animating.play_head(half_of_row(row)) = 0;
    play_clip(session, importing, row);
    md3::PoseHandle& handle = importing.animating.handle;
    if (!md3::moves_bone(md3::channel_of_row(row), handle.bone))
        handle = {half_of_row(row) == md3::BodyHalf::legs ? md3::Bone::hips : md3::Bone::left_hand};
}

void move_play_head(Importing& importing, md3::BodyHalf half, int frame) {
    const md3::MadeRow* made = row_in(importing, half);
    if (made == nullptr) return;
    const int count = made->report.timing().frames;
    importing.playback.playing = false;
    importing.row = made->report.name;
    importing.animating.play_head(half_of_row(importing.row)) = (frame % count + count) % count;
    follow_play_heads(importing);
}

void follow_play_heads(Importing& importing) {
    md3::Playback& playback = importing.playback;
    const md3::Figure& figure = importing.result->figure;
    // An undo may have taken the row away.
    if (!importing.progress && md3::find_row(importing.result->imported.character_work->rows, importing.row) == nullptr)
        importing.row = playback.lane(lane_of(half_of_row(importing.row))).animation;
    for (const md3::BodyHalf half : both_halves) {
        const md3::Animation& animation = md3::animation_of(playback, figure, lane_of(half));
        int& frame = importing.animating.play_head(half);
        if (playback.playing || goes_on(importing, half)) {
            frame = static_cast<int>(md3::position_in(playback, figure, lane_of(half)));
            continue;
        }
        if (animation.channel == md3::Channel::both) frame = importing.animating.play_head(md3::BodyHalf::legs);
        frame = std::min(frame, animation.count - 1);
        md3::seek(playback, figure, lane_of(half), frame * animation.frame_time());
    }
}

bool goes_on(const Importing& importing, md3::BodyHalf half) {
    return importing.animating.other_half_goes_on && half != half_of_row(importing.row) &&
           md3::channel_of_row(importing.row) != md3::Channel::both;
}

void advance_other_half(Importing& importing, double elapsed_ms) {
    md3::Playback& playback = importing.playback;
    const md3::Figure& figure = importing.result->figure;
    for (const md3::BodyHalf half : both_halves) {
        // What the mouse holds must keep still.
        if (playback.playing || !goes_on(importing, half) || importing.animating.drag) continue;
        const md3::Milliseconds time =
            md3::time_in(playback, lane_of(half)) + std::llround(elapsed_ms * playback.speed);
        md3::seek(playback, figure, lane_of(half),
                  time % md3::animation_of(playback, figure, lane_of(half)).duration());
    }
}

}  // namespace ui
