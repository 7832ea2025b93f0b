#pragma once

#include "md3/content/installed_games.h"
#include "md3/view/loaded_scene.h"

// Trying a player in an installed game. It goes into a mod of its own in the user's folder, where it shadows nothing in
// their other matches, and where the game keeps the test's settings apart from theirs.
namespace md3 {

/// A player as a game needs it.
struct PackedPlayer {
    std::map<std::string, Bytes> files;
    Outfit outfit;
};

/// Packs the scene's main player, and the head that it wears. Throws for what is no player.
PackedPlayer packed_player(const LoadedScene& loaded);

/// The one file that a test installs, in place of that of the last test.
fs::path test_pack_path(const StartableGame& target);

/// Installs the player with a bot that wears it, and returns the arguments that start the game on its map, in third
/// person and against that bot.
std::vector<std::string> install_for_test(PackedPlayer player, const Game& game, const StartableGame& target);

/// Removes what `install_for_test` put there, and returns whether there was anything. Throws if a person has changed
/// it.
bool remove_test(const StartableGame& target);

}  // namespace md3
