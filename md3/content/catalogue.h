#pragma once

#include <string>
#include <vector>

#include "md3/content/content.h"
#include "md3/content/game.h"

namespace md3 {

struct PlayerEntry {
    std::string name;
    std::string folder;
    std::string prefix;  ///< What its file names start with, which the game would not accept.
    std::shared_ptr<const Game> game;
    bool one_piece = false;
    bool at_path = false;  ///< It has a file in what was opened.
    std::vector<std::string> skins;
    std::vector<std::string> body_skins;
    std::vector<std::string> head_skins;

    /// "default", or else its first.
    [[nodiscard]] std::string usual_skin() const;
};

/// What the content offers, sorted by name.
struct Catalogue {
    std::vector<PlayerEntry> players;
    std::vector<PlayerEntry> lone_heads;  ///< Those in the game's folder of heads; their names start with '*'.
    std::vector<std::string> weapons;
};

Catalogue make_catalogue(const Content& content);

/// The entries are sorted, as a catalogue has them. It ignores case. Null if there is none.
const PlayerEntry* find_player(std::span<const PlayerEntry> entries, std::string_view name);
std::vector<std::string> names_of(std::span<const PlayerEntry> entries);

/// The game paths of all MD3s in sources up to that role, without the coarser detail levels.
std::vector<std::string> list_models(const Content& content, SourceRole last);

/// The model that opening the content shows: "NAME", "NAME/SKIN" or an MD3's game path. Throws if there is none.
std::string default_model(const Content& content, const Catalogue& catalogue);

/// The players and lone heads in what was opened; or, without any player, its models.
std::vector<std::string> models_at_path(const Content& content, const Catalogue& catalogue);
std::string weapon_path(const Content& content, std::string_view name);

/// Finds that MD3, or else an IQM or an MDR of its name.
std::optional<File> find_in_any_format(const SearchPath& search, std::string_view path);

}  // namespace md3
