#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "md3/view/map_items.h"
#include "md3/view/view.h"

namespace md3 {

/// What the game draws round a player, and adds to it.
struct Surroundings {
    std::shared_ptr<const Map> map;
    MapItems items;
    Spot spot;  ///< Where the figures stand.
    std::shared_ptr<const Material> shadow;
    bool has_shadows = false;  ///< Without, only the overlay shows them.
    PowerUp power_up = PowerUp::none;
    std::shared_ptr<const Material> body_shell, weapon_shell;
    std::optional<Figure> flag;         ///< For a torso without `tag_flag`.
    std::optional<Figure> flag_on_tag;  ///< The pole and its cloth, which only Team Arena has.
    vec3 glow{0};                       ///< The colour of the light that a power-up or a flag gives off.
};

/// Throws if the map cannot be read, or the content lacks the power-up's material or the flag.
Surroundings load_surroundings(const Request& request, const Figure& figure, Loader& loader, const Catalogue& catalogue,
                               Cache& cache);

}  // namespace md3
