#include <fmt/core.h>

#include "md3/drive/built_in.h"
#include "md3/files/output.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/drive/commands.h"
#include "ui/modes/drive/driving.h"
#include "ui/session/outfit.h"

namespace ui {
namespace {

bool is_sparring(const Sparring& sparring) {
    return sparring.bout.has_value();
}

void use_rules(const Session& session, Driving& driving, const md3::fs::path& path) {
    driving.sparring.rules_file = md3::utf8_of(path);
    refresh_drive(session, driving);
    if (is_sparring(driving.sparring)) restart_bout(driving.sparring);
}

void copy_rules(const Session& session, Driving& driving, const md3::fs::path& path) {
    md3::write_output(path, md3::built_in_text("usual.sparring"), md3::Overwrite::anything);
    use_rules(session, driving, path);
}

void choose_team(Session& session, Library& library, Driving& driving, std::size_t team) {
    const auto take = [&session, &driving, team](const md3::ModelRef& model) {
        driving.sparring.models[team] = model;
        set_sparring(session, driving, true);
    };
    ListQuestion question = model_question(
        session, fmt::format("The {} team. A name without a skin wears the team's.", md3::team_names[team]), take);
    std::erase_if(question.items,
                  [](const ListItem& item) { return item.label.find("creatures/") == std::string::npos; });
    const std::vector<ListItem> players = player_items(session, library, SkinChoice::each, take);
    question.items.insert(question.items.begin(), players.begin(), players.end());
    question.none = {"The player on show", [take] { take({}); }};
    ask(session, std::move(question));
}

Command team_command(const Workspace& workspace, Driving& driving, std::size_t team) {
    return {fmt::format("spar.choose_{}", md3::team_names[team]),
            fmt::format("Choose the {} team…", md3::team_names[team]),
            "Drive/Sparring",
            {},
            {},
            [workspace, &driving, team] { choose_team(workspace.session, workspace.library, driving, team); }};
}

}  // namespace

CommandList sparring_commands(const Workspace& workspace, Driving& driving) {
    Session& session = workspace.session;
    return {
        {.id = "spar.toggle",
         .title = "Sparring",
         .menu = "Drive/Sparring",
         .help = "Two teams fight by themselves",
         .run = [&session, &driving] { set_sparring(session, driving, !is_sparring(driving.sparring)); },
         .checked = [&driving] { return is_sparring(driving.sparring); }},
        {.id = "spar.restart",
         .title = "Start the bout again",
         .menu = "Drive/Sparring",
         .run = [&driving] { restart_bout(driving.sparring); },
         .needs = {"sparring to be on", [&driving] { return is_sparring(driving.sparring); }}},
        {.id = "spar.usual_rules",
         .title = "Built-in sparring rules",
         .menu = "Drive/Sparring",
         .run = [&session, &driving] { use_rules(session, driving, {}); },
         .checked = [&driving] { return driving.sparring.rules_file.empty(); }},
        {.id = "spar.choose_rules",
         .title = "Sparring rules from a file…",
         .menu = "Drive/Sparring",
         .run =
             [&session, &driving] {
                 ask(session,
                     open_file("Open sparring rules", {"sparring"},
                               [&session, &driving](const md3::fs::path& path) { use_rules(session, driving, path); }));
             },
         .checked = [&driving] { return !driving.sparring.rules_file.empty(); }},
        {.id = "spar.copy_rules",
         .title = "Copy the built-in sparring rules…",
         .menu = "Drive/Sparring",
         .help = "Writes the built-in rules to a file for you to change, and uses it",
         .run =
             [&session, &driving] {
                 ask(session,
                     save_as("Copy the rules", "mine.sparring",
                             [&session, &driving](const md3::fs::path& path) { copy_rules(session, driving, path); }));
             }},
        team_command(workspace, driving, 0),
        team_command(workspace, driving, 1),
    };
}

}  // namespace ui
