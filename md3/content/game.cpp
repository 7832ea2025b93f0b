#include "md3/content/game.h"

#include <embedded_games.h>

#include <algorithm>

#include "md3/content/game_file.h"
#include "md3/core/error.h"

namespace md3 {
namespace {

constexpr std::string_view first_game = "quake3.game";

std::string_view field_named(std::string_view name, const PatternFields& fields) {
    const std::array<std::pair<std::string_view, std::string_view>, 8> values{{
        {"folder", fields.folder},
        {"name", fields.name},
        {"prefix", fields.prefix},
        {"part", fields.part},
        {"skin", fields.skin},
        {"plain", fields.skin.substr(0, std::min(fields.skin.find("_blue"), fields.skin.find("_red")))},
        {"T", fields.team.empty() ? "default" : fields.team},
        {"U", fields.team.empty() ? fields.skin : fields.team},
    }};
    for (const auto& [known, value] : values) {
        if (same_ignoring_case(known, name)) return value;
    }
    fail("there is no field {{{}}}, only folder, name, prefix, part, skin, plain, T and U", name);
}

Games read_built_in_games() {
    Games games;
    for (const bool first : {true, false}) {
        for (const auto& [name, text] : game_data::files) {
            if ((name == first_game) == first) games.push_back(std::make_shared<const Game>(read_game(text, games)));
        }
    }
    return games;
}

}  // namespace

bool Game::knows_keyword(std::string_view word) const {
    return std::ranges::any_of(keywords, [&](const KeywordForm& form) { return same_ignoring_case(form.word, word); });
}

std::string fill_in(std::string_view pattern, const PatternFields& fields) {
    std::string text;
    for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) fail("a '{{' is not closed");
        text.append(pattern.substr(0, open)).append(field_named(pattern.substr(open + 1, close - open - 1), fields));
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

const Games& built_in_games() {
    static const Games games = read_built_in_games();
    return games;
}

const std::shared_ptr<const Game>& game_named(const Games& games, std::string_view name) {
    std::vector<std::string> ids;
    for (const auto& game : games) {
        if (game->file.empty() ? same_ignoring_case(game->id, name) : game->file == name) return game;
        ids.push_back(game->id);
    }
    fail_unknown("game", name, ids);
}

bool is_base_folder_name(const Games& games, std::string_view name) {
    return std::ranges::any_of(games, [&](const auto& game) { return contains_name(game->base_folders, name); });
}

}  // namespace md3
