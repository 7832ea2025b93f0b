// Skin files, and whether each surface is given a material.
#include <algorithm>
#include <map>
#include <set>

#include "md3/check/rules.h"
#include "md3/content/stand_ins.h"
#include "md3/format/tokens.h"
#include "md3/player/candidates.h"

namespace md3 {
namespace {

constexpr std::size_t original_games_pairs = 32;

/// "x_red" may be the team variant of the skin "x", whose head is then looked for under other names.
bool is_whole_team_variant(const Inspection& inspection, const Figure& figure, const PlayerEntry& player) {
    const std::string skin = figure.outfit.model.skin;
    return std::ranges::any_of(std::array<std::string, 3>{"red", "blue", "default"}, [&](const std::string& team) {
        if (!skin.ends_with('_' + team)) return false;
        const SkinRequest wanted{player, *figure.game, skin.substr(0, skin.size() - team.size() - 1),
                                 team == "default" ? "" : team};
        return find_body_skin(inspection.loader, wanted, "lower").found &&
               find_body_skin(inspection.loader, wanted, "upper").found &&
               find_head_skin(inspection.loader, wanted).found;
    });
}

void check_skin_file(Inspection& inspection, const WornPart& worn, const Asset<Skin>& skin) {
    Finding finding{
        .severity = Severity::error, .code = "skin-missing", .file = skin.lookup.path(), .culprit = worn.culprit()};
    const std::optional<PlayerEntry>& player = worn.figure.player;
    if (skin && !skin.error.empty()) {
        finding.severity = Severity::warning;
        finding.code = "text-encoding";
        finding.remedy = {Fix::plain_text, "Make it plain text"};
        finding.message = fmt::format(
            "The game cannot read this skin, and draws its default material on every surface: {}.", skin.error);
        finding.fix = "Save it as plain text (ASCII or UTF-8) with ordinary line ends.";
    } else if (!skin && skin.lookup.found) {
        finding.message =
            fmt::format("The game counts this skin as missing, and falls back to its default player: {}.", skin.error);
        finding.fix = "Give it a line of 'surface,material'. A part with no surfaces needs one too, and any will do.";
    } else if (!skin && worn.part.model() && !(player && is_whole_team_variant(inspection, worn.figure, *player))) {
        finding.message =
            "A skin needs a file for each part. Without this one the game falls back to its default player.";
        finding.fix = "Add it, with a line of 'surface,material' for each surface, or copy another skin's.";
    } else {
        return;
    }
    inspection.add(std::move(finding));
}

/// Surfaces that the game knows by one name, though the skin or the model tells them apart.
std::vector<std::string> check_shared_names(Inspection& inspection, const WornPart& worn, const Skin& skin) {
    const Model& model = *worn.part.model();
    std::map<std::string, std::vector<std::size_t>> by_name;
    for (std::size_t i = 0; i < model.surfaces.size(); ++i) by_name[skin_name_of(model.surfaces[i])].push_back(i);
    std::vector<std::string> explained;
    for (const auto& [name, indices] : by_name) {
        std::vector<std::string> stored;
        for (const std::size_t i : indices) stored.emplace_back(model.surfaces[i].name.text());
        const auto lines = std::ranges::count_if(
            skin.pairs, [&](const SkinPair& pair) { return contains_name(stored, pair.surface.text); });
        if (indices.size() < 2 || lines < 2) continue;
        explained.push_back(name);
        inspection.add(
            {.severity = Severity::warning,
             .code = "surface-name-duplicate",
             .file = worn.path(),
             .subject = name,
             .message = fmt::format(
                 "The game knows {} all as '{}', since it drops an ending of '_' and one character. {}",
                 quoted_list(stored), name,
                 find_pair(skin, name) != nullptr ? "The skin's first line for that name dresses them all."
                                                  : "No line of the skin matches, so they get its default material."),
             .fix = fmt::format(
                 "Rename the surfaces with longer endings, such as '{0}_left', or give them one line as '{0}'.", name),
             .culprit = worn.surface_culprit(0, indices[1])});
    }
    return explained;
}

void report_shift(Inspection& inspection, const WornPart& worn, const SkinPair& pair,
                  const std::vector<std::string>& unlisted, const Culprit& culprit) {
    const bool lacks_material = pair.material.span.line != pair.surface.span.line &&
                                pair.surface.text.find('/') == std::string::npos && !pair.surface.text.starts_with(',');
    const std::string cause =
        lacks_material
            ? fmt::format("'{}' has no material on its line, so the game takes the next word, '{}'", pair.surface.text,
                          pair.material.text)
            : fmt::format(
                  "'{}' stands where a surface is due, as happens after a tag line with a path, or a space in a name",
                  pair.surface.text);
    const std::string effect = unlisted.empty()
                                   ? "That names no material, so the surface is invisible"
                                   : fmt::format("Every later pair is shifted, and {} {} its default material",
                                                 quoted_list(unlisted), unlisted.size() == 1 ? "gets" : "get");
    inspection.add({.severity = Severity::warning,
                    .code = "surface-not-in-skin",
                    .file = worn.part.skin->lookup.path(),
                    .line = pair.surface.span.line,
                    .subject = unlisted.empty() ? pair.surface.text : unlisted[0],
                    .message = fmt::format("{}. {}.", cause, effect),
                    .fix = lacks_material ? "Give the line a material; to hide a surface, name one that draws nothing."
                                          : "End each tag line at its comma, leave no space before a comma, and put "
                                            "quotes round a path with spaces.",
                    .culprit = culprit});
}

/// Returns whether there are any.
bool check_split_paths(Inspection& inspection, const WornPart& worn, const Skin& skin) {
    const std::vector<SkinPair> pairs = split_paths(skin);
    for (const auto& [surface, path] : pairs) {
        const bool has_space = path.text.find_first_of(" \t") != std::string::npos;
        inspection.add(
            {.severity = Severity::warning,
             .code = "material-missing",
             .file = worn.part.skin->lookup.path(),
             .line = path.span.line,
             .subject = path.text,
             .message = fmt::format("The game ends a path at {}, so it cuts '{}' in two. That surface is invisible, "
                                    "and later lines may be misread.",
                                    has_space ? "a space" : "a letter outside ASCII", path.text),
             .fix = "Put quotes round the path; or better, name files and folders with only a to z, digits and '_'.",
             .culprit = worn.culprit(),
             .remedy = {Fix::replace_on_line, "Put quotes round it", path.text, fmt::format("\"{}\"", path.text)}});
    }
    return !pairs.empty();
}

void check_dialect(Inspection& inspection, const WornPart& worn, const Skin& skin) {
    const std::string variable = "$(dir)";
    const auto pair = std::ranges::find_if(
        skin.pairs, [&](const SkinPair& one) { return one.material.text.find(variable) != std::string::npos; });
    if (pair == skin.pairs.end()) return;
    const std::string& path = worn.part.skin->lookup.path();
    inspection.add(
        {.severity = Severity::warning,
         .code = "skin-dialect",
         .file = path,
         .line = pair->material.span.line,
         .message =
             "Only Spearmint knows '$(dir)' as the skin's own folder. In other engines these surfaces are invisible.",
         .fix = fmt::format("For those too, write '{}' in its place.", folder_of(path)),
         .culprit = worn.culprit(),
         .remedy = {.kind = Fix::replace_word,
                    .title = "Write the folder out",
                    .from = variable,
                    .to = std::string(folder_of(path))}});
}

/// The one that the model names, if the skin uses it too; or else the only one that the skin has, unless the skin is
/// for another model altogether.
std::string likely_material(const Skin& skin, const Model& model, const Surface& surface) {
    std::set<std::string> keys;
    for (const SkinPair& pair : skin.pairs) {
        if (!surface.shaders.empty() &&
            material_key(pair.material.text) == material_key(surface.shaders[0].name.text()))
            return pair.material.text;
        keys.insert(material_key(pair.material.text));
    }
    const bool fits = model.surfaces.size() == 1 || std::ranges::any_of(model.surfaces, [&](const Surface& other) {
                          return find_pair(skin, skin_name_of(other)) != nullptr;
                      });
    return fits && keys.size() == 1 && !is_meant_to_hide(*keys.begin()) ? skin.pairs[0].material.text : "";
}

/// It has a line if the skin nearly names the surface.
Finding unlisted_surface(const WornPart& worn, const Skin& skin, std::size_t level, std::size_t index) {
    const Asset<Model>& model = worn.part.levels[level].model;
    const Surface& surface = model->surfaces[index];
    const std::string name = skin_name_of(surface);
    Finding finding{
        .severity = Severity::warning,
        .code = "surface-not-in-skin",
        .file = worn.part.skin->lookup.path(),
        .subject = name,
        .message = fmt::format(
            "It does not list the surface '{}' of {}, so the game draws that with its default material, a dark grid.",
            name, file_name_of(model.lookup.path())),
        .fix = fmt::format("Add the line '{},MATERIAL'.", name),
        .culprit = worn.surface_culprit(level, index)};
    if (const std::string material = likely_material(skin, *model, surface);
        !material.empty() && (name + material).find('"') == std::string::npos) {
        const std::string line = fmt::format("{},{}", as_token(name), as_token(material));
        finding.fix = fmt::format("Add the line '{}'.", line);
        finding.remedy = {.kind = Fix::add_lines, .title = "Add it to the skin", .to = line};
    }
    for (const SkinPair& pair : skin.pairs) {
        const std::string& listed = pair.surface.text;
        const bool is_used = std::ranges::any_of(worn.part.model()->surfaces, [&](const Surface& other) {
            return same_ignoring_case(skin_name_of(other), listed);
        });
        const bool has_ending = same_ignoring_case(listed, surface.name.text()) && !same_ignoring_case(listed, name);
        if (!has_ending && (is_used || edit_distance(listed, name) > 2)) continue;
        finding.line = pair.surface.span.line;
        finding.remedy = {Fix::replace_word, "Write that name", listed, name};
        finding.fix = fmt::format("Found '{}': write '{}'{}.", listed, name,
                                  has_ending ? ", since the game drops an ending of '_' and one character from the "
                                               "model's name but not from the skin's"
                                             : "");
    }
    if (name.find("tag_") != std::string::npos) {
        finding.fix = "Rename the surface: the game skips any name in a skin that holds 'tag_'.";
        finding.remedy = {};
    }
    return finding;
}

/// Surfaces that the skin does not even come near are one omission.
void report_unlisted(Inspection& inspection, std::vector<Finding> findings) {
    std::vector<std::string> omitted;
    std::vector<std::string> lines;
    for (const Finding& finding : findings) {
        if (finding.fix.starts_with("Add")) omitted.push_back(finding.subject);
        if (finding.remedy.kind == Fix::add_lines) lines.push_back(finding.remedy.to);
    }
    for (Finding& finding : findings) {
        if (omitted.size() > 1 && contains_name(omitted, finding.subject)) {
            if (finding.subject != omitted[0]) continue;
            finding.message = fmt::format(
                "It does not list the surfaces {}, so the game draws them with its default material, a dark grid.",
                quoted_list(omitted));
            finding.fix = "Add a line of 'surface,material' for each.";
            if (!lines.empty())
                finding.remedy = {.kind = Fix::add_lines,
                                  .title = fmt::format("Add {} to the skin", counted(lines.size(), "line")),
                                  .to = join(lines, "\n")};
        }
        inspection.add(std::move(finding));
    }
}

void check_listing(Inspection& inspection, const WornPart& worn, const Skin& skin) {
    check_dialect(inspection, worn, skin);
    if (check_split_paths(inspection, worn, skin)) return;
    std::vector<std::string> told = check_shared_names(inspection, worn, skin);
    const SkinPair* shifted = first_shifted_pair(skin);
    std::vector<std::string> unlisted;
    std::vector<Finding> findings;
    std::optional<Culprit> culprit;
    for (std::size_t level = 0; level < worn.part.levels.size(); ++level) {
        const DetailLevel& detail = worn.part.levels[level];
        // A coarser level that is really another model is reported as such.
        if (!detail.model || (level > 0 && worn.part.role != PartRole::head &&
                              detail.model->frame_count() != worn.part.model()->frame_count()))
            continue;
        for (std::size_t i = 0; i < detail.surfaces.size(); ++i) {
            const std::string name = skin_name_of(detail.model->surfaces[i]);
            const SkinPair* pair = detail.surfaces[i].pair;
            if (shifted != nullptr && (pair == nullptr || pair == shifted) && !culprit)
                culprit = worn.surface_culprit(level, i);
            if (pair != nullptr || detail.model->surfaces[i].triangles.empty() || contains_name(told, name)) continue;
            told.push_back(name);
            unlisted.push_back(name);
            if (shifted == nullptr) findings.push_back(unlisted_surface(worn, skin, level, i));
        }
    }
    report_unlisted(inspection, std::move(findings));
    if (shifted != nullptr && culprit) report_shift(inspection, worn, *shifted, unlisted, *culprit);

    const auto& surfaces = worn.part.levels[0].surfaces;
    const auto late = std::ranges::find_if(surfaces, [&](const MaterialBinding& one) {
        return one.pair != nullptr && static_cast<std::size_t>(one.pair - skin.pairs.data()) >= original_games_pairs;
    });
    if (late == surfaces.end()) return;
    inspection.add({.severity = Severity::warning,
                    .code = "skin-too-long",
                    .file = worn.part.skin->lookup.path(),
                    .line = late->pair->surface.span.line,
                    .message = fmt::format("It has {} pairs. ioquake3 keeps 256, but the original game only {}.",
                                           skin.pairs.size(), original_games_pairs),
                    .fix = "Delete the lines for surfaces of other parts, or merge surfaces.",
                    .culprit = worn.culprit()});
}

void check_choice_of_skins(Inspection& inspection, const PlayerEntry& player) {
    if (player.body_skins.empty() || player.one_piece) return;
    const SkinRequest usual{player, *inspection.main_figure().game, "default", {}};
    if (const Lookup skin = find_body_skin(inspection.loader, usual, "lower");
        !skin.found && !contains_name(player.body_skins, "default")) {
        inspection.add(
            {.severity = Severity::warning,
             .code = "default-skin-missing",
             .file = skin.expected,
             .message = fmt::format(
                 "There is no skin 'default', so 'model {}' without a skin's name gives the game's default player.",
                 player.name),
             .fix = "Copy the three files and the icon of your main skin under the name 'default'."});
    }
    std::vector<std::string> lacking;
    for (const char* team : {"red", "blue"}) {
        if (!contains_name(player.body_skins, team) &&
            !contains_name(player.body_skins, fmt::format("default_{}", team)))
            lacking.emplace_back(team);
    }
    if (lacking.empty()) return;
    inspection.add({.severity = Severity::note,
                    .code = "team-skins-missing",
                    .file = fmt::format("{}/lower_{}.skin", player.folder, lacking[0]),
                    .message = fmt::format(
                        "There is no skin for the team {}, so team games show the game's default player instead.",
                        quoted_list(lacking)),
                    .fix = "Add skins named 'red' and 'blue'."});
}

}  // namespace

const SkinPair* first_shifted_pair(const Skin& skin) {
    for (const SkinPair& pair : skin.pairs) {
        const bool is_path = pair.surface.text.find_first_of("/\\") != std::string::npos;
        const bool is_last = &pair == &skin.pairs.back();
        // A material may stand on the next line, so long as it is not that line's surface or tag.
        const std::string& text = skin.file.text;
        const bool takes_a_name = pair.material.span.line != pair.surface.span.line &&
                                  (pair.material.text.find("tag_") != std::string::npos ||
                                   text.compare(std::min(pair.material.span.end, text.size()), 1, ",") == 0);
        if (is_path || pair.surface.text.starts_with(',') || pair.material.text.starts_with(',') ||
            (takes_a_name && !(is_last && pair.material.empty())))
            return &pair;
    }
    return nullptr;
}

void check_skins(Inspection& inspection) {
    for (const WornPart& worn : inspection.wearings) {
        if (!worn.part.skin) continue;
        check_skin_file(inspection, worn, *worn.part.skin);
        if (*worn.part.skin && worn.part.model()) check_listing(inspection, worn, **worn.part.skin);
    }
    if (const std::optional<PlayerEntry>& player = inspection.main_figure().player)
        check_choice_of_skins(inspection, *player);
}

}  // namespace md3
