// Whether a match has room for the player.
#include "md3/check/rules.h"
#include "md3/inspect/memory_cost.h"

#include <fmt/core.h>

namespace md3 {

void check_memory(Inspection& inspection) {
    // With the map and the game's code, a match has no room for three players of this size.
    constexpr float most_mebibytes = 3 * usual_player_mebibytes;
    const Figure& figure = inspection.main_figure();
    const float cost = mebibytes_of(memory_cost(figure));
    if (!figure.player || cost <= most_mebibytes) return;
    const WornPart legs{figure, figure.parts[0]};
    inspection.add({.severity = Severity::warning,
                    .code = "memory-high",
                    .file = legs.path(),
                    .message = fmt::format(
                        "The player takes {:.0f} MiB of the game's memory, where {:.0f} is usual. Quake 3 and "
                        "OpenArena have 128 MiB for the map and all players, and end the match when those run out.",
                        cost, usual_player_mebibytes),
                    .fix = "Give the legs and the torso fewer vertices or fewer frames, and make their coarser detail "
                           "levels small. A head costs little.",
                    .culprit = legs.culprit()});
}

}  // namespace md3
