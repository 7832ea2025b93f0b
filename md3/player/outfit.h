#pragma once

#include <string>
#include <vector>

#include "md3/player/model_ref.h"

namespace md3 {

struct Attachment {
    std::string part;
    std::string tag;
    ModelRef model;
    bool operator==(const Attachment&) const = default;
};

/// Which files make a figure, all by name.
struct Outfit {
    ModelRef model;    ///< Empty is the first that the content offers.
    ModelRef head;     ///< Empty is the body's own.
    std::string team;  ///< "red", "blue" or empty.
    std::string game;  ///< A built-in profile's id, or the whole path of a user's. Empty goes by the folder.
    ModelRef weapon;   ///< A name is a folder among the game's weapons.
    std::vector<Attachment> attachments;
    std::string shell;          ///< A material laid over everything, as a power-up is.
    bool glow = false;          ///< World of Padman's glow skins, where they exist.
    bool whole_weapon = false;  ///< A single model that is one of a weapon's files brings the others.
    ModelRef lower, upper;      ///< Other players, whose legs or torso it wears. Empty is its own.

    [[nodiscard]] bool is_mixed() const { return !lower.empty() || !upper.empty(); }
    bool operator==(const Outfit&) const = default;
};

}  // namespace md3
