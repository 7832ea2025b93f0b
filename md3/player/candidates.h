#pragma once

#include <string>
#include <vector>

#include "md3/content/catalogue.h"
#include "md3/content/loader.h"

// The files that the game tries for a player, from its profile's patterns.
namespace md3 {

struct SkinRequest {
    const PlayerEntry& player;
    const Game& game;
    std::string skin;
    std::string team;
};

/// `file` is such as "lower.md3" or "animation.cfg".
Lookup find_body_file(const Loader& loader, const SkinRequest& wanted, std::string_view file);
/// `part` is "lower", "upper" or "nonseg".
Lookup find_body_skin(const Loader& loader, const SkinRequest& wanted, std::string_view part);
Lookup find_head_model(const Loader& loader, const SkinRequest& wanted);
Lookup find_head_skin(const Loader& loader, const SkinRequest& wanted);
Lookup find_icon(const Loader& loader, const SkinRequest& wanted);

/// A skin beside a model that belongs to no player.
Lookup find_model_skin(const Loader& loader, std::string_view model, std::string_view skin);

/// World of Padman's brightened variant of a part's skin.
Lookup find_glow_skin(const Loader& loader, const SkinRequest& wanted, std::string_view part);
/// Where the game looks for the sounds of a player in that skin, in order.
std::vector<std::string> sound_folders(const Game& game, const PlayerEntry& player, std::string_view skin);

}  // namespace md3
