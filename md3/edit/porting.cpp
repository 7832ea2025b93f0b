#include "md3/edit/porting.h"

#include <array>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/tags.h"
#include "md3/format/image.h"
#include "md3/format/skin.h"

namespace md3 {
namespace {

void add_missing_sounds(Editor& editor, const std::string& folder, const Game& game) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> stand_ins{
        {{"hehe1", "taunt"}, {"hehe2", "taunt"}, {"fall1", "pain50_1"}}};
    for (const auto& [name, stand_in] : stand_ins) {
        for (const char* extension : {"wav", "ogg"}) {
            const auto path_of = [&](std::string_view sound) {
                return fmt::format("{}/{}.{}", folder, sound, extension);
            };
            const SharedBytes sound = editor.find(path_of(stand_in));
            if (sound && contains_name(game.sounds, name) && !editor.find(path_of(name)))
                editor.write(path_of(name), *sound);
        }
    }
}

void move_file(Editor& editor, const std::string& from, const std::string& to) {
    if (const SharedBytes bytes = editor.find(from)) editor.write(to, *bytes);
    editor.revert(from);
}

/// Writes a skin's materials into its model, which then also looks right by itself.
void name_materials_of_skin(Editor& editor, const std::string& model_path, const std::string& skin_path) {
    if (!editor.find(skin_path)) return;
    const Skin skin = read_skin(editor.read(skin_path));
    edit_all_levels(editor, model_path, [&](Model& model) {
        for (Surface& surface : model.surfaces) {
            if (const SkinPair* pair = find_pair(skin, skin_name_of(surface)))
                surface.shaders = {{Name(pair->material.text)}};
        }
    });
}

/// Makes the head of one skin a head of its own, for a game in which a skin cannot bring one. The skin, if it has a
/// body, then wears the player's usual head.
void set_head_apart(Editor& editor, std::string_view folder, const std::string& skin, const Game& game) {
    const std::string name = fmt::format("{}_{}", file_name_of(folder), skin);
    const std::string place = path_in(game.heads_folder, name);
    for (const char* level : {"", "_1", "_2"})
        move_file(editor, fmt::format("{}/head_{}{}.md3", folder, skin, level),
                  fmt::format("{}/{}{}.md3", place, name, level));
    for (const std::string team : {"default", "red", "blue"}) {
        const std::string own = team == "default" ? skin : fmt::format("{}_{}", skin, team);
        const bool has_body = editor.find(fmt::format("{}/lower_{}.skin", folder, own)) != nullptr;
        for (const auto& [kind, extension] :
             {std::pair<std::string, std::string>{"head", "skin"}, {"icon", extension_of(game.icons.at(0))}}) {
            const std::string path = fmt::format("{}/{}_{}.{}", folder, kind, own, extension);
            move_file(editor, path, fmt::format("{}/{}_{}.{}", place, kind, team, extension));
            if (const SharedBytes usual = editor.find(fmt::format("{}/{}_{}.{}", folder, kind, team, extension));
                usual && has_body)
                editor.write(path, *usual);
        }
    }
    name_materials_of_skin(editor, fmt::format("{}/{}.md3", place, name), path_in(place, "head_default.skin"));
}

/// The skins that have a head_SKIN.md3 among the files that the editor has written into that folder.
std::vector<std::string> skins_with_heads(const Editor& editor, std::string_view folder) {
    const std::string start = lower(fmt::format("{}/head_", folder));
    std::vector<std::string> skins;
    for (const auto& [path, file] : editor.written()) {
        const std::string stem(without_extension(path));
        if (path.starts_with(start) && extension_of(path) == "md3" && !stem.ends_with("_1") && !stem.ends_with("_2"))
            skins.push_back(stem.substr(start.size()));
    }
    return skins;
}

}  // namespace

void adapt_to_game(Editor& editor, std::string_view folder, const Game& game) {
    std::vector<std::string> paths;
    for (const auto& [key, file] : editor.written()) {
        if (file.second && is_image_name(file.first) && starts_ignoring_case(file.first, fmt::format("{}/", folder)))
            paths.push_back(file.first);
    }
    for (const std::string& path : paths) {
        const std::string stem(without_extension(path));
        const bool is_icon = starts_ignoring_case(file_name_of(path), "icon_");
        const bool is_unreadable = game.has(Capability::original_engine) && extension_of(path) == "png";
        if (!is_icon && !is_unreadable) continue;
        const Image image = naming(path, [&] { return read_image(editor.read(path), extension_of(path)).image; });
        const std::string extension = is_icon ? extension_of(game.icons.at(0)) : "tga";
        editor.revert(path);
        editor.write(fmt::format("{}.{}", stem, extension), write_image(image, extension));
        if (!same_ignoring_case(stem_of(path), "icon_default")) continue;
        for (const std::string& pattern : game.menu_pictures)
            editor.write(fill_in(pattern, {.folder = folder, .name = file_name_of(folder)}) + ".png",
                         write_image(image, "png"));
    }
    for (const std::string& skin : game.has(Capability::skin_heads) || game.heads_folder.empty()
                                       ? std::vector<std::string>()
                                       : skins_with_heads(editor, folder))
        set_head_apart(editor, folder, skin, game);
    add_missing_sounds(editor, path_in(game.sounds_folder, file_name_of(folder)), game);
}

}  // namespace md3
