#include "md3/content/game_file.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/image.h"
#include "md3/format/statements.h"

namespace md3 {
namespace {

using ReadWord = std::string (*)(Statement&);

std::string read_name(Statement& statement) {
    std::string name = lower(statement.word("a name"));
    const auto is_plain = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z') || c == '_' || c == '-'; };
    if (name.empty() || !std::ranges::all_of(name, is_plain)) fail("'{}' may hold only letters, digits, _ and -", name);
    return name;
}

/// Files are written to these too, so none may lead out of a game folder.
std::string read_game_path(Statement& statement) {
    std::string path = normal_path(statement.word("a game path"));
    while (path.ends_with('/')) path.pop_back();
    if (path.empty() || path.starts_with('/') || !is_searchable(path) || path.find(':') != std::string::npos)
        fail("'{}' is no path inside a game folder", path);
    return path;
}

std::string read_pattern(Statement& statement) {
    std::string pattern = read_game_path(statement);
    fill_in(pattern, {});
    return pattern;
}

std::string read_image_extension(Statement& statement) {
    return std::string(image_extensions[statement.choice("image format", image_extensions)]);
}

std::string read_model_extension(Statement& statement) {
    constexpr std::array<std::string_view, 3> formats{"md3", "iqm", "mdr"};
    return std::string(formats[statement.choice("model format", formats)]);
}

std::string read_row_name(Statement& statement) {
    std::string name = upper(read_name(statement));
    if (!name.starts_with("LEGS_") && !name.starts_with("TORSO_") && !name.starts_with("BOTH_"))
        fail("a row's name starts with LEGS_, TORSO_ or BOTH_, and '{}' does not", name);
    return name;
}

struct ListForm {
    std::string_view word;
    std::vector<std::string> Game::*list;
    ReadWord read;
    bool needed = true;
};

constexpr std::array list_forms{
    ListForm{"base-folders", &Game::base_folders, read_game_path, false},
    ListForm{"player-folders", &Game::player_folders, read_game_path},
    ListForm{"body-skins", &Game::body_skins, read_pattern},
    ListForm{"team-body-skins", &Game::team_body_skins, read_pattern},
    ListForm{"head-models", &Game::head_models, read_pattern},
    ListForm{"skin-head-models", &Game::skin_head_models, read_pattern, false},
    ListForm{"head-skins", &Game::head_skins, read_pattern},
    ListForm{"icons", &Game::icons, read_pattern},
    ListForm{"team-head-skins", &Game::team_head_skins, read_pattern, false},
    ListForm{"team-icons", &Game::team_icons, read_pattern, false},
    ListForm{"menu-pictures", &Game::menu_pictures, read_pattern, false},
    ListForm{"models", &Game::model_order, read_model_extension},
    ListForm{"newer-rows", &Game::newer_rows, read_row_name, false},
    ListForm{"images", &Game::image_order, read_image_extension},
    ListForm{"footsteps", &Game::footsteps, read_name, false},
    ListForm{"barrel-weapons", &Game::barrel_weapons, read_name, false},
    ListForm{"sounds", &Game::sounds, read_name, false},
};

constexpr std::array<std::pair<std::string_view, std::string Game::*>, 5> folder_forms{{
    {"heads-folder", &Game::heads_folder},
    {"weapons-folder", &Game::weapons_folder},
    {"sounds-folder", &Game::sounds_folder},
    {"default-player", &Game::default_player},
    {"bot-personality", &Game::bot_personality},
}};

constexpr std::array<std::string_view, 7> capability_names{
    "skin-heads", "glow-skins", "original-engine", "skin-sounds", "heavy-landing", "own-materials", "untagged-flag"};
constexpr std::array<std::string_view, 3> sign_names{"file", "material", "keyword"};

class GameReader {
public:
    explicit GameReader(const Games& known) : known_(known) {}

    void read(Statement& statement) {
        word_ = lower(statement.word("a statement"));
        const auto* list = std::ranges::find(list_forms, word_, &ListForm::word);
        const auto* folder = std::ranges::find(folder_forms, word_, [](const auto& form) { return form.first; });
        if (list != list_forms.end()) {
            for (auto& words = own(game_.*list->list); !statement.done();) words.push_back(list->read(statement));
        } else if (folder != folder_forms.end()) {
            game_.*folder->second = statement.done() ? "" : read_game_path(statement);
        } else {
            read_other(statement);
        }
        seen_.insert(word_);
    }

    Game finish() {
        const auto require = [](bool is_given, std::string_view word) {
            if (!is_given) fail("it gives no '{}'. Add that line, or start with 'like quake3'", word);
        };
        if (game_.id.empty()) fail("it gives no 'id', the game's short name");
        for (const ListForm& form : list_forms) require(!form.needed || !(game_.*form.list).empty(), form.word);
        require(game_.config_bytes > 0, "limit config-bytes");
        require(game_.run_speed > 0, "run-speed");
        if (game_.has(Capability::skin_heads) == game_.skin_head_models.empty())
            fail("'has skin-heads' and 'skin-head-models' go together: give both or neither");
        if (game_.title.empty()) game_.title = game_.id;
        return std::move(game_);
    }

private:
    /// The first line of a kind replaces what came from the game that it is like; further ones add to it.
    template <typename List>
    List& own(List& list) {
        if (!seen_.contains(word_)) list.clear();
        return list;
    }

