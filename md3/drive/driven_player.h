#pragma once

#include "md3/drive/mediator.h"
#include "md3/drive/movement.h"
#include "md3/drive/voice.h"
#include "md3/player/clock.h"
#include "md3/player/pose.h"
#include "md3/view/first_person.h"

// Joins movement, the mediator and the game's clocks. It names animations, so it outlives a figure.
namespace md3 {

/// What characters share.
struct World {
    std::shared_ptr<const Course> course;
    std::shared_ptr<const MediatorRules> rules;
    bool mended_ladder = true;  ///< Without, the legs keep what they had, as in Calrathan's tutorial.
};

/// A clock that runs at the rate that the mediator chose.
struct RatedClock {
    Play play;
    Clock clock;
    double time = 0;
    bool backward = false;
};

struct DrivenPlayer {
    Mover mover;
    Mediator mediator;
    std::map<std::size_t, std::size_t> held_inputs;  ///< Set by hand.
    std::array<RatedClock, 2> clocks;                ///< The legs' and the torso's.
    Swing swing;
    BodyAngles angles, angles_before;
    vec3 origin_before{0};
    float eased_height = 0;  ///< The origin's, without the jolt of a step: for a camera.
    float yaw_offset = 0;    ///< How far teleporters have turned the view from what the controls say.
    Voice voice;
    int deaths = 0;
    bool climbing = false;
    Milliseconds last_shot = -1000;
    float barrel_roll = 0, barrel_speed = 0;

    [[nodiscard]] bool is_dead() const { return mover.posture == Posture::dead; }
};

/// The inputs that a character sets, which every mediator for one starts with.
std::vector<Input> character_inputs();

DrivenPlayer spawn(const World& world, const Figure& figure, const vec3& origin, float yaw);
void tick(DrivenPlayer& character, const World& world, const Figure& figure, const Controls& controls,
          History* history = nullptr);
/// `share` is how far it is from the tick before to the last one, from 0 to 1.
FigurePose pose_of(const DrivenPlayer& character, const Figure& figure, float share = 1);

Eye eye_of(const DrivenPlayer& character, float share = 1);

}  // namespace md3
