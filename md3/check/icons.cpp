// Icons: the game needs one for each skin, and its menu offers a skin for each one.
#include <set>

#include "md3/check/rules.h"
#include "md3/player/candidates.h"

namespace md3 {
namespace {

void check_icon(Inspection& inspection, const Figure& figure) {
    const Culprit culprit{figure.outfit.model, figure.outfit.head};
    if (figure.icon.found)
        return check_image(inspection, inspection.loader.texture(figure.icon.expected, *figure.game), culprit);
    const Part* head = figure.part(PartRole::head);
    if (head == nullptr || !head->skin || !*head->skin) return;
    // A team game shows "x_red" for the skin "x", with the team's icon.
    const std::string skin = figure.outfit.model.skin;
    for (const std::string team : {"red", "blue"}) {
        const bool is_variant = figure.player && skin.ends_with('_' + team) &&
                                contains_name(figure.player->body_skins, skin.substr(0, skin.size() - team.size() - 1));
        if (is_variant && find_icon(inspection.loader,
                                    {*figure.player, *figure.game, skin.substr(0, skin.size() - team.size() - 1), team})
                              .found)
            return;
    }
    const Lookup other = inspection.loader.find_image(figure.icon.expected, *figure.game);
    inspection.add(
        {.severity = Severity::warning,
         .code = "icon-missing",
         .file = figure.icon.expected,
         .message = "The game's menus do not list a skin without an icon, and ioquake3 and World of Padman fall back "
                    "to their default player.",
         .fix = other.found ? fmt::format("Found '{}': save it under this name and format.", file_name_of(other.path()))
                            : "Add a 64 x 64 picture of the head under this name.",
         .culprit = culprit,
         .remedy = other.found ? Remedy{Fix::convert_image, "Convert that image", other.path()}
                               : Remedy{Fix::draw_icon, "Draw an icon"}});
}

/// Each icon that the Player Model menu lists in that folder, with the name of its skin.
std::vector<std::pair<File, std::string>> icons_in_menu(const SearchPath& search, const Game& game,
                                                        const std::string& folder) {
    constexpr std::string_view start = "icon_";
    std::vector<std::pair<File, std::string>> icons;
    for (const std::string& name : search.list(folder).files) {
        if (!game.has(Capability::original_engine) || !starts_ignoring_case(name, start) || extension_of(name) != "tga")
            continue;
        if (const std::optional<File> file = search.find(path_in(folder, name)))
            icons.emplace_back(*file, lower(stem_of(name).substr(start.size())));
    }
    return icons;
}

Finding stray_icon(const File& icon, std::string_view skin, std::string_view lack) {
    return {.severity = icon.is_stock ? Severity::note : Severity::warning,
            .code = "icon-without-skin",
            .file = icon.path,
            .message = fmt::format(
                "The game's menu offers {}/{} for this icon, but {}, so choosing it gives the default player.",
                file_name_of(folder_of(icon.path)), skin, lack),
            .fix = "Delete or rename the icon, or add what it stands for."};
}

}  // namespace

void check_icons(Inspection& inspection) {
    const std::optional<PlayerEntry>& player = inspection.main_figure().player;
    if (!player) return;
    for (const Figure& figure : inspection.figures) check_icon(inspection, figure);
    // A player without any skin has that reported already.
    if (player->skins.empty() || !player->prefix.empty()) return;
    for (const auto& [icon, skin] :
         icons_in_menu(inspection.loader.content().search, inspection.game(), player->folder)) {
        if (!contains_name(player->skins, skin) &&
            !find_body_skin(inspection.loader, {*player, inspection.game(), skin}, "lower").found)
            inspection.add(stray_icon(icon, skin, "there is no such skin"));
    }
}

void check_icons_without_player(const Content& content, const Catalogue& catalogue, std::vector<Finding>& findings) {
    std::set<std::string> known;
    for (const PlayerEntry& player : catalogue.players) known.insert(lower(player.folder));
    const Game& game = *content.games.front();
    for (const std::string& name : content.search.list(game.player_folders[0], SourceRole::opened).folders) {
        const std::string folder = path_in(game.player_folders[0], name);
        if (known.contains(lower(folder))) continue;
        // A skin for a player that is not opened here comes with skin files.
        const std::vector<std::string> files = content.search.list(folder).files;
        if (std::ranges::any_of(files, [](const std::string& file) { return extension_of(file) == "skin"; })) continue;
        for (const auto& [icon, skin] : icons_in_menu(content.search, game, folder))
            findings.push_back(stray_icon(icon, skin, "the folder holds no player"));
    }
}

}  // namespace md3
