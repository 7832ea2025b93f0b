#include "md3/content/bot_entry.h"

#include <fmt/core.h>

namespace md3 {

std::string bot_path(std::string_view player) {
    return fmt::format("scripts/{}.bot", player);
}

Bytes bot_entry(std::string_view name, std::string_view model, const Game& game) {
    return fmt::format("{{\nname\t{}\nmodel\t{}\naifile\t{}\n}}\n", name, model, game.bot_personality);
}

}  // namespace md3
