#include "md3/core/game_path.h"
#include "md3/drive/built_in.h"
#include "md3/files/output.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/drive/driving.h"

namespace ui {
namespace {

bool is_sparring(const State& state) {
    return state.driving->sparring.bout.has_value();
}

void use_rules(State& state, Argument path) {
    state.driving->sparring.rules_file = path;
    refresh_drive(state);
    run(state, "spar.restart");
}

void add_team_commands(std::vector<Command>& all, std::size_t team) {
    const std::string name(md3::team_names[team]);
    all.push_back({"spar.choose_" + name,
                   fmt::format("Choose the {} team…", name),
                   "Drive/Sparring",
                   {},
                   {},
                   [name](State& state, Argument) {
                       std::vector<std::string> models;
                       for (const md3::PlayerEntry& player : state.loaded->catalogue.players) {
                           models.push_back(player.name);
                           for (const std::string& skin : player.body_skins)
                               models.push_back(md3::path_in(player.name, skin));
                       }
                       std::ranges::copy_if(state.models, std::back_inserter(models), [](const std::string& path) {
                           return path.find("creatures/") != std::string::npos;
                       });
                       choose(state, {fmt::format("The {} team. A name without a skin wears the team's.", name),
                                      models,
                                      "spar." + name,
                                      {},
                                      "The player on show",
                                      {"md3"}});
                   }});
    all.push_back({.id = "spar." + name, .run = [team](State& state, Argument model) {
                       state.driving->sparring.models[team] = model;
                       set_sparring(state, true);
                   }});
}

}  // namespace

std::vector<Command> sparring_commands() {
    std::vector<Command> all{
        {"spar.toggle",
         "Sparring",
         "Drive/Sparring",
         {},
         "Two teams fight by themselves",
         [](State& state, Argument) { set_sparring(state, !is_sparring(state)); },
         is_sparring},
        {"spar.restart",
         "Start the bout again",
         "Drive/Sparring",
         {},
         {},
         [](State& state, Argument) { restart_bout(state); },
         {},
         is_sparring},
        {.id = "spar.rules", .run = use_rules},
        {"spar.usual_rules",
         "Built-in sparring rules",
         "Drive/Sparring",
         {},
         {},
         use_rules,
         [](const State& state) { return state.driving->sparring.rules_file.empty(); }},
        {"spar.choose_rules",
         "Sparring rules from a file…",
         "Drive/Sparring",
         {},
         {},
         browsing({.title = "Open sparring rules", .extensions = {"sparring"}, .command = "spar.rules"}),
         [](const State& state) { return !state.driving->sparring.rules_file.empty(); }},
        {"spar.copy_rules",
         "Copy the built-in sparring rules…",
         "Drive/Sparring",
         {},
         "Writes the built-in rules to a file for you to change, and uses it",
         browsing({"Copy the rules", Wanted::new_file, {"sparring"}, "spar.write_rules", "mine.sparring"})},
        {.id = "spar.write_rules",
         .run =
             [](State& state, Argument path) {
                 md3::write_output(md3::disk_path(path), md3::built_in_text("usual.sparring"));
                 use_rules(state, path);
             }},
    };
    for (std::size_t team = 0; team < md3::team_names.size(); ++team) add_team_commands(all, team);
    return all;
}

}  // namespace ui
