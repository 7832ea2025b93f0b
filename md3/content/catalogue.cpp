#include "md3/content/catalogue.h"

#include <algorithm>

#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"

namespace md3 {
namespace {

bool is_at_path(const Content& content, const std::string& folder) {
    const std::string_view focus = content.focus;
    const bool in_focus = focus.empty() || starts_ignoring_case(folder + '/', path_in(focus, "") + '/') ||
                          starts_ignoring_case(focus, folder + '/');
    return in_focus && !content.search.list(folder, content.listed).files.empty();
}

PlayerEntry entry_for(const std::shared_ptr<const Game>& game, std::string name, const std::string& folder,
                      const std::string& prefix, std::span<const std::string> files) {
    return {.name = std::move(name),
            .folder = folder,
            .prefix = prefix,
            .game = game,
            .one_piece = contains_name(files, prefix + "nonseg.md3") && !contains_name(files, prefix + "lower.md3"),
            .skins = skins_in(files, prefix, skinned_parts),
            .body_skins = skins_in(files, prefix, body_parts),
            .head_skins = skins_in(files, prefix, head_part)};
}

void add_players(Catalogue& catalogue, const Content& content, const std::shared_ptr<const Game>& game,
                 std::string_view parent) {
    std::set<std::string> taken;
    for (const PlayerEntry& player : catalogue.players) taken.insert(player.name);
    for (const std::string& name : content.search.list(parent).folders) {
        const std::string folder = path_in(parent, name);
        const std::vector<std::string> files = content.search.list(folder).files;
        const std::vector<std::string> prefixes = player_prefixes(files);
        for (const std::string& prefix : prefixes) {
            const std::string own = prefix.substr(0, prefix.find_last_not_of("_-. ") + 1);
            const bool shares_folder = prefixes.size() > 1 && !own.empty();
            PlayerEntry player = entry_for(game, lower(shares_folder ? own : name), folder, prefix, files);
            player.at_path = is_at_path(content, folder);
            if (!taken.insert(player.name).second) {
                // Another game's player of the same name needs a name of its own.
                if (parent != game->player_folders[0]) continue;
                player.name += fmt::format("@{}", game->id);
            }
            catalogue.players.push_back(std::move(player));
        }
    }
}

void add_lone_heads(Catalogue& catalogue, const Content& content, const std::shared_ptr<const Game>& game) {
    for (const std::string& name : content.search.list(game->heads_folder).folders) {
        const std::string folder = path_in(game->heads_folder, name);
        const std::vector<std::string> files = content.search.list(folder).files;
        if (!find_in_any_format(content.search, path_in(folder, name + ".md3"))) continue;
        catalogue.lone_heads.emplace_back(entry_for(game, '*' + lower(name), folder, "", files)).at_path =
            is_at_path(content, folder);
    }
}

/// "NAME" or "NAME/SKIN" if the file that was opened belongs to the player; nothing if it is some other model.
std::string player_opened_by(const PlayerEntry& player, std::string_view file) {
    if (const auto skin = skin_named_by(file, player.prefix, skinned_parts)) {
        return contains_name(player.body_skins, *skin) ? path_in(player.name, *skin) : player.name;
    }
    if (!is_model_path(file)) return player.name;
    if (!starts_ignoring_case(file, player.prefix)) return {};
    const std::string stem = lower(stem_of(file.substr(player.prefix.size())));
    if (std::ranges::count(skinned_parts, stem) > 0) return player.name;
    const bool is_skins_head = player.game->has(Capability::skin_heads) && stem.starts_with("head_") &&
                               contains_name(player.skins, stem.substr(5));
    return is_skins_head ? path_in(player.name, stem.substr(5)) : "";
}

}  // namespace

std::string PlayerEntry::usual_skin() const {
    const std::vector<std::string>& choice = body_skins.empty() ? skins : body_skins;
    return choice.empty() || contains_name(choice, "default") ? "default" : choice.front();
}

Catalogue make_catalogue(const Content& content) {
    Catalogue catalogue;
    // A user's own game comes first, and takes the folders that it shares with the one that it is like.
    std::set<std::string> listed;
    const auto is_new = [&](const std::string& folder) {
        return !folder.empty() && listed.insert(lower(folder)).second;
    };
    for (const auto& game : content.games) {
        for (const std::string& parent : game->player_folders) {
            if (is_new(parent)) add_players(catalogue, content, game, parent);
        }
        if (is_new(game->heads_folder)) add_lone_heads(catalogue, content, game);
    }
    for (auto* entries : {&catalogue.players, &catalogue.lone_heads})
        std::ranges::stable_sort(*entries, {}, &PlayerEntry::name);
    for (const std::string& name : content.search.list(content.games.front()->weapons_folder).folders) {
        if (find_in_any_format(content.search, weapon_path(content, name))) catalogue.weapons.push_back(name);
    }
    return catalogue;
}

const PlayerEntry* find_player(std::span<const PlayerEntry> entries, std::string_view name) {
    const std::string wanted = lower(name);
    const auto found = std::ranges::lower_bound(entries, wanted, {}, &PlayerEntry::name);
    return found != entries.end() && found->name == wanted ? &*found : nullptr;
}

std::vector<std::string> names_of(std::span<const PlayerEntry> entries) {
    std::vector<std::string> names;
    for (const PlayerEntry& entry : entries) names.push_back(entry.name);
    return names;
}

std::vector<std::string> list_models(const Content& content, SourceRole last) {
    std::vector<std::string> paths = content.search.files_below("models", model_extensions, last);
    std::erase_if(paths, [&](const std::string& path) {
        const std::string_view stem = without_extension(path);
        return extension_of(path) == "md3" && (stem.ends_with("_1") || stem.ends_with("_2")) &&
               content.search.find(std::string(stem.substr(0, stem.size() - 2)) + ".md3");
    });
    return paths;
}

std::string default_model(const Content& content, const Catalogue& catalogue) {
    const bool is_file = content.search.find(content.focus).has_value();
    const std::string_view file = is_file ? file_name_of(content.focus) : "";
    std::string chosen;
    for (const PlayerEntry& player : catalogue.players) {
        if (!player.at_path) continue;
        std::string name = player_opened_by(player, file);
        if (!name.empty() && !player.prefix.empty() && starts_ignoring_case(file, player.prefix)) return name;
        if (chosen.empty()) chosen = std::move(name);
    }
    if (!chosen.empty()) return chosen;
    if (is_model_path(file)) return content.focus;

    const std::string_view folder = is_file ? folder_of(content.focus) : std::string_view(content.focus);
    for (const std::string& path : list_models(content, content.listed)) {
        if (folder.empty() || starts_ignoring_case(path, std::string(folder) + '/')) return path;
    }
    if (!content.unreadable.empty()) fail("{}: {}", content.unreadable[0].name, content.unreadable[0].cause);
    fail("it holds no player and no MD3 model");
}

std::vector<std::string> models_at_path(const Content& content, const Catalogue& catalogue) {
    std::vector<std::string> names;
    for (const PlayerEntry& player : catalogue.players) {
        if (player.at_path) names.push_back(player.name);
    }
    if (!names.empty()) {
        for (const PlayerEntry& head : catalogue.lone_heads) {
            if (head.at_path) names.push_back(fmt::format("{}/{}.md3", head.folder, file_name_of(head.folder)));
        }
        return names;
    }
    names = list_models(content, content.listed);
    const std::string_view folder =
        content.search.find(content.focus) ? folder_of(content.focus) : std::string_view(content.focus);
    std::erase_if(names, [&](const std::string& path) {
        return !folder.empty() && !starts_ignoring_case(path, std::string(folder) + '/');
    });
    return names;
}

std::string weapon_path(const Content& content, std::string_view name) {
    for (const auto& game : content.games) {
        const auto own = game->weapon_models.find(lower(name));
        if (own != game->weapon_models.end() && content.search.find(own->second)) return own->second;
    }
    return fmt::format("{0}/{1}/{1}.md3", content.games.front()->weapons_folder, name);
}

std::optional<File> find_in_any_format(const SearchPath& search, std::string_view path) {
    std::optional<File> file = search.find(path);
    for (const std::string_view extension : model_extensions) {
        if (!file) file = search.find(with_extension(path, extension));
    }
    return file;
}

}  // namespace md3
