#include "md3/player/candidates.h"

#include <fmt/format.h>

#include <algorithm>

#include "md3/content/player_files.h"
#include "md3/core/game_path.h"

namespace md3 {
namespace {

void add_candidates(std::vector<std::string>& paths, const Patterns& patterns, const SkinRequest& wanted,
                    std::string_view folder, std::string_view part = {}) {
    const PlayerEntry& player = wanted.player;
    const std::string_view name = file_name_of(player.folder);

    for (const std::string& prefix : {player.prefix, std::string()}) {
        for (const std::string_view pattern : patterns) {
            if (player.name.starts_with('*') && pattern.starts_with("{folder}")) continue;
            std::string path = fill_in(pattern, {folder, name, prefix, part, wanted.skin, wanted.team});
            if (!contains_name(paths, path)) paths.push_back(std::move(path));
        }
    }
}

const Patterns& for_team(const SkinRequest& wanted, const Patterns& usual, const Patterns& in_team) {
    return wanted.team.empty() || in_team.empty() ? usual : in_team;
}

/// The player's folder under each of its game's usual ones.
std::vector<std::string> body_folders(const SkinRequest& wanted) {
    const PlayerEntry& player = wanted.player;
    std::vector<std::string> folders;
    for (const std::string_view parent : player.game->player_folders)
        folders.push_back(path_in(parent, file_name_of(player.folder)));
    return folders;
}

/// Tutorial packs often have one "elf_lower.skin", which names no skin.
void add_unnamed_skin(std::vector<std::string>& paths, const SkinRequest& wanted, std::string_view part) {
    if (wanted.player.skins.empty())
        paths.push_back(fmt::format("{}/{}{}.skin", wanted.player.folder, wanted.player.prefix, part));
}

/// A missing file is reported under its plainest name, such as "head_default.skin".
Lookup find_among(const Loader& loader, const std::vector<std::string>& paths, std::size_t considered) {
    const auto plainest =
        std::min_element(paths.begin(), paths.begin() + static_cast<std::ptrdiff_t>(std::min(considered, paths.size())),
                         [](const std::string& a, const std::string& b) { return a.size() < b.size(); });
    return loader.find_short(paths, static_cast<std::size_t>(plainest - paths.begin()));
}

/// The game never looks for a head in its second folder for bodies; md3lab does last, to show what is there.
std::vector<std::string> head_candidates(const Loader& loader, const Patterns& patterns, const SkinRequest& wanted) {
    std::vector<std::string> paths;
    add_candidates(paths, patterns, wanted, body_folders(wanted)[0]);
    if (!loader.rules().as_game) add_candidates(paths, patterns, wanted, wanted.player.folder);
    if (paths.empty()) paths.push_back(wanted.player.folder);
    return paths;
}

}  // namespace

Lookup find_body_file(const Loader& loader, const SkinRequest& wanted, std::string_view file) {
    const std::string pattern = fmt::format("{{folder}}/{{prefix}}{}", file);
    std::vector<std::string> paths;
    for (const std::string& folder : body_folders(wanted)) add_candidates(paths, {pattern}, wanted, folder);
    return loader.find_short(paths);
}

Lookup find_body_skin(const Loader& loader, const SkinRequest& wanted, std::string_view part) {
    const Patterns& patterns = for_team(wanted, wanted.game.body_skins, wanted.game.team_body_skins);
    std::vector<std::string> paths;
    for (const std::string& folder : body_folders(wanted)) add_candidates(paths, patterns, wanted, folder, part);
    if (!loader.rules().as_game) add_unnamed_skin(paths, wanted, part);
    return find_among(loader, paths, patterns.size());
}

Lookup find_head_model(const Loader& loader, const SkinRequest& wanted) {
    std::vector<std::string> paths;
    if (!is_usual_skin(wanted.skin)) {
        add_candidates(paths, wanted.game.skin_head_models, wanted, wanted.player.folder);
    }
    const std::size_t usual = paths.size();
    std::ranges::move(head_candidates(loader, wanted.game.head_models, wanted), std::back_inserter(paths));
    return loader.find_short(paths, usual);
}

Lookup find_head_skin(const Loader& loader, const SkinRequest& wanted) {
    std::vector<std::string> paths =
        head_candidates(loader, for_team(wanted, wanted.game.head_skins, wanted.game.team_head_skins), wanted);
    if (!loader.rules().as_game) add_unnamed_skin(paths, wanted, "head");
    return find_among(loader, paths, 2);
}

Lookup find_icon(const Loader& loader, const SkinRequest& wanted) {
    return find_among(loader,
                      head_candidates(loader, for_team(wanted, wanted.game.icons, wanted.game.team_icons), wanted), 2);
}

Lookup find_model_skin(const Loader& loader, std::string_view model, std::string_view skin) {
    const std::string_view stem = without_extension(model);
    const std::string_view named = skin.empty() ? "default" : skin;
    const std::string as_head = path_in(folder_of(model), fmt::format("head_{}.skin", named));
    if (!skin.empty())
        return loader.find(
            std::array{fmt::format("{}_{}.skin", stem, named), as_head, fmt::format("{}_{}.skin", model, named)});
    return loader.find(std::array{fmt::format("{}_default.skin", stem), fmt::format("{}.skin", stem), as_head});
}

Lookup find_glow_skin(const Loader& loader, const SkinRequest& wanted, std::string_view part) {
    return loader.find_short(std::array{glow_skin_path(wanted.player.folder, part, wanted.skin)});
}

std::vector<std::string> sound_folders(const Game& game, const PlayerEntry& player, std::string_view skin) {
    if (game.sounds_folder.empty()) return {};
    std::vector<std::string> folders{path_in(game.sounds_folder, file_name_of(player.folder))};
    if (game.has(Capability::skin_sounds) && !is_usual_skin(skin))
        folders.insert(folders.begin(), path_in(game.sounds_folder, fill_in("{plain}", {.skin = skin})));
    return folders;
}

}  // namespace md3
