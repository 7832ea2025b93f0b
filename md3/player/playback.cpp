#include "md3/player/playback.h"
#include "md3/format/row_names.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace md3 {
namespace {

/// How long a one-shot animation rests on its last frame before it repeats.
constexpr Milliseconds rest_before_repeat = 600;
constexpr float coasting_ms = 1000;
constexpr std::array<Channel, 2> lanes{Channel::legs, Channel::torso};

bool is_attack(const Playback& playback) {
    return playback.torso.animation.starts_with("TORSO_ATTACK") && !playback.torso.raw_frame;
}

bool is_turning(const Playback& playback) {
    return playback.look_mode == LookMode::as_in_game && playback.legs.animation == row_name::legs_idle &&
           playback.swing.legs_yaw.moving;
}

void place_lane(Playback& playback, const Figure& figure, Channel part, Milliseconds time) {
    Lane& lane = playback.lane(part);
    lane.clock = clock_at(animation_of(playback, figure, part), time, playback.now);
    lane.toggle = lane.clock.toggle;
    if (part == Channel::torso) playback.flash = is_firing(playback) && time < flash_length;
}

void advance_lane(Playback& playback, const Figure& figure, Channel part) {
    Lane& lane = playback.lane(part);
    const Animation& animation = animation_of(playback, figure, part);
    const Milliseconds rest = part == Channel::torso && is_attack(playback) ? 0 : rest_before_repeat;
    const bool settled = lane.clock.animation == animation.name && lane.clock.toggle == lane.toggle;
    const bool worth_repeating = animation.loop <= 0 && (animation.count > 1 || rest == 0);
    if (playback.repeat && settled && worth_repeating && time_in(playback, part) >= animation.duration() + rest)
        lane.toggle = !lane.toggle;

    if (part == Channel::legs && is_turning(playback)) {
        advance(lane.clock, animation_or_default(figure, row_name::legs_turn, part), false, playback.now);
    } else {
        advance(lane.clock, animation, lane.toggle, playback.now);
    }
}

void advance_weapon(Playback& playback, const Figure& figure, Milliseconds elapsed) {
    const Milliseconds time = time_in(playback, Channel::torso);
    const Animation& attack = animation_of(playback, figure, Channel::torso);
    const bool firing = is_firing(playback) && (playback.repeat || attack.loop > 0 || time < attack.duration());
    const auto span = static_cast<float>(elapsed);
    playback.barrel_speed = firing ? barrel_degrees_per_ms
                                   : std::max(playback.barrel_speed - barrel_degrees_per_ms * span / coasting_ms, 0.0F);
    playback.barrel_roll = std::fmod(playback.barrel_roll + playback.barrel_speed * span, 360.0F);

    // A flash is shorter than a slow frame, so the first frame after a shot always shows it.
    const Milliseconds since_shot = attack.loop > 0 ? time % attack.duration() : time;
    const Milliseconds shot = playback.now - since_shot;
    playback.flash =
        firing && time >= 0 && (std::exchange(playback.shot_start, shot) != shot || since_shot < flash_length);
}

FrameBlend shown_frames(const Playback& playback, const Lane& lane, const FrameBlend& played) {
    FrameBlend frames = lane.raw_frame ? frames_between(*lane.raw_frame) : played;
    if (playback.blending) return frames;
    const int frame = frames.blend < 1 ? frames.old_frame : frames.frame;
    return {frame, frame, 1};
}

FigurePose pose_with(const Playback& playback, const Figure& figure, const FrameBlend& legs, const FrameBlend& torso) {
    const bool planted = playback.look_mode == LookMode::planted;
    return {.legs = shown_frames(playback, playback.legs, legs),
            .torso = shown_frames(playback, playback.torso, torso),
            .angles = planted ? posed_look(playback.look, figure.stiffness()) : playback.swung,
            .barrel_roll = playback.barrel_roll,
            .flash = playback.flash && is_firing(playback)};
}

}  // namespace

