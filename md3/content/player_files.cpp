#include "md3/content/player_files.h"

#include <algorithm>

#include "md3/core/text.h"

namespace md3 {
namespace {

/// For any of the folder's players, in any of its skins.
bool has_file(std::string_view pattern, std::span<const std::string> files) {
    for (const std::string& prefix : player_prefixes(files)) {
        for (const std::string& skin : skins_in(files, prefix, skinned_parts)) {
            const bool is_detail_level = skin == "1" || skin == "2";
            if (!is_detail_level && contains_name(files, fill_in(pattern, {.prefix = prefix, .skin = skin})))
                return true;
        }
    }
    return false;
}

}  // namespace

std::vector<std::string> player_prefixes(std::span<const std::string> files) {
    std::vector<std::string> prefixes;
    if (contains_name(files, "head.md3") && contains_name(files, "animation.cfg")) prefixes.emplace_back();
    for (const std::string& file : files) {
        for (const std::string_view part : {"lower.md3", "upper.md3", "nonseg.md3"}) {
            if (!ends_ignoring_case(file, part)) continue;
            const std::string prefix = file.substr(0, file.size() - part.size());
            // A lone "flower.md3" is no player's legs.
            const bool paired =
                contains_name(files, prefix + "lower.md3") && contains_name(files, prefix + "upper.md3");
            const bool configured = contains_name(files, prefix + "animation.cfg");
            if ((prefix.empty() || paired || configured) && !contains_name(prefixes, prefix))
                prefixes.push_back(prefix);
        }
    }
    std::ranges::sort(prefixes);
    return prefixes;
}

std::optional<std::string> skin_named_by(std::string_view file, std::string_view prefix, PartNames parts) {
    constexpr std::string_view ending = ".skin";
    if (!ends_ignoring_case(file, ending)) return std::nullopt;
    file.remove_suffix(ending.size());
    if (starts_ignoring_case(file, prefix)) file.remove_prefix(prefix.size());
    for (const std::string_view part : parts) {
        if (file.size() > part.size() + 1 && starts_ignoring_case(file, part) && file[part.size()] == '_') {
            return lower(file.substr(part.size() + 1));
        }
    }
    return std::nullopt;
}

std::vector<std::string> skins_in(std::span<const std::string> files, std::string_view prefix, PartNames parts) {
    std::vector<std::string> skins;
    for (const std::string& file : files) {
        if (auto skin = skin_named_by(file, prefix, parts)) skins.push_back(std::move(*skin));
    }
    std::ranges::sort(skins);
    skins.erase(std::unique(skins.begin(), skins.end()), skins.end());
    return skins;
}

const Game& game_suggested_by(const Games& games, std::span<const std::string> files) {
    for (const auto& game : games) {
        if (std::ranges::any_of(game->signs, [&](const Sign& sign) { return has_file(sign.text, files); }))
            return *game;
    }
    return *games.front();
}

}  // namespace md3