    void read_other(Statement& statement) {
        if (word_ == "like") return read_like(statement);
        if (word_ == "limit") return read_limit(statement);
        if (word_ == "keyword") return read_keyword(statement);
        if (word_ == "row") return read_row(statement);
        if (word_ == "launcher") return read_launcher(statement);
        if (word_ == "id") {
            game_.id = read_name(statement);
        } else if (word_ == "title") {
            game_.title = printable(statement.word("the title"));
        } else if (word_ == "run-speed") {
            game_.run_speed = statement.number("the speed", 1, 2000);
        } else if (word_ == "has") {
            for (auto& capabilities = own(game_.capabilities); !statement.done();)
                capabilities.insert(static_cast<Capability>(statement.choice("capability", capability_names)));
        } else if (word_ == "sign") {
            const auto kind = static_cast<Sign::Kind>(statement.choice("kind of sign", sign_names));
            game_.signs.push_back({kind, read_pattern(statement)});
        } else if (word_ == "weapon") {
            const std::string name = read_name(statement);
            game_.weapon_models[name] = read_game_path(statement);
        } else if (word_ == "weapon-title") {
            const std::string name = read_name(statement);
            own(game_.weapon_titles).emplace_back(name, printable(statement.word("the title")));
        } else if (word_ == "no-keyword") {
            std::erase_if(game_.keywords,
                          [word = read_name(statement)](const KeywordForm& form) { return form.word == word; });
        } else if (word_ == "installed") {
            const std::string title = statement.word("a title");
            while (!statement.done()) game_.installations.push_back({title, statement.word("a folder")});
        } else {
            fail_unknown_statement();
        }
    }

    [[noreturn]] void fail_unknown_statement() const {
        std::vector<std::string> words{"like",   "limit",      "keyword",  "row",         "id",
                                       "title",  "run-speed",  "has",      "sign",        "installed",
                                       "weapon", "no-keyword", "launcher", "weapon-title"};
        for (const ListForm& form : list_forms) words.emplace_back(form.word);
        for (const auto& form : folder_forms) words.emplace_back(form.first);
        fail_unknown("statement", word_, words);
    }

    void read_like(Statement& statement) {
        if (!seen_.empty()) fail("'like' must come before all other statements");
        game_ = *game_named(known_, statement.word("a game"));
        // These tell one game from another.
        game_.id = game_.title = {};
        game_.signs.clear();
        game_.installations.clear();
        game_.launchers.clear();
    }

    void read_launcher(Statement& statement) {
        Launcher& launcher = game_.launchers.emplace_back(
            Launcher{statement.word("a title"), read_name(statement), statement.word("the user's folder")});
        while (!statement.done()) launcher.programs.push_back(statement.word("a program"));
    }

    void read_limit(Statement& statement) {
        const std::array limits{&game_.surface_limits.vertices, &game_.surface_limits.triangles, &game_.config_bytes,
                                &game_.animation_images};
        std::size_t& limit =
            *limits[statement.choice("limit", {"vertices", "triangles", "config-bytes", "animation-images"})];
        limit = static_cast<std::size_t>(statement.whole("the limit", 3, 1 << 24));
    }

    void read_keyword(Statement& statement) {
        KeywordForm form{read_name(statement), static_cast<std::size_t>(statement.whole("how many values", 0, 16)),
                         statement.take("newer")};
        // md3lab itself reads the values of some.
        for (const auto& game : known_) {
            const auto same = std::ranges::find(game->keywords, form.word, &KeywordForm::word);
            if (same != game->keywords.end() && same->values != form.values)
                fail("'{}' takes {}", form.word, counted(same->values, "value"));
        }
        if (!game_.knows_keyword(form.word)) game_.keywords.push_back(std::move(form));
    }

    void read_row(Statement& statement) {
        std::vector<OptionalRow>& rows = own(game_.optional_rows);
        if (statement.done()) return;
        OptionalRow row{read_row_name(statement)};
        statement.expect("else");
        row.stand_in = standard_rows[statement.choice("row that stands in", standard_rows)];
        row.reduced = statement.take("reduced");
        if (std::ranges::count(rows, row.name, &OptionalRow::name) + std::ranges::count(standard_rows, row.name) > 0)
            fail("there is a row {} already", row.name);
        rows.push_back(std::move(row));
    }

    const Games& known_;
    Game game_;
    std::string word_;  ///< The first of the statement being read.
    std::set<std::string> seen_;
};

}  // namespace

Game read_game(std::string_view bytes, const Games& known) {
    GameReader reader(known);
    read_statements(bytes, "game", [&](Statement& statement) { reader.read(statement); });
    Game game = reader.finish();
    game.digest = digest_of(bytes);
    return game;
}

Game load_game(const fs::path& path) {
    Game game = naming(utf8_of(path), [&] { return read_game(read_file(path), built_in_games()); });
    game.file = utf8_of(path);
    return game;
}

}  // namespace md3
