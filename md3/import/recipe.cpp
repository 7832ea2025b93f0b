#include "md3/import/recipe.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/system.h"
#include "md3/format/model.h"
#include "md3/format/statements.h"
#include "md3/import/downloads.h"
#include "md3/import/player_source.h"
#include "md3/import/recipe_rows.h"
#include "md3/import/source_file.h"

namespace md3 {
namespace {

fs::path read_place(Statement& statement, const fs::path& folder) {
    const std::string word = replaced(statement.word("a path"), "\\", "/");
    const bool is_from_home = word.starts_with("~/") && !home_folder().empty();
    return tidy_path(is_from_home ? home_folder() / disk_path("." + word.substr(1)) : folder / parse_path(word));
}

/// Writes a path relative to the recipe's folder, or to "~". Recipes are shared, and a whole path into the home folder
/// would give away the user's name.
std::string place_word(const fs::path& path, const fs::path& folder) {
    const auto from_home = [](const fs::path& place) {
        const std::string way =
            home_folder().empty() ? "" : utf8_of(place.lexically_relative(tidy_path(home_folder())));
        return way == ".." || way.starts_with("../") ? "" : way;
    };
    if (!from_home(path).empty() && from_home(tidy_path(folder)).empty()) return as_word("~/" + from_home(path));
    const std::string way = utf8_of(path.lexically_proximate(tidy_path(folder)));
    return as_word(way.starts_with("~/") ? "./" + way : way);
}

void read_product(Statement& statement, Recipe& recipe) {
    const std::size_t kind = statement.choice("kind", {"model", "player", "weapon"});
    const bool is_player = kind == 1;
    recipe.is_weapon = kind == 2;
    const std::string name = statement.word(is_player ? "the player's name" : "the model's game path");
    recipe.player = is_player ? lower(name) : "";
    recipe.model = is_player ? "" : normal_path(name);
    is_player ? require_plain_name(recipe.player) : require_model_path(recipe.model);
}

void read_tag(Statement& statement, Recipe& recipe) {
    std::string& name = recipe.tags[statement.word("the node")];
    statement.expect("as");
    name = statement.word("the tag's name");
    require_stored_name(name);
}

Direction read_direction(Statement& statement) {
    const std::string word = statement.word("a direction");
    return static_cast<Direction>(parse_choice(word.size() == 1 ? '+' + word : word, direction_names, "direction"));
}

motion::Bone read_bone(Statement& statement) {
    const auto bone = static_cast<motion::Bone>(statement.choice("bone", motion::bone_names));
    if (bone == motion::Bone::waist) fail("the waist is a cut, and no joint. Move it with a line such as: waist 2");
    return bone;
}

void read_joint(Statement& statement, Recipe& recipe) {
    std::string& node = recipe.joints[read_bone(statement)];
    statement.expect("is");
    node = statement.word("the node");
}

void read_bound_area(Statement& statement, Recipe& recipe) {
    BoundArea& area = recipe.shape.areas.emplace_back(BoundArea{read_bone(statement)});
    area.place = statement.vector("the place", -512, 512);
    if (statement.take("within")) area.radius = statement.number("the radius", 0.01, 512);
}

void read_marker(Statement& statement, Recipe& recipe) {
    const motion::Bone bone = read_bone(statement);
    if (bone == motion::Bone::hips) fail("the hips lie between the thighs. Move those");
    recipe.shape.markers[bone] = statement.vector("the place", -512, 512);
}

struct RecipeStatement {
    std::string_view word;
    void (*read)(Statement&, Recipe&, const fs::path& folder);
};

constexpr std::array recipe_statements{
    RecipeStatement{"source",
                    [](Statement& s, Recipe& r, const fs::path& folder) { r.source = read_place(s, folder); }},
    RecipeStatement{"base",
                    [](Statement& s, Recipe& r, const fs::path& folder) { r.bases.push_back(read_place(s, folder)); }},
    RecipeStatement{"makes", [](Statement& s, Recipe& r, const fs::path&) { read_product(s, r); }},
    RecipeStatement{"format",
                    [](Statement& s, Recipe& r, const fs::path&) {
                        r.format = static_cast<ModelFormat>(s.choice("format", model_format_names));
                    }},
    RecipeStatement{"game", [](Statement& s, Recipe& r, const fs::path&) { r.game = lower(s.word("the game")); }},
    RecipeStatement{"game-file",
                    [](Statement& s, Recipe& r, const fs::path& folder) { r.game = utf8_of(read_place(s, folder)); }},
    RecipeStatement{"scale", [](Statement& s, Recipe& r,
                                const fs::path&) { r.scale = s.number("the scale", least_scale, most_scale); }},
    RecipeStatement{"up", [](Statement& s, Recipe& r, const fs::path&) { r.up = read_direction(s); }},
    RecipeStatement{"front", [](Statement& s, Recipe& r, const fs::path&) { r.front = read_direction(s); }},
    RecipeStatement{"move", [](Statement& s, Recipe& r, const fs::path&) { r.offset = s.vector("the move"); }},
    RecipeStatement{
        "fps", [](Statement& s, Recipe& r, const fs::path&) { r.fps = s.number("the rate", least_fps, most_fps); }},
    RecipeStatement{"clip",
                    [](Statement& s, Recipe& r, const fs::path&) {
                        (r.clips ? *r.clips : r.clips.emplace()).push_back(s.word("the clip"));
                    }},
    RecipeStatement{"no-clips", [](Statement&, Recipe& r, const fs::path&) { r.clips = std::vector<std::string>(); }},
    RecipeStatement{"leave-out",
                    [](Statement& s, Recipe& r, const fs::path&) { r.left_out.insert(s.word("the mesh")); }},
    RecipeStatement{"tag", [](Statement& s, Recipe& r, const fs::path&) { read_tag(s, r); }},
    RecipeStatement{"no-tag", [](Statement& s, Recipe& r, const fs::path&) { r.tags[s.word("the node")].clear(); }},
    RecipeStatement{"triangles",
                    [](Statement& s, Recipe& r, const fs::path&) {
                        r.triangles =
                            static_cast<std::size_t>(s.whole("the most triangles", 1, limit::source_triangles));
                    }},
    RecipeStatement{"detail-levels", [](Statement&, Recipe& r, const fs::path&) { r.detail_levels = true; }},
    RecipeStatement{"image",
                    [](Statement& s, Recipe& r, const fs::path& folder) {
                        fs::path& file = r.images[s.word("the image's name")];
                        s.expect("is");
                        file = read_place(s, folder);
                    }},
    RecipeStatement{"sex",
                    [](Statement& s, Recipe& r, const fs::path&) { r.sex = sex_names[s.choice("sex", sex_names)]; }},
    RecipeStatement{"footsteps", [](Statement& s, Recipe& r,
                                    const fs::path&) { r.footsteps = lower(s.word("the kind of footsteps")); }},
    RecipeStatement{"head-offset",
                    [](Statement& s, Recipe& r, const fs::path&) { r.head_offset = s.vector("the offset"); }},
    RecipeStatement{"memory",
                    [](Statement& s, Recipe& r, const fs::path&) {
                        r.memory = s.number("the budget in MiB", least_memory, most_memory);
                    }},
    RecipeStatement{"flag-tag", [](Statement&, Recipe& r, const fs::path&) { r.has_flag_tag = true; }},
    RecipeStatement{"clips-from", [](Statement& s, Recipe& r,
                                     const fs::path& folder) { r.clip_files.push_back(read_place(s, folder)); }},
    RecipeStatement{"keep", [](Statement& s, Recipe& r, const fs::path&) { r.kept.insert(s.word("the mesh")); }},
    RecipeStatement{"joint", [](Statement& s, Recipe& r, const fs::path&) { read_joint(s, r); }},
    RecipeStatement{"no-joint", [](Statement& s, Recipe& r, const fs::path&) { r.joints[read_bone(s)].clear(); }},
    RecipeStatement{"rig-anew", [](Statement&, Recipe& r, const fs::path&) { r.shape.rigs_anew = true; }},
    RecipeStatement{"marker", [](Statement& s, Recipe& r, const fs::path&) { read_marker(s, r); }},
    RecipeStatement{"bind", [](Statement& s, Recipe& r, const fs::path&) { read_bound_area(s, r); }},
    RecipeStatement{"weapon-at", [](Statement& s, Recipe& r,
                                    const fs::path&) { r.weapon_place = s.vector("the place", -256, 256); }},
    RecipeStatement{"waist",
                    [](Statement& s, Recipe& r, const fs::path&) { r.waist = s.number("the height", -512, 512); }},
    RecipeStatement{"neck",
                    [](Statement& s, Recipe& r, const fs::path&) { r.neck = s.number("the height", -512, 512); }},
    RecipeStatement{"row", [](Statement& s, Recipe& r, const fs::path&) { read_row(s, r); }},
    RecipeStatement{"key", [](Statement& s, Recipe& r, const fs::path&) { read_key(s, r); }},
    RecipeStatement{"arcs", [](Statement& s, Recipe& r,
                               const fs::path&) { r.animation.keys[upper(s.word("the row"))].has_arcs = true; }},
    RecipeStatement{"pin", [](Statement& s, Recipe& r, const fs::path&) { read_pin(s, r, true); }},
    RecipeStatement{"unpin", [](Statement& s, Recipe& r, const fs::path&) { read_pin(s, r, false); }},
    RecipeStatement{"loose", [](Statement& s, Recipe& r, const fs::path&) { read_loose(s, r); }},
    RecipeStatement{"folder",
                    [](Statement& s, Recipe& r, const fs::path& folder) { r.folder = read_place(s, folder); }},
    RecipeStatement{"write-on-change", [](Statement&, Recipe& r, const fs::path&) { r.writes_on_change = true; }},
};

std::string text_of_size_and_clips(const Recipe& recipe) {
    std::string text;
    if (recipe.scale) text += fmt::format("scale {}\n", *recipe.scale);
    if (recipe.up) text += fmt::format("up {}\n", direction_names[static_cast<std::size_t>(*recipe.up)]);
    if (recipe.front) text += fmt::format("front {}\n", direction_names[static_cast<std::size_t>(*recipe.front)]);
    if (recipe.offset != vec3(0))
        text += fmt::format("move {} {} {}\n", recipe.offset.x, recipe.offset.y, recipe.offset.z);
    if (recipe.fps != Recipe().fps) text += fmt::format("fps {}\n", recipe.fps);
    if (recipe.clips && recipe.clips->empty()) text += "no-clips\n";
    for (const std::string& clip : recipe.clips.value_or(std::vector<std::string>()))
        text += fmt::format("clip {}\n", as_word(clip));
    return text;
}

std::string text_of_character(const Recipe& recipe, const fs::path& folder) {
    std::string text;
    if (!recipe.sex.empty()) text += fmt::format("sex {}\n", recipe.sex);
    if (!recipe.footsteps.empty()) text += fmt::format("footsteps {}\n", as_word(recipe.footsteps));
    if (const std::optional<vec3>& offset = recipe.head_offset)
        text += fmt::format("head-offset {} {} {}\n", offset->x, offset->y, offset->z);
    if (recipe.memory) text += fmt::format("memory {}\n", *recipe.memory);
    if (recipe.has_flag_tag) text += "flag-tag\n";
    for (const fs::path& file : recipe.clip_files) text += fmt::format("clips-from {}\n", place_word(file, folder));
    for (const std::string& node : recipe.kept) text += fmt::format("keep {}\n", as_word(node));
    for (const auto& [bone, node] : recipe.joints)
        text += node.empty() ? fmt::format("no-joint {}\n", name_of(bone))
                             : fmt::format("joint {} is {}\n", name_of(bone), as_word(node));
    if (recipe.shape.rigs_anew) text += "rig-anew\n";
    for (const auto& [bone, place] : recipe.shape.markers)
        text += fmt::format("marker {} {} {} {}\n", name_of(bone), place.x, place.y, place.z);
    for (const auto& [bone, place, radius] : recipe.shape.areas)
        text += fmt::format("bind {} {} {} {}{}\n", name_of(bone), place.x, place.y, place.z,
                            radius ? fmt::format(" within {}", *radius) : "");
    if (const std::optional<vec3>& place = recipe.weapon_place)
        text += fmt::format("weapon-at {} {} {}\n", place->x, place->y, place->z);
    if (recipe.waist != 0) text += fmt::format("waist {}\n", recipe.waist);
    if (recipe.neck != 0) text += fmt::format("neck {}\n", recipe.neck);
    return text + text_of_motion(recipe);
}

}  // namespace

Recipe read_recipe(std::string_view bytes, const fs::path& folder) {
    std::array<std::string_view, recipe_statements.size()> words;
    std::ranges::transform(recipe_statements, words.begin(), &RecipeStatement::word);
    Recipe recipe;
    read_statements(bytes, "recipe", [&](Statement& statement) {
        recipe_statements[statement.choice("statement", words)].read(statement, recipe, folder);
    });
    if (recipe.source.empty()) fail("it names no source. Add a line such as: source model.glb");
    return recipe;
}

Bytes write_recipe(const Recipe& recipe, const fs::path& folder) {
    Bytes text = fmt::format("md3lab recipe 1\nsource {}\n", place_word(recipe.source, folder));
    for (const fs::path& base : recipe.bases) text += fmt::format("base {}\n", place_word(base, folder));
    if (!recipe.player.empty()) {
        text += fmt::format("makes player {}\n", as_word(recipe.player));
    } else if (!recipe.model.empty()) {
        text += fmt::format("makes {} {}\n", recipe.is_weapon ? "weapon" : "model", as_word(recipe.model));
    }
    if (disk_path(recipe.game).is_absolute()) {
        text += fmt::format("game-file {}\n", place_word(disk_path(recipe.game), folder));
    } else if (!recipe.game.empty()) {
        text += fmt::format("game {}\n", as_word(recipe.game));
    }
    if (recipe.format) text += fmt::format("format {}\n", name_of(*recipe.format));
    text += text_of_size_and_clips(recipe);
    for (const std::string& node : recipe.left_out) text += fmt::format("leave-out {}\n", as_word(node));
    for (const auto& [node, tag] : recipe.tags)
        text += tag.empty() ? fmt::format("no-tag {}\n", as_word(node))
                            : fmt::format("tag {} as {}\n", as_word(node), as_word(tag));
    if (recipe.triangles > 0) text += fmt::format("triangles {}\n", recipe.triangles);
    if (recipe.detail_levels) text += "detail-levels\n";
    for (const auto& [name, file] : recipe.images)
        text += fmt::format("image {} is {}\n", as_word(name), place_word(file, folder));
    text += text_of_character(recipe, folder);
    if (!recipe.folder.empty()) text += fmt::format("folder {}\n", place_word(recipe.folder, folder));
    if (recipe.writes_on_change) text += "write-on-change\n";
    return text;
}

bool is_recipe_path(const fs::path& path) {
    return extension_of(utf8_of(path)) == "recipe";
}

bool is_import_path(const fs::path& path) {
    if (disk_state(path).kind == DiskKind::folder) return !model_in_folder(path).empty();
    // What the game itself can draw is opened as it is, unless an import is asked for.
    return is_recipe_path(path) || (source_format_of(path) != nullptr && !is_model_path(utf8_of(path))) ||
           is_zipped_model(path);
}

Recipe recipe_at(const fs::path& path) {
    if (is_player_source(path)) return {.source = tidy_path(path)};
    if (disk_state(path).kind == DiskKind::folder) {
        const fs::path model = model_in_folder(path);
        if (model.empty()) fail("{} is no folder of one downloaded model: name the model's own file", utf8_of(path));
        return {.source = tidy_path(model)};
    }
    if (!is_recipe_path(path)) return {.source = tidy_path(path)};
    Recipe recipe = naming(utf8_of(path), [&] { return read_recipe(read_file(path), tidy_path(path).parent_path()); });
    recipe.file = tidy_path(path);
    return recipe;
}

void require_model_path(std::string_view path) {
    require_game_path(path);
    if (extension_of(path) != "md3" || stem_of(path).empty())
        fail("'{}' is no name for a model, which ends in .md3", path);
    if (path.size() > game_limit::path_bytes)
        fail("'{}' has {} bytes, and the game's limit for a path is {}", path, path.size(), game_limit::path_bytes);
}

}  // namespace md3
