#pragma once

#include <map>
#include <set>
#include "md3/character/animation_choices.h"
#include "md3/files/disk.h"
#include "md3/import/source_model.h"

namespace md3 {

/// The choices of one import. They go by name, so they outlast a new export of the source. Paths on disk are whole.
struct Recipe {
    fs::path source;
    std::string model;       ///< The game path of the one MD3 to make.
    std::string player;      ///< The name of the player to make instead.
    std::string game;        ///< As an `Outfit` has it.
    bool is_weapon = false;  ///< `model` gets a hand and a flash, and its barrel is split off.

    std::optional<float> scale;  ///< These three override the file's own.
    std::optional<Direction> up, front;
    vec3 offset{0};

    std::optional<std::vector<std::string>> clips;  ///< By default, all that fit. With none, the rest pose.
    float fps = 15;
    std::set<std::string> left_out;           ///< Nodes whose meshes are.
    std::map<std::string, std::string> tags;  ///< By node, where that differs from the usual. Empty is no tag.
    std::size_t triangles = 0;                ///< The most; 0 for all.
    bool detail_levels = false;
    std::map<std::string, fs::path> images;  ///< Files that take the place of the source's own.

    // For any player: the keywords of its animation.cfg, where they are not the usual.
    std::string sex, footsteps;
    std::optional<vec3> head_offset;

    // For a player that is made of a rigged character.
    bool has_flag_tag = false;  ///< Team Arena hangs its flag on tag_flag, and with that Quake 3 draws none.
    std::vector<fs::path> clip_files;
    std::set<std::string> kept;                  ///< Meshes that it holds, and that stay all the same.
    std::map<motion::Bone, std::string> joints;  ///< Nodes, in place of the guesses. Empty is none.
    float waist = 0, neck = 0;                   ///< How much higher than usual it is cut.
    AnimationChoices animation;

    fs::path folder;  ///< The game folder that the window writes into.
    bool writes_on_change = false;

    fs::path file;  ///< The one that it was opened from. What lies beside that needs no consent.

    bool operator==(const Recipe&) const = default;
};

inline constexpr std::array<std::string_view, 3> sex_names{"m", "f", "n"};

inline constexpr double least_scale = 1e-6, most_scale = 1e6;
inline constexpr double least_fps = 0.1, most_fps = 1000;

/// Its paths on disk start in `folder`.
Recipe read_recipe(std::string_view bytes, const fs::path& folder);
Bytes write_recipe(const Recipe& recipe, const fs::path& folder);

bool is_recipe_path(const fs::path& path);
/// A recipe, or a file that can be a recipe's source.
bool is_import_path(const fs::path& path);
/// A recipe's content; for any other file, one with that source and no choices.
Recipe recipe_at(const fs::path& path);

/// Throws unless it is the game path of an MD3 that the game can find.
void require_model_path(std::string_view path);

}  // namespace md3
