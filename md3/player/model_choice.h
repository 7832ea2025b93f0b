#pragma once

#include "md3/content/loader.h"

namespace md3 {

/// A file that has a part's name in another format, and that the game does not take.
struct PassedModel {
    Lookup lookup;
    std::string refusal;  ///< It is empty if the file only comes later in the game's order.
};

struct ChosenModel {
    Asset<Model> model;
    std::vector<PassedModel> passed;
};

/// Which extension is tried first: as the game asks for a player's parts, or the one in the name.
enum class FormatOrder { of_players, asked_first };

/// Takes the first of an MD3, an IQM and an MDR of that name that the game can load. If it can load none, it takes the
/// first that exists.
ChosenModel choose_model(Loader& loader, const Game& game, const Lookup& asked, FormatOrder order);

/// Returns an IQM with the clips of those IQMs in its folder that hold nothing else, and that fit its skeleton.
std::shared_ptr<const Model> with_clips_beside(Loader& loader, const Game& game, const Asset<Model>& model);

}  // namespace md3
