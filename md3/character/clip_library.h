#pragma once

#include <memory>
#include "md3/character/body_frame.h"

namespace md3 {

/// A clip that a character can play.
struct UsableClip {
    std::string name;                ///< "FILE/CLIP" for one from another file.
    std::vector<std::string> words;  ///< That say what it does.
    int precedence = 0;  ///< The lowest is tried first: a file of a few clips, its own clips, and then a large file.
    std::shared_ptr<const SourceClip> clip;
    std::shared_ptr<const Biped> performer;  ///< Null unless it is for another skeleton.
    bool is_own = false;
};

/// The character's own, and those of the recipe's clip files, which `files` holds in order. It points into them all.
/// Throws for a file that has none that can be used.
std::vector<UsableClip> usable_clips(const Biped& biped, const Recipe& recipe, std::span<const SourceModel> files);

BodyFrame sample_clip(const Biped& biped, const UsableClip& clip, float seconds);

}  // namespace md3
