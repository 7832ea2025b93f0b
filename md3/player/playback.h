#pragma once

#include "md3/player/clock.h"
#include "md3/player/pose.h"

namespace md3 {

struct Lane {
    std::string animation;
    bool toggle = false;
    Clock clock;
    std::optional<float> raw_frame;  ///< Shown in place of the animation while it is set.
};

enum class LookMode { planted, as_in_game };

/// The timeline: the game's two clocks, under a viewer's controls. It names animations, so it outlives a figure.
struct Playback {
    Lane legs, torso;
    Milliseconds now = 0;
    double spare_time = 0;  ///< What was too little to make a whole millisecond.
    bool playing = true;
    float speed = 1;
    bool repeat = true;  ///< One-shot animations start again.
    bool blending = true;
    bool fire_on_attack = true;

    Look look;
    LookMode look_mode = LookMode::planted;
    Swing swing;
    BodyAngles swung;

    float barrel_roll = 0;
    float barrel_speed = 0;
    Milliseconds shot_start = -1;  ///< The torso clock's start when the last shot went off.
    bool flash = false;

    Lane& lane(Channel part) { return part == Channel::torso ? torso : legs; }
    [[nodiscard]] const Lane& lane(Channel part) const { return part == Channel::torso ? torso : legs; }
};

/// Shows exactly that stance, and plays on from it.
void start_at(Playback& playback, const Figure& figure, const Stance& stance);

/// Keeps each lane's animation and time on a figure that was swapped in.
void carry_over(Playback& playback, const Figure& figure);

/// While playing, it blends in as in the game. A death takes both parts, and leaving one frees both.
void pick_animation(Playback& playback, const Figure& figure, Channel part, std::string_view name);

void advance(Playback& playback, const Figure& figure, double elapsed_ms);

/// Moves a lane to that time after its step 0. In a death both lanes move.
void seek(Playback& playback, const Figure& figure, Channel part, Milliseconds time);

/// Pauses on one of a part's frames: within an animation that plays it, the present one for choice, or else raw.
void show_frame(Playback& playback, const Figure& figure, Channel part, int frame);
void show_frames(Playback& playback, const Figure& figure, int legs_frame, int torso_frame);

/// The lane that moves a part's frames. Parts that always show frame 0 go with the torso, on which they hang.
Channel lane_of(const Part& part);

/// Back to time 0, for both lanes and the materials.
void rewind(Playback& playback, const Figure& figure);

/// Pauses, and moves both lanes by whole frames, wrapping round.
void step(Playback& playback, const Figure& figure, int frames);

void set_look_mode(Playback& playback, LookMode mode);

const Animation& animation_of(const Playback& playback, const Figure& figure, Channel part);
bool is_firing(const Playback& playback);
Milliseconds time_in(const Playback& playback, Channel part);
/// How far along its frames a lane is, from 0 up to the animation's count.
float position_in(const Playback& playback, const Figure& figure, Channel part);

FigurePose pose_of(const Playback& playback, const Figure& figure);

/// The pose that many whole frames on, or back, in both lanes. It wraps round in a loop, and stops at other ends.
FigurePose neighbouring_pose(const Playback& playback, const Figure& figure, int frames);

/// For other figures, which follow the same animations without clocks of their own.
FigurePose follower_pose(const Playback& playback, const Figure& figure, Milliseconds ahead);

/// Whether the picture changes with time.
bool is_moving(const Playback& playback);

}  // namespace md3
