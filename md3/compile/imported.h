#pragma once

#include <map>
#include <memory>
#include "md3/compile/character_report.h"
#include "md3/files/disk.h"
#include "md3/import/recipe.h"
#include "md3/import/source_images.h"
#include "md3/import/source_model.h"
#include "md3/player/animation.h"
#include "md3/player/outfit.h"

namespace md3 {

/// The first line of each text that an import writes.
inline constexpr std::string_view import_mark = "// Written by md3lab's import.\n";

struct CharacterWork;

/// Ordinary game files, and what was decided on the way to them.
struct Imported {
    std::map<std::string, Bytes> files;  ///< They are listed by game path.
    Outfit outfit;                       ///< The outfit that shows these files.
    std::vector<fs::path> bases;         ///< The content whose images and scripts they use besides their own, if any.
    ModelSpace space;
    /// They have the source's names. A still model has none, and nor has a re-imported export of md3lab's.
    std::vector<Animation> clips;
    bool has_come_back = false;  ///< The source is md3lab's own export, and keeps its frames.
    std::optional<CharacterReport> character;
    std::optional<CreatureReport> creature;
    std::shared_ptr<const CharacterWork>
        character_work;                   ///< Spares the next import most of its work, if only rows change.
    std::map<std::string, Outfit> icons;  ///< The outfit that each icon shows, by its game path.
    ImageReport images;
    std::vector<fs::path> drawn_from;
    std::vector<std::string> starting_points;  ///< Files that a user goes on to edit: see `FolderOutput`.
    std::vector<std::string> warnings;

    /// Where its script is, or would be if it needed one.
    std::string script;

    void warn(std::string warning) {
        if (std::ranges::count(warnings, warning) == 0) warnings.push_back(std::move(warning));
    }
};

}  // namespace md3
