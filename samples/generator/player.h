#pragma once

#include <string>
#include <vector>

#include "md3/motion/built_in.h"
#include "samples/generator/export.h"

namespace samples {

struct Skin {
    std::string name;
    Palette palette;
};

struct Head {
    std::string file;
    PartPlan plan;
    std::vector<Skin> skins;
};

struct Player {
    Home home;
    PartPlan lower;
    PartPlan upper;
    std::vector<Head> heads;  ///< The first has the default skin.
    std::vector<TagPlan> extra_torso_tags;
    std::string
        motion;  ///< Clips in the form of the built-in ones. They replace those, or are extra rows for the legs.
    std::function<Sword(float time)> gesture_sword;
    std::string keywords;  ///< The start of animation.cfg.
    std::string icon_extension;
    bool glow_skins = false;
};

void add_player(GameFolder& game, const Player& player);

}  // namespace samples
