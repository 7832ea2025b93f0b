#pragma once

#include <map>
#include <set>
#include "md3/character/animation_choices.h"
#include "md3/character/shape_choices.h"
#include "md3/files/disk.h"
#include "md3/format/skeletal_model.h"
#include "md3/import/source_model.h"

namespace md3 {

/// The choices of one import. They go by name, so they outlast a new export of the source. Paths on disk are whole.
struct Recipe {
    fs::path source;
    std::string model;       ///< The game path of the one MD3 to make.
    std::string player;      ///< The name of the player to make instead.
    std::string game;        ///< A built-in game's id, or the path of a game profile.
    bool is_weapon = false;  ///< `model` gets a hand and a flash, and its barrel is split off.
    /// That of all its models. Without one they are MD3s, but a player that is animated keeps its own. `model` ends in
    /// .md3 anyway.
    std::optional<ModelFormat> format;

    std::optional<float> scale;  ///< These three override the file's own.
    std::optional<Direction> up, front;
    vec3 offset{0};

    /// The clips to take; by default, all that fit. An empty list takes the rest pose alone.
    std::optional<std::vector<std::string>> clips;
    float fps = 15;
    std::set<std::string> left_out;  ///< The nodes whose meshes are left out.
    /// The tag's name for each node where the user chose one. An empty name makes no tag.
    std::map<std::string, std::string> tags;
    std::size_t triangles = 0;  ///< The most triangles that the result may have, or 0 for no limit.
    bool detail_levels = false;
    std::map<std::string, fs::path> images;  ///< Files that take the place of the source's own.

    // For any player: the keywords of its animation.cfg, where they are not the usual.
    std::string sex, footsteps;
    std::optional<vec3> head_offset;

    // For a player that is made of a rigged character.
    /// The MiB of the game's memory that it may take, if that is not the usual. `triangles` takes the place of this.
    std::optional<float> memory;
    bool has_flag_tag = false;  ///< Team Arena hangs its flag on tag_flag, and with that Quake 3 draws none.
    std::vector<fs::path> clip_files;
    std::set<std::string> kept;  ///< The meshes that look like held props, but that the user wants kept.
    /// The node that the user chose for a bone. An empty name says that there is none.
    std::map<motion::Bone, std::string> joints;
    float waist = 0, neck = 0;  ///< How many units higher than usual the waist and the neck are cut.
    ShapeChoices shape;
    AnimationChoices animation;
    std::optional<vec3> weapon_place;  ///< Where a creature carries its weapon as it stands, in the game's space.

    fs::path folder;  ///< The game folder that the window writes into.
    bool writes_on_change = false;

    fs::path file;  ///< The recipe's own file. Whatever lies beside that may be used without consent.

    /// More content for a source that is a player, as `--base` gives it. A later one wins.
    std::vector<fs::path> bases;

    [[nodiscard]] bool is_skeletal() const { return format && format != ModelFormat::md3; }
    bool operator==(const Recipe&) const = default;
};

inline constexpr std::array<std::string_view, 3> sex_names{"m", "f", "n"};

inline constexpr double least_scale = 1e-6, most_scale = 1e6;
inline constexpr double least_memory = 2, most_memory = 100;
inline constexpr double least_fps = 0.1, most_fps = 1000;

/// Relative paths in the text start in `folder`.
Recipe read_recipe(std::string_view bytes, const fs::path& folder);
Bytes write_recipe(const Recipe& recipe, const fs::path& folder);

bool is_recipe_path(const fs::path& path);
/// Whether it names a recipe, a file that can be a recipe's source, or a zip or a folder that holds one and no game
/// files.
bool is_import_path(const fs::path& path);
/// Reads a recipe. For any other file, or a folder, it returns a recipe that has that model as its source and no
/// choices.
Recipe recipe_at(const fs::path& path);

/// Throws unless it is the game path of an MD3 that the game can find.
void require_model_path(std::string_view path);

}  // namespace md3
