#include "ui/session/game_testing.h"

#include <fmt/core.h>

#include "md3/core/error.h"
#include "md3/export/game_test.h"
#include "md3/export/import_output.h"
#include "ui/session/import_writing.h"

namespace ui {
namespace {

const md3::Figure* shown_figure(const Session& session) {
    const Importing& importing = *session.importing;
    if (importing.is_on_show) return importing.result ? &importing.result->figure : nullptr;
    return session.loaded ? &session.figure() : nullptr;
}

/// Returns the slow part of packing what is on show, which may run on any thread.
std::function<md3::PackedPlayer()> packer_of_shown(Session& session) {
    const Importing& importing = *session.importing;
    if (!importing.is_on_show) return [loaded = session.loaded] { return md3::packed_player(*loaded); };
    md3::Recipe recipe = importing.result->recipe;
    recipe.folder = importing.recipe.folder;
    return [recipe, imported = with_icons(session, *importing.result, recipe)] {
        return md3::PackedPlayer{md3::pack_of(*imported, recipe).files, imported->outfit};
    };
}

void remove_test(Session& session, const md3::StartableGame& target) {
    const std::string pack = md3::utf8_of(md3::test_pack_path(target));
    inform(session.notice, md3::remove_test(target) ? "Removed " + pack : "No test is installed");
}

void test_in(Session& session, const md3::StartableGame& target) {
    if (!session.hooks.start_program) md3::fail("no game can be started from here");
    if (shown_figure(session) == nullptr) return;
    session.tested_game = target;
    session.tasks.start("Packing", [&session, target, game = shown_figure(session)->game,
                                    pack = packer_of_shown(session)](md3::Progress&) {
        return [&session, target, arguments = md3::install_for_test(pack(), *game, target)] {
            session.hooks.start_program(target.program, arguments);
            ask(session, Confirmation{fmt::format("{} is starting", target.title),
                                      fmt::format("In the game, G plays the taunt. md3lab has installed one "
                                                  "file:\n\n{}\n\nIt is a mod of its own, so "
                                                  "your other matches and your settings stay as they are. \"Remove the "
                                                  "test from the game\", in the same menu, takes it away again.",
                                                  md3::utf8_of(md3::test_pack_path(target))),
                                      {},
                                      "Close"});
        };
    });
}

void choose_game(Session& session) {
    const std::shared_ptr<const md3::Game> game = shown_figure(session)->game;
    const PathQuestion for_program{.title = "Where is the game's program?",
                                   .take = [&session, game](const md3::fs::path& program) {
                                       test_in(session, md3::startable_game(*game, program));
                                   }};
    std::vector<md3::StartableGame> found = md3::startable_games(*game);
    if (found.empty() && session.tested_game) found.push_back(md3::startable_game(*game, session.tested_game->program));
    if (found.empty()) return ask(session, for_program);
    if (found.size() == 1) return test_in(session, found[0]);
    ListQuestion question{.title = "Test in which game?", .from_disk = for_program};
    for (const md3::StartableGame& target : found)
        question.items.push_back(
            {target.title, [&session, target] { test_in(session, target); }, md3::utf8_of(target.program)});
    ask(session, std::move(question));
}

void remove_tests(Session& session) {
    std::vector<md3::StartableGame> targets;
    if (session.tested_game) targets.push_back(*session.tested_game);
    for (const auto& game : md3::built_in_games())
        std::ranges::move(md3::startable_games(*game), std::back_inserter(targets));
    inform(session.notice, "No test is installed");
    for (const md3::StartableGame& target : targets) {
        if (md3::disk_state(md3::test_pack_path(target)).kind == md3::DiskKind::file) remove_test(session, target);
    }
}

}  // namespace

CommandList game_test_commands(Session& session, const char* menu) {
    const auto shows_player = [&session] { return shown_figure(session) != nullptr && shown_figure(session)->player; };
    return {
        {.id = "game.test",
         .title = "Test in game",
         .menu = menu,
         .shortcut = "F6",
         .help = "Starts the installed game on a map, with this player in third person and a bot that wears it",
         .run = [&session] { choose_game(session); },
         .needs = {"a player", shows_player}},
        {.id = "game.remove_test",
         .title = "Remove the test from the game",
         .menu = menu,
         .help = "Takes away the one file that Test in game installed",
         .run = [&session] { remove_tests(session); }},
    };
}

}  // namespace ui
