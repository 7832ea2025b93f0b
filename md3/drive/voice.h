#pragma once

#include <span>
#include <string>
#include <vector>

#include "md3/drive/movement.h"

namespace md3 {

// Which of a player's sounds each tick of a drive sets off. They are named as in md3/player/sounds.h.

struct Voice {
    std::vector<std::string> sounds;  ///< Those of the last tick.
    int health = 100;                 ///< Only for the choice of a cry: no hit kills.
    Milliseconds last_cry = -1000;
    Milliseconds submerged = 0;
    int steps = 0;
};

void sound_hit(Voice& voice, Milliseconds now);
/// `death` counts from 0.
void sound_death(Voice& voice, const Mover& mover, int death);
void sound_movement(Voice& voice, const Mover& mover, std::span<const Event> events);

}  // namespace md3
