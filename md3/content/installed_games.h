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

/// Empty if the system names none.
fs::path home_folder();

}  // namespace md3
