#pragma once

#include <string>
#include <vector>

#include "md3/player/playback.h"

namespace md3 {

/// One of the sounds that the game plays for a player.
struct SoundSlot {
    std::string name;      ///< Such as "jump1", or "footstep3".
    std::string own_path;  ///< Where the player's own belongs. Empty for a footstep, which is the game's.
    Lookup lookup;
    bool is_default_players = false;
};

/// In the order of the game's profile, and then the footsteps. Empty for a figure that is no player.
std::vector<SoundSlot> find_sounds(const Loader& loader, const Figure& figure);

/// The footsteps on the metal floors of a map.
std::vector<SoundSlot> find_metal_footsteps(const Loader& loader);

/// The game picks one of the four by chance; md3lab takes them in turn.
std::string footstep_name(std::int64_t step);
std::string metal_footstep_name(std::int64_t step);
bool is_footstep(std::string_view name);

/// What the timeline set off as it played from one moment to the next.
std::vector<std::string> sounds_between(const Playback& before, const Playback& after);

}  // namespace md3
