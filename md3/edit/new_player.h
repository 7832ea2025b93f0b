#pragma once

#include "md3/edit/draft.h"
#include "md3/player/figure.h"

namespace md3 {

/// Copies the figure's player under a new name, with its sounds and the definitions that it uses, and rewrites every
/// path into its folder. A head, legs or a torso that it wears become its own. Unsaved changes to its files go to the
/// copy alone. The figure then wears the copy.
void save_as_new_player(Editor& editor, Loader& loader, const Catalogue& catalogue, const Figure& figure,
                        const std::string& name);

struct PlayerCopy {
    std::string name;
    std::shared_ptr<const Game> game;  ///< If it is not the player's own, the copy is ported to it.
    std::string script;                ///< The game path of the script that gets its definitions.
};

/// The copying alone, which replaces any player of that name.
void copy_player(Editor& editor, Loader& loader, const Catalogue& catalogue, const Figure& figure,
                 const PlayerCopy& copy);

}  // namespace md3
