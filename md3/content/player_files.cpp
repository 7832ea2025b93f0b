#include "md3/content/player_files.h"

#include <fmt/core.h>
#include <algorithm>

#include "md3/core/game_path.h"
#include "md3/core/text.h"
#include "md3/format/tokens.h"

namespace md3 {
namespace {

/// Whether one of the files matches the pattern, for any of the folder's players and any skin.
bool has_file(std::string_view pattern, std::span<const std::string> files) {
    std::vector<std::string> prefixes = player_prefixes(files);
    prefixes.emplace_back();
    for (const std::string& prefix : prefixes) {
        for (const std::string& skin : skins_in(files, prefix, skinned_parts)) {
            const bool is_detail_level = skin == "1" || skin == "2";
            if (!is_detail_level && contains_name(files, fill_in(pattern, {.prefix = prefix, .skin = skin})))
                return true;
        }
    }
    return contains_name(files, pattern);
}

bool is_sign_in(const Sign& sign, const std::string& text) {
    Tokens tokens(text, Syntax::skin);
    for (Token word = tokens.next(); !word.empty(); word = tokens.next()) {
        tokens.skip_comma();
        if (sign.kind == Sign::Kind::keyword ? word.is(sign.text)
                                             : starts_ignoring_case(normal_path(word.text), sign.text + '/'))
            return true;
    }
    return false;
}

/// With a skeletal model's name as if it were an MD3's.
std::vector<std::string> as_md3_names(std::span<const std::string> files) {
    std::vector<std::string> names(files.begin(), files.end());
    for (std::string& name : names) {
        if (ends_ignoring_case(name, ".iqm") || ends_ignoring_case(name, ".mdr"))
            name.replace(name.size() - 3, 3, "md3");
    }
    return names;
}

}  // namespace

std::vector<std::string> player_prefixes(std::span<const std::string> file_names) {
    const std::vector<std::string> files = as_md3_names(file_names);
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

const Game& game_suggested_by(const Games& games, std::span<const std::string> files,
                              const std::function<std::string(const std::string&)>& read) {
    const auto is_shown = [&](const Sign& sign) {
        if (sign.kind == Sign::Kind::file) return has_file(sign.text, files);
        const std::string_view ending = sign.kind == Sign::Kind::keyword ? "animation.cfg" : ".skin";
        return std::ranges::any_of(files, [&](const std::string& file) {
            return ends_ignoring_case(file, ending) && is_sign_in(sign, read(file));
        });
    };
    for (const auto& game : games) {
        if (std::ranges::any_of(game->signs, is_shown)) return *game;
    }
    return *games.front();
}

bool is_usual_skin(std::string_view skin) {
    return skin == "default" || skin == "red" || skin == "blue";
}

std::string glow_skin_path(std::string_view folder, std::string_view part, std::string_view skin) {
    return fmt::format("{}/glow_{}_{}.skin", folder, part,
                       is_usual_skin(skin) ? "default" : skin.substr(0, skin.rfind('_')));
}

}  // namespace md3
