#pragma once

#include <string>
#include <vector>

#include "md3/files/disk.h"

namespace md3 {

struct InstalledGame {
    std::string title;
    fs::path folder;
};

/// The content folders that exist in the games' usual places.
std::vector<InstalledGame> installed_games();

}  // namespace md3
