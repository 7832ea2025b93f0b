#include <utility>

#include "ui/modes/common/commands.h"
#include "ui/session/loading.h"
#include "ui/session/outfit.h"

namespace ui {
namespace {

bool has_player(const md3::Figure& figure) {
    return figure.player.has_value();
}

/// Returns the name that lies `by` places from the current one, wrapping round the ends. There must be names.
const std::string& neighbour(const std::vector<std::string>& names, const std::string& current, std::ptrdiff_t by) {
    const auto count = static_cast<std::ptrdiff_t>(names.size());
    return names[static_cast<std::size_t>((std::ranges::find(names, current) - names.begin() + by + count) % count)];
}

void step_player(Session& session, int by) {
    const std::vector<std::string> names = md3::names_of(session.loaded->catalogue.players);
    if (names.empty()) return;
    const std::string& name = neighbour(names, session.request.outfit.model.name, by);

    wear_model(session, md3::by_name(name));
}

void step_skin(Session& session, int by) {
    const md3::ModelRef& model = session.request.outfit.model;
    const md3::PlayerEntry* player = md3::find_player(session.loaded->catalogue.players, model.name);
    if (player == nullptr || player->body_skins.empty()) return;
    const std::string& skin = neighbour(player->body_skins, model.skin, by);

    wear_model(session, md3::by_name(model.name, skin));
}

Command choice(Session& session, std::string id, std::string title, std::string menu, std::string md3::Outfit::*field,
               const std::string& value) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = std::move(menu),
            .run =
                [&session, field, value] {
                    session.request.outfit.*field = value;
                    load(session);
                },
            .checked = [&session, field, value] { return session.request.outfit.*field == value; },
            .needs = {"a player",
                      [&session, field] { return field == &md3::Outfit::game || has_player(session.figure()); }}};
}

void choose_shell(Session& session) {
    const auto wearing = [&session](const std::string& material) {
        return [&session, material] {
            session.request.outfit.shell = material;
            load(session);
        };
    };
    std::vector<std::string> names = md3::Loader(session.loaded->content, *session.cache, {}).material_names();
    std::stable_partition(names.begin(), names.end(),
                          [](const std::string& name) { return name.starts_with("powerups/"); });
    ListQuestion question{.title = "Lay a material over the player", .none = ListItem{"No shell", wearing({})}};
    for (const std::string& name : names) question.items.push_back({name, wearing(name)});
    ask(session, std::move(question));
}

void choose_game_file(Session& session) {
    ask(session, open_file("Open a game's profile", {"game"}, [&session](const md3::fs::path& path) {
            session.request.outfit.game = md3::utf8_of(path);
            load(session);
        }));
}

CommandList game_commands(Session& session) {
    using md3::Outfit;
    CommandList all{choice(session, "outfit.any_game", "Rules by the folder", "Player/Game rules", &Outfit::game, "")};
    for (const auto& game : md3::built_in_games())
        all.push_back(choice(session, "outfit.game_" + game->id, "Rules of " + game->title, "Player/Game rules",
                             &Outfit::game, game->id));
    all.push_back({.id = "outfit.choose_game",
                   .title = "Rules from a file…",
                   .menu = "Player/Game rules",
                   .help = "Your own profile, for a mod or another game",
                   .run = [&session] { choose_game_file(session); },
                   .checked = [&session] { return md3::disk_path(session.request.outfit.game).is_absolute(); },
                   .needs_scene = false});
    return all;
}

}  // namespace

CommandList outfit_commands(Session& session) {
    using md3::Outfit;
    const CommandList all{
        {.id = "outfit.next_player",
         .title = "Next player",
         .menu = "Player",
         .shortcut = "PageDown",
         .run = [&session] { step_player(session, 1); }},
        {.id = "outfit.previous_player",
         .title = "Previous player",
         .menu = "Player",
         .shortcut = "PageUp",
         .run = [&session] { step_player(session, -1); }},
        {.id = "outfit.next_skin",
         .title = "Next skin",
         .menu = "Player",
         .shortcut = "Down",
         .run = [&session] { step_skin(session, 1); },
         .needs = {"a player", [&session] { return has_player(session.figure()); }}},
        {.id = "outfit.previous_skin",
         .title = "Previous skin",
         .menu = "Player",
         .shortcut = "Up",
         .run = [&session] { step_skin(session, -1); },
         .needs = {"a player", [&session] { return has_player(session.figure()); }}},
        {.id = "outfit.choose_head",
         .title = "Any MD3 as the head…",
         .menu = "-Player",
         .run =
             [&session] {
                 ask(session, model_question(session, "Wear a model as the head",
                                             [&session](const md3::ModelRef& model) { wear_head(session, model); }));
             },
         .needs = {"a player", [&session] { return has_player(session.figure()); }}},
        {.id = "outfit.choose_weapon",
         .title = "Any MD3 as the weapon…",
         .menu = "Player",
         .run =
             [&session] {
                 ask(session, model_question(session, "Hold a model as the weapon",
                                             [&session](const md3::ModelRef& model) { hold_weapon(session, model); }));
             },
         .needs = {"a player", [&session] { return has_player(session.figure()); }}},
        {.id = "outfit.choose_shell",
         .title = "Any material as a shell…",
         .menu = "Player",
         .help = "Lays any material over everything, as a power-up does. One that swells the model shows where its "
                 "normals are split",
         .run = [&session] { choose_shell(session); },
         .checked = [&session] { return !session.request.outfit.shell.empty(); }},
        toggle(session.request.outfit.glow,
               {.id = "outfit.glow",
                .title = "Glow skins",
                .menu = "Player",
                .help = "World of Padman's brightened skins, tinted by the entity colour under Light",
                .run = [&session] { load(session); },
                .needs = {"a player", [&session] { return has_player(session.figure()); }}}),
        choice(session, "outfit.no_team", "No team", "Player/Team", &Outfit::team, ""),
        choice(session, "outfit.red", "Red team", "Player/Team", &Outfit::team, "red"),
        choice(session, "outfit.blue", "Blue team", "Player/Team", &Outfit::team, "blue"),
    };
    return joined({all, game_commands(session), map_commands(session)});
}

}  // namespace ui