const Animation& animation_of(const Playback& playback, const Figure& figure, Channel part) {
    return animation_or_default(figure, playback.lane(part).animation, part);
}

bool is_firing(const Playback& playback) {
    return playback.fire_on_attack && is_attack(playback);
}

Milliseconds time_in(const Playback& playback, Channel part) {
    return playback.now - playback.lane(part).clock.start;
}

float position_in(const Playback& playback, const Figure& figure, Channel part) {
    const Animation& animation = animation_of(playback, figure, part);
    const Milliseconds time = std::max<Milliseconds>(time_in(playback, part), 0);
    const std::int64_t steps = time / animation.frame_time();
    const bool on_last = animation.loop <= 0 && steps >= animation.count - 1;
    return static_cast<float>(std::max(animation.position_at(steps), 0)) +
           (on_last ? 0 : frames_at(animation, time).blend);
}

void start_at(Playback& playback, const Figure& figure, const Stance& stance) {
    const auto [legs, torso] = choose_animations(figure, stance.legs, stance.torso);
    playback.legs = {.animation = legs->name, .raw_frame = figure.has_torso() ? std::nullopt : stance.frame};
    playback.torso = {.animation = torso->name};
    playback.now = stance.time;
    playback.look = stance.look;
    for (const Channel part : lanes) place_lane(playback, figure, part, stance.time);
}

void carry_over(Playback& playback, const Figure& figure) {
    for (const Channel part : lanes) {
        playback.lane(part).animation = animation_of(playback, figure, part).name;
        place_lane(playback, figure, part, std::max<Milliseconds>(time_in(playback, part), 0));
    }
}

void pick_animation(Playback& playback, const Figure& figure, Channel part, std::string_view name) {
    const Animation& picked = animation_or_default(figure, name, part);
    const bool was_death = animation_of(playback, figure, part).channel == Channel::both;
    for (const Channel each : lanes) {
        if (each != part && picked.channel != Channel::both && !was_death) continue;
        Lane& lane = playback.lane(each);
        lane.animation = picked.moves(each) ? picked.name : animation_or_default(figure, {}, each).name;
        lane.raw_frame.reset();
        lane.toggle = !lane.clock.toggle;
        if (!playback.playing) place_lane(playback, figure, each, 0);
    }
    // The two halves of a death must stay in step, so they start from the same moment.
    if (picked.channel == Channel::both) {
        playback.torso.clock.old_frame_due = playback.legs.clock.old_frame_due;
        playback.torso.clock.frame_due = playback.legs.clock.frame_due;
    }
}

void advance(Playback& playback, const Figure& figure, double elapsed_ms) {
    playback.spare_time += elapsed_ms * (playback.playing ? playback.speed : 1);
    const auto elapsed = static_cast<Milliseconds>(playback.spare_time);
    playback.spare_time -= static_cast<double>(elapsed);
    if (playback.playing) playback.now += elapsed;
    if (playback.look_mode == LookMode::as_in_game) {
        const bool at_rest =
            playback.legs.animation == row_name::legs_idle && playback.torso.animation.starts_with("TORSO_STAND");
        playback.swung = advance(playback.swing, {playback.look, at_rest}, figure.stiffness(), playback.now, elapsed);
    }
    if (!playback.playing) return;
    for (const Channel part : lanes) advance_lane(playback, figure, part);
    advance_weapon(playback, figure, elapsed);
}

void seek(Playback& playback, const Figure& figure, Channel part, Milliseconds time) {
    const bool together = animation_of(playback, figure, part).channel == Channel::both &&
                          playback.legs.animation == playback.torso.animation;
    for (const Channel each : lanes) {
        if (each != part && !together) continue;
        playback.lane(each).raw_frame.reset();
        place_lane(playback, figure, each, time);
    }
}

