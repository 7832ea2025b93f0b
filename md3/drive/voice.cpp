#include "md3/drive/voice.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/player/sounds.h"

namespace md3 {

void sound_hit(Voice& voice, Milliseconds now) {
    constexpr int damage = 20;
    constexpr Milliseconds between_cries = 500;
    voice.health = std::max(voice.health - damage, 1);
    if (now - voice.last_cry < between_cries) return;
    voice.last_cry = now;
    voice.sounds.push_back(fmt::format("pain{}_1", std::min(voice.health / 25 + 1, 4) * 25));
}

void sound_death(Voice& voice, const Mover& mover, int death) {
    voice.sounds.push_back(mover.depth == 3 ? "drown" : fmt::format("death{}", death % 3 + 1));
}

void sound_movement(Voice& voice, const Mover& mover, std::span<const Event> events) {
    constexpr Milliseconds long_dive = 3000;
    if (mover.posture == Posture::dead) return;
    for (const Event event : events) {
        if (event == Event::jump) voice.sounds.emplace_back("jump1");
        if (event == Event::hard_landing) voice.sounds.emplace_back("pain100_1");
        if (event == Event::far_landing) voice.sounds.emplace_back("fall1");
        if (event == Event::footstep)
            voice.sounds.push_back((mover.floor & surface_flag::metal_steps) != 0 ? metal_footstep_name(voice.steps++)
                                                                                  : footstep_name(voice.steps++));
    }
    if (mover.depth < 3 && voice.submerged >= long_dive) voice.sounds.emplace_back("gasp");
    voice.submerged = mover.depth == 3 ? voice.submerged + tick_length : 0;
}

}  // namespace md3
