#include "app/recipe_options.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/import/names.h"

namespace app {
namespace {

using md3::Recipe;

md3::Direction parse_direction(const std::string& text) {
    return static_cast<md3::Direction>(
        parse_choice(text.size() == 1 ? '+' + text : text, md3::direction_names, "direction"));
}

void take_tag(Recipe& recipe, const std::string& text) {
    const std::size_t equals = text.rfind('=');
    const std::string node = text.substr(0, equals);
    const std::string name = equals != std::string::npos ? text.substr(equals + 1) : md3::suggested_tag_name(node);
    if (!name.empty()) md3::require_stored_name(name);
    recipe.tags[node] = name;
}

void take_image(Recipe& recipe, const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) md3::fail("expected NAME=FILE, not '{}'", text);
    recipe.images[text.substr(0, equals)] = md3::tidy_path(md3::parse_path(text.substr(equals + 1)));
}

void take_clip_file(Recipe& recipe, const std::string& text) {
    const md3::fs::path file = md3::tidy_path(md3::parse_path(text));
    if (std::ranges::count(recipe.clip_files, file) == 0) recipe.clip_files.push_back(file);
}

}  // namespace

std::vector<Option> recipe_options(RecipeChanges& changes) {
    const auto option = [&](const char* name, const char* value, const char* help,
                            void (*change)(Recipe&, const std::string&), bool repeatable = false) {
        return Option{name, value, help,
                      [&changes, change](const std::string& text) {
                          Recipe tried;
                          change(tried, text);
                          changes.emplace_back([change, text](Recipe& recipe) { change(recipe, text); });
                      },
                      repeatable};
    };
    return {
        option("--scale", "S", "Game units for each of the file's; by default 32 a metre, or a player's height",
               [](Recipe& r, const std::string& text) {
                   r.scale = parse_number(text, md3::least_scale, md3::most_scale);
               }),
        option("--up", "AXIS", "The file's up, such as +z, where it says otherwise",
               [](Recipe& r, const std::string& text) { r.up = parse_direction(text); }),
        option("--front", "AXIS", "The way that it faces, such as --front=-y",
               [](Recipe& r, const std::string& text) { r.front = parse_direction(text); }),
        option("--move", "X,Y,Z", "In game units, after the scale",
               [](Recipe& r, const std::string& text) { r.offset = parse_vector(text); }),
        option("--still", "", "Takes the rest pose, and no clip",
               [](Recipe& r, const std::string& text) {
                   if (md3::parse_flag(text)) r.clips = std::vector<std::string>();
               }),
        option("--fps", "N", "Frames a second; by default 15",
               [](Recipe& r, const std::string& text) {
                   r.fps = static_cast<float>(parse_number(text, md3::least_fps, md3::most_fps));
               }),
        option(
            "--leave-out", "MESH", "Leaves out a mesh; repeatable",
            [](Recipe& r, const std::string& text) { r.left_out.insert(text); }, true),
        option("--tag", "NODE[=NAME]", "Makes a node or joint a tag, as those called tag_* are; repeatable", take_tag,
               true),
        option("--format", "md3|iqm|mdr", "The format of all models that are written; by default md3",
               [](Recipe& r, const std::string& text) {
                   r.format = static_cast<md3::ModelFormat>(md3::parse_choice(text, md3::model_format_names, "format"));
               }),
        option("--triangles", "N", "Simplifies to at most so many; for a player, in place of its memory budget",
               [](Recipe& r, const std::string& text) {
                   r.triangles = static_cast<std::size_t>(parse_whole(text, 1, md3::limit::source_triangles));
               }),
        option("--memory", "MIB", "For a player: how much of the game's memory it may take; by default 12",
               [](Recipe& r, const std::string& text) {
                   r.memory = static_cast<float>(parse_number(text, md3::least_memory, md3::most_memory));
                   r.triangles = 0;
               }),
        option("--detail-levels", "", "Also writes two coarser detail levels",
               [](Recipe& r, const std::string& text) { r.detail_levels = md3::parse_flag(text); }),
        option("--image", "NAME=FILE", "Takes that file for one of the source's images or materials; repeatable",
               take_image, true),
        option("--player", "NAME", "Makes a whole player of a rigged character, or of md3lab's own export of one",
               [](Recipe& r, const std::string& text) { md3::require_plain_name(r.player = text); }),
        option("--sex", "m|f|n", "For a player: how the game's messages speak of it; by default n",
               [](Recipe& r, const std::string& text) { r.sex = md3::sex_names[parse_choice(text, md3::sex_names)]; }),
        option("--footsteps", "KIND", "For a player: how its steps sound, such as boot, flesh or mech",
               [](Recipe& r, const std::string& text) { r.footsteps = md3::lower(text); }),
        option("--head-offset", "X,Y,Z", "For a player: moves its head in the status bar",
               [](Recipe& r, const std::string& text) { r.head_offset = parse_vector(text); }),
        option("--flag-tag", "",
               "For a Team Arena player: adds tag_flag, with which Quake 3 and OpenArena draw no flag",
               [](Recipe& r, const std::string& text) { r.has_flag_tag = md3::parse_flag(text); }),
        option("--clips", "FILE", "For a player: more clips, from any skeleton; repeatable", take_clip_file, true),
        option(
            "--keep", "MESH", "For a player: keeps a mesh that it holds, such as a shield; repeatable",
            [](Recipe& r, const std::string& text) { r.kept.insert(text); }, true),
    };
}

}  // namespace app
