#pragma once

#include <array>

#include "md3/content/game.h"

// Each game's profile has a file of its own in this folder.
namespace md3 {

Game quake3_profile();
Game wop_profile();

template <typename... Texts>
constexpr auto patterns(Texts... texts) {
    return std::array<std::string_view, sizeof...(Texts)>{texts...};
}

}  // namespace md3
