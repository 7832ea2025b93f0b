#pragma once

#include <string>
#include <vector>

#include "md3/content/game.h"
#include "md3/files/disk.h"

namespace md3 {

struct InstalledGame {
    std::string title;
    fs::path folder;
};

/// The content folders that exist in the games' usual places.
std::vector<InstalledGame> installed_games();

/// A game that can be started on this machine.
struct StartableGame {
    std::string title, map;
    fs::path user_folder, program;
};

/// The installed games that take that game's players.
std::vector<StartableGame> startable_games(const Game& game);

/// A program that the user has named, with the map and the folder of the game that it looks like.
StartableGame startable_game(const Game& game, const fs::path& program);

}  // namespace md3
