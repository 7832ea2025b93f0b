#pragma once

#include <optional>
#include <string>
#include <vector>

#include "md3/player/figure.h"

namespace md3 {

struct Change {
    float amount = 0;  ///< Units, or degrees for a turn.
    std::string part;
    std::string name;  ///< Of the tag or surface.
    int frame = 0;
};

/// How the models of one figure differ from those of an earlier version of it. Things are matched by name.
struct Difference {
    std::optional<Change> tag_move, tag_turn, vertex_move;  ///< The largest of each, if there is any.
    std::vector<std::string> remarks;                       ///< What was added, removed or cannot be compared.
};

/// `now` with the models that it had before. What it has taken up since, such as a weapon, stays.
Figure with_earlier_models(Figure now, const Figure& before);

/// Whether any part's model is another version.
bool models_differ(const Figure& before, const Figure& after);
Difference compare_figures(const Figure& before, const Figure& after);

}  // namespace md3
