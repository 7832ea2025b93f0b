#include "md3/edit/porting.h"

#include <array>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/image.h"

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
    add_missing_sounds(editor, path_in(game.sounds_folder, file_name_of(folder)), game);
}

}  // namespace md3