void show_frame(Playback& playback, const Figure& figure, Channel part, int frame) {
    const auto plays = [&](const Animation& one) {
        return one.moves(part) && !one.stand_in && frame >= one.first && frame < one.first + one.count;
    };
    playback.playing = false;
    if (!plays(animation_of(playback, figure, part))) {
        const auto other = std::ranges::find_if(figure.animations, plays);
        if (other == figure.animations.end()) {
            playback.lane(part).raw_frame = static_cast<float>(frame);
            return;
        }
        pick_animation(playback, figure, part, other->name);
    }
    const Animation& animation = animation_of(playback, figure, part);
    const int along = frame - animation.first;
    seek(playback, figure, part, (animation.backward ? animation.count - 1 - along : along) * animation.frame_time());
}

void show_frames(Playback& playback, const Figure& figure, int legs_frame, int torso_frame) {
    show_frame(playback, figure, Channel::torso, torso_frame);
    show_frame(playback, figure, Channel::legs, legs_frame);
    // A death takes both lanes, which may have moved the torso again.
    if (pose_of(playback, figure).torso.old_frame != torso_frame)
        playback.torso.raw_frame = static_cast<float>(torso_frame);
}

Channel lane_of(const Part& part) {
    return part.role == PartRole::legs ? Channel::legs : Channel::torso;
}

void rewind(Playback& playback, const Figure& figure) {
    playback.now = 0;
    playback.barrel_roll = playback.barrel_speed = 0;
    for (const Channel part : lanes) seek(playback, figure, part, 0);
}

void step(Playback& playback, const Figure& figure, int frames) {
    const auto stepped = [&](float position, int count) {
        const auto whole = static_cast<int>(frames > 0 ? std::floor(position) : std::ceil(position));
        return ((whole + frames) % count + count) % count;
    };
    playback.playing = false;
    for (const Channel part : lanes) {
        const Animation& animation = animation_of(playback, figure, part);
        const Part* moved = figure.part(part == Channel::legs ? PartRole::legs : PartRole::torso);
        if (auto& raw = playback.lane(part).raw_frame; raw && moved != nullptr && moved->model()) {
            raw = static_cast<float>(stepped(*raw, moved->model()->frame_count()));
        } else {
            const int position = stepped(position_in(playback, figure, part), std::max(animation.count, 1));
            place_lane(playback, figure, part, position * animation.frame_time());
        }
    }
}

void set_look_mode(Playback& playback, LookMode mode) {
    playback.look_mode = mode;
    playback.swing = swing_facing({});
    playback.swung = {};
}

FigurePose pose_of(const Playback& playback, const Figure& figure) {
    return pose_with(playback, figure, frames_of(playback.legs.clock, playback.now),
                     frames_of(playback.torso.clock, playback.now));
}

FigurePose neighbouring_pose(const Playback& playback, const Figure& figure, int frames) {
    FigurePose pose = pose_of(playback, figure);
    for (const Channel part : lanes) {
        const Animation& animation = animation_of(playback, figure, part);
        const int count = std::max(animation.count, 1);
        const int position = static_cast<int>(position_in(playback, figure, part)) + frames;
        const std::optional<float>& raw = playback.lane(part).raw_frame;
        const int played = animation.frame_at(animation.loop >= count ? (position % count + count) % count : position);
        const int frame = raw ? std::max(static_cast<int>(*raw) + frames, 0) : played;
        (part == Channel::legs ? pose.legs : pose.torso) = {frame, frame, 1};
    }
    return pose;
}

FigurePose follower_pose(const Playback& playback, const Figure& figure, Milliseconds ahead) {
    const auto frames = [&](Channel part) {
        return frames_at(animation_of(playback, figure, part), time_in(playback, part) + ahead);
    };
    return pose_with(playback, figure, frames(Channel::legs), frames(Channel::torso));
}

bool is_moving(const Playback& playback) {
    const Swing& swing = playback.swing;
    return playback.playing || (playback.look_mode == LookMode::as_in_game &&
                                (swing.legs_yaw.moving || swing.torso_yaw.moving || swing.torso_pitch.moving));
}

}  // namespace md3
