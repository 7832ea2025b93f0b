#include <algorithm>

#include "md3/core/game_path.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/loading.h"

namespace ui {
namespace {

bool has_player(const State& state) {
    return state.figure().player.has_value();
}

Command setter(std::string id, md3::ModelRef md3::Outfit::*field) {
    return {.id = std::move(id), .run = [field](State& state, Argument value) {
                state.request.outfit.*field = md3::read_model_ref(value);
                load(state);
            }};
}

void set_model(State& state, Argument model) {
    md3::Outfit& outfit = state.request.outfit;
    const md3::ModelRef next = md3::read_model_ref(model);
    // What hangs on one model's tags means nothing on another's.
    if (!next.is(outfit.model)) outfit.attachments.clear();
    if (next.is_md3()) {
        outfit.head = {};
        outfit.weapon = {};
    }
    outfit.model = next;
    load(state);
}

void step_through(State& state, const std::vector<std::string>& names, const std::string& current, std::ptrdiff_t by,
                  const std::string& prefix) {
    if (names.empty()) return;
    const auto count = static_cast<std::ptrdiff_t>(names.size());
    const std::ptrdiff_t next = (std::ranges::find(names, current) - names.begin() + by + count) % count;
    const std::string name = md3::path_in(prefix, names[static_cast<std::size_t>(next)]);
    state.panels.revealed = (prefix.empty() ? "player/" : "skin/") + names[static_cast<std::size_t>(next)];
    set_model(state, name);
}

Command player_stepper(std::string id, std::string title, std::string shortcut, int by) {
    return {std::move(id), std::move(title), "Player", std::move(shortcut), {}, [by](State& state, Argument) {
                step_through(state, md3::names_of(state.loaded->catalogue.players), state.request.outfit.model.name, by,
                             {});
            }};
}

Command skin_stepper(std::string id, std::string title, std::string shortcut, int by) {
    return {std::move(id),
            std::move(title),
            "Player",
            std::move(shortcut),
            {},
            [by](State& state, Argument) {
                const md3::ModelRef model = state.request.outfit.model;
                const md3::PlayerEntry* player = md3::find_player(state.loaded->catalogue.players, model.name);
                if (player != nullptr) step_through(state, player->body_skins, model.skin, by, model.name);
            },
            {},
            has_player,
            true,
            all_but(Mode::drive)};
}

Command choice(std::string id, std::string title, std::string menu, std::string md3::Outfit::*field,
               const std::string& value) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = std::move(menu),
            .run =
                [field, value](State& state, Argument) {
                    state.request.outfit.*field = value;
                    load(state);
                },
            .checked = [field, value](const State& state) { return state.request.outfit.*field == value; },
            .enabled = has_player};
}

Command lineup(std::string id, std::string title, std::string menu, md3::Lineup kind) {
    return {.id = std::move(id),
            .title = std::move(title),
            .menu = std::move(menu),
            .help = "Side by side, in the same pose",
            .run =
                [kind](State& state, Argument) {
                    state.request.lineup = state.request.lineup == kind ? md3::Lineup::none : kind;
                    load(state, AfterLoad::frame);
                },
            .checked = [kind](const State& state) { return state.request.lineup == kind; },
            .enabled = has_player,
            .modes = only(Mode::view)};
}

/// The argument is "PART/TAG=MODEL"; without a model, it takes off what hangs there.
void attach(State& state, Argument text) {
    const auto slash = text.find('/');
    const auto equals = std::min(text.find('='), text.size());
    if (slash > equals) return;
    const md3::Attachment wanted{text.substr(0, slash), text.substr(slash + 1, equals - slash - 1),
                                 md3::read_model_ref(text.substr(std::min(equals + 1, text.size())))};
    auto& attachments = state.request.outfit.attachments;
    std::erase_if(attachments,
                  [&](const md3::Attachment& other) { return other.part == wanted.part && other.tag == wanted.tag; });
    if (!wanted.model.empty()) attachments.push_back(wanted);
    load(state);
}

void choose_model(State& state, std::string title, std::string command, std::string prefix = {}) {
    choose(state, {.title = std::move(title),
                   .items = state.models,
                   .command = std::move(command),
                   .prefix = std::move(prefix),
                   .extensions = {"md3"}});
}

