#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/export/game_test.h"
#include "md3/files/process.h"

#include <fmt/core.h>
#include <algorithm>

namespace app {
namespace {

struct PlayArguments {
    md3::View view;
    std::string title, map;
    md3::fs::path program;
    bool removes = false;
};

md3::StartableGame chosen_game(const PlayArguments& given, const md3::Game& game) {
    if (!given.program.empty()) return md3::startable_game(game, given.program);
    const std::vector<md3::StartableGame> found = md3::startable_games(game);
    if (found.empty())
        md3::fail("no installation of {} is in its usual place: name the game's program with --program", game.title);
    std::vector<std::string> titles;
    for (const md3::StartableGame& one : found) {
        if (given.title.empty() || md3::same_ignoring_case(one.title, given.title)) return one;
        titles.push_back(one.title);
    }
    md3::fail_unknown("installed game", given.title, titles);
}

void remove_tests(const PlayArguments& given) {
    std::vector<md3::StartableGame> targets;
    for (const auto& game : md3::built_in_games()) {
        if (!given.program.empty()) targets.push_back(md3::startable_game(*game, given.program));
        std::ranges::move(md3::startable_games(*game), std::back_inserter(targets));
    }
    bool has_removed = false;
    for (const md3::StartableGame& target : targets) {
        if (!md3::remove_test(target)) continue;
        has_removed = true;
        fmt::print("{}\n", md3::printable(md3::utf8_of(md3::test_pack_path(target))));
    }
    tell(has_removed ? "the test is removed" : "no test is installed");
}

}  // namespace

ExitStatus run_play(const Parse& parse) {
    PlayArguments given;
    parse({path_option("PATH", "PATH", "A player's folder, a pk3, a game folder or a recipe",
                       given.view.request.roots.path),
           scene_option("--base", given.view), scene_option("--model", given.view), scene_option("--head", given.view),
           scene_option("--game", given.view),
           text_option("--in", "TITLE",
                       "Which of the installed games to start, such as OpenArena; by default the first", given.title),
           path_option("--program", "FILE", "The game's program, if it is not in a usual place", given.program),
           text_option("--map", "NAME", "The map to start on; by default the game's first", given.map),
           flag("--remove", "Removes what the last test installed, and starts nothing", given.removes)});
    if (given.removes) {
        remove_tests(given);
        return exit_done;
    }
    const auto loaded = load_view(given.view);
    const md3::Game& game = *loaded->main_figure.game;
    md3::PackedPlayer player = md3::packed_player(*loaded);
    md3::StartableGame target = chosen_game(given, game);
    if (!given.map.empty()) target.map = given.map;
    md3::start_detached(target.program, md3::install_for_test(std::move(player), game, target));
    fmt::print("{}\n", md3::printable(md3::utf8_of(md3::test_pack_path(target))));
    tell(fmt::format("{} is starting on {}. 'md3lab play --remove' takes that file away again", target.title,
                     target.map));
    return exit_done;
}

}  // namespace app
