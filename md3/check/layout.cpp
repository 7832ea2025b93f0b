// Whether the files lie where the game looks for them.
#include <set>
#include "md3/check/rules.h"

namespace md3 {
namespace {

/// One name that is too long makes many so, and the longest says by how much.
void check_lengths(Inspection& inspection) {
    std::set<std::string> paths;
    const auto add = [&](const Lookup& lookup) {
        if (lookup.rescue == Rescue::long_name) paths.insert(lookup.expected);
    };
    for (const WornPart& worn : inspection.wearings) {
        add(worn.part.model().lookup);
        add(worn.figure.config.lookup);
        add(worn.figure.icon);
        if (worn.part.skin) add(worn.part.skin->lookup);
    }
    if (paths.empty()) return;
    const std::string longest = std::ranges::max(paths, {}, &std::string::size);
    inspection.add(
        {.severity = Severity::error,
         .code = "file-name-too-long",
         .file = longest,
         .message = fmt::format("This path has {} bytes. The game cuts it to {}, and so never finds the file{}.",
                                longest.size(), game_limit::path_bytes,
                                paths.size() > 1 ? fmt::format("; nor {}", counted(paths.size() - 1, "other")) : ""),
         .fix = fmt::format("Take {} off the path, by a shorter name for the model's folder or for the skin.",
                            counted(longest.size() - game_limit::path_bytes, "letter"))});
}

void check_place(Inspection& inspection, const Figure& figure, const PlayerEntry& player) {
    const Lookup& legs = figure.parts[0].model().lookup;
    if (!player.prefix.empty()) {
        inspection.add(
            {.severity = Severity::error,
             .code = "file-prefixed",
             .file = legs.path(),
             .subject = player.prefix,
             .message = fmt::format(
                 "The game looks for 'lower.md3' and the like, and will not find files that start with '{}'.",
                 player.prefix),
             .fix = fmt::format("Take '{}' off the names of the models, skins and config.", player.prefix)});
    }
    if (legs.found && legs.found->bare) {
        inspection.add(
            {.severity = Severity::note,
             .code = "outside-game-folder",
             .file = player.folder,
             .message = "This folder is in no game's folder tree, so images were matched by file name alone and their "
                        "paths are unchecked.",
             .fix = fmt::format("Put it under {}/ in a game folder or pk3, with its images where the skins name them.",
                                player.game->player_folders[0])});
    }
    const Part* head = figure.part(PartRole::head);
    const bool in_second_folder = !same_ignoring_case(folder_of(player.folder), player.game->player_folders[0]);
    if (in_second_folder && head != nullptr && head->model() &&
        same_ignoring_case(folder_of(head->model().lookup.path()), player.folder)) {
        const std::string wanted = fmt::format("{0}/{1}/{1}.md3", player.game->heads_folder, player.name);
        inspection.add(
            {.severity = Severity::error,
             .code = "part-missing",
             .file = wanted,
             .message = fmt::format("The game does not look for a head in {}, and falls back to its default player.",
                                    player.folder),
             .fix = fmt::format("Move head.md3 to {}, and its skins and icons beside it.", wanted)});
    }
}

}  // namespace

void check_own_name(Inspection& inspection, const Lookup& lookup, const Culprit& culprit) {
    if (!lookup.found || lookup.found->bare || lookup.rescue != Rescue::letter_case) return;
    inspection.add(
        {.severity = Severity::warning,
         .code = "path-case",
         .file = lookup.path(),
         .message = fmt::format("The game asks for '{}', and on Linux will not find this loose file.", lookup.expected),
         .fix = "Rename it to that spelling. Inside a pk3, letter case does not matter.",
         .culprit = culprit});
}

void check_letter_case(Inspection& inspection, const Lookup& lookup, Finding place) {
    if (!lookup.found || lookup.rescue != Rescue::letter_case) return;
    place.severity = Severity::warning;
    place.code = "path-case";
    place.message = fmt::format(
        "'{}' is spelled '{}' on disk. On Linux the game {}.", lookup.expected, lookup.path(),
        lookup.in_game ? "takes the one from " + lookup.in_game->origin() + " instead" : "will not find it");
    place.fix = "Spell the two alike, best all in lower case. Inside a pk3, letter case does not matter.";
    // The extension may be a fallback's, and stays as it is written.
    const std::string_view stem = without_extension(lookup.path());
    if (const std::string written = normal_path(place.subject); starts_ignoring_case(written, stem)) {
        place.remedy = {Fix::replace_word, "Spell it as on disk", place.subject,
                        same_ignoring_case(written, lookup.path()) ? lookup.path()
                                                                   : std::string(stem) + written.substr(stem.size())};
    }
    inspection.add(std::move(place));
}

void check_layout(Inspection& inspection) {
    const Figure& main_figure = inspection.main_figure();
    check_lengths(inspection);
    if (!main_figure.player) return;
    check_place(inspection, main_figure, *main_figure.player);
    check_own_name(inspection, main_figure.config.lookup, {});
    for (const WornPart& worn : inspection.wearings) {
        for (const DetailLevel& level : worn.part.levels)
            check_own_name(inspection, level.model.lookup, worn.culprit());
        if (worn.part.skin) check_own_name(inspection, worn.part.skin->lookup, worn.culprit());
    }
    for (const Figure& figure : inspection.figures)
        check_own_name(inspection, figure.icon, {figure.outfit.model, figure.outfit.head});
}

}  // namespace md3