void choose_shell(State& state, Argument /*unused*/) {
    md3::Loader loader(state.loaded->content, *state.cache, {});
    std::vector<std::string> names = loader.material_names();
    std::stable_partition(names.begin(), names.end(),
                          [](const std::string& name) { return name.starts_with("powerups/"); });
    choose(state, {.title = "Lay a material over the player",
                   .items = std::move(names),
                   .command = "outfit.shell",
                   .none = "No shell"});
}

void choose_companion(State& state, Argument /*unused*/) {
    std::vector<std::string> names;
    for (const md3::PlayerEntry& player : state.loaded->catalogue.players) {
        for (const std::string& skin : player.body_skins) names.push_back(md3::path_in(player.name, skin));
        if (player.body_skins.empty()) names.push_back(player.name);
    }
    choose(state, {.title = "Stand a second player alongside",
                   .items = std::move(names),
                   .command = "outfit.beside",
                   .none = "Nobody"});
}

}  // namespace

std::vector<Command> outfit_commands() {
    using md3::Outfit;
    std::vector<Command> all{
        {.id = "outfit.model", .run = set_model},
        setter("outfit.head", &Outfit::head),
        setter("outfit.weapon", &Outfit::weapon),
        {.id = "outfit.shell",
         .run =
             [](State& state, Argument material) {
                 state.request.outfit.shell = material;
                 load(state);
             }},
        {.id = "outfit.attach", .run = attach},
        {.id = "outfit.choose_attachment",
         .help = "Hangs any MD3 on this tag",
         .run = [](State& state,
                   Argument tag) { choose_model(state, "Hang a model on the tag", "outfit.attach", tag + '='); }},
        {.id = "outfit.beside",
         .run =
             [](State& state, Argument name) {
                 state.request.beside = md3::read_model_ref(name);
                 load(state, AfterLoad::frame);
             }},
        player_stepper("outfit.next_player", "Next player", "PageDown", 1),
        player_stepper("outfit.previous_player", "Previous player", "PageUp", -1),
        skin_stepper("outfit.next_skin", "Next skin", "Down", 1),
        skin_stepper("outfit.previous_skin", "Previous skin", "Up", -1),
        {.id = "outfit.choose_head",
         .title = "Any MD3 as the head…",
         .menu = "-Player",
         .run = [](State& state, Argument) { choose_model(state, "Wear a model as the head", "outfit.head"); },
         .enabled = has_player},
        {.id = "outfit.choose_weapon",
         .title = "Any MD3 as the weapon…",
         .menu = "Player",
         .run = [](State& state, Argument) { choose_model(state, "Hold a model as the weapon", "outfit.weapon"); },
         .enabled = has_player},
        {.id = "outfit.choose_shell",
         .title = "Power-up shell…",
         .menu = "Player",
         .help = "Lays any material over everything, as a power-up does. One that swells the model shows where its "
                 "normals are split",
         .run = choose_shell,
         .checked = [](const State& state) { return !state.request.outfit.shell.empty(); }},
        toggle(
            {.id = "outfit.glow",
             .title = "Glow skins",
             .menu = "Player",
             .help = "World of Padman's brightened skins, tinted by the entity colour under Light",
             .run = [](State& state, Argument) { load(state); },
             .enabled = has_player},
            [](auto& state) -> auto& { return state.request.outfit.glow; }),
        choice("outfit.no_team", "No team", "Player/Team", &Outfit::team, ""),
        choice("outfit.red", "Red team", "Player/Team", &Outfit::team, "red"),
        choice("outfit.blue", "Blue team", "Player/Team", &Outfit::team, "blue"),
        choice("outfit.any_game", "Rules by the folder", "Player/Game rules", &Outfit::game, ""),
    };
    for (const auto& built_in : md3::built_in_games()) {
        const md3::Game& game = *built_in;
        all.push_back(choice("outfit.game_" + std::string(game.id), "Rules of " + std::string(game.title),
                             "Player/Game rules", &Outfit::game, std::string(game.id)));
    }
    all.push_back(lineup("outfit.lineup_skins", "Line up all skins", "-Player", md3::Lineup::skins));
    all.push_back(lineup("outfit.lineup_heads", "Line up all heads", "Player", md3::Lineup::heads));
    all.push_back({.id = "outfit.choose_beside",
                   .title = "Second player alongside…",
                   .menu = "Player",
                   .help = "For scale",
                   .run = choose_companion,
                   .checked = [](const State& state) { return !state.request.beside.empty(); },
                   .modes = only(Mode::view)});
    return all;
}

}  // namespace ui
