#include "md3/edit/new_player.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/edit/text_patch.h"

namespace md3 {
namespace {

constexpr std::array<std::string_view, 12> copied_kinds{"md3", "skin", "cfg", "tga", "jpg", "jpeg",
                                                        "png", "pcx",  "bmp", "wav", "ogg", "opus"};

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

}  // namespace

void save_as_new_player(Editor& editor, Loader& loader, const Catalogue& catalogue, const Figure& figure,
                        const std::string& name) {
    require_plain_name(name);
    if (!figure.player) fail("only a player can be copied");
    if (find_player(catalogue.players, name) != nullptr) fail("there is a player '{}' already", name);
    const PlayerEntry& player = *figure.player;
    const SearchPath& search = loader.content().search;
    Renaming renamed{player.folder + '/', path_in(player.game->player_folders[0], name) + '/'};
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

    for (const std::string& path : search.files_below(player.folder, copied_kinds)) {
        std::string inside = path.substr(renamed.from.size());
        if (!is_image_name(path) || starts_ignoring_case(inside, player.prefix + "icon_"))
            inside.erase(0, starts_ignoring_case(inside, player.prefix) ? player.prefix.size() : 0);
        try {
            editor.write(renamed.to + inside, renamed_file(path, editor.read(path), renamed));
        } catch (const Error& error) {
            fail("{}: {}", path, error.what());
        }
        editor.revert(path);
    }
    const std::string sounds = path_in(figure.game->sounds_folder, file_name_of(player.folder));
    for (const std::string& file :
         figure.game->sounds_folder.empty() ? std::vector<std::string>() : search.list(sounds).files) {
        editor.write(fmt::format("{}/{}/{}", figure.game->sounds_folder, name, file),
                     editor.read(path_in(sounds, file)));
    }
    Bytes script;
    for (const auto& [label, text] : definitions) script += renamed_text({text}, Syntax::script, renamed) + "\n\n";
    std::string script_path = fmt::format("scripts/{}.shader", name);
    for (int number = 2; editor.find(script_path); ++number)
        script_path = fmt::format("scripts/{}{}.shader", name, number);
    if (!script.empty()) editor.write(script_path, std::move(script));
    editor.outfit = {
        .model = by_name(name, figure.outfit.model.skin), .game = figure.outfit.game, .weapon = figure.outfit.weapon};
}

}  // namespace md3
