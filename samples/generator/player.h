#pragma once

#include <string>
#include <vector>

#include "samples/generator/export.h"
#include "samples/generator/motion.h"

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
    Clip<TorsoPose> gesture;
    std::vector<Clip<LegsPose>> extra_legs_clips;  ///< Rows after all of Quake 3's.
    std::string keywords;                          ///< The start of animation.cfg.
    std::string icon_extension;
    bool glow_skins = false;
};

void add_player(GameFolder& game, const Player& player);

}  // namespace samples
