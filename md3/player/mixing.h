#pragma once

#include <array>

#include "md3/player/figure.h"

namespace md3 {

/// The legs of one player and the torso of another, laid out anew so that one table fits both.
struct MixedBody {
    std::array<std::array<std::shared_ptr<const Model>, 3>, 2>
        levels;  ///< Of the legs and the torso; null where there is none.
    Bytes config;
};

/// Each half keeps its own rows, but the torso's deaths are brought to the length of the legs'. The torso sits on its
/// new legs as it did on its own. The table has the rows and keywords of that game, and `own` gives the keywords that
/// are not about the legs. Throws unless each is a player of three parts with its legs, its torso and its table.
MixedBody mix_body(const Figure& legs, const Figure& torso, const Figure& own, const Game& game);

}  // namespace md3
