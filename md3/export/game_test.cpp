#include "md3/export/game_test.h"

#include <fmt/core.h>
#include <algorithm>

#include "md3/content/bot_entry.h"
#include "md3/core/error.h"
#include "md3/export/pack.h"
#include "md3/files/archive.h"
#include "md3/files/ledger.h"

namespace md3 {
namespace {

constexpr const char* mod_name = "md3lab-test";
constexpr const char* bot_name = "Rival";

/// The game runs its arguments as console commands, so a name must not be able to end one and start another.
std::string console_word(const std::string& name) {
    const auto is_plain = [](char c) {
        return is_digit(c) || (c >= 'a' && c <= 'z') || std::string_view("_-./*").find(c) != std::string_view::npos;
    };
    if (name.empty() || !std::ranges::all_of(lower(name), is_plain) || name.find("//") != std::string::npos ||
        name.find("/*") != std::string::npos)
        fail("'{}' cannot be given to the game's console: a name may hold only letters, digits, _ and -", name);
    return name;
}

void require_own(const fs::path& pack) {
    if (disk_state(pack).kind != DiskKind::file) return;
    const std::optional<LedgerEntry> entry = find_in_ledger(state_for_outputs(), pack);
    if (!entry || entry->digest != digest_of_file(pack))
        fail("{} is not as md3lab wrote it, and so stays. Move it away or delete it", utf8_of(pack));
}

}  // namespace

PackedPlayer packed_player(const LoadedScene& loaded) {
    const Outfit& outfit = loaded.main_figure.outfit;
    if (!loaded.main_figure.player)
        fail("only a player can be tested in the game, and {} is a single model", outfit.model.text());
    if (outfit.head.is_md3()) fail("the game cannot wear a head that is a file: fit it to the player first");
    if (outfit.is_mixed()) fail("the game cannot wear another player's legs or torso: save it as a new player first");
    PackedPlayer player{standalone_files(loaded, outfit, "md3lab_test"), outfit};
    if (find_player(loaded.catalogue.players, outfit.head.name) != nullptr)
        player.files.merge(standalone_files(loaded, {.model = outfit.head, .game = outfit.game}, "md3lab_test_head"));
    return player;
}

fs::path test_pack_path(const StartableGame& target) {
    return target.user_folder / mod_name / "md3lab-test.pk3";
}

std::vector<std::string> install_for_test(PackedPlayer player, const Game& game, const StartableGame& target) {
    const std::string model = console_word(player.outfit.model.text());
    const std::string head = player.outfit.head.empty() ? model : console_word(player.outfit.head.text());
    const std::string folder = utf8_of(target.user_folder);
    if (folder.find_first_of("+;\"") != std::string::npos)
        fail("the game cannot be told of the folder {}, which has a +, a ; or a \" in its path", folder);
    std::vector<std::string> arguments;
    for (const auto& [setting, value] :
         std::initializer_list<std::pair<std::string, std::string>>{{"fs_homepath", folder},
                                                                    {"fs_game", mod_name},
                                                                    {"g_gametype", "0"},
                                                                    {"bot_enable", "1"},
                                                                    {"model", model},
                                                                    {"headmodel", head},
                                                                    {"cg_forceModel", "0"},
                                                                    {"cg_deferPlayers", "0"},
                                                                    {"cg_thirdPerson", "1"},
                                                                    {"cg_thirdPersonRange", "90"}})
        arguments.insert(arguments.end(), {"+set", setting, value});
    arguments.insert(arguments.end(), {"+devmap", console_word(target.map)});
    if (!game.bot_personality.empty()) {
        player.files[bot_path("md3lab_test")] = bot_entry(bot_name, model, game);
        arguments.insert(arguments.end(), {"+addbot", bot_name, "1"});
    }
    // The game has no key for the taunt at first.
    player.files["md3lab-test.cfg"] = "bind g +button3\n";
    arguments.insert(arguments.end(), {"+exec", "md3lab-test.cfg"});
    require_own(test_pack_path(target));
    std::error_code ignored;
    fs::create_directories(test_pack_path(target).parent_path(), ignored);
    write_output(test_pack_path(target), write_archive(player.files), Overwrite::own);
    return arguments;
}

bool remove_test(const StartableGame& target) {
    const fs::path pack = test_pack_path(target);
    if (disk_state(pack).kind != DiskKind::file) return false;
    require_own(pack);
    std::error_code error;
    if (!fs::remove(pack, error)) fail("{} cannot be removed: {}", utf8_of(pack), error.message());
    // The folder stays if the game has put its settings or screenshots there.
    fs::remove(pack.parent_path(), error);
    return true;
}

}  // namespace md3
