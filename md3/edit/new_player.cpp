#include "md3/edit/new_player.h"

#include <algorithm>

#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/heads.h"
#include "md3/edit/porting.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/edit/team_colours.h"
#include "md3/edit/text_patch.h"
#include "md3/player/mixing.h"

namespace md3 {
namespace {

constexpr std::array<std::string_view, 14> copied_kinds{"md3",  "iqm", "mdr", "skin", "cfg", "tga", "jpg",
                                                        "jpeg", "png", "pcx", "bmp",  "wav", "ogg", "opus"};

struct Renaming {
    std::string from, to;                        ///< The folders, each with its last slash.
    std::map<std::string, std::string> rescued;  ///< Where images that were found by name alone really lie.

    [[nodiscard]] std::string operator()(std::string_view name) const {
        const auto found = rescued.find(lower(name));
        const std::string path = normal_path(found != rescued.end() ? found->second : name);
        if (!starts_ignoring_case(path, from)) return std::string(name);
        std::string renamed = to + path.substr(from.size());
        require_stored_name(renamed);
        return renamed;
    }
};

Bytes renamed_text(const TextFile& file, Syntax syntax, const Renaming& renamed) {
    std::vector<Replacement> replacements;
    Tokens tokens(file.text, syntax);
    for (Token word = tokens.next(); word.span.begin != word.span.end; word = tokens.next()) {
        if (const std::string path = renamed(word.text); path != word.text)
            replacements.push_back({word.span, as_token(path)});
        tokens.skip_comma();
    }
    return patched(file, std::move(replacements));
}

Bytes renamed_file(const std::string& path, const Bytes& bytes, const Renaming& renamed) {
    if (extension_of(path) == "skin") return renamed_text(read_text(bytes), Syntax::skin, renamed);
    if (extension_of(path) != "md3") return bytes;
    Model model = read_model(bytes);
    for (Surface& surface : model.surfaces) {
        for (ShaderName& shader : surface.shaders) {
            if (const std::string name = renamed(shader.name.text()); name != shader.name.text())
                shader.name = Name(name);
        }
    }
    return write_model(model);
}

/// Where the copy of one of the player's files goes. It loses the player's prefix, unless a skin names it.
std::string copy_of(const std::string& path, const PlayerEntry& player, const Renaming& renamed) {
    std::string inside(starts_ignoring_case(path, renamed.from) ? path.substr(renamed.from.size())
                                                                : file_name_of(path));
    if (!is_image_name(path) || starts_ignoring_case(inside, player.prefix + "icon_"))
        inside.erase(0, starts_ignoring_case(inside, player.prefix) ? player.prefix.size() : 0);
    return renamed.to + inside;
}

/// Gives the copy's skin `own` the head skin, glow skin and icon that `worn` has.
void dress_head_like(Editor& editor, const Figure& own, const Figure& worn, const Renaming& renamed) {
    const Part& head = *worn.part(PartRole::head);
    const Bytes skin = renamed_text(read_text(skin_of(editor, head)), Syntax::skin, renamed);
    editor.write(copy_of(own.part(PartRole::head)->skin->lookup.path(), *own.player, renamed), skin);

    const std::string glow = glow_skin_path(folder_of(renamed.to), "head", own.outfit.model.skin);
    if (worn.outfit.team.empty() && editor.find(glow)) {
        const SharedBytes worn_glow =
            editor.find(glow_skin_path(folder_of(head.model().lookup.path()), "head",
                                       worn.outfit.head.skin.empty() ? "default" : worn.outfit.head.skin));
        editor.write(glow, worn_glow ? renamed_text(read_text(*worn_glow), Syntax::skin, renamed) : skin);
    }
    if (const SharedBytes icon = worn.icon.found ? editor.find(worn.icon.path()) : nullptr) {
        write_icon(editor, *own.game, folder_of(renamed.to), own.outfit.model.skin,
                   naming(worn.icon.path(), [&] { return read_image(*icon, extension_of(worn.icon.path())).image; }));
    }
}

/// Returns "red" or "blue" for a skin that a team game picks, and nothing for any other.
std::string_view team_of_skin(std::string_view skin) {
    for (const auto& [team, colour] : team_colours) {
        if (skin == team || skin.ends_with(fmt::format("_{}", team))) return team;
    }
    return {};
}

/// Makes the head that is worn the copy's own, in each skin that has the head which it replaces.
void keep_worn_head(Editor& editor, Loader& loader, const Catalogue& catalogue, const Figure& figure,
                    const Renaming& renamed) {
    const auto wearing = [&](const ModelRef& model, const ModelRef& head, std::string_view team) {
        return load_figure(loader, catalogue,
                           {.model = model, .head = head, .team = std::string(team), .game = figure.outfit.game});
    };
    const auto head_of = [](const Figure& one) { return one.part(PartRole::head)->model().lookup.path(); };
    const Outfit& outfit = figure.outfit;
    const Figure worn = wearing(outfit.model, outfit.head, {});
    if (!worn.part(PartRole::head)->model()) fail("the head that is worn cannot be read: {}", head_of(worn));
    const Figure bare = wearing(outfit.model, {}, {});
    if (bare.part(PartRole::head) == nullptr) fail("a player in one piece cannot keep a head: take it off first");
    if (head_of(bare) == head_of(worn)) return dress_head_like(editor, bare, worn, renamed);

    copy_model(editor, head_of(worn), copy_of(head_of(bare), *figure.player, renamed));
    for (const std::string& skin : figure.player->skins) {
        Figure own = wearing(outfit.model, by_name(figure.player->name, skin), {});
        if (head_of(own) != head_of(bare)) continue;
        own.outfit.model.skin = skin;
        const Figure in_team = wearing(outfit.model, outfit.head, team_of_skin(skin));
        dress_head_like(editor, own, has_team_skin(in_team, *worn.part(PartRole::head)) ? in_team : worn, renamed);
    }
}

/// Makes the legs and the torso that are worn the copy's own in each of its skins, with a table for that game.
void keep_worn_body(Editor& editor, Loader& loader, const Catalogue& catalogue, const Figure& figure,
                    const Renaming& renamed, const Game& game) {
    const Outfit& outfit = figure.outfit;
    const auto owner = [&](const ModelRef& other, std::string_view team) {
        return load_figure(loader, catalogue,
                           {.model = other.empty() ? outfit.model : other, .team = std::string(team)});
    };
    const MixedBody body = mix_body(owner(outfit.lower, {}), owner(outfit.upper, {}), owner({}, {}), game);
    editor.write(renamed.to + "animation.cfg", body.config);
    for (std::size_t half = 0; half < body.levels.size(); ++half) {
        const std::string& part = figure.parts[half].name;
        for (const char* other : {".iqm", ".mdr"}) editor.revert(renamed.to + part + other);
        for (int level = 0; const std::shared_ptr<const Model>& model : body.levels[half]) {
            const std::string path = renamed.to + part + (level > 0 ? fmt::format("_{}.md3", level) : ".md3");
            model ? editor.write(path, renamed_file(path, write_model(*model), renamed)) : editor.revert(path);
            ++level;
        }
        const ModelRef& other = half == 0 ? outfit.lower : outfit.upper;
        for (const std::string& skin : other.empty() ? std::vector<std::string>() : figure.player->body_skins) {
            Figure worn = owner(other, team_of_skin(skin));
            if (!worn.parts[half].skin || !*worn.parts[half].skin) worn = owner(other, {});
            const Bytes text = renamed_text(read_text(skin_of(editor, worn.parts[half])), Syntax::skin, renamed);
            editor.write(fmt::format("{}{}_{}.skin", renamed.to, part, skin), text);
            if (const std::string glow = glow_skin_path(folder_of(renamed.to), part, skin); editor.find(glow))
                editor.write(glow, text);
        }
    }
}

}  // namespace

void copy_player(Editor& editor, Loader& loader, const Catalogue& catalogue, const Figure& figure,
                 const PlayerCopy& copy) {
    const std::string& name = copy.name;
    const PlayerEntry& player = *figure.player;
    const SearchPath& search = loader.content().search;
    Renaming renamed{player.folder + '/', path_in(copy.game->player_folders.at(0), name) + '/'};
    std::map<std::string, std::string> definitions;
    for (const auto& record :
         materials_of(load_variants(loader, catalogue, {.model = figure.outfit.model, .game = figure.outfit.game}))) {
        for (const ImageUse& use : record->images) {
            const Rescue rescue = use.texture.lookup.rescue;
            if (rescue == Rescue::file_name || rescue == Rescue::letter_case)
                renamed.rescued[lower(use.request.name)] = use.texture.lookup.path();
        }
        if (record->definitions.empty() || renamed(record->name) == record->name) continue;
        definitions[material_key(record->name)] =
            record->definitions[0].entry().span.in(record->definitions[0].script->file.text);
    }

    const std::vector<std::string> files = search.files_below(player.folder, copied_kinds);
    for (const std::string& path : files) {
        try {
            editor.write(copy_of(path, player, renamed), renamed_file(path, editor.read(path), renamed));
        } catch (const Error& error) {
            fail("{}: {}", path, error.what());
        }
    }
    if (!figure.outfit.head.empty()) keep_worn_head(editor, loader, catalogue, figure, renamed);
    const bool is_ported = copy.game->id != figure.game->id && copy.game->id != player.game->id;
    if (figure.outfit.is_mixed() || is_ported) keep_worn_body(editor, loader, catalogue, figure, renamed, *copy.game);
    for (const std::string& path : files) {
        if (!same_ignoring_case(path, copy_of(path, player, renamed))) editor.revert(path);
    }
    const std::string sounds = path_in(figure.game->sounds_folder, file_name_of(player.folder));
    for (const std::string& file :
         figure.game->sounds_folder.empty() ? std::vector<std::string>() : search.list(sounds).files) {
        editor.write(fmt::format("{}/{}/{}", copy.game->sounds_folder, name, file), editor.read(path_in(sounds, file)));
    }
    if (is_ported) adapt_to_game(editor, folder_of(renamed.to), *copy.game);
    Bytes script;
    for (const auto& [label, text] : definitions) script += renamed_text({text}, Syntax::script, renamed) + "\n\n";
    if (!script.empty()) editor.write(copy.script, std::move(script));
}

void save_as_new_player(Editor& editor, Loader& loader, const Catalogue& catalogue, const Figure& figure,
                        const std::string& name) {
    require_plain_name(name);
    if (!figure.player) fail("only a player can be copied");
    if (find_player(catalogue.players, name) != nullptr) fail("there is a player '{}' already", name);
    std::string script_path = fmt::format("scripts/{}.shader", name);
    for (int number = 2; editor.find(script_path); ++number)
        script_path = fmt::format("scripts/{}{}.shader", name, number);
    copy_player(editor, loader, catalogue, figure, {name, figure.player->game, script_path});
    editor.outfit = {
        .model = by_name(name, figure.outfit.model.skin), .game = figure.outfit.game, .weapon = figure.outfit.weapon};
}

}  // namespace md3
